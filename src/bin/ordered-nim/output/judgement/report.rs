//! The judgement in words.

use anyhow::Result;
use ordered_nim::Rule;
use ordered_nim::teach::Session;

use super::rerun;
use crate::escape::{escape_ends, escape_name, escape_start, escape_whole};
use crate::generate;
use crate::judge::{CompileError, Diagnosis, Failure, Finding, Judgement, Run, Shape, Solution};
use crate::output::Console;
use crate::output::wording::{brief_layout, megabytes};
use crate::phrase::{codeforces_name, count};

/// Room for any layout that the statement allows, so that it can be copied whole.
const LAYOUT_WIDTH: usize = 560;

/// `limits` are the flags with which a second run gets the same limits.
pub fn print(
    solution: &Solution,
    judgement: &Judgement,
    limits: &str,
    console: &mut Console,
) -> Result<()> {
    print_headline(judgement, console)?;
    let steady = !matches!(judgement.finding, Finding::Unsteady(_));
    match (&judgement.only, judgement.finding.failure()) {
        (Some(run), _) => {
            console.line(format_args!("\nLayout: {}", describe(run)))?;
            print_streams(run, escape_whole, console)?;
        }
        (None, Some(failure)) => print_failure(failure, steady, console)?,
        (None, None) => {}
    }
    if let Some(diagnosis) = &judgement.diagnosis {
        print_diagnosis(diagnosis, judgement.finding.failure().is_none(), console)?;
    }
    if let Some(failure) =
        judgement.finding.failure().filter(|failure| steady && failure.smallest.names_the_loser())
    {
        let session = Session::new(failure.smallest.layout().clone().into(), Rule::Normal, None);
        let reason = session.explanation().and_then(|why| why.reason().pop()).unwrap_or_default();
        console.say(&format!("\nWhy: {reason}"))?;
    }
    let hints =
        judgement.compile_error.as_ref().map_or(&judgement.advice.hints, |error| &error.hints);
    for (label, advice) in [("Warning", &judgement.advice.warnings), ("Hint", hints)] {
        advice.iter().try_for_each(|text| console.say(&format!("\n{label}: {text}")))?;
    }
    let Some(failure) = judgement.finding.failure().filter(|_| judgement.only.is_none()) else {
        return Ok(());
    };
    match rerun::command(solution, limits, &failure.smallest.input) {
        Some(command) => console.line(format_args!("\nRun it again with:\n  {command}")),
        None => console.line("\nThe input is too long to paste here; --json has it whole."),
    }
}

fn print_headline(judgement: &Judgement, console: &mut Console) -> Result<()> {
    let (code, meaning) = judgement.verdict().names();
    let verdict = super::paint(&format!("{code}: {meaning}"), Some(judgement.verdict()), console);
    let Judgement { total, peaks, .. } = judgement;
    let reach = match (&judgement.compile_error, judgement.finding.failure()) {
        (Some(CompileError { message: errors, .. }), _) => {
            return console.line(format_args!("{verdict}\n{errors}"));
        }
        _ if judgement.only.is_some() => "Ran one layout".to_owned(),
        (_, None) => format!("Passed {total} of {}", count(total, "case")),
        (_, Some(failure)) => format!("Stopped at case {}", failure.case),
    };
    let (time, memory) = (peaks.cpu.as_millis(), megabytes(peaks.memory));
    console.line(format_args!("{verdict}. {reach}, using at most {time} ms and {memory}."))
}

fn print_failure(failure: &Failure, steady: bool, console: &mut Console) -> Result<()> {
    let Failure { case, first, smallest, cut_short } = failure;
    console.line(format_args!("\nCase {case}: {}", describe(first)))?;
    if steady && first.input.len() > 1 {
        console.say(&format!(
            "That case passes alone: this came from {} cases together in one input. Look for \
             state that is not reset between cases, or work that is repeated for each.",
            first.input.len()
        ))?;
    }
    match (steady, smallest.input.len()) {
        (false, _) => {}
        (_, 1) => console.line(format_args!("Smallest failing layout: {}", describe(smallest)))?,
        (_, cases) => console.line(format_args!(
            "Smallest failing input: {cases} cases, of which it fails case {}: {}",
            smallest.index,
            describe(smallest)
        ))?,
    }
    if let Some(budget) = cut_short {
        console.say(&format!("The search stopped after {budget}: a smaller one may exist."))?;
    }
    print_streams(smallest, escape_ends, console)
}

fn describe(run: &Run) -> String {
    let winner = run.expected;
    let expected = match run.shape {
        Shape::Class => winner.to_string(),
        Shape::Program => format!("{} ({winner})", codeforces_name(winner)),
    };
    let layout = brief_layout(run.layout().heaps(), LAYOUT_WIDTH);
    let link = if run.is_accepted() { "and" } else { "but" };
    format!("{layout}\n  Expected {expected}, {link} it {}.", run.what_it_did())
}

fn print_streams(run: &Run, shown: fn(&[u8]) -> String, console: &mut Console) -> Result<()> {
    let input = match run.shape {
        Shape::Program => escape_ends(generate::codeforces_input(&run.input).as_bytes()),
        Shape::Class => String::new(),
    };
    let (stdout, stderr) = (shown(&run.process.stdout.kept()), shown(&run.process.stderr.kept()));
    for (stream, text) in [("input", input), ("stdout", stdout), ("stderr", stderr)] {
        if !text.is_empty() {
            let quoted = textwrap::indent(&text, "  | ");
            console.line(format_args!("\nIts {stream} on that run:\n{quoted}"))?;
        }
    }
    Ok(())
}

fn print_diagnosis(diagnosis: &Diagnosis, accepted: bool, console: &mut Console) -> Result<()> {
    let Diagnosis { file, line, text, message, layout } = diagnosis;
    if accepted {
        console.line("\nIt passed, but it has a fault that could fail on the real judge.")?;
    }
    let (file, layout) = (escape_name(file), brief_layout(layout.heaps(), 40));
    console.line(format_args!("\nFault at {file}:{line}, on {layout}:"))?;
    let text = escape_start(text.replace('\t', " ").as_bytes(), 200);
    console.line(format_args!("  {line} | {text}\n  {}", escape_start(message.as_bytes(), 200)))
}
