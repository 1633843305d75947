//! The marks, put into the platform's own export.
//!
//! The file holds only the students who have a mark as a number, and were matched for sure. Both
//! importers leave every other student alone, while a blank or a word could erase a grade or be a 0.

mod canvas;
mod moodle;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::escape::escape_name;
use crate::mark::class::{ClassList, Origin, Student};
use crate::mark::out::OutFolder;
use crate::mark::sheet::table::{self, MOST_CELLS, Table};
use crate::mark::sheet::{Row, csv};
use crate::output::cell;
use crate::output::wording::Paragraphs;
use crate::phrase::count;

pub const FILE: &str = "grades.csv";

/// An export as its platform's module reads it, with only the columns that go back.
struct Grid {
    header: Vec<String>,
    people: Vec<Person>,
    grade_column: usize,
    points: f64,
}

struct Person {
    /// For the teacher.
    name: String,
    number: String,
    cells: Vec<String>,
}

pub struct Export {
    grid: Grid,
    /// For each student of the class in turn, their place among the grid's people if that is sure.
    matches: Vec<Option<usize>>,
    /// The students of the class who are groups.
    groups: Vec<String>,
}

impl Export {
    /// `column` names one of Canvas's assignments.
    pub fn read(path: &Path, column: Option<&str>, class: &ClassList) -> Result<Self> {
        let export = lines_of(path).and_then(|lines| Self::of(lines, column, &class.students));
        export.with_context(|| format!("cannot put the marks into {}", escape_name(path)))
    }

    fn of(lines: Vec<Vec<String>>, column: Option<&str>, students: &[Student]) -> Result<Self> {
        let mut origins = students.iter().flat_map(Student::origins);
        let export = if canvas::is_an_export(&lines) {
            ensure!(
                origins.any(|origin| matches!(origin, Origin::Canvas { .. })),
                other_platform("Canvas")
            );
            let grid = canvas::read(lines, column)?;
            Self { matches: matches(&grid, students, canvas::is_sure), groups: Vec::new(), grid }
        } else if moodle::is_a_worksheet(&lines) {
            ensure!(
                origins.any(|origin| matches!(origin, Origin::Moodle { .. })),
                other_platform("Moodle")
            );
            ensure!(column.is_none(), "it is Moodle's, and has one task\nhelp: leave out --column");
            let grid = moodle::read(lines)?;
            let groups = moodle::groups(&grid, students);
            Self { matches: matches(&grid, students, moodle::is_sure), groups, grid }
        } else {
            bail!(
                "it is neither Moodle's grading worksheet nor Canvas's gradebook export\n\
                 help: give that file as it was downloaded; for other platforms, copy from the sheet"
            );
        };
        if export.matches.iter().all(Option::is_none) {
            ensure!(
                export.groups.is_empty(),
                "the download holds groups\nhelp: enter their marks by hand"
            );
            bail!("nobody in it is sure to be in the download\nhelp: it may be another course's");
        }
        Ok(export)
    }

    /// `rows` are those of the class's students, in turn.
    pub fn write(&self, rows: &[Row], out: &OutFolder, text: &mut Paragraphs) -> Result<()> {
        let Grid { header, people, grade_column, points } = &self.grid;
        let mut file = ::csv::Writer::from_writer(csv::BYTE_ORDER_MARK.to_vec());
        file.write_record(header)?;
        let mut grades = 0;
        let mut changes: Vec<String> = Vec::new();
        let mut left_out: Vec<(&str, String)> = Vec::new();
        for (row, &place) in rows.iter().zip(&self.matches) {
            let who = row.student.who();
            let mut cells = place.map(|place| people[place].cells.clone()).unwrap_or_default();
            let old = cells.get(*grade_column).map_or(String::new(), |old| escape_name(old.trim()));
            let cause = match row.share() {
                _ if place.is_none() && self.groups.contains(&who) => "a group",
                _ if place.is_none() => "not in the export, or not for sure",
                None if row.is_withheld() => "withheld",
                None => "the mark is no number",
                Some(_) if !old.is_empty() && cell::number(&old).is_none() => {
                    "the export has a word there, such as EX"
                }
                Some(share) => {
                    let grade = format!("{:.2}", (share.abs() * points * 100.0).round() / 100.0);
                    if !old.is_empty() && cell::number(&old) != cell::number(&grade) {
                        changes.push(format!("{who}: from {old} to {grade}"));
                    }
                    cells[*grade_column] = grade;
                    file.write_record(cells)?;
                    grades += 1;
                    continue;
                }
            };
            left_out.push((cause, who));
        }
        if grades == 0 {
            text.say(format!("There is no {FILE}, since no mark can be put into the export."));
        } else {
            out.write(FILE, file.into_inner()?)?;
            let grades = count(grades, "grade");
            text.say(format!(
                "{} holds {grades} out of {points}. Upload it as it is.",
                out.shown(FILE)
            ));
        }
        text.list("The upload will change these grades:", changes);
        self.tell_who_is_left_out(left_out, text);
        Ok(())
    }

    /// Each of `left_out` is a cause and a student.
    fn tell_who_is_left_out(&self, mut left_out: Vec<(&str, String)>, text: &mut Paragraphs) {
        let matched: HashSet<&usize> = self.matches.iter().flatten().collect();
        for (_, person) in
            self.grid.people.iter().enumerate().filter(|(at, _)| !matched.contains(at))
        {
            let who = escape_name(format!("{} ({})", person.name, person.number));
            left_out.push(("handed in nothing under this name and number", who));
        }
        left_out.sort_by_key(|(cause, _)| *cause);
        for those in left_out.chunk_by(|left, right| left.0 == right.0) {
            let heading = format!("Left out of {FILE}: {}", those[0].0);
            text.list(&heading, those.iter().map(|(_, who)| who.clone()));
        }
    }
}

fn other_platform(its_own: &str) -> String {
    format!("it is from {its_own}, and the download is not\nhelp: take both from the same course")
}

/// The lines that are not empty, each as wide as the first.
fn lines_of(path: &Path) -> Result<Vec<Vec<String>>> {
    let width = |table: &Table| {
        let last_column =
            table.records.values().next().and_then(|header| header.cells.keys().last());
        last_column.map_or(0, |last| last + 1)
    };
    // Each export has at least four columns.
    let table = csv::read(&table::read_file(path)?, |table| width(table) >= 4)?;
    let width = width(&table);
    ensure!(width * table.records.len() <= MOST_CELLS, "it has over {MOST_CELLS} cells");
    let mut lines: Vec<Vec<String>> = Vec::new();
    for (&line, record) in &table.records {
        ensure!(
            record.cells.keys().all(|&column| column < width),
            "{} has more cells than the first\nhelp: give the export as it was downloaded",
            table.place(line)
        );
        lines.push((0..width).map(|column| record.cell(column).to_owned()).collect());
    }
    Ok(lines)
}

/// A match is sure if the platform's rule says so, and neither side has a second one.
fn matches(
    grid: &Grid,
    students: &[Student],
    is_sure: fn(&Student, &Person) -> bool,
) -> Vec<Option<usize>> {
    let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
    for (place, person) in grid.people.iter().enumerate() {
        places.entry(&person.number).or_default().push(place);
    }
    let mut claims = vec![0; grid.people.len()];
    let mut matches: Vec<Option<usize>> = Vec::new();
    for student in students {
        matches.push(match places.get(&*student.id).map(Vec::as_slice) {
            Some(&[only]) if is_sure(student, &grid.people[only]) => {
                claims[only] += 1;
                Some(only)
            }
            _ => None,
        });
    }
    matches.into_iter().map(|place| place.filter(|&place| claims[place] == 1)).collect()
}
