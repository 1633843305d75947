//! The reports as one zip, under the names by which Moodle or Canvas finds their students.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::list;
use super::words::who;
use crate::escape::escape_name;
use crate::homework::{BulkUpload, Roll, Student};
use crate::output::Console;
use crate::phrase::count;

const ZIP: &str = "feedback.zip";

/// `marked` have their reports in `folder`, which the user calls `out`.
pub fn write(
    roll: &Roll,
    marked: &[(&Student, String)],
    folder: &Path,
    out: &Path,
    console: &mut Console,
) -> Result<()> {
    let addresses = match BulkUpload::of(roll) {
        BulkUpload::None => return Ok(()),
        BulkUpload::UnfitForGroups => {
            return console.say(&format!(
                "There is no {ZIP}, since this is group work: Moodle would take a group's number \
                 for a student's. Hand the reports back one by one."
            ));
        }
        BulkUpload::By(addresses) => addresses,
    };
    let mut reports: Vec<(String, &str)> = Vec::new();
    let mut left_out: Vec<String> = Vec::new();
    for (student, report) in marked {
        match addresses.of(student) {
            Some(name) => reports.push((name, report)),
            None => left_out.push(who(student)),
        }
    }
    if reports.is_empty() {
        return console.say(&format!(
            "There is no {ZIP}, since nobody has both a mark and a name that is sure to reach them."
        ));
    }
    let zip = escape_name(out.join(ZIP));
    pack(&reports, folder).with_context(|| format!("cannot write {zip}"))?;
    console.say(&format!(
        "{zip} holds {} for the platform's bulk upload.",
        count(reports.len(), "report")
    ))?;
    let heading =
        "These are left out of it, since the download has no name that is sure to reach them:";
    list(heading, &left_out, console)
}

fn pack(reports: &[(String, &str)], folder: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create_new(folder.join(ZIP))?);
    for (name, report) in reports {
        zip.start_file(name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(folder.join(report))?, &mut zip)?;
    }
    zip.finish()?;
    Ok(())
}
