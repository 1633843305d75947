//! The judge as `mark` uses it.

use std::path::Path;

use anyhow::Result;

use crate::args;
use crate::commands::rules::{cases, settings};
use crate::judge::{self, Judgement, Settings, Solution};
use crate::output::Console;
use crate::output::judgement::progress;

/// It is given a source file, and the folder that holds all of that student's work.
pub fn for_students(
    args: &args::Mark,
    console: &mut Console,
) -> Result<impl Fn(&Solution, &Path) -> Result<Judgement> + use<>> {
    let settings = Settings { is_for_a_mark: true, ..settings(&args.rules)? };
    let cases = cases(&args.rules, console)?;
    Ok(move |file: &Solution, _: &Path| judge::judge(file, &cases, settings, &progress::bar()?))
}
