//! What the judge has to say beyond its verdict. `output/` puts it into words.
//!
//! Advice may guess from a solution's words, so no verdict or mark depends on it.

mod adviser;

use std::path::PathBuf;
use std::time::Duration;

pub(super) use adviser::advise;

#[derive(Clone, Debug, Default)]
pub struct Advice {
    pub main_hint: Option<MainHint>,
    /// Whether it understood the task, and only got the game wrong.
    pub is_about_the_game: bool,
    pub warnings: Vec<Warning>,
    pub hints: Vec<Hint>,
}

/// A cause that makes the details of a failure beside the point.
///
/// `starter` is the wanted class in the solution's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MainHint {
    /// This file's ending names no language, and it does not build as C++.
    TakenForCpp(PathBuf),
    /// The file is neither the class nor a program.
    NoMain {
        starter: &'static str,
    },
    NoJavaMain {
        starter: &'static str,
    },
    /// The class was asked for, and is not there.
    NoClass {
        starter: &'static str,
    },
    /// A program failed without reading its input.
    NeverRead,
    /// The same, where it has names like those of the class.
    NotTheClass {
        starter: &'static str,
    },
    /// The same, where it calls `freopen`.
    ReopensStreams,
}

/// These may stand under any verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    NeedsStandard(&'static str),
    SlowForCodeforces(Duration),
    /// The program answers in words that pass here, but not on Codeforces.
    LooseWords,
    /// The compiler's own line, escaped.
    FromCompiler(String),
}

/// These stand under a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The class cannot be made, or its method called, in the judge's way.
    UnfitForTheCall,
    /// The linker misses a definition.
    OnlyOneFile,
    MissingHeader,
    /// A module, package or crate is not found.
    MissingLibrary,
    NotUtf8,
    /// The file was seen to compile under this other standard of C++.
    BuildsAs {
        standard: &'static str,
        flag: &'static str,
    },
    Python2,
    /// Python's limit on nested calls was reached.
    PythonRecursion,
    /// Code outside the class failed.
    FailsWhileLoading,
    /// The file of a Python class asks for input.
    ClassReadsInput,
    ChangesATuple,
    /// Of several `main` methods, the one in this class was run.
    SeveralMains(String),

    MisreadsInput,
    /// The program read its input, and printed nothing.
    Silent,
    /// The same, where it calls `freopen`.
    ReopensStreams,
    OtherText,
    Miscount {
        answers: usize,
        cases: usize,
        given: Given,
    },
    /// A class answers as a program would.
    TakenForTheClass,
    /// The run ended normally before the method returned.
    NeverReturned,
    PrintedInsteadOfReturning,
    ReturnedEmptyText,
    ReturnedNone,
    ReturnedNoName,

    /// The failure does not repeat.
    NotRepeatable,
    /// The run went over a limit before the method was called.
    NeverCalled,
    /// The solution passes if the heaps are made small.
    LargeHeaps,
    /// The solution is slow even with small heaps, and passes a tiny layout.
    SearchesEveryMove,
    SlowOnATinyLayout,
    DeepOnATinyLayout,
    /// The run filled a stack that the system caps at this many bytes.
    CappedStack(u64),
    /// The run hit the clock on a system that cannot tell why it waited.
    Unwatched,
}

/// The input that showed a miscount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    FailingInput,
    FailingCaseTwice,
}
