//! The judgement in words.

use anyhow::Result;
use ordered_nim::Rule;
use ordered_nim::teach::Session;

use super::facts::{self, LAYOUT_WIDTH};
use super::rerun;
use crate::escape::{escape_ends, escape_name, escape_whole};
use crate::generate;
use crate::judge::{Diagnosis, Failure, Judgement, Run, SearchResult, Shape, Solution};
use crate::output::Console;
use crate::output::wording::{brief_layout, megabytes};
use crate::phrase::{codeforces_name, count};

/// With `flags`, a second run is held to the same rules.
pub fn print(
    solution: &Solution,
    judgement: &Judgement,
    flags: &str,
    console: &mut Console,
) -> Result<()> {
    let Judgement { compile_error, result, only, diagnosis, advice, .. } = judgement;
    console.line(headline(judgement, console))?;
    if let Some(shape) = judgement.shape {
        console.line(judged_as(shape, judgement.skipped_main))?;
    }
    match (compile_error, only, result) {
        (Some(error), ..) => console.line(format_args!("\n{}", error.text))?,
        (_, Some(run), _) => {
            console.line(format_args!("\nLayout: {}", describe(run)))?;
            print_streams(run, escape_whole, console)?;
        }
        (.., SearchResult::Passed) => {}
        (.., SearchResult::NotRepeatable(Failure { case, first, .. })) => {
            console.line(format_args!("\nCase {case}: {}", describe(first)))?;
            print_streams(first, escape_ends, console)?;
        }
        (.., SearchResult::Failed(failure)) => print_failure(failure, console)?,
    }
    if let Some(diagnosis) = diagnosis {
        print_diagnosis(diagnosis, result.failure().is_none(), console)?;
    }
    if let Some(why) = &judgement.unchecked {
        console.say(&format!("\nIt was not fully checked for faults: {why}."))?;
    }
    if let Some(failure) = result.failure().filter(|_| advice.is_about_the_game) {
        let session = Session::new(failure.smallest.layout().clone().into(), Rule::Normal, None);
        let reason = session.explanation().and_then(|why| why.reason().pop()).unwrap_or_default();
        console.say(&format!("\nWhy: {reason}"))?;
    }
    for warning in &advice.warnings {
        console.say(&format!("\nWarning: {}", warning.text))?;
    }
    for hint in super::hints(judgement) {
        console.say(&format!("\nHint: {hint}"))?;
    }
    if let Some(error) = compile_error {
        return console.line(format_args!("\nBuilt with {}.", error.toolchain));
    }
    let Some(failure) = result.failure().filter(|_| only.is_none()) else { return Ok(()) };
    match rerun::command(solution, flags, &failure.smallest.input) {
        Some(command) => console.line(format_args!("\nRun it again with:\n  {command}")),
        None => console.line("\nThe input is too long to paste here; --json has it whole."),
    }
}

fn headline(judgement: &Judgement, console: &Console) -> String {
    let (code, meaning) = super::names(judgement.verdict());
    let verdict = super::paint(&format!("{code}: {meaning}"), Some(judgement.verdict()), console);
    let Judgement { total, stats, .. } = judgement;
    let reach = match judgement.result.failure() {
        _ if judgement.compile_error.is_some() => return verdict,
        _ if judgement.only.is_some() => "Ran one layout".to_owned(),
        None => format!("Passed {total} of {}", count(total, "case")),
        Some(failure) => format!("Stopped at case {}", failure.case),
    };
    let time = stats.cpu.as_millis();
    let memory = megabytes(stats.memory);
    format!("{verdict}. {reach}, using at most {time} ms and {memory}.")
}

fn judged_as(shape: Shape, skipped_main: bool) -> &'static str {
    match (shape, skipped_main) {
        (Shape::Program, _) => "Judged as a program.",
        (Shape::Class, false) => "Judged as the class.",
        (Shape::Class, true) => "Judged as the class. Its main was not run: --as program runs it.",
    }
}

fn print_failure(failure: &Failure, console: &mut Console) -> Result<()> {
    let Failure { case, first, smallest, cut_short } = failure;
    console.line("")?;
    if first.input.len() > 1 || first.input != smallest.input {
        console.line(format_args!("Case {case}: {}", describe(first)))?;
    }
    if first.input.len() > 1 {
        console.say(&format!(
            "That case passes alone: this came from {} cases together in one input. Look for heaps \
             that are left unread once the answer is known, state that is not reset between \
             cases, or work that is repeated for each.",
            first.input.len()
        ))?;
    }
    match smallest.input.len() {
        1 => console.line(format_args!("Smallest failing layout: {}", describe(smallest)))?,
        _ if first.input == smallest.input => {}
        cases => console.line(format_args!(
            "Smallest failing input: {cases} cases, of which it fails case {}: {}",
            smallest.index,
            describe(smallest)
        ))?,
    }
    if let Some(stop) = cut_short {
        console.say(&format!("The search stopped after {stop}: a smaller one may exist."))?;
    }
    print_streams(smallest, escape_ends, console)
}

fn describe(run: &Run) -> String {
    let layout = brief_layout(run.layout().heaps(), LAYOUT_WIDTH);
    let winner = generate::winner(run.layout());
    let expected = match run.shape {
        Shape::Class => winner.to_string(),
        Shape::Program => format!("{} ({winner})", codeforces_name(winner)),
    };
    let link = if run.is_accepted() { "and" } else { "but" };
    format!("{layout}\n  Expected {expected}, {link} it {}.", facts::what_it_did(run))
}

fn print_streams(run: &Run, shown: fn(&[u8]) -> String, console: &mut Console) -> Result<()> {
    let headings = ["Its input on that run", "Its stdout on that run", "Its stderr on that run"];
    for stream in facts::streams(run, headings, shown).into_iter().flatten() {
        console.line(format_args!("\n{stream}"))?;
    }
    Ok(())
}

fn print_diagnosis(diagnosis: &Diagnosis, accepted: bool, console: &mut Console) -> Result<()> {
    if accepted {
        console.line("\nIt passed, but it has a fault that could fail on the real judge.")?;
    }
    let file = escape_name(&diagnosis.file);
    let place = match &diagnosis.line {
        Some(line) => format!("at {file}:{}", line.number),
        None => format!("in {file}"),
    };
    let layout = brief_layout(diagnosis.layout.heaps(), 40);
    console.line(format_args!("\nFault {place}, on {layout}:"))?;
    console.line(facts::line_and_cause(diagnosis.line.as_ref(), &diagnosis.cause))
}
