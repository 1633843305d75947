//! What the teacher is told when everyone has a row.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use super::words::{self, who};
use super::{list, row, withheld};
use crate::escape::escape_name;
use crate::gradebook::{FinalMark, Gradebook, KeptRow, KeptSheet, MarkedBy, StudentResult};
use crate::homework::{Student, WorkDigest};
use crate::marking::{Grade, WithholdReason};
use crate::output::Console;
use crate::output::wording::listing;
use crate::phrase::count;

#[derive(Default)]
pub struct Summary {
    verdicts: BTreeMap<&'static str, usize>,
    marks: BTreeMap<FinalMark, usize>,
    /// A line for each student without a mark, under their chief reason.
    withheld: BTreeMap<WithholdReason, Vec<String>>,
    strays: Vec<String>,
    has_garbled_names: bool,
    works: HashSet<WorkDigest>,
    kept_marks: usize,
    settled_marks: usize,
    /// A line for each kept mark that stands against the judge's.
    overruled: Vec<String>,
    /// Those whose work no kept row is for.
    new_work: Vec<String>,
}

impl Summary {
    pub fn add(&mut self, result: &StudentResult) {
        let who = who(result.student);
        *self.verdicts.entry(row::verdict(result)).or_default() += 1;
        *self.marks.entry(result.final_mark()).or_default() += 1;
        self.has_garbled_names |= result.work.has_garbled_names;
        self.works.insert(result.digest.clone());
        self.kept_marks += usize::from(result.kept_mark().is_some());
        match (result.marked_by(), &result.mark.grade) {
            (MarkedBy::Judge, Grade::Withheld(all)) => {
                let Some((&chief, others)) = all.split_first() else { return };
                let mut phrases = vec![withheld::facts(chief, result)];
                phrases
                    .extend(others.iter().map(|&reason| withheld::cause_and_facts(reason, result)));
                self.withheld
                    .entry(chief)
                    .or_default()
                    .push(format!("{who}: {}", phrases.join("; ")));
            }
            (MarkedBy::Judge | MarkedBy::Both, _) => {}
            (MarkedBy::TeacherAlone, _) => self.settled_marks += 1,
            (MarkedBy::TeacherOverJudge, _) => {
                let kept = escape_name(result.kept_mark().unwrap_or_default());
                let judges = row::judges_mark(result);
                self.overruled.push(format!("{who}: {kept}, where the judge gives {judges}"));
            }
        }
        if result.is_a_marked_stray {
            let files = listing(&words::all_files(result.work), withheld::MOST_FILES);
            self.strays.push(format!("{who}: {files}"));
        }
        if result.kept.is_none() {
            self.new_work.push(who);
        }
    }

    pub fn with_mark(&self, mark: FinalMark) -> usize {
        self.marks.get(&mark).copied().unwrap_or_default()
    }

    pub fn print(&self, gradebook: &Gradebook, console: &mut Console) -> Result<()> {
        let class = gradebook.class;
        if self.has_garbled_names || class.students.iter().any(Student::has_a_garbled_name) {
            console.note(words::GARBLED)?;
        }
        self.print_counts(class.students.len(), console)?;
        for (&reason, lines) in &self.withheld {
            list(
                &format!("{} withheld: {}", lines.len(), withheld::cause(reason)),
                lines,
                console,
            )?;
        }
        if let Some(sheet) = gradebook.kept {
            self.print_kept(sheet, console)?;
        }
        let similar = class.similar_names().into_iter().map(|names| escape_name(names.join(", ")));
        let similar: Vec<String> = similar.collect();
        list("These were marked as different students, but may be one:", &similar, console)?;
        let heading = "Each of these folders was marked as one student's. See that it is:";
        list(heading, &self.strays, console)?;
        let unassigned: Vec<String> = class.unassigned.iter().map(escape_name).collect();
        list("These belong to no student, and were not judged:", &unassigned, console)
    }

    fn print_counts(&self, students: usize, console: &mut Console) -> Result<()> {
        let verdicts: Vec<String> =
            self.verdicts.iter().map(|(verdict, number)| format!("{number} {verdict}")).collect();
        console.line(format_args!("\n{}: {}.", count(students, "student"), verdicts.join(", ")))?;
        let passed = self.with_mark(FinalMark::Passed);
        let failed = self.with_mark(FinalMark::Failed);
        let other = match self.with_mark(FinalMark::Other) {
            0 => String::new(),
            number => format!("{number} with another mark, "),
        };
        let withheld = self.with_mark(FinalMark::Withheld);
        console.line(format_args!(
            "Marks: {passed} passed, {failed} failed, {other}{withheld} withheld."
        ))
    }

    fn print_kept(&self, sheet: &KeptSheet, console: &mut Console) -> Result<()> {
        console.say(&format!(
            "\nKept {}: {} where the judge gives none, and {} where it gives another.",
            count(self.kept_marks, "mark"),
            self.settled_marks,
            self.overruled.len()
        ))?;
        list("These kept marks stand against the judge's:", &self.overruled, console)?;
        list("This work is new or has changed, so it was marked afresh:", &self.new_work, console)?;
        let unmatched: Vec<String> =
            sheet.rows_apart_from(&self.works).into_iter().map(old_row).collect();
        list(
            "These old rows match no work in the download, and were not kept:",
            &unmatched,
            console,
        )
    }
}

fn old_row(row: &KeptRow) -> String {
    let mark =
        if row.passed.is_empty() { "no mark".to_owned() } else { format!("mark {}", row.passed) };
    let has_notes = row.own_cells.iter().chain([&row.to_student]).any(|cell| !cell.is_empty());
    let notes = if has_notes { "with your notes" } else { "" };
    let parts = [format!("line {}", row.line), row.student.clone(), mark, notes.to_owned()];
    let filled: Vec<String> =
        parts.iter().filter(|part| !part.is_empty()).map(escape_name).collect();
    filled.join(", ")
}
