//! A class's marks: two sheets, a report for each student, the feedback zip, and the terminal's part.

mod feedback;
mod findings;
mod keep_error;
mod kept;
mod report;
mod row;
mod summary;
mod words;
mod workbook;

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
use crate::gradebook::{COLUMNS, CSV, Gradebook, StudentResult, WORKBOOK};
use crate::homework::{ClassList, Student};
use crate::phrase::count;
use feedback::FeedbackZip;
pub use findings::Findings;
pub use keep_error::keep_error;
use summary::Summary;
use words::who;
pub use words::{download_error, other_file};

/// Without it, Excel garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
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
    let sheet = escape_name(out.join(CSV));
    format!("stopped at {}, with {} kept in {sheet}", who(student), count(done, "row"))
}

pub struct MarksWriter<'a> {
    gradebook: &'a Gradebook<'a>,
    folder: PathBuf,
    /// Each row is written at once, so that an interruption keeps what is done.
    csv: File,
    /// With the teacher's own columns.
    header: Vec<String>,
    rows: Vec<workbook::Row>,
    pace: Pace,
    /// In lower case, since many systems ignore the difference.
    report_names: HashSet<String>,
    summary: Summary,
    feedback: FeedbackZip,
}

impl<'a> MarksWriter<'a> {
    pub fn create(folder: &Path, gradebook: &'a Gradebook) -> Result<Self> {
        let mut header = COLUMNS.map(str::to_owned).to_vec();
        header.extend_from_slice(gradebook.own_columns());
        let cannot = || format!("cannot create {}", escape_name(folder));
        fs::create_dir_all(folder).with_context(cannot)?;
        let mut csv = File::create_new(folder.join(CSV)).with_context(cannot)?;
        csv.write_all(BYTE_ORDER_MARK.as_bytes()).with_context(cannot)?;
        csv.write_all(&csv_record(&header)?).with_context(cannot)?;
        Ok(Self {
            gradebook,
            folder: folder.to_owned(),
            csv,
            header,
            rows: Vec::new(),
            pace: Pace::new(gradebook.class.students.len()),
            report_names: HashSet::new(),
            summary: Summary::default(),
            feedback: FeedbackZip::default(),
        })
    }

    pub fn add(
        &mut self,
        result: &StudentResult,
        findings: &Findings,
        console: &mut Console,
    ) -> Result<()> {
        let who = who(result.student);
        let report = self.new_report_name(result.student);
        let written = File::create_new(self.folder.join(&report))
            .and_then(|mut file| file.write_all(report::text(result, findings).as_bytes()));
        written.with_context(|| format!("cannot write the report for {who}"))?;

        self.add_row(result, findings, &report)?;
        self.summary.add(result, findings, self.gradebook.class);
        self.feedback.add(result, &report);

        let mut news = findings.cells.verdict.clone();
        if result.is_withheld() {
            news += ", no mark";
        }
        if let Some(left) = self.pace.advance(1) {
            news += &format!(" ({})", time_left(left));
        }
        let (done, all) = (self.report_names.len(), self.gradebook.class.students.len());
        console.tell(&format!("[{done}/{all}] {who}"), news);
        Ok(())
    }

    fn add_row(&mut self, result: &StudentResult, findings: &Findings, report: &str) -> Result<()> {
        let mut cells = row::cells(result, findings, report).to_vec();
        cells.extend_from_slice(&result.typed.own_cells);
        cells.resize(self.header.len(), String::new());
        self.csv.write_all(&csv_record(&cells)?).with_context(|| format!("cannot write {CSV}"))?;
        let work = result.digest.to_string();
        let typed = result.typed.fingerprints(&work, self.gradebook.own_columns());
        let fingerprints = typed.into_iter().map(|(_, fingerprint)| fingerprint).collect();
        self.rows.push(workbook::Row {
            cells,
            needs_a_person: result.share().is_none(),
            fingerprints,
        });
        Ok(())
    }

    /// A name that any system accepts, and that no other student has.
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
        let sheet = escape_name(out.join(WORKBOOK));
        workbook::write(&self.folder.join(WORKBOOK), &self.header, &self.rows)
            .with_context(|| format!("cannot write {sheet}"))?;
        self.summary.print(self.gradebook, console)?;
        console.line(format_args!("\nThe marks are in {sheet}, with the reports beside it."))?;
        if self.gradebook.has_a_bulk_upload() {
            self.feedback.write(&self.folder, out, console)?;
        }
        let next = if self.rows.iter().any(|row| row.needs_a_person) {
            "Next, open that sheet and settle the yellow rows at its top: put a mark from 0 to 1 \
             into passed, and any comment into to_student."
        } else if self.gradebook.kept.is_none() {
            "To change a mark, open that sheet: put a mark from 0 to 1 into passed, and any comment \
             into to_student."
        } else {
            return Ok(());
        };
        console.say(&format!("\n{next} Save it. Then mark this download or a newer one, with:"))?;
        let folder = escape_name(out);
        console.line(format_args!("  --out NEW_FOLDER --keep {}", shlex::try_quote(&folder)?))
    }
}

fn list(heading: &str, items: &[String], console: &mut Console) -> Result<()> {
    if !items.is_empty() {
        console.say(&format!("\n{heading}"))?;
    }
    items.iter().try_for_each(|text| console.line(item(text)))
}
