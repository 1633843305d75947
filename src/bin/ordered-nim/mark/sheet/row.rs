//! A student's row: what the judge found, joined with what the teacher typed into an earlier sheet.

use super::kept::{KeptRow, KeptSheet};
use super::typed::Typed;
use crate::escape::escape_name;
use crate::mark::class::Student;
use crate::mark::findings::{Findings, withheld};
use crate::mark::submission::{WorkDigest, WorkDigests};
use crate::output::cell;

pub struct Row<'a> {
    pub student: &'a Student,
    pub digest: WorkDigest,
    pub findings: Findings,
    /// The kept sheet's row for this very work.
    pub kept: Option<&'a KeptRow>,
    /// The kept row for the student's earlier work, if they have handed in again.
    pub earlier: Option<&'a KeptRow>,
    /// What the teacher typed there, as far as it still holds.
    pub typed: Typed,
    /// Within the marking's folder, if their work was copied there.
    pub code_folder: Option<String>,
}

impl<'a> Row<'a> {
    pub fn new(
        student: &'a Student,
        digests: WorkDigests,
        findings: Findings,
        sheet: Option<&'a KeptSheet>,
    ) -> Self {
        let all = [&digests.own].into_iter().chain(&digests.under_other_ids);
        let kept = all.filter_map(|digest| sheet?.row_of(digest)).next();
        let earlier = sheet.filter(|_| kept.is_none()).and_then(|sheet| sheet.row_about(student));
        let mut typed = kept.map(|row| row.typed.clone()).unwrap_or_default();
        if let Some(row) = earlier {
            // The mark and the comment were about other work.
            typed.own_cells = row.typed.own_cells.clone();
        }
        Self { student, digest: digests.own, findings, kept, earlier, typed, code_folder: None }
    }

    pub fn is_withheld(&self) -> bool {
        self.typed.mark.is_none() && self.findings.passed.is_none()
    }

    /// The mark that counts, from 0 to 1. `None` if it is withheld, or was typed as something else.
    pub fn share(&self) -> Option<f64> {
        match &self.typed.mark {
            Some(typed) => typed.share(),
            None => self.findings.passed.map(f64::from),
        }
    }

    pub fn has_full_marks(&self) -> bool {
        self.share() == Some(1.0)
    }

    /// Whether the mark is one that the judge did not give.
    pub fn is_the_teachers(&self) -> bool {
        self.typed.mark.as_ref().is_some_and(|typed| !typed.agrees_with(self.findings.passed))
    }

    pub fn report_name(&self) -> String {
        format!("{}.txt", self.student.file_name)
    }

    /// One for each of the `COLUMNS`, and then the teacher's own, `width` in all.
    pub(super) fn cells(&self, width: usize) -> Vec<String> {
        let Self { student, findings, typed, .. } = self;
        let judged = &findings.cells;
        let judges_mark = findings.passed.map_or("", digit);
        let mut reason = judged.reason.clone();
        if self.is_the_teachers() {
            let judges = findings.passed.map_or("none", digit);
            reason.insert(0, format!("your mark was kept, where the judge gives {judges}"));
        }
        let cause = findings.withheld.map(|reason| format!("{}: ", withheld::cause(reason)));
        let mut cells = vec![
            escape_name(&student.name),
            escape_name(&student.id),
            judged.verdict.clone(),
            judged.file.clone(),
            judged.language.clone(),
            judged.smallest.clone(),
            reason.join("; "),
            self.report_name(),
            typed.mark.as_ref().map_or(judges_mark, |mark| &mark.text).to_owned(),
            fitting(&(cause.unwrap_or_default() + &findings.to_check.join("; "))),
            if student.is_late() { "1" } else { "" }.to_owned(),
            typed.to_student.clone(),
            self.digest.to_string(),
            judges_mark.to_owned(),
        ];
        cells.extend_from_slice(&typed.own_cells);
        cells.resize(width, String::new());
        cells
    }
}

pub fn digit(passed: bool) -> &'static str {
    if passed { "1" } else { "0" }
}

/// A list of a student's files may be longer than a cell. A character takes up to two of its units.
fn fitting(text: &str) -> String {
    text.chars().take(cell::MOST_LENGTH / 2).collect()
}
