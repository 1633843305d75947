//! Whether a solution that fails was seen to play the game at all.

use anyhow::Result;

use super::launcher::Launcher;
use crate::generate;
use crate::judge::language::{Purpose, Shape};
use crate::judge::search::{Failure, Runner};

pub fn has_played(launcher: &Launcher, failure: &Failure) -> Result<bool> {
    match launcher.shape() {
        Shape::Class => has_played_as_the_class(launcher, failure),
        Shape::Program => has_played_as_a_program(launcher),
    }
}

/// A class plays if it returns just a name for some layout, or goes over a limit on one.
fn has_played_as_the_class(launcher: &Launcher, failure: &Failure) -> Result<bool> {
    let passed_a_case = failure.case > 0;
    if passed_a_case || failure.first.shows_play() || failure.smallest.shows_play() {
        return Ok(true);
    }
    for example in generate::examples() {
        if launcher.run(&[example], Purpose::Judge, &|| false)?.shows_play() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A program plays if it prints just one name for each case, in inputs of two lengths. Less would
/// show nothing, since right logic that expects other input prints names too.
fn has_played_as_a_program(launcher: &Launcher) -> Result<bool> {
    'examples: for example in generate::examples() {
        for copies in [2, 7] {
            let run = launcher.run(&vec![example.clone(); copies], Purpose::Judge, &|| false)?;
            if run.ignored_its_input() || run.hit_a_limit() {
                return Ok(false);
            }
            if !run.process.status.success() || !run.printed_a_name_for_each_case() {
                continue 'examples;
            }
        }
        return Ok(true);
    }
    Ok(false)
}
