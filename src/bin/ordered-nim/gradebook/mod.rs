//! Joins the judge's mark with what the teacher typed into an earlier sheet, and says who gets
//! feedback.

mod choice;
mod sheet;
#[cfg(test)]
mod tests;
mod typed;

use crate::homework::{Addresses, ClassList, Student, WorkDigest};
use crate::marking::{Grade, Mark, Source, Work};
pub use choice::sheet_to_keep;
pub use sheet::{EditedCell, KeepError, KeptRow, KeptSheet, SheetError, is_a_workbook};
pub use typed::{Typed, TypedMark};

pub const CSV: &str = "marks.csv";
pub const WORKBOOK: &str = "marks.xlsx";
pub const MARKS_TAB: &str = "marks";
/// A hidden tab of the workbook, by which `choice.rs` tells an edit from what `mark` wrote.
pub const FINGERPRINTS_TAB: &str = "fingerprints";

/// They keep their names and order, and new ones go last. The teacher's own columns follow.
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

/// All that goes into one student's row and report.
pub struct StudentResult<'a> {
    pub student: &'a Student,
    pub work: &'a Work,
    pub digest: WorkDigest,
    /// The judge's.
    pub mark: Mark<'a>,
    /// The kept sheet's row for this very work.
    pub kept: Option<&'a KeptRow>,
    /// Its row for the student's earlier work, if they have handed in again.
    pub earlier: Option<&'a KeptRow>,
    /// What the teacher typed there, as far as it still holds.
    pub typed: Typed,
    pub feedback: Feedback,
    /// It has a mark, though it may be a folder of several people's files.
    pub is_a_marked_stray: bool,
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

pub enum Feedback {
    /// There is no mark yet, or no platform to take it.
    None,
    /// The download has no name that is sure to reach the student.
    NoAddress,
    /// Its path in the zip.
    To(String),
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

    pub fn result<'b>(
        &'b self,
        student: &'b Student,
        work: &'b Work,
        digest: WorkDigest,
    ) -> StudentResult<'b> {
        let kept = self.kept.and_then(|sheet| sheet.row_of(&digest));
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
        let mut result = StudentResult {
            student,
            work,
            mark: crate::marking::mark(work),
            kept,
            earlier,
            typed,
            digest,
            feedback: Feedback::None,
            is_a_marked_stray: false,
        };
        if result.is_withheld() {
            return result;
        }
        result.is_a_marked_stray = self.class.is_a_stray_folder(student);
        if let Some(addresses) = &self.addresses {
            let judged = result.judged_files().first().and_then(|file| {
                work.origins.iter().find(|(upload, _)| file.path.starts_with(upload))
            });
            let address = addresses.of(student, judged.map(|(_, origin)| origin));
            result.feedback = address.map_or(Feedback::NoAddress, Feedback::To);
        }
        result
    }
}

impl StudentResult<'_> {
    pub fn judge_passed(&self) -> Option<bool> {
        match self.mark.grade {
            Grade::Passed => Some(true),
            Grade::Failed => Some(false),
            Grade::Withheld(_) => None,
        }
    }

    pub fn is_withheld(&self) -> bool {
        self.typed.mark.is_none() && self.judge_passed().is_none()
    }

    /// The mark that counts, from 0 to 1. `None` if it is withheld, or was typed as something else.
    pub fn share(&self) -> Option<f64> {
        match &self.typed.mark {
            Some(typed) => typed.share(),
            None => self.judge_passed().map(f64::from),
        }
    }

    pub fn has_full_marks(&self) -> bool {
        self.share() == Some(1.0)
    }

    pub fn marked_by(&self) -> MarkedBy {
        match (&self.typed.mark, self.judge_passed()) {
            (None, _) => MarkedBy::Judge,
            (Some(_), None) => MarkedBy::TeacherAlone,
            (Some(typed), judges) if typed.agrees_with(judges) => MarkedBy::Both,
            (Some(_), Some(_)) => MarkedBy::TeacherOverJudge,
        }
    }

    /// The attempts or, without any, the only source file.
    pub fn judged_files(&self) -> Vec<&Source> {
        match (&self.mark.attempts[..], &self.work.sources[..]) {
            ([], [only]) => vec![only],
            (attempts, _) => attempts.to_vec(),
        }
    }

    /// Those that the student is told about. What the judge found must not contradict the teacher.
    pub fn reported_files(&self) -> Vec<&Source> {
        let mut files = self.judged_files();
        if matches!(self.marked_by(), MarkedBy::TeacherAlone | MarkedBy::TeacherOverJudge) {
            files.retain(|file| !self.has_full_marks() && has_something_to_fix(file));
        }
        files
    }
}

fn has_something_to_fix(file: &Source) -> bool {
    file.judgement().is_some_and(|judgement| !file.passes() || judgement.diagnosis.is_some())
}
