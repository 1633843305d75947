//! What the judge found, for people and for programs.

pub mod json;
pub mod marks;
pub mod progress;
pub mod report;
mod rerun;
pub mod table;

use std::io::Write;

use anstyle::AnsiColor;

use crate::judge::Verdict;
use crate::output::Console;

fn paint(text: &str, verdict: Option<Verdict>, console: &Console<impl Write>) -> String {
    let colour = if verdict == Some(Verdict::Accepted) { AnsiColor::Green } else { AnsiColor::Red };
    console.paint(colour.on_default().bold(), text)
}
