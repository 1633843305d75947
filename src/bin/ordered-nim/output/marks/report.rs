//! A student's report: the mark, the teacher's comment, and what to fix.
//!
//! It is for a beginner who has only their own editor, and who may hand in again. So it names no
//! tool and no setting of the marking machine, and never says how the game is won.

use super::findings;
use super::scratch::without_scratch;
use super::{withheld, words};
use crate::escape::{escape_ends, escape_name};
use crate::generate;
use crate::gradebook::{MarkedBy, StudentResult};
use crate::judge::advice::{Hint, MainHint, Warning};
use crate::judge::{Diagnosis, Judgement, Run, SearchResult, Shape, Verdict};
use crate::marking::{Grade, Source, WithholdReason};
use crate::output::judgement::{Audience, advice, facts};
use crate::output::wording::{brief_layout, paragraph};

/// Room for any layout that the task allows.
const LAYOUT_WIDTH: usize = 600;
const THE_CLASS: &str = "the class OrderedNim with its method winner, as the starter file has them";

pub fn text(result: &StudentResult) -> String {
    let mut paragraphs = vec![opening(result)];
    if !result.typed.to_student.is_empty() {
        let comment = result.typed.to_student.replace('\t', " ");
        let lines: Vec<String> = comment.lines().map(escape_name).collect();
        paragraphs.push(paragraph(&format!("From your teacher: {}", lines.join("\n"))));
    }
    if let Grade::Withheld(all) = &result.mark.grade
        && !result.has_full_marks()
    {
        paragraphs.extend(all.iter().filter_map(|&reason| about_the_work(reason, result)));
    }
    for file in result.reported_files() {
        paragraphs.extend(about_a_file(file).iter().map(|text| without_scratch(text)));
    }
    paragraphs.push(format!("This report is for {}.\n", words::who(result.student)));
    paragraphs.join("\n\n")
}

fn opening(result: &StudentResult) -> String {
    let mark = match (result.share(), &result.typed.mark) {
        (Some(1.0), _) => "Passed.".to_owned(),
        (Some(0.0), _) => "Not passed.".to_owned(),
        (Some(share), _) => return format!("Your mark: {}%", (share * 10_000.0).round() / 100.0),
        (None, Some(typed)) => return format!("Your mark: {}", escape_name(&typed.text)),
        (None, None) => "No mark yet. Your teacher will look at your work.".to_owned(),
    };
    match result.marked_by() {
        MarkedBy::Judge | MarkedBy::Both => mark,
        MarkedBy::TeacherAlone | MarkedBy::TeacherOverJudge => {
            mark + " Your teacher gave this mark."
        }
    }
}

/// `None` for a reason that the part about a file explains, or that is only for the teacher.
fn about_the_work(reason: WithholdReason, result: &StudentResult) -> Option<String> {
    let facts = withheld::facts(reason, result);
    let text = match reason {
        WithholdReason::SeveralAttempts => {
            "You handed in several solutions. Hand in just one.".to_owned()
        }
        WithholdReason::NoAttempt if result.judged_files().is_empty() => {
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

fn about_a_file(file: &Source) -> Vec<String> {
    let name = escape_name(&file.path);
    let say = |text: &str| vec![paragraph(&format!("{name} {text}"))];
    let judgement = match &file.outcome {
        _ if file.is_an_untouched_starter() => {
            return say("is the starter file, unchanged. Fill in its method winner.");
        }
        Ok(judgement) => judgement,
        Err(no_verdict) => {
            return say(&format!("was not tested: {}.", findings::why_not_judged(no_verdict.kind)));
        }
    };
    let failure = judgement.result.failure().map(|failure| &failure.smallest);
    // Whoever wrote a function has no use for the input and output of a program.
    let lacks_the_class = failure.is_some()
        && !file.shape_was_given()
        && !file.was_called_as_the_class()
        && !file.is_a_program();
    let mut paragraphs = match (&judgement.compile_error, failure) {
        (Some(error), _) => {
            let errors = facts::compile_error(error);
            let toolchain =
                errors.is_some().then(|| facts::toolchain(&error.toolchain, Audience::Student));
            say("could not be built.").into_iter().chain(errors).chain(toolchain).collect()
        }
        (None, Some(run)) if lacks_the_class => {
            let text = say(&format!("could not be tested. It needs {THE_CLASS}."));
            text.into_iter().chain(quoted("Its error output", &run.process.stderr.kept())).collect()
        }
        (None, Some(run)) => [say(&failed(run, &judgement.result)), streams(run)].concat(),
        (None, None) if judgement.diagnosis.is_some() => {
            say("gave the right answers here, but it has a fault, and may not do so elsewhere.")
        }
        (None, None) => say("gave the right answer in every test."),
    };
    if failure.is_some() && file.is_a_program() && !file.shape_was_given() {
        paragraphs.push(paragraph(&format!(
            "It was tested as a program that reads its input, though the task asks for {THE_CLASS}."
        )));
    }
    paragraphs.extend(judgement.diagnosis.as_ref().map(line_at_fault));
    if judgement.verdict() == Verdict::RuntimeError {
        paragraphs.extend(judgement.version.iter().map(|version| format!("Run with {version}.")));
    }
    paragraphs.extend(
        judgement.advice.main_hint.as_ref().and_then(|main_hint| first_advice(main_hint, file)),
    );
    if !lacks_the_class && !file.passes() {
        paragraphs.extend(hints(judgement));
    }
    paragraphs
}

/// Words that follow the name of the file.
fn failed(run: &Run, result: &SearchResult) -> String {
    let layout = brief_layout(run.layout().heaps(), LAYOUT_WIDTH);
    let answer = facts::right_answer(run);
    let did = facts::what_it_did(run);
    let together = match result {
        SearchResult::Together(_) => {
            " It gets that right alone, but not after the other layouts of one input. Read all \
             the heaps of each layout, and start afresh for the next."
        }
        _ => "",
    };
    format!("fails on the heaps {layout}. The right answer is {answer}, but it {did}.{together}")
}

fn streams(run: &Run) -> Vec<String> {
    let input = match run.shape {
        Shape::Program => generate::codeforces_input(&run.input),
        Shape::Class => String::new(),
    };
    let streams = [
        quoted("Its input", input.as_bytes()),
        quoted("It printed", &run.process.stdout.kept()),
        quoted("Its error output", &run.process.stderr.kept()),
    ];
    streams.into_iter().flatten().collect()
}

fn quoted(heading: &str, bytes: &[u8]) -> Option<String> {
    let text = escape_ends(bytes);
    (!text.is_empty()).then(|| format!("{heading}:\n{}", textwrap::indent(&text, "  | ")))
}

fn line_at_fault(fault: &Diagnosis) -> String {
    let file = escape_name(&fault.file);
    let place = match &fault.line {
        Some(line) => format!("line {} of {file}", line.number),
        None => file,
    };
    let layout = brief_layout(fault.layout.heaps(), LAYOUT_WIDTH);
    format!("Look at {place}, with the heaps {layout}:\n{}", facts::line_and_cause(fault))
}

fn first_advice(main_hint: &MainHint, file: &Source) -> Option<String> {
    match main_hint {
        MainHint::NoMain { starter }
        | MainHint::NoJavaMain { starter }
        | MainHint::NoClass { starter }
        | MainHint::NotTheClass { starter } => {
            let starter = textwrap::indent(starter.trim_end(), "    ");
            Some(format!("Compare each name, parameter and type with the starter:\n\n{starter}"))
        }
        _ => file.is_a_program().then(|| paragraph(&advice::main_hint(main_hint))),
    }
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
