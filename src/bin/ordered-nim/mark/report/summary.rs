//! What the teacher is told before, during and after a marking.

use std::collections::BTreeMap;

use anyhow::Result;

use super::kept;
use crate::args::MarkArgs;
use crate::escape::escape_name;
use crate::mark::class::{ClassList, Student};
use crate::mark::findings::withheld;
use crate::mark::out::{CODE, CSV, OutFolder, WORKBOOK};
use crate::mark::rule::WithholdReason;
use crate::mark::sheet::{KeptSheet, Row};
use crate::output::Console;
use crate::output::wording::{Paragraphs, listing, paragraph};
use crate::phrase::count;

const NOT_CANVAS: &str = "some names look like Canvas's, but do not show several people with a \
    number each, so each file is taken for a student. If they are all one student's, give them their \
    own names back and use --depth 0.";
const GARBLED: &str = "a zip has names that are not UTF-8, so they may look garbled. That changes no \
    verdict. To see them rightly, unpack it on the system that made it.";

/// Says who was found, so that a wrong reading can be stopped at once.
pub fn announce(class: &ClassList, console: &mut Console) -> Result<()> {
    let names: Vec<String> = class.students.iter().map(Student::who).collect();
    let students = count(names.len(), "student");
    console.say(&format!("Found {students} {}: {}.", class.found_by, listing(&names, 5)))?;
    if class.students.iter().any(Student::only_looks_like_canvas) {
        console.note(NOT_CANVAS)?;
    }
    if class.students.iter().any(Student::has_a_garbled_name) {
        console.note(GARBLED)?;
    }
    console.flush()
}

/// `done` students came before this one.
pub fn progress(row: &Row, done: usize, class: &ClassList, console: &mut Console) {
    let label = format!("[{}/{}] {}", done + 1, class.students.len(), row.student.who());
    let remark = if row.is_withheld() { ", no mark" } else { "" };
    console.tell(&label, format_args!("{}{remark}", row.findings.cells.verdict));
}

pub fn stopped_at(student: &Student, done: usize, out: &OutFolder) -> String {
    format!("stopped at {}, with {} kept in {}", student.who(), count(done, "row"), out.shown(CSV))
}

pub fn of_the_marks(
    rows: &[Row],
    class: &ClassList,
    kept: Option<&KeptSheet>,
    out: &OutFolder,
) -> Paragraphs {
    let mut text = Paragraphs(vec![counts(rows)]);
    let mut by_cause: BTreeMap<WithholdReason, Vec<String>> = BTreeMap::new();
    for row in rows.iter().filter(|row| row.is_withheld()) {
        let Some(reason) = row.findings.withheld else { continue };
        let line = format!("{}: {}", row.student.who(), row.findings.to_check.join("; "));
        by_cause.entry(reason).or_default().push(line);
    }
    for (reason, lines) in by_cause {
        text.list(&format!("{} withheld: {}", lines.len(), withheld::cause(reason)), lines);
    }
    if let Some(sheet) = kept {
        kept::tell(rows, sheet, &mut text);
    }
    let similar = class.similar_names().into_iter().map(|names| escape_name(names.join(", ")));
    text.list("These were marked as different students, but may be one:", similar);
    let strays = rows.iter().filter(|row| row.student.is_a_stray_folder && !row.is_withheld());
    let with_files = |row: &Row| {
        format!("{}: {}", row.student.who(), listing(&row.findings.all_files, withheld::MOST_FILES))
    };
    text.list(
        "Each of these folders was marked as one student's. See that it is:",
        strays.map(with_files),
    );
    text.list(
        "These belong to no student, and were not judged:",
        class.unassigned.iter().map(escape_name),
    );
    text.say(format!("The marks are in {}, with the reports beside it.", out.shown(WORKBOOK)));
    text
}

fn counts(rows: &[Row]) -> String {
    let mut verdicts: BTreeMap<&str, usize> = BTreeMap::new();
    for row in rows {
        *verdicts.entry(&row.findings.cells.verdict).or_default() += 1;
    }
    let verdicts: Vec<String> =
        verdicts.iter().map(|(verdict, number)| format!("{number} {verdict}")).collect();
    let passed = rows.iter().filter(|row| row.has_full_marks()).count();
    let failed = rows.iter().filter(|row| row.share() == Some(0.0)).count();
    let withheld = rows.iter().filter(|row| row.is_withheld()).count();
    let other = match rows.len() - passed - failed - withheld {
        0 => String::new(),
        number => format!("{number} with another mark, "),
    };
    format!(
        "{}: {}.\nMarks: {passed} passed, {failed} failed, {other}{withheld} withheld.",
        count(rows.len(), "student"),
        verdicts.join(", ")
    )
}

pub fn next_steps(
    rows: &[Row],
    args: &MarkArgs,
    out: &OutFolder,
    text: &mut Paragraphs,
) -> Result<()> {
    if rows.iter().any(|row| row.code_folder.is_some()) {
        let steps = paragraph(&format!(
            "The work of each student without full marks is in {}. Do not run it with your own \
             rights. To try a file there, once you have mended it:",
            out.shown(CODE)
        ));
        let mut flags = args.rules.changed_flags();
        for cases in &args.rules.cases {
            flags += &format!(" --cases {}", shlex::try_quote(&escape_name(cases))?);
        }
        text.0.push(format!("{steps}\n  ordered-nim judge --confined{flags} FILE"));
    }
    let next = if rows.iter().any(|row| row.share().is_none()) {
        "Next, open the sheet and settle the yellow rows at its top"
    } else if args.keep.is_none() {
        "To change a mark, open the sheet"
    } else {
        return Ok(());
    };
    let folder = escape_name(&out.name);
    let steps = paragraph(&format!(
        "{next}: put a mark from 0 to 1 into passed, and any comment into to_student. Save it. Then \
         mark this download or a newer one, with:"
    ));
    text.0.push(format!("{steps}\n  --out NEW_FOLDER --keep {}", shlex::try_quote(&folder)?));
    Ok(())
}
