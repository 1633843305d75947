//! Whether a solution that fails was seen to play the game at all.

use anyhow::Result;

use super::language::Purpose;
use super::launcher::Launcher;
use super::search::{Failure, Runner};
use crate::generate;

/// To play is to name a player on some layout, or to go over a limit on one.
pub fn has_played(launcher: &Launcher, failure: &Failure) -> Result<bool> {
    let passed_a_case = failure.case > 0;
    if passed_a_case || failure.first.shows_play() || failure.smallest.shows_play() {
        return Ok(true);
    }
    if !launcher.settings.is_for_a_mark {
        return Ok(false);
    }
    for example in generate::examples() {
        if launcher.run(&[example], Purpose::Judge, &|| false)?.shows_play() {
            return Ok(true);
        }
    }
    Ok(false)
}
