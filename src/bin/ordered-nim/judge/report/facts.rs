//! Words for what a compiler or a run did.

use super::Audience;
use crate::escape::escape_start;
use crate::generate;
use crate::judge::{
    AbnormalExit, CompileError, CompileErrorKind, Diagnosis, ExceededLimit, FaultCause,
    MOST_OUTPUT_BYTES, Run, Shape, ShrinkStop, SourceLine, Standard, Toolchain, Unchecked,
};
use crate::phrase::codeforces_name;

/// The right answer to a run's layout, as its solution has to spell it.
pub fn right_answer(run: &Run) -> String {
    let winner = generate::winner(run.layout());
    match run.shape {
        Shape::Class => winner.to_string(),
        Shape::Program => format!("{} ({winner})", codeforces_name(winner)),
    }
}

/// Words that complete "it ...".
pub fn what_it_did(run: &Run) -> String {
    let verb = if run.shape == Shape::Class { "returned" } else { "printed" };
    match (run.process.abnormal_exit(), &run.received) {
        (Some(exit), _) => how_it_ended(exit),
        (None, Some(text)) => format!("{verb} {}", quoted(text)),
        (None, None) => format!("{verb} nothing"),
    }
}

fn quoted(answer: &[u8]) -> String {
    format!("\"{}\"", escape_start(answer, 30))
}

fn how_it_ended(exit: AbnormalExit) -> String {
    match exit {
        AbnormalExit::Limit(limit) => exceeded(limit),
        AbnormalExit::Signal(signal) => match signal_hook::low_level::signal_name(signal) {
            Some(name) => format!("was ended by {name}"),
            None => format!("was ended by signal {signal}"),
        },
        AbnormalExit::ExitCode(code) => format!("exited with code {code}"),
    }
}

fn exceeded(exceeded: ExceededLimit) -> String {
    match exceeded {
        ExceededLimit::Memory(bytes) => format!("used over {} MB", bytes >> 20),
        ExceededLimit::Output => format!("wrote over {} MiB", MOST_OUTPUT_BYTES >> 20),
        ExceededLimit::Cpu(time) => format!("used over {} s of CPU time", time.as_secs_f64()),
        ExceededLimit::Clock(time) => {
            format!("was still waiting after {} s on the clock", time.as_secs_f64())
        }
    }
}

/// Not escaped yet.
pub fn fault_cause(cause: &FaultCause) -> String {
    match cause {
        FaultCause::Message(message) => message,
        FaultCause::Uncaught(exception) => {
            return format!("it throws {exception}, and nothing catches that");
        }
        FaultCause::OtherAnswer { real, checked } => {
            return format!(
                "it answers {}, but {} if memory starts with other bytes; most likely something is \
                 read before it is set",
                quoted(real),
                quoted(checked)
            );
        }
        FaultCause::NoReturn => "this function ends without returning a value",
        FaultCause::EmptyContainer => "it takes an element from an empty container",
        FaultCause::IndexPastTheEnd => "an index is past the end",
        FaultCause::OutsideAnArray => "it reaches past the end of an array, or before its start",
        FaultCause::UseAfterFree => "it uses memory that has been freed or has gone out of scope",
        FaultCause::BadFree => "it frees memory wrongly",
        FaultCause::StackOverflow => "the calls nest too deeply for the stack",
        FaultCause::OutOfMemory => "it asks for more memory than there is",
        FaultCause::BadPointer => "it follows an invalid pointer",
        FaultCause::Assertion => "an assertion fails",
        FaultCause::Abort => "it aborts",
    }
    .to_owned()
}

/// Such as `line 9: an index is past the end`.
pub fn fault(fault: &Diagnosis) -> String {
    let cause = escape_start(fault_cause(&fault.cause).as_bytes(), 200);
    match &fault.line {
        Some(line) => format!("line {}: {cause}", line.number),
        None => cause,
    }
}

/// The line at fault if it is known, and the cause. Both are indented.
pub fn line_and_cause(line: Option<&SourceLine>, cause: &str) -> String {
    let cause = escape_start(cause.as_bytes(), 200);
    let cause = textwrap::indent(&textwrap::fill(&cause, 77), "  ");
    let Some(SourceLine { number, text }) = line else { return cause };
    let text = escape_start(text.replace('\t', " ").as_bytes(), 200);
    format!("  {number} | {text}\n{cause}")
}

/// Words that complete "it was not checked for faults: ...".
pub fn why_unchecked(why: Unchecked) -> String {
    match why {
        Unchecked::NoSanitizers => "the compiler cannot use its sanitizers here; install libasan \
            and libubsan for GCC, or compiler-rt for Clang"
            .to_owned(),
        Unchecked::NotBuilt => {
            "it does not build with sanitizers and without optimising".to_owned()
        }
        Unchecked::NotRun(None) => "its build with sanitizers gave no answer".to_owned(),
        Unchecked::NotRun(Some(exit)) => {
            format!("its build with sanitizers {}", how_it_ended(exit))
        }
    }
}

/// `None` if the main hint says it all.
pub fn compile_error(error: &CompileError) -> Option<String> {
    Some(match &error.kind {
        CompileErrorKind::Messages(errors) | CompileErrorKind::UnfitForTheCall(errors) => {
            errors.text.clone()
        }
        CompileErrorKind::NoMain if error.main_hint.is_some() => return None,
        CompileErrorKind::NoMain => "There is no main function.".to_owned(),
        CompileErrorKind::NoClass => return None,
        CompileErrorKind::Stopped(limit) => {
            format!("The compiler was stopped: it {}.", exceeded(*limit))
        }
        CompileErrorKind::Silent(status) => {
            format!("The compiler built nothing and said nothing ({status}).")
        }
    })
}

pub fn toolchain(Toolchain { version, standard }: &Toolchain, audience: Audience) -> String {
    let remedy = match audience {
        Audience::User => "; to change that, put another first on the PATH",
        Audience::Student => "",
    };
    match standard {
        Standard::Fixed => format!("Built with {version}{remedy}."),
        Standard::RustEdition(year) => format!("Built with {version} in edition {year}{remedy}."),
        Standard::Flag(flag) => format!("Built with {version} and {flag}."),
    }
}

/// Words that complete "the search stopped after ...".
pub fn stop(stop: ShrinkStop) -> String {
    match stop {
        ShrinkStop::Seconds(seconds) => format!("{seconds} seconds"),
        ShrinkStop::Tries(tries) => format!("{tries} tries"),
        ShrinkStop::NoStart => "a run that could not be started".to_owned(),
        ShrinkStop::Chance => "a failure by chance".to_owned(),
    }
}
