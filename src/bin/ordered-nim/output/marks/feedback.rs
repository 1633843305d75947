//! The reports as one zip, under the names by which Moodle or Canvas finds their students.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{list, words};
use crate::escape::escape_name;
use crate::gradebook::{StudentResult, TypedMark};
use crate::homework::Address;
use crate::output::Console;
use crate::phrase::count;

const ZIP: &str = "feedback.zip";

#[derive(Default)]
pub struct FeedbackZip {
    reports: Vec<Delivery>,
    unknown: Vec<String>,
    would_not_open: Vec<String>,
    has_a_mark_out_of_range: bool,
}

struct Delivery {
    /// In the zip.
    path: String,
    /// The name of the report's file.
    report: String,
    is_zipped: bool,
}

impl FeedbackZip {
    pub fn add(&mut self, result: &StudentResult, report: &str) {
        self.has_a_mark_out_of_range |=
            result.typed.mark.as_ref().is_some_and(TypedMark::is_out_of_range);
        let who = words::who(result.student);
        let (path, is_zipped) = match &result.address {
            None => return,
            Some(Address::Unknown) => return self.unknown.push(who),
            Some(Address::WouldNotOpen) => return self.would_not_open.push(who),
            Some(Address::Text(path)) => (path.clone(), false),
            Some(Address::Zipped(path)) => (path.clone(), true),
        };
        self.reports.push(Delivery { path, report: report.to_owned(), is_zipped });
    }

    /// The reports lie in `folder`, which the user calls `out`.
    pub fn write(&self, folder: &Path, out: &Path, console: &mut Console) -> Result<()> {
        if self.has_a_mark_out_of_range {
            return console.say(&format!(
                "There is no {ZIP}, since some marks are not from 0 to 1. Beside them, the judge's 1 \
                 would tell students with right work that they got less."
            ));
        }
        if self.reports.is_empty() {
            console.say(&format!("There is no {ZIP}, since no report with a mark can be sent."))?;
        } else {
            let zip = escape_name(out.join(ZIP));
            self.pack(folder).with_context(|| format!("cannot write {zip}"))?;
            let reports = count(self.reports.len(), "report");
            console.say(&format!("{zip} holds {reports} for the platform's bulk upload."))?;
        }
        let heading = "Send these reports yourself, since the download has no name that is sure to \
            reach them:";
        list(heading, &self.unknown, console)?;
        let heading = "Send these reports yourself. Canvas would show each under the name of an \
            upload, such as a PDF, and it would not open:";
        list(heading, &self.would_not_open, console)
    }

    fn pack(&self, folder: &Path) -> Result<()> {
        let mut zip = ZipWriter::new(File::create_new(folder.join(ZIP))?);
        for Delivery { path, report, is_zipped } in &self.reports {
            let text = fs::read(folder.join(report))?;
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(&if *is_zipped { zipped(&text)? } else { text })?;
        }
        zip.finish()?;
        Ok(())
    }
}

fn zipped(report: &[u8]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("feedback.txt", SimpleFileOptions::default())?;
    zip.write_all(report)?;
    Ok(zip.finish()?.into_inner())
}
