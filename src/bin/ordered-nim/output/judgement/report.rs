//! The judgement in words.

use anyhow::Result;
use ordered_nim::Rule;
use ordered_nim::teach::Session;

use crate::escape::escape_lines;
use crate::generate;
use crate::judge::{Attempt, Capture, Failure, Judgement, Outcome, Shape};
use crate::output::Console;
use crate::output::wording::{brief_layout, megabytes, paragraph};
use crate::phrase::{codeforces_name, count};

/// Room for any layout that the statement allows, so that it can be copied whole.
const LAYOUT_WIDTH: usize = 560;

pub fn print(judgement: &Judgement, console: &mut Console) -> Result<()> {
    let verdict = judgement.verdict();
    let (code, meaning) = verdict.names();
    let headline = super::paint(&format!("{code}: {meaning}"), Some(verdict), console);
    let Judgement { total, peaks, .. } = judgement;
    let usage =
        format!("using at most {} ms and {}", peaks.cpu.as_millis(), megabytes(peaks.memory));
    let cases = count(total, "case");
    match &judgement.outcome {
        Outcome::NotBuilt(errors) => console.line(format_args!("{headline}\n{errors}"))?,
        Outcome::Accepted => {
            console.line(format_args!("{headline}. Passed {total} of {cases}, {usage}."))?
        }
        Outcome::Failed(failure) => {
            console
                .line(format_args!("{headline}. Passed {} of {cases}, {usage}.", failure.case))?;
            print_failure(failure, console)?;
        }
    }
    judgement.hints.iter().try_for_each(|hint| console.say(&format!("Hint: {hint}")))
}

fn print_failure(failure: &Failure, console: &mut Console) -> Result<()> {
    let (first, smallest) = (&failure.first, &failure.smallest);
    let describe = |attempt: &Attempt| {
        let winner = attempt.expected;
        let expected = match attempt.shape {
            Shape::Class => winner.to_string(),
            Shape::Program => format!("{} ({winner})", codeforces_name(winner)),
        };
        let layout = brief_layout(attempt.input[attempt.index].heaps(), LAYOUT_WIDTH);
        format!("{layout}\n  Expected {expected}, but it {}.", attempt.deed())
    };
    console.line(format_args!("\nCase {}: {}", failure.case, describe(first)))?;
    if smallest.input.len() == 1 {
        console.line(format_args!("Smallest failing layout: {}", describe(smallest)))?;
    } else {
        let input = generate::codeforces_input(&smallest.input);
        console.say(&format!(
            "That case passes alone: this came from {} cases together in one input. Look for \
             state that is not reset between cases, or work that is repeated for each.",
            first.input.len()
        ))?;
        console.line(format_args!("Smallest failing input:\n{}", quoted(input.as_bytes(), 21)))?;
        console.line(format_args!("Its case {}: {}", smallest.index, describe(smallest)))?;
    }
    if let Some(budget) = &failure.cut_short {
        console.say(&format!("The search stopped after {budget}: a smaller one may exist."))?;
    }
    let position = smallest.input[smallest.index].clone().into();
    let session = Session::new(position, Rule::Normal, None);
    let why = session.explanation().map(|why| why.reason()).unwrap_or_default();
    console.line(format_args!("\n{}", paragraph(&format!("{} wins. {why}", smallest.expected))))?;
    print_output("stdout", &smallest.run.stdout, console)?;
    print_output("stderr", &smallest.run.stderr, console)
}

fn print_output(stream: &str, output: &Capture, console: &mut Console) -> Result<()> {
    if output.words.is_empty() {
        return Ok(());
    }
    console.line(format_args!("\nIts {stream} on that run:\n{}", quoted(&output.head, 10)))
}

fn quoted(text: &[u8], most_lines: usize) -> String {
    textwrap::indent(&escape_lines(text, most_lines, 120), "  | ")
}
