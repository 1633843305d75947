//! One attempt, fully understood, gets a mark. Anything else goes to a person, with the facts.
//!
//! Nothing here reads or writes: it is given what the download held, and what the judge found.

mod attempts;
mod obstacle;
#[cfg(test)]
mod tests;
mod unread;
mod work;

use std::collections::HashSet;
use std::path::Path;

use crate::homework::Problem;
pub use obstacle::Obstacle;
use unread::Weight;
pub use work::{Source, Work};

pub struct Mark<'a> {
    pub grade: Grade<'a>,
    /// The best comes first.
    pub attempts: Vec<&'a Source>,
    /// The best attempt or, without one, the file that comes nearest.
    pub shown: Option<&'a Source>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Grade<'a> {
    Passed,
    Failed,
    Withheld(Vec<Doubt<'a>>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Doubt<'a> {
    /// With the `--depth` that would set them apart, if they look like several people's.
    SeveralAttempts {
        depth: Option<usize>,
    },
    NoAttempt,
    /// The real work could be in these, rather than in the attempt.
    OtherWork(Vec<&'a Path>),
    Unsteady,
    HeldBack(Obstacle),
    NotUnpacked(&'a Problem),
    /// The student is called `OrderedNim`, so the download may be one person's files.
    NamedLikeTheClass,
}

pub fn mark(work: &Work) -> Mark<'_> {
    let attempts = attempts::among(&work.sources);
    let mut doubts: Vec<Doubt> = match attempts[..] {
        [] if is_only_a_starter(work) => Vec::new(),
        [] if work.sources.is_empty() && !work.problems.is_empty() => Vec::new(),
        [] => vec![Doubt::NoAttempt],
        [only] if only.passes() => Vec::from_iter(misspelt_classes(work)),
        [only] => doubts_about_a_failure(only, work),
        _ => vec![Doubt::SeveralAttempts { depth: depth_that_parts(&attempts, work) }],
    };
    doubts.extend(work.problems.iter().map(Doubt::NotUnpacked));
    if work.student == "OrderedNim" {
        doubts.push(Doubt::NamedLikeTheClass);
    }
    let grade = if !doubts.is_empty() {
        Grade::Withheld(doubts)
    } else if attempts.iter().any(|attempt| attempt.passes()) {
        Grade::Passed
    } else {
        Grade::Failed
    };
    let nearest = || {
        let rank =
            |source: &&Source| (!source.survey.is_a_starter, !source.survey.resembles_the_class);
        work.sources.iter().min_by_key(rank)
    };
    Mark { grade, shown: attempts.first().copied().or_else(nearest), attempts }
}

fn is_only_a_starter(work: &Work) -> bool {
    !work.sources.is_empty()
        && work.sources.iter().all(|source| source.survey.is_a_starter)
        && work.others.iter().all(|other| unread::weight(other) == Weight::Furniture)
}

fn doubts_about_a_failure<'a>(attempt: &Source, work: &'a Work) -> Vec<Doubt<'a>> {
    let unsteady = attempt.is_unsteady().then_some(Doubt::Unsteady);
    let held_back = obstacle::of(attempt, &work.sources).map(Doubt::HeldBack);
    [unsteady, held_back, other_work(work)].into_iter().flatten().collect()
}

fn misspelt_classes(work: &Work) -> Option<Doubt<'_>> {
    let is_misspelt = |source: &&Source| {
        source.survey.misspells_the_class && !source.uses_the_class() && !source.passes()
    };
    let paths: Vec<&Path> =
        work.sources.iter().filter(is_misspelt).map(|source| &*source.path).collect();
    (!paths.is_empty()).then_some(Doubt::OtherWork(paths))
}

fn other_work(work: &Work) -> Option<Doubt<'_>> {
    let unread = work.others.iter().filter(|other| unread::weight(other) == Weight::MayHoldWork);
    let is_a_near_miss = |source: &Source| {
        source.survey.resembles_the_class
            && source.survey.names_a_player
            && !source.uses_the_class()
    };
    let is_suspect = |source: &&Source| {
        source.is_unreadable() || (is_a_near_miss(source) && !attempts::answers_the_input(source))
    };
    let sources = work.sources.iter().filter(is_suspect);
    let paths: Vec<&Path> =
        unread.map(|other| &*other.path).chain(sources.map(|source| &*source.path)).collect();
    (!paths.is_empty()).then_some(Doubt::OtherWork(paths))
}

/// One person's second attempt is usually a copy in a folder of its own, or a file beside the first.
fn depth_that_parts(attempts: &[&Source], work: &Work) -> Option<usize> {
    let folders_of = |attempt: &Source| attempt.path.components().count() - 1;
    let parts_at = |level: usize| -> HashSet<_> {
        attempts.iter().map(|attempt| attempt.path.iter().nth(level)).collect()
    };
    let shallowest = attempts.iter().map(|attempt| folders_of(attempt)).min()?;
    let level = (0..=shallowest).find(|&level| parts_at(level).len() > 1)?;
    let are_in_folders = level < shallowest;
    (are_in_folders || parts_at(level).len() > 2).then_some(work.depth? + level + 1)
}
