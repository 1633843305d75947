//! Words for what a compiler or a run did.

use super::Reader;
use crate::escape::escape_start;
use crate::judge::{
    CompileError, Complaint, CrashCause, Diagnosis, Excess, MOST_OUTPUT_BYTES, Mishap, Run, Shape,
    Standard, Stop, Toolchain,
};

/// Words that complete "it ...".
pub fn what_it_did(run: &Run) -> String {
    let verb = if run.shape == Shape::Class { "returned" } else { "printed" };
    match (run.process.mishap(), &run.received) {
        (Some(Mishap::Excess(limit)), _) => excess(limit),
        (Some(Mishap::Signal(signal)), _) => match signal_hook::low_level::signal_name(signal) {
            Some(name) => format!("was ended by {name}"),
            None => format!("was ended by signal {signal}"),
        },
        (Some(Mishap::ExitCode(code)), _) => format!("exited with code {code}"),
        (None, Some(text)) => format!("{verb} \"{}\"", escape_start(text, 30)),
        (None, None) => format!("{verb} nothing"),
    }
}

fn excess(excess: Excess) -> String {
    match excess {
        Excess::Memory(bytes) => format!("used over {} MB", bytes >> 20),
        Excess::Output => format!("wrote over {} MiB", MOST_OUTPUT_BYTES >> 20),
        Excess::Cpu(time) => format!("used over {} s of CPU time", time.as_secs_f64()),
        Excess::Clock(time) => {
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

/// `None` if the lead says it all.
pub fn complaint(error: &CompileError) -> Option<String> {
    Some(match &error.complaint {
        Complaint::Errors(errors) => errors.text.clone(),
        Complaint::NoMain if error.lead.is_some() => return None,
        Complaint::NoMain => "There is no main function.".to_owned(),
        Complaint::NoClass => return None,
        Complaint::Stopped(limit) => format!("The compiler was stopped: it {}.", excess(*limit)),
        Complaint::Silent(status) => {
            format!("The compiler built nothing and said nothing ({status}).")
        }
    })
}

pub fn toolchain(Toolchain { version, standard }: &Toolchain, reader: Reader) -> String {
    let remedy = match reader {
        Reader::User => "; to change that, put another first on the PATH",
        Reader::Student => "",
    };
    match standard {
        Standard::Fixed => format!("Built with {version}{remedy}."),
        Standard::RustEdition(year) => format!("Built with {version} in edition {year}{remedy}."),
        Standard::Flag(flag) => format!("Built with {version} and {flag}."),
    }
}

/// Words that complete "the search stopped after ...".
pub fn stop(stop: Stop) -> String {
    match stop {
        Stop::Seconds(seconds) => format!("{seconds} seconds"),
        Stop::Tries(tries) => format!("{tries} tries"),
        Stop::NoStart => "a run that could not be started".to_owned(),
        Stop::Chance => "a failure by chance".to_owned(),
    }
}
