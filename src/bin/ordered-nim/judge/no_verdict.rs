//! Why one file gets no verdict, though the next one may. Any other error is the machine's.

use std::fmt;

#[derive(Clone, Debug)]
pub struct NoVerdict {
    pub kind: NoVerdictKind,
    /// The cause and its remedy, for whoever runs the judge.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoVerdictKind {
    /// The tools for this language are missing or broken.
    NoToolchain(&'static str),
    /// The compiler crashed or was killed, which says nothing about the code.
    CompilerCrashed,
    /// The file's runs kept the judge from working, as by filling the disk.
    BrokeTheJudge,
    /// The file cannot be read as source code.
    NotSourceCode,
    /// A case that the user gave is too large for a class.
    CasesTooLarge,
    /// The class was asked for, and this language has none.
    LanguageHasNoClass,
}

impl NoVerdictKind {
    pub fn error(self, message: String) -> anyhow::Error {
        NoVerdict { kind: self, message }.into()
    }
}

impl NoVerdict {
    /// Sets apart a fault of the machine, which must end all judging.
    pub fn catch<T>(outcome: anyhow::Result<T>) -> anyhow::Result<Result<T, Self>> {
        match outcome {
            Ok(value) => Ok(Ok(value)),
            Err(error) => error.downcast().map(Err),
        }
    }
}

impl fmt::Display for NoVerdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for NoVerdict {}
