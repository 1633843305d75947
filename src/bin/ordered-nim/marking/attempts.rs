//! Which files are attempts: those that hold the class, and programs that read the input and answer.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::work::Source;
use crate::judge::{Shape, Solution};

/// The best comes first, and of identical copies only one.
pub fn among(sources: &[Source]) -> Vec<&Source> {
    let has_a_holder = |source: &Source| {
        sources
            .iter()
            .any(|other| defines_the_class(other) && other.language() == source.language())
    };
    let is_a_test_or_demo = |source: &&Source| {
        source.uses_the_class() && !defines_the_class(source) && has_a_holder(source)
    };
    let filled_in = sources.iter().filter(|source| !source.survey.is_a_starter);
    let candidates = filled_in.filter(|source| is_a_class(source) || answers_the_input(source));
    let (tests, mut attempts): (Vec<&Source>, Vec<&Source>) =
        candidates.partition(is_a_test_or_demo);
    // What passes where the class does not has more to it than that class.
    if !attempts.iter().any(|attempt| attempt.passes()) {
        attempts.extend(tests.into_iter().filter(|test| test.passes()));
    }
    attempts.sort_by_key(|attempt| {
        (!is_a_class(attempt), Reverse(cases_passed(attempt)), attempt.path.components().count())
    });
    // Copies with different helpers may differ in their verdicts.
    let mut seen = HashSet::new();
    attempts.retain(|attempt| seen.insert((attempt.survey.digest, attempt.verdict())));
    attempts
}

/// A header that leaves a method to another file only declares the class.
fn defines_the_class(source: &Source) -> bool {
    let only_declares = Solution::is_header(&source.path) && source.lacks_a_definition();
    source.survey.holds_the_class && !only_declares
}

/// A program that passes may call a class of its own `OrderedNim`.
fn is_a_class(source: &Source) -> bool {
    match source.shape() {
        Some(Shape::Class) => true,
        Some(Shape::Program) => defines_the_class(source) && !answers_the_input(source),
        None => defines_the_class(source),
    }
}

/// The text has to speak for a program that did not get as far.
pub fn answers_the_input(source: &Source) -> bool {
    let failure = source.judgement().and_then(|judgement| judgement.finding.failure());
    let run = failure.map(|failure| &failure.first);
    let reads = source.survey.reads_input || run.is_some_and(|run| !run.ignored_its_input);
    let answers = source.survey.names_a_player || run.is_some_and(|run| run.printed_a_name());
    source.passes() || (reads && answers)
}

/// `None` if nothing ran.
fn cases_passed(source: &Source) -> Option<usize> {
    let judgement = source.judgement().filter(|judgement| judgement.compile_error.is_none())?;
    Some(judgement.finding.failure().map_or(usize::MAX, |failure| failure.case))
}
