//! Which of a student's files counts.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::Result;

use crate::input::player_named;
use crate::judge::{Judgement, Shape, Solution, Verdict};

/// What a file turned out to be. The first that a student has counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Class,
    RightProgram,
    ClassThatCannotRun,
    Program,
    /// It does not build, or crashes before it reads, or returns no player's name.
    Other,
    /// A helper, a demo, or a starter that was not filled in.
    NoAttempt,
    Test,
}

pub type Judged = (Solution, Result<Judgement>);

/// The file that counts, and the errors of others that might have done better.
pub fn best(
    mut files: Vec<Solution>,
    judge: &dyn Fn(&Solution) -> Result<Judgement>,
) -> Option<(Judged, Vec<String>)> {
    files.sort_by_cached_key(|file| !file.declares_the_class());
    let mut tried: Vec<(Role, Judged)> = Vec::new();
    for file in files {
        // Only a class can still outrank a right program.
        let mut accepted = tried.iter().filter(|(_, (_, judged))| is_accepted(judged));
        if accepted.any(|&(role, _)| role == Role::Class || !file.declares_the_class()) {
            break;
        }
        let judged = judge(&file);
        tried.push((role(&file, &judged), (file, judged)));
    }
    let passed = |judgement: &Judgement| {
        judgement.finding.failure().map_or(usize::MAX, |failure| failure.case)
    };
    tried.sort_by_key(|(role, (_, judged))| (*role, Reverse(judged.as_ref().ok().map(passed))));
    let mut tried = tried.into_iter().map(|(_, judged)| judged);
    let best = tried.next()?;
    let errors = tried.filter_map(|(_, judged)| judged.err()).filter(|_| !is_accepted(&best.1));
    let errors = errors.map(|error| format!("{error:#}")).collect();
    Some((best, errors))
}

fn is_accepted(judged: &Result<Judgement>) -> bool {
    judged.as_ref().is_ok_and(|judgement| judgement.verdict() == Verdict::Accepted)
}

fn role(file: &Solution, judged: &Result<Judgement>) -> Role {
    let judgement = judged.as_ref().ok();
    let run = judgement.and_then(|judged| judged.finding.failure()).map(|failure| &failure.first);
    let is_empty =
        run.is_some_and(|run| run.verdict == Verdict::WrongAnswer && run.received.is_none());
    let answer = run.and_then(|run| run.received.as_deref());
    let role = match judgement.and_then(|judgement| judgement.shape) {
        Some(Shape::Class) if is_empty => Role::NoAttempt,
        Some(Shape::Class) if answer.is_some_and(|text| player_named(text).is_none()) => {
            Role::Other
        }
        Some(Shape::Class) => Role::Class,
        Some(Shape::Program) if run.is_none() => Role::RightProgram,
        _ if judgement.is_some_and(|judged| judged.advice.lead.is_some()) => Role::NoAttempt,
        Some(Shape::Program) if run.is_some_and(|run| run.ignored_its_input) => Role::Other,
        Some(Shape::Program) => Role::Program,
        None if file.declares_the_class() => Role::ClassThatCannotRun,
        None => Role::Other,
    };
    // People do call a solution test.cpp, so the name only settles a doubt.
    let name = file.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let is_test = name.starts_with("test") || name.contains("_test") || name.contains("Test");
    if role > Role::Program && is_test { Role::Test } else { role }
}
