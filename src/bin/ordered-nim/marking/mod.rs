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

use crate::judge::Finding;
pub use attempts::depth_that_parts;
pub use work::{Source, Work};

pub struct Mark<'a> {
    pub grade: Grade,
    pub attempts: Vec<&'a Source>,
    /// The files behind [`Doubt::OtherWork`].
    pub other_work: Vec<&'a Path>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Grade {
    Passed,
    Failed,
    /// The chief doubt comes first.
    Withheld(Vec<Doubt>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    DoesNotBuild,
    NeverPlayed,
    PassedWithFault,
    Unsteady,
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
    let mut doubts: Vec<Doubt> = Vec::new();
    let mut other_work: Vec<&Path> = Vec::new();
    if !work.skipped.is_empty() {
        doubts.push(Doubt::NotUnpacked);
    }
    match attempts[..] {
        [] if work.sources.is_empty() && !work.skipped.is_empty() => {}
        [] => doubts.push(Doubt::NoAttempt),
        [only] => {
            doubts.extend(doubt_about(only));
            if !only.passes() {
                other_work = other_work::beside(only, work);
            }
        }
        _ => doubts.push(Doubt::SeveralAttempts),
    }
    if !other_work.is_empty() {
        doubts.push(Doubt::OtherWork);
    }
    if work.student == "OrderedNim" {
        doubts.push(Doubt::NamedLikeTheClass);
    }
    let grade = match attempts[..] {
        [only] if doubts.is_empty() && only.passes() => Grade::Passed,
        [_] if doubts.is_empty() => Grade::Failed,
        _ => Grade::Withheld(doubts),
    };
    Mark { grade, attempts, other_work }
}

/// `None` if the attempt's verdict is evidence enough for a mark.
fn doubt_about(attempt: &Source) -> Option<Doubt> {
    if attempt.is_an_untouched_starter() {
        return None;
    }
    let Some(judgement) = attempt.judgement() else { return Some(Doubt::NotJudged) };
    if judgement.compile_error.is_some() {
        return Some(Doubt::DoesNotBuild);
    }
    match &judgement.finding {
        Finding::Passed => judgement.diagnosis.is_some().then_some(Doubt::PassedWithFault),
        Finding::Unsteady(_) => Some(Doubt::Unsteady),
        Finding::Alone(_) | Finding::Together(_) => {
            // A demo may print a name, but not for a layout that it was given.
            let has_played = judgement.has_played && !attempt.was_taken_for_a_program();
            (!has_played).then_some(Doubt::NeverPlayed)
        }
    }
}
