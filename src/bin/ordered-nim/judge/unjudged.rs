//! Why one file gets no verdict, though the next one may. Any other error is the machine's.

use std::fmt;

#[derive(Clone, Debug)]
pub struct Unjudged {
    pub lack: Lack,
    /// The cause and its remedy, for whoever runs the judge.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// The tools for this language are missing or broken.
    Toolchain(&'static str),
    /// The compiler crashed or was killed, which says nothing about the code.
    SoundBuild,
    /// Its runs kept the judge from working, as by filling the disk.
    SoundRun,
    /// The file cannot be read as source code.
    Source,
    /// A case that the user gave is too large for a class.
    FitCases,
    /// The class was asked for, and this language has none.
    Class,
}

impl Lack {
    pub fn error(self, message: String) -> anyhow::Error {
        Unjudged { lack: self, message }.into()
    }
}

impl Unjudged {
    /// Sets apart a fault of the machine, which must end all judging.
    pub fn sift<T>(outcome: anyhow::Result<T>) -> anyhow::Result<Result<T, Self>> {
        match outcome {
            Ok(value) => Ok(Ok(value)),
            Err(error) => error.downcast().map(Err),
        }
    }
}

impl fmt::Display for Unjudged {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Unjudged {}
