//! The reports as one zip, under the names by which Moodle or Canvas finds their students.

use std::collections::HashMap;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::judge::Solution;
use crate::mark::class::{Label, Origin, Student, Upload};
use crate::mark::download::is_a_zip;
use crate::mark::out::OutFolder;
use crate::mark::report;
use crate::mark::sheet::Row;
use crate::output::wording::Paragraphs;
use crate::phrase::count;

pub const ZIP: &str = "feedback.zip";
const FILE: &str = "feedback.txt";

/// How a report gets to one student. Each path is within the zip for the platform.
enum Address {
    Text(String),
    /// Canvas shows feedback under the name of an upload, and theirs is a zip.
    Zipped(String),
    /// No text would open under the name of any of their uploads, such as `essay.pdf`.
    WouldNotOpen,
    /// The download has no name that is sure to reach them.
    Unknown,
}

pub fn write(rows: &[Row], out: &OutFolder, text: &mut Paragraphs) -> Result<()> {
    let mut holders: HashMap<&str, usize> = HashMap::new();
    for row in rows {
        *holders.entry(&row.student.id).or_default() += 1;
    }
    let mut files: Vec<(String, Vec<u8>)> = Vec::new();
    let mut unknown: Vec<String> = Vec::new();
    let mut would_not_open: Vec<String> = Vec::new();
    for row in rows.iter().filter(|row| !row.is_withheld()) {
        let has_an_own_id = !row.student.id.is_empty() && holders[&*row.student.id] == 1;
        let report = report::for_the_student(row).into_bytes();
        match if has_an_own_id { best_address(row) } else { Address::Unknown } {
            Address::Text(path) => files.push((path, report)),
            Address::Zipped(path) => files.push((path, zipped(&[(FILE.to_owned(), report)])?)),
            Address::WouldNotOpen => would_not_open.push(row.student.who()),
            Address::Unknown => unknown.push(row.student.who()),
        }
    }
    if files.is_empty() {
        text.say(format!("There is no {ZIP}, since no report with a mark can be sent."));
    } else {
        out.write(ZIP, zipped(&files)?)?;
        let reports = count(files.len(), "report");
        text.say(format!("{} holds {reports} for the platform's bulk upload.", out.shown(ZIP)));
    }
    let heading = "Send these reports yourself, since the download has no name that is sure to \
        reach them:";
    text.list(heading, unknown);
    let heading = "Send these reports yourself. Canvas would show each under the name of an \
        upload, such as a PDF, and it would not open:";
    text.list(heading, would_not_open);
    Ok(())
}

/// The upload that the judged file came from is tried first.
fn best_address(row: &Row) -> Address {
    let mut uploads: Vec<Upload> = row.student.uploads().into_iter().flatten().collect();
    let judged = Path::new(&row.findings.cells.file);
    uploads.sort_by_key(|upload| !judged.starts_with(&upload.name));
    let mut best = Address::Unknown;
    for upload in uploads {
        match address(row.student, upload.label) {
            Address::Unknown => {}
            Address::WouldNotOpen => best = Address::WouldNotOpen,
            found => return found,
        }
    }
    best
}

fn address(student: &Student, label: &Label) -> Address {
    match &label.origin {
        // Moodle splits a name at its underscores, and takes the second part for the number.
        Origin::Moodle { .. } if student.name.contains(['_', '\\']) => Address::Unknown,
        Origin::Moodle { start, is_a_folder: true } => Address::Text(format!("{start}/{FILE}")),
        Origin::Moodle { start, is_a_folder: false } => Address::Text(format!("{start}{FILE}")),
        Origin::Canvas { upload: Some(upload), is_sure: true } => {
            // Canvas takes the first two numbers, so the name must hold none.
            let letters = student.name.replace(|letter: char| !letter.is_alphabetic(), "");
            let name = if letters.is_empty() { "student" } else { &letters };
            let start = format!("{name}_{}_{upload}_", student.id);
            match label.own_name.as_deref() {
                Some(own_name) if is_a_zip(own_name) => Address::Zipped(start + ZIP),
                Some(own_name) if opens_as_text(Path::new(own_name)) => Address::Text(start + FILE),
                _ => Address::WouldNotOpen,
            }
        }
        _ => Address::Unknown,
    }
}

fn opens_as_text(name: &Path) -> bool {
    let ending = name.extension().unwrap_or_default();
    let is_prose = ["txt", "md"].iter().any(|known| ending.eq_ignore_ascii_case(known));
    is_prose || Solution::has_known_ending(name) || Solution::is_header(name)
}

fn zipped(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
