//! The reports as one zip, under the names by which Moodle or Canvas finds their students.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::list;
use super::words::who;
use crate::escape::escape_name;
use crate::homework::{Origin, Roll, Student};
use crate::output::Console;
use crate::phrase::count;

const ZIP: &str = "feedback.zip";
const FILE: &str = "feedback.txt";

/// `marked` have their reports in `folder`, which the user calls `out`.
pub fn write(
    roll: &Roll,
    marked: &[(&Student, String)],
    folder: &Path,
    out: &Path,
    console: &mut Console,
) -> Result<()> {
    let mut origins = roll.students.iter().flat_map(Student::origins);
    if !origins.any(|origin| matches!(origin, Origin::Moodle { .. } | Origin::Canvas { .. })) {
        return Ok(());
    }
    if roll.students.iter().any(is_moodles_default_group) {
        return console.say(&format!(
            "\nThere is no {ZIP}, since this is group work: Moodle would take a group's number for \
             a student's. Hand the reports back one by one."
        ));
    }
    let mut holders: HashMap<&str, usize> = HashMap::new();
    for student in &roll.students {
        *holders.entry(&student.id).or_default() += 1;
    }
    let mut reports: Vec<(String, &str)> = Vec::new();
    let mut left_out: Vec<String> = Vec::new();
    for (student, report) in marked {
        match name_for(student).filter(|_| holders[&*student.id] == 1) {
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

fn is_moodles_default_group(student: &Student) -> bool {
    student.id.is_empty() && student.origins().any(|origin| matches!(origin, Origin::Moodle { .. }))
}

fn name_for(student: &Student) -> Option<String> {
    student.origins().find_map(|origin| match origin {
        // Moodle splits a name at its underscores, and takes the second part for the number.
        Origin::Moodle { .. } if student.name.contains(['_', '\\']) => None,
        Origin::Moodle { start, is_a_folder: true } => Some(format!("{start}/{FILE}")),
        Origin::Moodle { start, is_a_folder: false } => Some(format!("{start}{FILE}")),
        // Canvas takes the first two numbers, so the name must hold none.
        Origin::Canvas { upload } => {
            let letters: String =
                student.name.chars().filter(|letter| letter.is_alphabetic()).collect();
            let name = Some(&*letters).filter(|name| !name.is_empty()).unwrap_or("student");
            Some(format!("{name}_{}_{}_{FILE}", student.id, upload.as_ref()?))
        }
        Origin::Blackboard | Origin::Plain => None,
    })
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
