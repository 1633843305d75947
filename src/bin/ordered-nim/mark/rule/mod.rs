//! A mark only on evidence. For a student with one attempt:
//!
//! ```text
//! accepted, and checked without a fault                      1
//! passes apart from its form                                 withheld, since the penalty is the teacher's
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

use serde::{Deserialize, Serialize};

use crate::judge::{CompileErrorKind, Judgement, SearchResult, Verdict};
pub use attempts::depth_to_suggest;
pub use work::{JudgedFile, Work};

/// The mark for one student's work, and the files that it rests on.
pub struct Assessment<'a> {
    pub mark: Mark,
    pub attempts: Vec<&'a JudgedFile>,
    /// The files that give rise to [`WithholdReason::OtherWork`].
    pub other_work: Vec<&'a Path>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Mark {
    Passed,
    Failed,
    /// The chief reason comes first.
    Withheld(Vec<WithholdReason>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum WithholdReason {
    PassesApartFromItsForm,
    NotUnpacked,
    DoesNotBuild,
    /// The compiler went over a limit, which a slow machine could explain.
    BuildStopped,
    /// The file builds, but has no class that can be called as the starter's can.
    CannotBeCalled,
    /// The first failure is a crash or a limit, and the file was not seen to play.
    EndsBadly,
    /// The runs end well, but none gave just the names that were asked for.
    AnswersOtherwise,
    PassedWithFault,
    PassedUnchecked,
    NotRepeatable,
    MachineCouldExplain,
    NotJudged,
    /// The real work could be in another file than the attempt.
    OtherWork,
    SeveralAttempts,
    NoAttempt,
    /// The student is called `OrderedNim`, so the download may be one person's files.
    NamedLikeTheClass,
}

pub fn assess(work: &Work) -> Assessment<'_> {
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
    reasons.sort();
    let mark = match attempts[..] {
        [only] if reasons.is_empty() && only.passes() => Mark::Passed,
        [_] if reasons.is_empty() => Mark::Failed,
        _ => Mark::Withheld(reasons),
    };
    Assessment { mark, attempts, other_work }
}

/// `None` if the attempt's verdict is evidence enough for a mark.
fn reason_to_withhold(attempt: &JudgedFile) -> Option<WithholdReason> {
    if attempt.is_an_untouched_starter() {
        return None;
    }
    let Some(judgement) = attempt.judgement() else { return Some(WithholdReason::NotJudged) };
    if let Some(forgiven) = &attempt.forgiven {
        let passes =
            attempt.passes_apart_from_its_form().map(|_| WithholdReason::PassesApartFromItsForm);
        if let Some(reason) = doubt(&forgiven.judgement).or(passes) {
            return Some(reason);
        }
    }
    if let Some(error) = &judgement.compile_error {
        return Some(match error.kind {
            CompileErrorKind::Refused => WithholdReason::DoesNotBuild,
            CompileErrorKind::Uncallable => WithholdReason::CannotBeCalled,
            CompileErrorKind::Stopped => WithholdReason::BuildStopped,
        });
    }
    doubt(judgement).or(match judgement.verdict() {
        _ if judgement.has_played => None,
        _ if attempt.was_taken_for_a_program() => Some(WithholdReason::CannotBeCalled),
        Verdict::WrongAnswer => Some(WithholdReason::AnswersOtherwise),
        _ => Some(WithholdReason::EndsBadly),
    })
}

/// Why the verdict of a solution that was run may not be the code's own.
fn doubt(judgement: &Judgement) -> Option<WithholdReason> {
    match &judgement.result {
        SearchResult::Passed if judgement.diagnosis.is_some() => {
            Some(WithholdReason::PassedWithFault)
        }
        SearchResult::Passed => {
            judgement.unchecked.as_ref().map(|_| WithholdReason::PassedUnchecked)
        }
        _ if judgement.machine_cause.is_some() => Some(WithholdReason::MachineCouldExplain),
        SearchResult::NotRepeatable(_) => Some(WithholdReason::NotRepeatable),
        _ => None,
    }
}
