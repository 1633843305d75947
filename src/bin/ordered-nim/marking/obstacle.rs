//! What can make an attempt fail before its logic is put to the test.

use super::work::Source;
use crate::judge::advice::{Hint, Lead};
use crate::judge::{Complaint, Lack};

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
    if attempt.lacks_a_definition() && sources.iter().any(|other| was_left_out(other, attempt)) {
        return Some(Obstacle::SeveralFiles);
    }
    let complaint = judgement.compile_error.as_ref().map(|error| &error.complaint);
    match (complaint, &judgement.advice.lead) {
        (Some(Complaint::Stopped(_) | Complaint::Silent(_)), _) => Some(Obstacle::ThisMachine),
        (_, Some(Lead::NeverRead)) if !attempt.survey.holds_the_class => None,
        (_, lead) => lead.as_ref().map(|_| Obstacle::Form),
    }
}

fn behind(hint: &Hint) -> Option<Obstacle> {
    match hint {
        Hint::Python2 => Some(Obstacle::Python2),
        Hint::NotUtf8 => Some(Obstacle::Encoding),
        Hint::MissingHeader | Hint::MissingLibrary => Some(Obstacle::MissingImport),
        Hint::BuildsAs { standard, .. } => Some(Obstacle::OtherStandard(standard)),
        Hint::UnfitForTheCall
        | Hint::TakenForTheClass
        | Hint::ReopensStreams
        | Hint::SeveralMains(_) => Some(Obstacle::Form),
        Hint::CappedStack(_) | Hint::Unwatched => Some(Obstacle::ThisMachine),
        _ => None,
    }
}

/// Whether `other` could define what the attempt lacks, and was not built with it.
fn was_left_out(other: &Source, attempt: &Source) -> bool {
    let is_a_helper = other.path != attempt.path && !other.survey.is_a_starter;
    let is_beside = other.path.parent() == attempt.path.parent();
    let could_be_linked = match (attempt.language(), other.language()) {
        ("C" | "C++", "C" | "C++") => true,
        // Java gets the helpers beside it, and its tests define nothing that it needs.
        ("Java", "Java") => !is_beside && !other.uses_the_class(),
        (own, others) => own == others,
    };
    is_a_helper && could_be_linked
}
