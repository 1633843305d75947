//! Words for what a compiler or a run did.

use super::Audience;
use crate::escape::escape_start;
use crate::generate;
use crate::judge::{
    AbnormalExit, CompileError, CompileErrorKind, CrashCause, Diagnosis, ExceededLimit,
    MOST_OUTPUT_BYTES, Run, Shape, ShrinkStop, Standard, Toolchain,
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
        (Some(AbnormalExit::Limit(limit)), _) => exceeded(limit),
        (Some(AbnormalExit::Signal(signal)), _) => {
            match signal_hook::low_level::signal_name(signal) {
                Some(name) => format!("was ended by {name}"),
                None => format!("was ended by signal {signal}"),
            }
        }
        (Some(AbnormalExit::ExitCode(code)), _) => format!("exited with code {code}"),
        (None, Some(text)) => format!("{verb} \"{}\"", escape_start(text, 30)),
        (None, None) => format!("{verb} nothing"),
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

/// It is not escaped yet.
pub fn crash_cause(cause: &CrashCause) -> String {
    match cause {
        CrashCause::Message(message) => message,
        CrashCause::Uncaught(exception) => {
            return format!("it throws {exception}, and nothing catches that");
        }
        CrashCause::NoReturn => "this function ends without returning a value",
        CrashCause::EmptyContainer => "it takes an element from an empty container",
        CrashCause::IndexPastTheEnd => "an index is past the end",
        CrashCause::OutsideAnArray => "it reaches past the end of an array, or before its start",
        CrashCause::UseAfterFree => "it uses memory that has been freed or has gone out of scope",
        CrashCause::BadFree => "it frees memory wrongly",
        CrashCause::StackOverflow => "the calls nest too deeply for the stack",
        CrashCause::OutOfMemory => "it asks for more memory than there is",
        CrashCause::BadPointer => "it follows an invalid pointer",
        CrashCause::Assertion => "an assertion fails",
        CrashCause::Abort => "it aborts",
    }
    .to_owned()
}

/// Such as `line 9: an index is past the end`.
pub fn fault(fault: &Diagnosis) -> String {
    format!("line {}: {}", fault.line, escape_start(crash_cause(&fault.cause).as_bytes(), 200))
}

/// `None` if the main hint says it all.
pub fn compile_error(error: &CompileError) -> Option<String> {
    Some(match &error.kind {
        CompileErrorKind::Messages(errors) => errors.text.clone(),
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
