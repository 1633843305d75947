//! What the teacher is told when everyone has a row.

use std::collections::BTreeMap;

use anyhow::Result;

use super::findings::{Findings, withheld};
use super::kept::KeptSummary;
use super::list;
use super::words::{self, who};
use crate::escape::escape_name;
use crate::gradebook::{Gradebook, StudentResult};
use crate::homework::{ClassList, Student};
use crate::marking::WithholdReason;
use crate::output::Console;
use crate::output::wording::listing;
use crate::phrase::count;

#[derive(Default)]
pub struct Summary {
    verdicts: BTreeMap<String, usize>,
    passed: usize,
    failed: usize,
    other_marks: usize,
    /// A line for each student without a mark, under their chief reason.
    withheld: BTreeMap<WithholdReason, Vec<String>>,
    strays: Vec<String>,
    has_garbled_names: bool,
    kept: KeptSummary,
}

impl Summary {
    pub fn add(&mut self, result: &StudentResult, findings: &Findings, class: &ClassList) {
        let who = who(result.student);
        *self.verdicts.entry(findings.cells.verdict.clone()).or_default() += 1;
        self.has_garbled_names |= findings.has_garbled_names;
        self.kept.add(result);
        match (result.share(), &findings.withheld[..]) {
            (Some(1.0), _) => self.passed += 1,
            (Some(0.0), _) => self.failed += 1,
            (_, [(chief, facts), others @ ..]) if result.is_withheld() => {
                let mut phrases = vec![facts.clone()];
                phrases.extend(others.iter().map(withheld::with_cause));
                self.withheld
                    .entry(*chief)
                    .or_default()
                    .push(format!("{who}: {}", phrases.join("; ")));
            }
            _ => self.other_marks += 1,
        }
        if !result.is_withheld() && class.is_a_stray_folder(result.student) {
            let files = listing(&findings.all_files, withheld::MOST_FILES);
            self.strays.push(format!("{who}: {files}"));
        }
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
            self.kept.print(sheet, console)?;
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
        let Self { passed, failed, .. } = self;
        let other = match self.other_marks {
            0 => String::new(),
            number => format!("{number} with another mark, "),
        };
        let withheld: usize = self.withheld.values().map(Vec::len).sum();
        console.line(format_args!(
            "Marks: {passed} passed, {failed} failed, {other}{withheld} withheld."
        ))
    }
}
