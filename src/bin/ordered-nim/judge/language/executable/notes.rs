//! What a build learnt that may explain a failure, and how to read what a runtime says.

use std::path::PathBuf;

use crate::judge::advice::{Hint, Warning};
use crate::judge::language::Language;

#[derive(Default)]
pub struct BuildNotes {
    /// What it was built as, which may not be what the file's name says. A command has none.
    pub language: Option<&'static Language>,
    /// Reads the cause and the line from the stderr of a run that crashed.
    pub read_crash: Option<ReadCrash>,
    /// To be looked for in the stderr of a run that failed. The first that shows is taken.
    pub symptoms: &'static [Symptom],
    /// Shown under any verdict.
    pub warnings: Vec<Warning>,
    /// Shown only under a failure, since right code may earn them too.
    pub likely_bugs: Vec<Warning>,
    /// Where the compiler suspects that a variable is read before it is set.
    pub unset_at_line: Option<usize>,
    /// The solution calls `freopen` on stdin or stdout.
    pub reopens_streams: bool,
    /// The class whose `main` is run, if there was a choice.
    pub chosen_main: Option<String>,
    /// The solution is run as the class, and also has a `main`.
    pub skipped_main: bool,
    /// The file has somewhere to start, so its class may only be a program's helper.
    pub may_be_a_program: bool,
}

type ReadCrash = Box<dyn Fn(&str) -> Option<Crash> + Send + Sync>;

/// Words of a compiler or a runtime, any of which calls for the hint.
pub type Symptom = (&'static [&'static str], Hint);

pub const MISREADING: Symptom = (
    &[
        "NoSuchElementException",
        "InputMismatch",
        "NumberFormatException",
        "EOFError",
        "literal for int",
    ],
    Hint::MisreadsInput,
);

/// A byte that is not UTF-8 reaches most compilers as U+FFFD, and only these errors are about it.
pub const NOT_UTF8: Symptom = (
    &[
        r"illegal character: '\ufffd'",
        "character U+FFFD",
        "character <U+FFFD>",
        r"start of token: \u{fffd}",
        r"stray '\377'",
        r"stray '\376'",
        "is not valid UTF-8",
        "byte order mark detected",
        "(unicode error) 'utf-8' codec",
        "cannot contain null bytes",
    ],
    Hint::NotUtf8,
);

/// What a runtime says went wrong, and where.
#[derive(Clone)]
pub struct Crash {
    /// `None` is the solution's own file.
    pub file: Option<PathBuf>,
    /// 0 if it is not known.
    pub line: usize,
    pub cause: FaultCause,
}

/// The sanitizers' reports are too hard to read, so those that are known have a variant each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultCause {
    /// In a runtime's own words.
    Message(String),
    /// The type of a C++ exception.
    Uncaught(String),
    NoReturn,
    EmptyContainer,
    IndexPastTheEnd,
    OutsideAnArray,
    UseAfterFree,
    BadFree,
    StackOverflow,
    OutOfMemory,
    BadPointer,
    Assertion,
    Abort,
    /// The real build and the checked one gave these answers to the same layout.
    OtherAnswer {
        real: Vec<u8>,
        checked: Vec<u8>,
    },
}

impl FaultCause {
    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::StackOverflow | Self::OutOfMemory)
    }
}

impl BuildNotes {
    pub fn reading(read: impl Fn(&str) -> Option<Crash> + Send + Sync + 'static) -> Self {
        Self { read_crash: Some(Box::new(read)), ..Self::default() }
    }
}

impl Crash {
    /// `place` starts with the line's number.
    pub fn at(place: &str, message: &str) -> Option<Self> {
        let line = place.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()?;
        Some(Self { file: None, line, cause: FaultCause::Message(message.trim().to_owned()) })
    }
}

pub fn hints_for(text: &str, symptoms: &[Symptom]) -> Vec<Hint> {
    let shown = symptoms.iter().filter(|(words, _)| words.iter().any(|word| text.contains(word)));
    shown.map(|(_, hint)| hint.clone()).collect()
}
