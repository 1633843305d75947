//! The judge as `mark` uses it.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::cache;
use crate::args;
use crate::judge::{self, Cases, ConfinedJudge, Judgement, Settings, Solution};
use crate::output::judgement::progress;

/// The judge takes a source file, and the folder that holds all of that student's work.
pub fn for_students(
    args: &args::MarkArgs,
    settings: Settings,
) -> Result<impl Fn(&Solution, &Path, &Cases) -> Result<Judgement> + use<>> {
    let mut private: Vec<PathBuf> = vec![args.download.clone(), args.out.clone()];
    private.extend(args.rules.cases.iter().chain(&args.keep).cloned());
    // A kept sheet may be a link, and the cache lies beside the link.
    private.extend(args.keep.as_deref().map(cache::beside));
    let confined = (!args.unconfined).then(|| ConfinedJudge::new(private)).transpose()?;
    Ok(move |solution: &Solution, work: &Path, cases: &Cases| {
        let progress = &progress::bar()?;
        match (&confined, solution.path()) {
            (Some(confined), Some(file)) => confined.judge(file, work, cases, settings, progress),
            (Some(_), None) => bail!("a command cannot be confined"),
            (None, _) => judge::judge(solution, cases, settings, progress),
        }
    })
}
