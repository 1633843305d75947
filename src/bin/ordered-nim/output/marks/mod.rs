//! A class's marks: a sheet, a report for each student, the feedback zip, and the terminal's part.

mod feedback;
mod findings;
mod report;
mod row;
mod scratch;
mod summary;
mod withheld;
mod words;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Console;
use super::judgement::progress::{Pace, time_left};
use super::spreadsheet::csv_record;
use super::wording::{item, listing};
use crate::escape::escape_name;
use crate::gradebook::{COLUMNS, FinalMark, Gradebook, StudentResult};
use crate::homework::{ClassList, Student};
use crate::phrase::count;
use feedback::FeedbackZip;
use summary::Summary;
use words::who;
pub use words::{download_error, other_file, sheet_error};

/// Without it, Excel garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const SHEET: &str = "marks.csv";
const FIRST_NAMES: usize = 5;

/// Says who was found, so that a wrong reading can be stopped at once.
pub fn announce(class: &ClassList, console: &mut Console) -> Result<()> {
    let names: Vec<String> = class.students.iter().map(who).collect();
    let students = count(names.len(), "student");
    console.say(&format!(
        "Found {students} {}: {}.",
        words::rule(class),
        listing(&names, FIRST_NAMES)
    ))?;
    if class.students.iter().any(Student::only_looks_like_canvas) {
        console.note(words::NOT_CANVAS)?;
    }
    console.flush()
}

pub fn stopped_at(student: &Student, done: usize, out: &Path) -> String {
    let sheet = escape_name(out.join(SHEET));
    format!("stopped at {}, with {} kept in {sheet}", who(student), count(done, "row"))
}

pub struct MarksWriter<'a> {
    gradebook: &'a Gradebook<'a>,
    folder: PathBuf,
    sheet: File,
    /// Of the sheet, with the teacher's own.
    columns: usize,
    pace: Pace,
    /// In lower case, since many systems ignore the difference.
    report_names: HashSet<String>,
    summary: Summary,
    feedback: FeedbackZip,
}

impl<'a> MarksWriter<'a> {
    pub fn create(folder: &Path, gradebook: &'a Gradebook) -> Result<Self> {
        let mut header = COLUMNS.map(str::to_owned).to_vec();
        header.extend(gradebook.kept.iter().flat_map(|sheet| sheet.own_columns.clone()));
        let cannot = || format!("cannot create {}", escape_name(folder));
        fs::create_dir_all(folder).with_context(cannot)?;
        let mut sheet = File::create_new(folder.join(SHEET)).with_context(cannot)?;
        sheet.write_all(BYTE_ORDER_MARK.as_bytes()).with_context(cannot)?;
        sheet.write_all(&csv_record(&header)?).with_context(cannot)?;
        Ok(Self {
            gradebook,
            folder: folder.to_owned(),
            sheet,
            columns: header.len(),
            pace: Pace::new(gradebook.class.students.len()),
            report_names: HashSet::new(),
            summary: Summary::default(),
            feedback: FeedbackZip::default(),
        })
    }

    pub fn add(&mut self, result: &StudentResult, console: &mut Console) -> Result<()> {
        let who = who(result.student);
        let report = self.new_report_name(result.student);
        let written = File::create_new(self.folder.join(&report))
            .and_then(|mut file| file.write_all(report::text(result).as_bytes()));
        written.with_context(|| format!("cannot write the report for {who}"))?;

        let mut cells = row::cells(result, &report).to_vec();
        cells.extend(result.kept.iter().flat_map(|row| row.own_cells.clone()));
        cells.resize(self.columns, String::new());
        self.sheet
            .write_all(&csv_record(&cells)?)
            .with_context(|| format!("cannot write {SHEET}"))?;
        self.summary.add(result);
        self.feedback.add(result, &report);

        let mut news = row::verdict(result).to_owned();
        if result.final_mark() == FinalMark::Withheld {
            news += ", no mark";
        }
        if let Some(left) = self.pace.advance(1) {
            news += &format!(" ({})", time_left(left));
        }
        let (done, all) = (self.report_names.len(), self.gradebook.class.students.len());
        console.tell(&format!("[{done}/{all}] {who}"), news);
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
        self.summary.print(self.gradebook, console)?;
        let sheet = escape_name(out.join(SHEET));
        console.line(format_args!("\nThe marks are in {sheet}, with the reports beside it."))?;
        if self.gradebook.has_a_bulk_upload() {
            self.feedback.write(&self.folder, out, console)?;
        }
        if self.gradebook.kept.is_some() && self.summary.with_mark(FinalMark::Withheld) == 0 {
            return Ok(());
        }
        console.say(
            "\nNext, in that sheet, fill in or change the column passed, and write any comments \
             in to_student. Save it as CSV. Then mark this download or a newer one again, with:",
        )?;
        console.line(format_args!("  --out NEW_FOLDER --keep {}", shlex::try_quote(&sheet)?))
    }
}

fn list(heading: &str, items: &[String], console: &mut Console) -> Result<()> {
    if !items.is_empty() {
        console.say(&format!("\n{heading}"))?;
    }
    items.iter().try_for_each(|text| console.line(item(text)))
}
