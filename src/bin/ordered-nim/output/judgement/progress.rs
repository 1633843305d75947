//! The judge's progress, drawn on stderr if that is a terminal.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::judge::Progress;

/// The bar is cleared when the callback is dropped.
pub fn bar() -> Result<impl Fn(Progress) + Sync> {
    let style = ProgressStyle::with_template("{msg:9} [{bar:30}] ")?.progress_chars("=> ");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    bar.set_message("compiling");
    Ok(move |progress| match progress {
        Progress::Judging { cases } => {
            bar.set_length(cases as u64);
            bar.set_message("judging");
        }
        Progress::Tried { cases } => bar.inc(cases as u64),
        Progress::Shrinking => bar.set_message("shrinking"),
    })
}
