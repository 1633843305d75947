//! Joins the judge's mark with what the teacher typed into an earlier sheet, and says who gets
//! feedback.

mod choice;
mod sheet;
#[cfg(test)]
mod tests;
mod typed;

use crate::homework::{Address, Addresses, ClassList, Origin, Student, WorkDigest, WorkDigests};
pub use choice::sheet_to_keep;
pub use sheet::{EditedCell, KeepError, KeptRow, KeptSheet, SheetError, is_a_workbook};
pub use typed::{Typed, TypedMark};

pub const CSV: &str = "marks.csv";
pub const WORKBOOK: &str = "marks.xlsx";
pub const MARKS_TAB: &str = "marks";
/// A hidden tab of the workbook, by which `choice.rs` tells an edit from what `mark` wrote.
pub const FINGERPRINTS_TAB: &str = "fingerprints";

/// Columns keep their names and order, and new ones go last. The teacher's own columns follow.
pub const COLUMNS: [&str; 14] = [
    "student",
    "id",
    "verdict",
    "file",
    "language",
    "smallest",
    "reason",
    "report",
    "passed",
    "check",
    "late",
    "to_student",
    "work",
    "judge_passed",
];

pub struct Gradebook<'a> {
    pub class: &'a ClassList,
    pub kept: Option<&'a KeptSheet>,
    addresses: Option<Addresses<'a>>,
}

/// One student's mark, and what the teacher typed about them.
pub struct StudentResult<'a> {
    pub student: &'a Student,
    pub digest: WorkDigest,
    /// The judge's mark, unless it is withheld.
    pub judge_passed: Option<bool>,
    /// The kept sheet's row for this very work.
    pub kept: Option<&'a KeptRow>,
    /// The kept row for the student's earlier work, if they have handed in again.
    pub earlier: Option<&'a KeptRow>,
    /// What the teacher typed there, as far as it still holds.
    pub typed: Typed,
    /// `None` if there is no mark yet, or no platform to take the report.
    pub address: Option<Address>,
}

/// Where the final mark comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkedBy {
    Judge,
    /// The kept mark is the same as the judge's.
    Both,
    /// The judge gave none.
    TeacherAlone,
    /// The judge gave another.
    TeacherOverJudge,
}

impl<'a> Gradebook<'a> {
    pub fn new(class: &'a ClassList, kept: Option<&'a KeptSheet>) -> Self {
        Self { class, kept, addresses: Addresses::in_class(class) }
    }

    pub fn own_columns(&self) -> &[String] {
        self.kept.map_or(&[], |sheet| &sheet.own_columns)
    }

    pub fn has_a_bulk_upload(&self) -> bool {
        self.addresses.is_some()
    }

    /// `judged` is where the file that the mark rests on came from.
    pub fn result<'b>(
        &'b self,
        student: &'b Student,
        digests: WorkDigests,
        judge_passed: Option<bool>,
        judged: Option<&Origin>,
    ) -> StudentResult<'b> {
        let all = [&digests.own].into_iter().chain(&digests.under_other_ids);
        let kept = all.filter_map(|digest| self.kept?.row_of(digest)).next();
        let earlier =
            self.kept.filter(|_| kept.is_none()).and_then(|sheet| sheet.row_about(student));
        let typed = match (kept, earlier) {
            (Some(row), _) => row.typed.clone(),
            // The mark and the comment were about other work.
            (None, Some(row)) => {
                Typed { own_cells: row.typed.own_cells.clone(), ..Typed::default() }
            }
            (None, None) => Typed::default(),
        };
        let has_a_mark = typed.mark.is_some() || judge_passed.is_some();
        let addresses = self.addresses.as_ref().filter(|_| has_a_mark);
        let address = addresses.map(|addresses| addresses.of(student, judged));
        StudentResult { student, digest: digests.own, judge_passed, kept, earlier, typed, address }
    }
}

impl StudentResult<'_> {
    pub fn is_withheld(&self) -> bool {
        self.typed.mark.is_none() && self.judge_passed.is_none()
    }

    /// The mark that counts, from 0 to 1. `None` if it is withheld, or was typed as something else.
    pub fn share(&self) -> Option<f64> {
        match &self.typed.mark {
            Some(typed) => typed.share(),
            None => self.judge_passed.map(f64::from),
        }
    }

    pub fn has_full_marks(&self) -> bool {
        self.share() == Some(1.0)
    }

    pub fn marked_by(&self) -> MarkedBy {
        match (&self.typed.mark, self.judge_passed) {
            (None, _) => MarkedBy::Judge,
            (Some(_), None) => MarkedBy::TeacherAlone,
            (Some(typed), judges) if typed.agrees_with(judges) => MarkedBy::Both,
            (Some(_), Some(_)) => MarkedBy::TeacherOverJudge,
        }
    }

    /// Whether the mark is one that the judge did not give.
    pub fn is_the_teachers(&self) -> bool {
        matches!(self.marked_by(), MarkedBy::TeacherAlone | MarkedBy::TeacherOverJudge)
    }
}
