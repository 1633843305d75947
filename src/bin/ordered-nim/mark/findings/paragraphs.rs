//! What a student's report says of their work.
//!
//! The reader is a beginner who has only their own editor, and who may hand in again. So the report names
//! no tool and no setting of the marking machine, and never says how the game is won.

use serde::{Deserialize, Serialize};

use super::phrases;
use super::scratch::without_scratch;
use crate::escape::{escape_ends, escape_name};
use crate::generate;
use crate::judge::advice::{Hint, MainHint, Warning};
use crate::judge::report::{Audience, advice, facts};
use crate::judge::{CompileErrorKind, Diagnosis, Judgement, Run, SearchResult, Shape, Verdict};
use crate::mark::rule::{JudgedFile, WithholdReason};
use crate::output::wording::{brief_layout, paragraph};

/// Wide enough for any layout that the task allows.
const LAYOUT_WIDTH: usize = 600;
const SHORT_ANSWER_BYTES: usize = 20;
const THE_CLASS: &str = "the class OrderedNim with its method winner, as the starter file has them";

#[derive(Serialize, Deserialize)]
pub struct AboutAnAttempt {
    pub paragraphs: Vec<String>,
    pub has_something_to_fix: bool,
}

impl AboutAnAttempt {
    pub fn of(file: &JudgedFile) -> Self {
        let has_a_fault = |judgement: &Judgement| !file.passes() || judgement.diagnosis.is_some();
        Self {
            paragraphs: about_a_file(file).iter().map(|text| without_scratch(text)).collect(),
            has_something_to_fix: file.judgement().is_some_and(has_a_fault),
        }
    }
}

/// `None` for a reason that the part about a file explains, or that is only for the teacher.
pub fn about_the_work(reason: WithholdReason, facts: &str) -> Option<String> {
    let text = match reason {
        WithholdReason::SeveralAttempts => {
            "You handed in several solutions. Hand in just one.".to_owned()
        }
        WithholdReason::NoAttempt => {
            format!("No solution was found ({facts}). Hand in a source file with {THE_CLASS}.")
        }
        WithholdReason::OtherWork => format!(
            "If your solution is in another file ({facts}), put it into the starter file, and hand \
             in only that."
        ),
        WithholdReason::NotUnpacked => format!("Not all of your work could be opened ({facts})."),
        _ => return None,
    };
    Some(paragraph(&text))
}

fn about_a_file(file: &JudgedFile) -> Vec<String> {
    let name = escape_name(&file.path);
    let say = |text: &str| vec![paragraph(&format!("{name} {text}"))];
    let judgement = match &file.outcome {
        _ if file.is_an_untouched_starter() => {
            return say("is the starter file, unchanged. Fill in its method winner.");
        }
        Ok(judgement) => judgement,
        Err(no_verdict) => {
            return say(&format!("was not tested: {}.", phrases::why_not_judged(no_verdict.kind)));
        }
    };
    let failure = judgement.result.failure().map(|failure| &failure.smallest);
    // Whoever wrote a function has no use for the input and output of a program.
    let lacks_the_class = failure.is_some()
        && !file.shape_was_given()
        && !file.was_called_as_the_class()
        && !file.is_a_program();
    let fault = judgement.diagnosis.as_ref();
    let advice = judgement.advice.main_hint.as_ref();
    let mut paragraphs = match (&judgement.compile_error, failure) {
        (Some(error), _) => {
            let errors = facts::compile_error(error);
            let toolchain =
                errors.is_some().then(|| facts::toolchain(&error.toolchain, Audience::Student));
            let outcome = match error.kind {
                CompileErrorKind::NoMain
                | CompileErrorKind::NoClass
                | CompileErrorKind::UnfitForTheCall(_) => "could not be tested.",
                _ => "could not be built.",
            };
            say(outcome).into_iter().chain(errors).chain(toolchain).collect()
        }
        (None, Some(run)) if lacks_the_class => {
            let shows_the_starter = advice.and_then(starter).is_some();
            let needed = if shows_the_starter { "the class OrderedNim" } else { THE_CLASS };
            let text = say(&format!("could not be tested. It needs {needed}."));
            text.into_iter().chain(error_output(run, fault)).collect()
        }
        (None, Some(run)) => {
            let text = say(&failed(run, judgement));
            text.into_iter().chain(input_and_output(run)).chain(error_output(run, fault)).collect()
        }
        (None, None) if fault.is_some() => {
            say("gave the right answers here, but it has a fault, and may not do so elsewhere.")
        }
        (None, None) => say("gave the right answer in every test."),
    };
    if failure.is_some() && file.is_a_program() && !file.shape_was_given() {
        paragraphs.push(paragraph(&format!(
            "It was tested as a program that reads its input, though the task asks for {THE_CLASS}."
        )));
    }
    paragraphs.extend(fault.map(|fault| line_at_fault(fault, failure)));
    if judgement.verdict() == Verdict::RuntimeError {
        paragraphs.extend(judgement.version.iter().map(|version| format!("Run with {version}.")));
    }
    paragraphs.extend(advice.and_then(|main_hint| first_advice(main_hint, file)));
    if !lacks_the_class && !file.passes() {
        paragraphs.extend(hints(judgement));
    }
    paragraphs
}

/// Words that follow the name of the file.
fn failed(run: &Run, judgement: &Judgement) -> String {
    let layout = brief_layout(run.layout().heaps(), LAYOUT_WIDTH);
    let answer = facts::right_answer(run);
    let did = if is_explained(run, judgement.diagnosis.as_ref()) {
        "stopped with an error".to_owned()
    } else {
        facts::what_it_did(run)
    };
    let together = match judgement.result {
        SearchResult::Together(_) => {
            " It gets that right alone, but not after the other layouts of one input. Read all \
             the heaps of each layout, and start afresh for the next."
        }
        _ => "",
    };
    format!("fails on the heaps {layout}. The right answer is {answer}, but it {did}.{together}")
}

fn input_and_output(run: &Run) -> Vec<String> {
    let input = match run.shape {
        Shape::Program => generate::codeforces_input(&run.input),
        Shape::Class => String::new(),
    };
    let printed = run.process.stdout.kept();
    // The first sentence has quoted a short answer already.
    let is_said = run.shape == Shape::Program
        && run.verdict == Verdict::WrongAnswer
        && run.received.as_deref() == Some(printed.trim_ascii())
        && printed.len() <= SHORT_ANSWER_BYTES;
    let output = quoted("It printed", &printed).filter(|_| !is_said);
    quoted("Its input", input.as_bytes()).into_iter().chain(output).collect()
}

fn error_output(run: &Run, fault: Option<&Diagnosis>) -> Option<String> {
    quoted("Its error output", &run.process.stderr.kept()).filter(|_| !is_explained(run, fault))
}

/// Whether the run crashed, and the line at fault says all that a trace would.
fn is_explained(run: &Run, fault: Option<&Diagnosis>) -> bool {
    run.verdict == Verdict::RuntimeError && fault.is_some_and(|fault| fault.line.is_some())
}

fn quoted(heading: &str, bytes: &[u8]) -> Option<String> {
    let text = escape_ends(bytes);
    (!text.is_empty()).then(|| format!("{heading}:\n{}", textwrap::indent(&text, "  | ")))
}

fn line_at_fault(fault: &Diagnosis, failure: Option<&Run>) -> String {
    let file = escape_name(&fault.file);
    let place = match &fault.line {
        Some(line) => format!("line {} of {file}", line.number),
        None => file,
    };
    let heaps = if failure.is_some_and(|run| *run.layout() == fault.layout) {
        String::new()
    } else {
        format!(", with the heaps {}", brief_layout(fault.layout.heaps(), LAYOUT_WIDTH))
    };
    // Once the cause is broken into lines, a path in it could no longer be found.
    let cause = without_scratch(&facts::fault_cause(&fault.cause));
    format!("Look at {place}{heaps}:\n{}", facts::line_and_cause(fault.line.as_ref(), &cause))
}

fn starter(main_hint: &MainHint) -> Option<&str> {
    match main_hint {
        MainHint::NoMain { starter }
        | MainHint::NoJavaMain { starter }
        | MainHint::NoClass { starter }
        | MainHint::NotTheClass { starter } => Some(starter),
        _ => None,
    }
}

fn first_advice(main_hint: &MainHint, file: &JudgedFile) -> Option<String> {
    let Some(starter) = starter(main_hint) else {
        return file.is_a_program().then(|| paragraph(&advice::main_hint(main_hint)));
    };
    let starter = textwrap::indent(starter.trim_end(), "    ");
    Some(format!("Compare each name, parameter and type with the starter:\n\n{starter}"))
}

fn hints(judgement: &Judgement) -> Vec<String> {
    let warnings = judgement.advice.warnings.iter().filter_map(|warning| match warning {
        Warning::FromCompiler(line) => Some(format!("The compiler warns: {line}")),
        _ => None,
    });
    let hints = judgement.advice.hints.iter().filter_map(|hint| match hint {
        // These are about the marking machine.
        Hint::CappedStack(_) | Hint::Unwatched => None,
        _ => Some(paragraph(&format!("Hint: {}", advice::hint(hint, Audience::Student)))),
    });
    warnings.chain(hints).collect()
}
