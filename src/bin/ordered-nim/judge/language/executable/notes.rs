//! What a build learnt that may explain a failure, and how to read what a runtime says.

use std::path::PathBuf;

use crate::judge::advice::{Hint, Topic};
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
    pub warnings: Vec<Hint>,
    /// Shown only under a failure, since right code may earn them too.
    pub likely_bugs: Vec<Hint>,
    /// Where the compiler suspects that a variable is read before it is set.
    pub unset_at_line: Option<usize>,
    /// The solution calls `freopen` on stdin or stdout.
    pub reopens_streams: bool,
    /// Names the class whose `main` is run, if there was a choice.
    pub chosen_main: Option<Hint>,
    /// The solution is run as the class, and also has a `main`.
    pub skipped_main: bool,
    /// The file has somewhere to start, so its class may only be a program's helper.
    pub may_be_a_program: bool,
}

type ReadCrash = Box<dyn Fn(&str) -> Option<Crash> + Send + Sync>;

/// Words of a compiler or a runtime, any of which calls for the hint.
pub type Symptom = (&'static [&'static str], Topic, &'static str);

pub const MISREADING: Symptom = (
    &[
        "NoSuchElementException",
        "InputMismatch",
        "NumberFormatException",
        "EOFError",
        "literal for int",
    ],
    Topic::Programs,
    "It seems to misread its input, which gives the number of cases, and for each case the number \
     of heaps and then the heaps. In Java, use one Scanner or reader throughout, since each reads \
     ahead.",
);

pub const fn missing_library(words: &'static [&'static str]) -> Symptom {
    let text = "Something that it imports was not found. Imports start from the file's own folder, \
        and only the standard library can be relied on.";
    (words, Topic::Missing, text)
}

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
    Topic::Code,
    "A source file is not saved as UTF-8. Open it in your editor, choose Save As, and set the \
     encoding to UTF-8.",
);

/// What a runtime says went wrong, and where.
#[derive(Clone, Default)]
pub struct Crash {
    /// `None` is the solution's own file.
    pub file: Option<PathBuf>,
    /// 0 if it is not known.
    pub line: usize,
    /// Not escaped yet.
    pub cause: String,
    /// The cause is a want of memory or stack, which a checked build needs more of.
    pub ran_out: bool,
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
        Some(Self { line, cause: message.trim().to_owned(), ..Self::default() })
    }
}

pub fn hints_for(text: &str, symptoms: &[Symptom]) -> Vec<Hint> {
    let shown = symptoms.iter().filter(|(words, ..)| words.iter().any(|word| text.contains(word)));
    shown.map(|&(_, topic, text)| topic.hint(text)).collect()
}
