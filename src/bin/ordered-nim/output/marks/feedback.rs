//! The reports as one zip, under the names by which Moodle or Canvas finds their students.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{list, words};
use crate::escape::escape_name;
use crate::gradebook::{Feedback, StudentResult, TypedMark};
use crate::output::Console;
use crate::phrase::count;

const ZIP: &str = "feedback.zip";

#[derive(Default)]
pub struct FeedbackZip {
    /// The path in the zip, and the name of the report.
    reports: Vec<(String, String)>,
    left_out: Vec<String>,
    has_a_mark_out_of_range: bool,
}

impl FeedbackZip {
    pub fn add(&mut self, result: &StudentResult, report: &str) {
        self.has_a_mark_out_of_range |=
            result.typed.mark.as_ref().is_some_and(TypedMark::is_out_of_range);
        match &result.feedback {
            Feedback::None => {}
            Feedback::NoAddress => self.left_out.push(words::who(result.student)),
            Feedback::To(path) => self.reports.push((path.clone(), report.to_owned())),
        }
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
            return console.say(&format!(
                "There is no {ZIP}, since nobody has both a mark and a name that is sure to reach them."
            ));
        }
        let zip = escape_name(out.join(ZIP));
        self.pack(folder).with_context(|| format!("cannot write {zip}"))?;
        let reports = count(self.reports.len(), "report");
        console.say(&format!("{zip} holds {reports} for the platform's bulk upload."))?;
        let heading =
            "These are left out of it, since the download has no name that is sure to reach them:";
        list(heading, &self.left_out, console)
    }

    fn pack(&self, folder: &Path) -> Result<()> {
        let mut zip = ZipWriter::new(File::create_new(folder.join(ZIP))?);
        for (path, report) in &self.reports {
            zip.start_file(path, SimpleFileOptions::default())?;
            io::copy(&mut File::open(folder.join(report))?, &mut zip)?;
        }
        zip.finish()?;
        Ok(())
    }
}
