//! Words for what a run did, which every report shares.

use crate::escape::{escape_ends, escape_start, quoted};
use crate::generate;
use crate::judge::{Judgement, Run, SearchResult, Shape, SourceLine};
use crate::output::wording::brief_layout;

/// Enough for any layout of small heaps that the statement allows, and a little more.
pub const LAYOUT_WIDTH: usize = 130;
pub const MOST_MESSAGE: usize = 200;

/// Words that complete "it ...".
pub fn what_it_did(run: &Run) -> String {
    let verb = if run.shape == Shape::Class { "returned" } else { "printed" };
    match (run.process.abnormal_exit(), &run.received) {
        (Some(exit), _) => exit.to_string(),
        (None, Some(text)) if run.is_text => format!("{verb} {}", quoted(text)),
        (None, Some(value)) => format!("{verb} {}", escape_start(value, 30)),
        (None, None) => format!("{verb} nothing"),
    }
}

/// The smallest failing layout for a cell, or why there is no single one.
pub fn smallest(judgement: &Judgement, width: usize) -> String {
    match &judgement.result {
        SearchResult::Passed => String::new(),
        SearchResult::NotRepeatable(_) => "does not repeat".to_owned(),
        SearchResult::Failed(failure) if failure.first.input.len() > 1 => {
            format!("{} cases together", failure.smallest.input.len())
        }
        SearchResult::Failed(failure) if !failure.first.had_its_layout => String::new(),
        SearchResult::Failed(failure) => {
            let remark =
                if failure.cut_short.is_some() { "; the search stopped early" } else { "" };
            brief_layout(failure.smallest.layout().heaps(), width) + remark
        }
    }
}

/// Such as `line 9: an index is past the end`, or why none could be looked for.
pub fn fault(judgement: &Judgement) -> Option<String> {
    let Some(fault) = &judgement.diagnosis else {
        return judgement.unchecked.as_ref().map(|why| format!("not fully checked: {why}"));
    };
    let cause = escape_start(fault.cause.as_bytes(), MOST_MESSAGE);
    Some(match &fault.line {
        Some(line) => format!("line {}: {cause}", line.number),
        None => cause,
    })
}

/// The line at fault if it is known, and the cause. Both are indented.
pub fn line_and_cause(line: Option<&SourceLine>, cause: &str) -> String {
    let cause = escape_start(cause.as_bytes(), MOST_MESSAGE);
    let cause = textwrap::indent(&textwrap::fill(&cause, 77), "  ");
    let Some(SourceLine { number, text }) = line else { return cause };
    let text = escape_start(text.replace('\t', " ").as_bytes(), MOST_MESSAGE);
    format!("  {number} | {text}\n{cause}")
}

/// A run's input, stdout and stderr, each quoted under its heading unless it is empty.
pub fn streams(run: &Run, headings: [&str; 3], shown: fn(&[u8]) -> String) -> [Option<String>; 3] {
    let input = match run.shape {
        Shape::Program => escape_ends(generate::codeforces_input(&run.input).as_bytes()),
        Shape::Class => String::new(),
    };
    let texts = [input, shown(&run.process.stdout.kept()), shown(&run.process.stderr.kept())];
    std::array::from_fn(|at| {
        let quoted = textwrap::indent(&texts[at], "  | ");
        (!quoted.is_empty()).then(|| format!("{}:\n{quoted}", headings[at]))
    })
}
