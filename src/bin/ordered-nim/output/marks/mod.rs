//! A class's marks: a sheet, a report for each student, the feedback zip, and the terminal's part.

mod feedback;
mod report;
mod row;
mod words;

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Console;
use super::judgement::progress::{Pace, time_left};
use super::wording::{item, listing};
use crate::escape::escape_name;
use crate::homework::{FoundBy, Roll, Student};
use crate::marking::{Grade, Mark, Work};
use crate::phrase::count;
use row::Row;
use words::who;
pub use words::{flaw, other_file};

const SHEET: &str = "marks.csv";
const FIRST_NAMES: usize = 5;

/// Says who was found, so that a wrong reading can be stopped at once.
pub fn announce(roll: &Roll, console: &mut Console) -> Result<()> {
    let names: Vec<String> = roll.students.iter().map(who).collect();
    let students = count(names.len(), "student");
    console.say(&format!(
        "Found {students} {}: {}.",
        words::rule(roll),
        listing(&names, FIRST_NAMES)
    ))?;
    if roll.students.iter().any(Student::only_looks_like_canvas) {
        console.note(words::NOT_CANVAS)?;
    }
    console.flush()
}

pub fn stopped_at(student: &Student, done: usize, out: &Path) -> String {
    let sheet = escape_name(out.join(SHEET));
    format!("stopped at {}, with {} kept in {sheet}", who(student), count(done, "row"))
}

pub struct MarkBook<'a> {
    roll: &'a Roll,
    folder: PathBuf,
    sheet: File,
    limit_flags: String,
    pace: Pace,
    /// In lower case, since many systems ignore the difference.
    report_names: HashSet<String>,
    /// Those who have a mark, with the names of their reports.
    marked: Vec<(&'a Student, String)>,
    passes: usize,
    /// A line for each of the others.
    withheld: Vec<String>,
    /// A line for each folder that got a mark as one student, though the platform did not name it.
    strays: Vec<String>,
    verdicts: BTreeMap<String, usize>,
    has_garbled_names: bool,
}

impl<'a> MarkBook<'a> {
    pub fn create(folder: &Path, roll: &'a Roll, limit_flags: String) -> Result<Self> {
        let cannot = || format!("cannot create {}", escape_name(folder));
        fs::create_dir_all(folder).with_context(cannot)?;
        let mut sheet = File::create_new(folder.join(SHEET)).with_context(cannot)?;
        sheet.write_all(row::HEADER.as_bytes()).with_context(cannot)?;
        Ok(Self {
            roll,
            folder: folder.to_owned(),
            sheet,
            limit_flags,
            pace: Pace::new(roll.students.len()),
            report_names: HashSet::new(),
            marked: Vec::new(),
            passes: 0,
            withheld: Vec::new(),
            strays: Vec::new(),
            verdicts: BTreeMap::new(),
            has_garbled_names: roll.students.iter().any(Student::has_a_garbled_name),
        })
    }

    pub fn add(
        &mut self,
        student: &'a Student,
        work: &Work,
        mark: &Mark,
        console: &mut Console,
    ) -> Result<()> {
        let who = who(student);
        let report = self.new_report_name(student);
        let text = report::text(student, work, mark, &self.limit_flags)?;
        let written = File::create_new(self.folder.join(&report))
            .and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write the report for {who}"))?;
        let row = Row::new(student, work, mark, &report);
        self.sheet.write_all(&row.record()?).with_context(|| format!("cannot write {SHEET}"))?;

        let mut news = row.verdict.clone();
        if matches!(mark.grade, Grade::Withheld(_)) {
            self.withheld.push(format!("{who}: {}", row.check));
            news += ", no mark";
        } else {
            self.marked.push((student, report));
            if self.roll.rule == FoundBy::Platform && student.is_a_plain_folder() {
                self.strays.push(format!("{who}: {}", words::all_files(work)));
            }
        }
        self.passes += usize::from(mark.grade == Grade::Passed);
        self.has_garbled_names |= work.has_garbled_names;
        *self.verdicts.entry(row.verdict).or_default() += 1;
        if let Some(left) = self.pace.advance(1) {
            news += &format!(" ({})", time_left(left));
        }
        let done = self.marked.len() + self.withheld.len();
        console.tell(&format!("[{done}/{}] {who}", self.roll.students.len()), news);
        Ok(())
    }

    /// Any system accepts it, and no other student has it.
    fn new_report_name(&mut self, student: &Student) -> String {
        let whole = format!("{}_{}", student.name, student.id);
        let plain = whole
            .chars()
            .map(|character| if character.is_alphanumeric() { character } else { '_' });
        let stem: String = plain.take(55).collect();
        let stem =
            Some(stem.trim_matches('_')).filter(|stem| !stem.is_empty()).unwrap_or("student");
        // Going through upper case also joins letters such as the two forms of sigma.
        let folded = |name: &str| name.to_uppercase().to_lowercase();
        let mut name = format!("{stem}.txt");
        let mut number = 1;
        while self.report_names.contains(&folded(&name)) {
            number += 1;
            name = format!("{stem}-{number}.txt");
        }
        self.report_names.insert(folded(&name));
        name
    }

    /// `out` is what the user called the folder.
    pub fn close(self, out: &Path, console: &mut Console) -> Result<()> {
        if self.has_garbled_names {
            console.note(words::GARBLED)?;
        }
        let verdicts: Vec<String> =
            self.verdicts.iter().map(|(verdict, n)| format!("{n} {verdict}")).collect();
        let students = count(self.roll.students.len(), "student");
        console.line(format_args!("\n{students}: {}.", verdicts.join(", ")))?;
        let failures = self.marked.len() - self.passes;
        console.line(format_args!(
            "Marks: {} passed, {failures} failed, {} withheld.",
            self.passes,
            self.withheld.len()
        ))?;
        list("Look at these by hand:", &self.withheld, console)?;
        list(
            "Each of these folders was marked as one student's. See that it is:",
            &self.strays,
            console,
        )?;
        let nobodys: Vec<String> = self.roll.nobodys.iter().map(escape_name).collect();
        list("These are nobody's, and were not judged:", &nobodys, console)?;
        let sheet = escape_name(out.join(SHEET));
        console.line(format_args!("\nThe marks are in {sheet}, with the reports beside it."))?;
        feedback::write(self.roll, &self.marked, &self.folder, out, console)
    }
}

fn list(heading: &str, items: &[String], console: &mut Console) -> Result<()> {
    if !items.is_empty() {
        console.say(&format!("\n{heading}"))?;
    }
    items.iter().try_for_each(|text| console.line(item(text)))
}
