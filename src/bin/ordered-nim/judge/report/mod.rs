//! What the judge found, for people and for programs.

pub mod facts;
pub mod json;
pub mod progress;
mod rerun;
pub mod table;
pub mod text;

use anstyle::AnsiColor;

use crate::judge::{Judgement, Verdict};
use crate::output::Console;

/// The code and its meaning.
pub fn names(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Accepted => ("AC", "accepted"),
        Verdict::WrongAnswer => ("WA", "wrong answer"),
        Verdict::CompileError => ("CE", "compile error"),
        Verdict::TimeLimit => ("TLE", "time limit exceeded"),
        Verdict::MemoryLimit => ("MLE", "memory limit exceeded"),
        Verdict::OutputLimit => ("OLE", "output limit exceeded"),
        Verdict::RuntimeError => ("RE", "runtime error"),
    }
}

fn hints(judgement: &Judgement) -> Vec<String> {
    let machine = judgement.machine_cause.iter();
    let machine = machine.map(|cause| format!("The machine could be to blame: {cause}."));
    machine.chain(judgement.advice.hints.iter().map(|hint| hint.text.clone())).collect()
}

fn paint(text: &str, verdict: Option<Verdict>, console: &Console) -> String {
    let colour = if verdict == Some(Verdict::Accepted) { AnsiColor::Green } else { AnsiColor::Red };
    console.paint(colour.on_default().bold(), text)
}
