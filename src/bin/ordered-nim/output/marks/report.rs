//! A student's report. It is written for the student, so it says nothing of the marking machine.

use anyhow::Result;

use super::words;
use crate::escape::escape_name;
use crate::homework::Student;
use crate::judge::SCRATCH_PREFIX;
use crate::marking::{Grade, Mark, Source, Work};
use crate::output::Console;
use crate::output::judgement::{Reader, report};
use crate::output::wording::item;

pub fn text(student: &Student, work: &Work, mark: &Mark, limit_flags: &str) -> Result<String> {
    let name = escape_name(&student.name);
    let mut text: Console<Vec<u8>> = Console::default();
    let sources = if mark.attempts.is_empty() { mark.shown.as_slice() } else { &mark.attempts };
    for (number, source) in sources.iter().enumerate() {
        let gap = if number == 0 { "" } else { "\n\n" };
        text.line(format_args!("{gap}{name}: {}\n", escape_name(&source.path)))?;
        print_source(source, limit_flags, &mut text)?;
    }
    if sources.is_empty() {
        text.line(format_args!("{name}\n\nNothing could be judged."))?;
    }
    if work.has_garbled_names {
        text.say(&format!("\nNote: {}", words::GARBLED))?;
    }
    if let Grade::Withheld(doubts) = &mark.grade {
        text.line("\nNo mark was given, since a person has to look at this:")?;
        doubts.iter().try_for_each(|doubt| text.line(item(&words::doubt(doubt, work, mark))))?;
    }
    text.flush()?;
    Ok(without_scratch(&String::from_utf8_lossy(&text.out)))
}

fn print_source(source: &Source, limit_flags: &str, text: &mut Console<Vec<u8>>) -> Result<()> {
    if source.survey.is_a_starter {
        text.line("The starter was not filled in.\n")?;
    }
    match &source.outcome {
        Ok(judgement) => {
            report::print(&source.solution, judgement, limit_flags, Reader::Student, text)
        }
        Err(unjudged) => text.say(&format!("It was not judged: {}.", words::lack(unjudged.lack))),
    }
}

/// Makes each path into a scratch folder start from there: the student's copy, a build or a run.
///
/// Compilers and the student's own code print these, so they cannot be left out at the source.
pub fn without_scratch(text: &str) -> String {
    let temporary = std::path::absolute(std::env::temp_dir()).unwrap_or_default();
    let mut text = text.to_owned();
    for folder in temporary.canonicalize().into_iter().chain([temporary]) {
        text = text.replace(&escape_name(folder.join(SCRATCH_PREFIX)), SCRATCH_PREFIX);
    }
    let mut pieces = text.split(SCRATCH_PREFIX);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let after_random_letters = piece.trim_start_matches(char::is_alphanumeric);
        text + after_random_letters.strip_prefix('/').unwrap_or(after_random_letters)
    })
}
