//! Joins the judge's mark with what the teacher typed into an earlier sheet, and says who gets
//! feedback.

mod kept;
#[cfg(test)]
mod tests;

use crate::homework::{Addresses, ClassList, Student, WorkDigest};
use crate::marking::{Grade, Mark, Source, Work};
pub use kept::{KeptRow, KeptSheet, SheetError};

/// They keep their names and order, and new ones go last. The teacher's own columns follow.
pub const COLUMNS: [&str; 13] = [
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
    pub kept: Option<&'a KeptRow>,
    pub feedback: Feedback,
    /// It has a mark, though it may be a folder of several people's files.
    pub is_a_marked_stray: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FinalMark {
    Passed,
    Failed,
    /// The teacher typed something else, such as `0.5`.
    Other,
    Withheld,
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

    pub fn has_a_bulk_upload(&self) -> bool {
        self.addresses.is_some()
    }

    pub fn result<'b>(
        &'b self,
        student: &'b Student,
        work: &'b Work,
        digest: WorkDigest,
    ) -> StudentResult<'b> {
        let mut result = StudentResult {
            student,
            work,
            mark: crate::marking::mark(work),
            kept: self.kept.and_then(|sheet| sheet.row_of(&digest)),
            digest,
            feedback: Feedback::None,
            is_a_marked_stray: false,
        };
        if result.final_mark() == FinalMark::Withheld {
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
    /// As the teacher typed it.
    pub fn kept_mark(&self) -> Option<&str> {
        self.kept.map(|row| &*row.passed).filter(|passed| !passed.is_empty())
    }

    pub fn judges_mark(&self) -> FinalMark {
        match self.mark.grade {
            Grade::Passed => FinalMark::Passed,
            Grade::Failed => FinalMark::Failed,
            Grade::Withheld(_) => FinalMark::Withheld,
        }
    }

    pub fn final_mark(&self) -> FinalMark {
        let Some(typed) = self.kept_mark() else { return self.judges_mark() };
        // A spreadsheet may save 1 as 1.0 or 1,00.
        match typed.replace(',', ".").parse() {
            Ok(1.0) => FinalMark::Passed,
            Ok(0.0) => FinalMark::Failed,
            _ => FinalMark::Other,
        }
    }

    pub fn marked_by(&self) -> MarkedBy {
        match self.judges_mark() {
            _ if self.kept_mark().is_none() => MarkedBy::Judge,
            FinalMark::Withheld => MarkedBy::TeacherAlone,
            judges if judges == self.final_mark() => MarkedBy::Both,
            _ => MarkedBy::TeacherOverJudge,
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
            let is_passed = self.final_mark() == FinalMark::Passed;
            files.retain(|file| !is_passed && has_something_to_fix(file));
        }
        files
    }
}

fn has_something_to_fix(file: &Source) -> bool {
    file.judgement().is_some_and(|judgement| !file.passes() || judgement.diagnosis.is_some())
}
