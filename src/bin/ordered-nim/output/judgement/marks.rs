//! A class's marks: a sheet, a report for each student, and progress on the terminal.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{report, table};
use crate::escape::escape_name;
use crate::homework::Student;
use crate::judge::{Finding, Judgement, SCRATCH_PREFIX, Solution};
use crate::output::Console;
use crate::output::wording::{item, listing};
use crate::phrase::count;

const SHEET: &str = "marks.csv";
const NOT_JUDGED: &str = "not judged";

/// What became of one student's work.
pub struct Work {
    /// The file that counts.
    pub judged: Option<(Solution, Result<Judgement>)>,
    pub passed_over: Vec<String>,
    /// What may have hidden a better file.
    pub problems: Vec<String>,
}

pub struct MarkBook {
    folder: PathBuf,
    sheet: File,
    students: usize,
    limit_flags: String,
    counts: BTreeMap<String, usize>,
    to_look_at: Vec<String>,
}

impl MarkBook {
    pub fn create(folder: &Path, students: usize, limit_flags: String) -> Result<Self> {
        let created =
            fs::create_dir_all(folder).and_then(|()| File::create_new(folder.join(SHEET)));
        let mut sheet =
            created.with_context(|| format!("cannot create {}", escape_name(folder)))?;
        // Without the byte order mark, Excel garbles accents.
        sheet.write_all(
            "\u{feff}student,id,verdict,file,language,smallest,reason,report\n".as_bytes(),
        )?;
        let (folder, counts, to_look_at) = (folder.to_owned(), BTreeMap::new(), Vec::new());
        Ok(Self { folder, sheet, students, limit_flags, counts, to_look_at })
    }

    pub fn add(&mut self, student: &Student, work: &Work, console: &mut Console) -> Result<()> {
        let name = escape_name(&student.name);
        let [mut file, mut language, mut verdict, mut smallest] =
            ["", "", NOT_JUDGED, ""].map(String::from);
        let mut text: Console<Vec<u8>> = Console::default();
        let (mut remarks, mut reasons) = (work.problems.clone(), Vec::new());
        let mut needs_a_look = true;
        match &work.judged {
            Some((solution, Ok(judgement))) => {
                [file, language, verdict, smallest] =
                    table::cells(solution, Ok(judgement), table::CSV_LAYOUT_WIDTH);
                text.line(format_args!("{name}: {file}\n"))?;
                report::print(solution, judgement, &self.limit_flags, &mut text)?;
                reasons = report::in_brief(judgement);
                let is_unsteady = matches!(judgement.finding, Finding::Unsteady(_));
                needs_a_look =
                    is_unsteady || judgement.advice.lead.is_some() || !remarks.is_empty();
            }
            Some((solution, Err(error))) => {
                [file, language, ..] = table::cells(solution, Err(""), 0);
                remarks.insert(0, format!("{error:#}"));
            }
            None if !work.passed_over.is_empty() => {
                remarks.push(format!("only {}", listing(&work.passed_over, 5)))
            }
            None if remarks.is_empty() => remarks.push("no files".to_owned()),
            None => {}
        }
        if verdict == NOT_JUDGED {
            text.line(format_args!("{name}\n\nNothing could be judged."))?;
        }
        remarks.iter().try_for_each(|remark| text.line(format_args!("\nNote: {remark}")))?;
        text.flush()?;

        let lines = reasons.iter().chain(&remarks).filter_map(|reason| reason.lines().next());
        let reason = without_scratch(&lines.collect::<Vec<&str>>().join("; "));
        let report =
            self.write_report(student, &without_scratch(&String::from_utf8_lossy(&text.out)));
        let report = report.with_context(|| format!("cannot write the report for {name}"))?;
        let id = student.id.clone();
        let row = [
            name.clone(),
            id.clone(),
            verdict.clone(),
            without_scratch(&file),
            language,
            smallest,
            reason.clone(),
            report,
        ];
        self.sheet
            .write_all(&table::csv_record(row)?)
            .with_context(|| format!("cannot write {SHEET}"))?;

        let who = if id.is_empty() { name } else { format!("{name} ({id})") };
        let done = self.counts.values().sum::<usize>() + 1;
        console.tell(&format!("[{done}/{}] {who}", self.students), &verdict);
        self.to_look_at.extend(needs_a_look.then(|| format!("{who}: {reason}")));
        *self.counts.entry(verdict).or_default() += 1;
        Ok(())
    }

    /// Returns the file's name, which any system accepts and no other student has.
    fn write_report(&self, student: &Student, text: &str) -> Result<String> {
        let plain =
            student.name.chars().map(|sign| if sign.is_alphanumeric() { sign } else { '_' });
        let stem: String = plain.chain(['_']).chain(student.id.chars()).take(55).collect();
        let stem =
            Some(stem.trim_matches('_')).filter(|stem| !stem.is_empty()).unwrap_or("student");
        let (mut name, mut number) = (format!("{stem}.txt"), 1);
        loop {
            match File::create_new(self.folder.join(&name)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                created => return Ok(created?.write_all(text.as_bytes()).map(|()| name)?),
            }
            name = format!("{stem}-{number}.txt");
        }
    }

    pub fn summarise(&self, console: &mut Console) -> Result<()> {
        let counts: Vec<String> =
            self.counts.iter().map(|(verdict, n)| format!("{n} {verdict}")).collect();
        console.line(format_args!(
            "{}: {}.",
            count(self.students, "student"),
            counts.join(", ")
        ))?;
        if !self.to_look_at.is_empty() {
            console.line("\nLook at these by hand:")?;
            self.to_look_at.iter().try_for_each(|student| console.line(item(student)))?;
        }
        let sheet = escape_name(self.folder.join(SHEET));
        console.line(format_args!("\nThe marks are in {sheet}, with the reports beside it."))
    }
}

/// Makes each path into a scratch folder start from there: the student's copy, a build or a run.
fn without_scratch(text: &str) -> String {
    let temporary = std::path::absolute(std::env::temp_dir()).unwrap_or_default();
    let mut text = text.to_owned();
    for folder in temporary.canonicalize().into_iter().chain([temporary]) {
        text = text.replace(&escape_name(folder.join(SCRATCH_PREFIX)), SCRATCH_PREFIX);
    }
    let mut pieces = text.split(SCRATCH_PREFIX);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let after_random_letters = piece.trim_start_matches(char::is_alphanumeric);
        text + after_random_letters.strip_prefix('/').unwrap_or(after_random_letters)
    })
}
