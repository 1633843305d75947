//! What a student's report says of their work.
//!
//! The reader is a beginner who has only the task sheet and their own editor, and who may hand in
//! again. So the report uses the sheet's words, names no tool and no setting of the marking machine,
//! and never says how the game is won.

use serde::{Deserialize, Serialize};

use super::scratch::without_scratch;
use super::withheld;
use crate::escape::{escape_ends, escape_name};
use crate::generate;
use crate::judge::Forgiven;
use crate::judge::advice::{Hint, Topic};
use crate::judge::report::facts::{self, LAYOUT_WIDTH};
use crate::judge::{CompileErrorKind, Diagnosis, Judgement, Run, SearchResult, Verdict};
use crate::mark::rule::{JudgedFile, WithholdReason};
use crate::output::wording::{brief_layout, paragraph};

const THE_CLASS: &str = "the class OrderedNim with its method winner, as the starter file has them";

#[derive(Serialize, Deserialize)]
pub struct AboutAnAttempt {
    pub paragraphs: Vec<String>,
    pub has_something_to_fix: bool,
    /// If that is all that is wrong. It holds whatever mark the teacher gives.
    pub slip: Option<String>,
}

impl AboutAnAttempt {
    pub fn of(file: &JudgedFile) -> Self {
        let has_a_fault = |judgement: &Judgement| !file.passes() || judgement.diagnosis.is_some();
        let slip = |forgiven: &Forgiven| {
            let (name, slip) = (escape_name(&file.path), without_scratch(&forgiven.slip));
            paragraph(&format!(
                "Apart from its form, {name} gave the right answer in every test. The slip: {slip}."
            ))
        };
        let mut paragraphs = about_a_file(file);
        let is_sure =
            file.forgiven.as_ref().is_some_and(|again| again.judgement.machine_cause.is_none());
        let wrong = withheld::apart_from_its_form(file).filter(|_| is_sure);
        paragraphs.extend(wrong.map(|text| paragraph(&format!("Also, {text}."))));
        Self {
            slip: file.passes_apart_from_its_form().map(slip),
            paragraphs: paragraphs.iter().map(|text| without_scratch(text)).collect(),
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
            format!(
                "Nothing could be tested: you handed in {facts}. Put your code into one of the \
             starter files, and hand in that file."
            )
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
        // The slip says the rest.
        Ok(judgement) if file.passes_apart_from_its_form().is_some() => return advice(judgement),
        Ok(judgement) => judgement,
        Err(no_verdict) => return say(&format!("was not tested: {}.", no_verdict.summary)),
    };
    let failure = judgement.result.failure().map(|failure| &failure.smallest);
    // Whoever was set the class has no use for the input and output of a program.
    let lacks_the_class = failure.is_some()
        && !(file.shape_was_given() || file.was_called_as_the_class() || file.has_played());
    let fault = judgement.diagnosis.as_ref().filter(|_| !lacks_the_class);
    let mut paragraphs = match (&judgement.compile_error, failure) {
        (Some(error), _) => {
            let is_built = error.kind == CompileErrorKind::Uncallable;
            let outcome = if is_built { "could not be tested." } else { "could not be built." };
            [say(outcome), vec![error.text.clone(), format!("Built with {}.", error.toolchain)]]
                .concat()
        }
        _ if lacks_the_class => {
            say(&format!("could not be tested. It needs {THE_CLASS}, and must not read any input."))
        }
        (None, Some(run)) => [say(&failed(run, judgement)), streams(run, fault)].concat(),
        (None, None) if fault.is_some() => {
            say("gave the right answers here, but it has a fault, and may not do so elsewhere.")
        }
        (None, None) => say("gave the right answer in every test."),
    };
    if failure.is_some() && file.is_a_program() && file.has_played() && !file.shape_was_given() {
        paragraphs.push(paragraph(&format!(
            "It was tested as a program that reads its input, though the task asks for {THE_CLASS}."
        )));
    }
    paragraphs.extend(fault.map(|fault| line_at_fault(fault, failure)));
    if judgement.verdict() == Verdict::RuntimeError && !lacks_the_class {
        paragraphs.extend(judgement.version.iter().map(|version| format!("Run with {version}.")));
    }
    if !file.passes() {
        paragraphs.extend(advice(judgement));
    }
    paragraphs
}

/// Words that follow the name of the file.
fn failed(run: &Run, judgement: &Judgement) -> String {
    let did = if is_explained(run, judgement.diagnosis.as_ref()) {
        "stopped with an error".to_owned()
    } else {
        facts::what_it_did(run)
    };
    if !run.had_its_layout {
        return format!("{did} before it was given any heaps.");
    }
    let together = match judgement.result {
        SearchResult::Failed(_) if run.input.len() > 1 => {
            " It gets that right alone, but not after the other layouts of one input. Read all \
             the heaps of each layout, and start afresh for the next."
        }
        _ => "",
    };
    let layout = brief_layout(run.layout().heaps(), LAYOUT_WIDTH);
    let answer = generate::winner(run.layout());
    format!("fails on the heaps {layout}. The right answer is {answer}, but it {did}.{together}")
}

fn streams(run: &Run, fault: Option<&Diagnosis>) -> Vec<String> {
    let headings = ["Its input", "It printed", "Its error output"];
    let [input, output, errors] = facts::streams(run, headings, escape_ends);
    [input, output, errors.filter(|_| !is_explained(run, fault))].into_iter().flatten().collect()
}

/// Whether the run crashed, and the line at fault says all that a trace would.
fn is_explained(run: &Run, fault: Option<&Diagnosis>) -> bool {
    run.verdict == Verdict::RuntimeError && fault.is_some_and(|fault| fault.line.is_some())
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
    let cause = without_scratch(&fault.cause);
    format!("Look at {place}{heaps}:\n{}", facts::line_and_cause(fault.line.as_ref(), &cause))
}

fn advice(judgement: &Judgement) -> Vec<String> {
    let is_for_them = |hint: &&Hint| hint.topic != Topic::Programs || judgement.shape_was_given;
    let mut paragraphs: Vec<String> = Vec::new();
    for (label, hints) in
        [("Warning", &judgement.advice.warnings), ("Hint", &judgement.advice.hints)]
    {
        // Once it is broken into lines, a path in it could no longer be found.
        let texts = hints.iter().filter(is_for_them).map(|hint| without_scratch(&hint.text));
        paragraphs.extend(texts.map(|text| paragraph(&format!("{label}: {text}"))));
    }
    paragraphs
}
