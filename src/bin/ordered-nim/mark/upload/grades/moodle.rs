//! Moodle's grading worksheet. Its headers are in the teacher's language, and many of its columns
//! are optional, so they are known by what they hold. The importer needs them all unchanged.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::{Grid, Person};
use crate::mark::class::{Origin, Student};
use crate::output::cell;

/// The word and the number of a first cell such as `Participant 123` or `Teilnehmer/in123`.
fn participant(cell: &str) -> (&str, &str) {
    let cell = cell.trim();
    cell.split_at(cell.trim_end_matches(|last: char| last.is_ascii_digit()).len())
}

pub fn is_a_worksheet(lines: &[Vec<String>]) -> bool {
    let [_, first, ..] = lines else { return false };
    let (word, _) = participant(&first[0]);
    let fits = |(own_word, number): (&str, &str)| own_word == word && !number.is_empty();
    first.len() >= 4
        && word.contains(char::is_alphabetic)
        && lines[1..].iter().all(|line| fits(participant(&line[0])))
}

pub fn read(mut lines: Vec<Vec<String>>) -> Result<Grid> {
    let header = lines.remove(0);
    let mut candidates: Vec<(usize, f64)> = Vec::new();
    // The grade stands just left of the maximum, which is the same in every row.
    for column in 2..header.len() - 1 {
        let maximum = lines[0][column + 1].trim();
        if lines.iter().any(|line| line[column + 1].trim() != maximum) {
            continue;
        }
        // A scale has its labels there, each in a line of its own.
        ensure!(
            !candidates.is_empty() || maximum.lines().count() < 2,
            "the task is graded on a scale\nhelp: give it points on Moodle, or enter the marks by hand"
        );
        let is_a_grade = |text: &str| text.is_empty() || cell::number(text).is_some();
        let points = cell::number(maximum).filter(|&points| points > 0.0);
        if lines.iter().all(|line| is_a_grade(line[column].trim())) {
            candidates.extend(points.map(|points| (column, points)));
        }
    }
    let [(grade_column, points)] = candidates[..] else {
        bail!(
            "it is not certain which column holds the grade, left of a maximum in points\n\
             help: if the task is graded on a scale, give it points; or enter the marks by hand"
        );
    };
    let person = |cells: Vec<String>| {
        let (word, number) = participant(&cells[0]);
        // With anonymous marking, only the status stands before the grade.
        let name = if grade_column > 2 { &cells[1] } else { word.trim() };
        Person { name: name.to_owned(), number: number.to_owned(), cells }
    };
    Ok(Grid { header, people: lines.into_iter().map(person).collect(), grade_column, points })
}

/// A group's number can equal an unrelated participant's, so the name has to match as well. With
/// anonymous marking, the folders are called as the first cell is.
pub fn is_sure(student: &Student, person: &Person) -> bool {
    let names = [&*person.cells[1], &person.cells[0], participant(&person.cells[0]).0];
    student.origins().any(|origin| matches!(origin, Origin::Moodle { .. }))
        && names.into_iter().any(|name| as_in_a_folder(name) == tidied(&student.name))
}

/// The students whose name stands in the worksheet where a group's does, after the status.
pub fn groups(grid: &Grid, students: &[Student]) -> Vec<String> {
    let cells = grid.people.iter().flat_map(|person| &person.cells[2..grid.grade_column]);
    let names: HashSet<String> = cells.map(|name| as_in_a_folder(name)).collect();
    students
        .iter()
        .filter(|student| names.contains(&tidied(&student.name)))
        .map(Student::who)
        .collect()
}

fn as_in_a_folder(name: &str) -> String {
    let is_dropped = |character: char| character.is_control() || "&<>\"`|':\\/".contains(character);
    tidied(&name.replace(is_dropped, "").replace('_', " ").replace(['*', '?'], "_"))
}

/// A Mac writes an accent as a character of its own.
fn tidied(name: &str) -> String {
    name.split_whitespace().collect::<Vec<&str>>().join(" ").nfc().collect()
}
