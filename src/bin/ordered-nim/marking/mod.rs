//! A mark only on evidence. For a student with one attempt:
//!
//! ```text
//! accepted, and no fault was found in it                     1
//! seen to play, and fails the same way again                 0, unless another file could hold the work
//! an untouched starter                                       0, likewise
//! anything else                                              withheld, for the teacher
//! ```
//!
//! Nothing here reads or writes, and nothing depends on the judge's advice.

mod attempts;
mod other_work;
#[cfg(test)]
mod tests;
mod work;

use std::path::Path;

use crate::judge::SearchResult;
pub use attempts::depth_that_parts;
pub use work::{Source, Work};

pub struct Mark<'a> {
    pub grade: Grade,
    pub attempts: Vec<&'a Source>,
    /// The files behind [`WithholdReason::OtherWork`].
    pub other_work: Vec<&'a Path>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Grade {
    Passed,
    Failed,
    /// The chief reason comes first.
    Withheld(Vec<WithholdReason>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WithholdReason {
    DoesNotBuild,
    NeverPlayed,
    PassedWithFault,
    NotRepeatable,
    NotJudged,
    /// The real work could be in another file than the attempt.
    OtherWork,
    SeveralAttempts,
    NoAttempt,
    NotUnpacked,
    /// The student is called `OrderedNim`, so the download may be one person's files.
    NamedLikeTheClass,
}

pub fn mark(work: &Work) -> Mark<'_> {
    let attempts = attempts::among(&work.sources);
    let mut reasons: Vec<WithholdReason> = Vec::new();
    let mut other_work: Vec<&Path> = Vec::new();
    if !work.skipped.is_empty() {
        reasons.push(WithholdReason::NotUnpacked);
    }
    match attempts[..] {
        [] if work.sources.is_empty() && !work.skipped.is_empty() => {}
        [] => reasons.push(WithholdReason::NoAttempt),
        [only] => {
            reasons.extend(reason_to_withhold(only));
            if !only.passes() {
                other_work = other_work::beside(only, work);
            }
        }
        _ => reasons.push(WithholdReason::SeveralAttempts),
    }
    if !other_work.is_empty() {
        reasons.push(WithholdReason::OtherWork);
    }
    if work.student == "OrderedNim" {
        reasons.push(WithholdReason::NamedLikeTheClass);
    }
    let grade = match attempts[..] {
        [only] if reasons.is_empty() && only.passes() => Grade::Passed,
        [_] if reasons.is_empty() => Grade::Failed,
        _ => Grade::Withheld(reasons),
    };
    Mark { grade, attempts, other_work }
}

/// `None` if the attempt's verdict is evidence enough for a mark.
fn reason_to_withhold(attempt: &Source) -> Option<WithholdReason> {
    if attempt.is_an_untouched_starter() {
        return None;
    }
    let Some(judgement) = attempt.judgement() else { return Some(WithholdReason::NotJudged) };
    if judgement.compile_error.is_some() {
        return Some(WithholdReason::DoesNotBuild);
    }
    match &judgement.result {
        SearchResult::Passed => {
            judgement.diagnosis.is_some().then_some(WithholdReason::PassedWithFault)
        }
        SearchResult::NotRepeatable(_) => Some(WithholdReason::NotRepeatable),
        SearchResult::Alone(_) | SearchResult::Together(_) => {
            // A demo may print a name, but not for a layout that it was given.
            let has_played = judgement.has_played && !attempt.was_taken_for_a_program();
            (!has_played).then_some(WithholdReason::NeverPlayed)
        }
    }
}
