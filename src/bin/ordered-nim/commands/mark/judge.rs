//! The judge as `mark` uses it.

use std::path::Path;

use anyhow::{Result, bail};

use crate::args;
use crate::commands::rules::{cases, settings};
use crate::judge::{self, ConfinedJudge, Judgement, Settings, Solution};
use crate::output::Console;
use crate::output::judgement::progress;

/// It is given a source file, and the folder that holds all of that student's work.
pub fn for_students(
    args: &args::MarkArgs,
    console: &mut Console,
) -> Result<impl Fn(&Solution, &Path) -> Result<Judgement> + use<>> {
    let settings = Settings { is_for_a_mark: true, ..settings(&args.rules)? };
    let private =
        [&args.download, &args.out].into_iter().chain(&args.rules.cases).chain(&args.keep);
    let confined = (!args.unconfined).then(|| ConfinedJudge::new(private.cloned())).transpose()?;
    let cases = cases(&args.rules, console)?;
    Ok(move |solution: &Solution, work: &Path| {
        let progress = &progress::bar()?;
        match (&confined, solution.path()) {
            (Some(confined), Some(file)) => confined.judge(file, work, &cases, settings, progress),
            (Some(_), None) => bail!("a command cannot be confined"),
            (None, _) => judge::judge(solution, &cases, settings, progress),
        }
    })
}
