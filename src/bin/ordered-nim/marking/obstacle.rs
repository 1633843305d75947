//! What can make an attempt fail before its logic is put to the test.

use super::work::Source;
use crate::judge::advice::Hint;
use crate::judge::{Complaint, Lack, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Lacking(Lack),
    Python2,
    Encoding,
    /// A header, module or package.
    MissingImport,
    SeveralFiles,
    OtherStandard(&'static str),
    /// It cannot be called as the class or started as a program in the way that its author meant.
    Form,
    /// A limit or a fault that the real judge may not have.
    ThisMachine,
}

pub fn of(attempt: &Source, sources: &[Source]) -> Option<Obstacle> {
    let judgement = match &attempt.outcome {
        Ok(judgement) => judgement,
        Err(unjudged) => return Some(Obstacle::Lacking(unjudged.lack)),
    };
    if let Some(obstacle) = judgement.advice.hints.iter().find_map(behind) {
        return Some(obstacle);
    }
    if attempt.lacks_a_definition() && sources.iter().any(|other| could_complete(other, attempt)) {
        return Some(Obstacle::SeveralFiles);
    }
    let complaint = judgement.compile_error.as_ref().map(|error| &error.complaint);
    if matches!(complaint, Some(Complaint::Stopped(_) | Complaint::Silent(_))) {
        return Some(Obstacle::ThisMachine);
    }
    // It has the class, yet was run as a program, and did not even name the wrong player.
    let is_misshapen = attempt.survey.holds_the_class
        && judgement.shape == Some(Shape::Program)
        && !judgement.advice.is_about_the_game;
    (is_misshapen || judgement.advice.lead.is_some()).then_some(Obstacle::Form)
}

fn behind(hint: &Hint) -> Option<Obstacle> {
    match hint {
        Hint::Python2 => Some(Obstacle::Python2),
        Hint::NotUtf8 => Some(Obstacle::Encoding),
        Hint::MissingHeader | Hint::MissingLibrary => Some(Obstacle::MissingImport),
        Hint::BuildsAs { standard, .. } => Some(Obstacle::OtherStandard(standard)),
        Hint::UnfitForTheCall
        | Hint::FailsWhileLoading
        | Hint::ClassReadsInput
        | Hint::TakenForTheClass
        | Hint::ReopensStreams
        | Hint::SeveralMains(_) => Some(Obstacle::Form),
        Hint::CappedStack(_) | Hint::Unwatched => Some(Obstacle::ThisMachine),
        // These two are weighed with more than the hint.
        Hint::OnlyOneFile | Hint::Unsteady => None,
        // These are the student's own mistakes.
        Hint::PythonRecursion
        | Hint::MisreadsInput
        | Hint::Silent
        | Hint::OtherText
        | Hint::Miscount { .. }
        | Hint::NeverReturned
        | Hint::PrintedInsteadOfReturning
        | Hint::ReturnedEmptyText
        | Hint::ReturnedNone
        | Hint::ReturnedNoName
        | Hint::LargeHeaps
        | Hint::SearchesEveryMove
        | Hint::ChangesATuple
        | Hint::SlowOnATinyLayout => None,
    }
}

/// Whether `other` could define what the attempt lacks. A test or a demo could not.
fn could_complete(other: &Source, attempt: &Source) -> bool {
    let is_a_helper =
        !other.uses_the_class() || !attempt.uses_the_class() || other.survey.holds_the_class;
    other.path != attempt.path
        && is_a_helper
        && !other.survey.is_a_starter
        && other.solution.links_with(&attempt.solution)
}
