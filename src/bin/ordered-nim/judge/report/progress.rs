//! The judge's progress, as a bar on a terminal.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::judge::progress::Progress;

const FILLING: &str = "note: filling the cache for C++, which makes later verdicts faster";

/// The bar is cleared when the callback is dropped.
pub fn bar() -> Result<impl Fn(Progress) + Sync> {
    let judging = ProgressStyle::with_template("judging [{bar:30}] about {eta} left")?;
    let shrinking = ProgressStyle::with_template("shrinking")?;
    let compiling = ProgressStyle::with_template("compiling")?;
    let bar = ProgressBar::no_length().with_style(compiling).with_finish(ProgressFinish::AndClear);
    bar.tick();
    Ok(move |progress| match progress {
        Progress::FillingTheCache => bar.suspend(|| _ = writeln!(io::stderr(), "{FILLING}")),
        Progress::Judging { steps } => {
            bar.reset();
            bar.set_length(steps as u64);
            bar.set_style(judging.clone().progress_chars("=> "));
        }
        Progress::Passed { steps } => bar.inc(steps as u64),
        Progress::Shrinking => {
            bar.set_style(shrinking.clone());
            bar.tick();
        }
    })
}
