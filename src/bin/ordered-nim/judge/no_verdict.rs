//! Why one file gets no verdict, though the next one may. Any other error is the machine's.

use std::fmt;

#[derive(Clone, Debug)]
pub struct NoVerdict {
    /// In a few words that a student may read, which complete "it was not tested: ...".
    pub summary: String,
    /// The cause and its remedy, for whoever runs the judge.
    pub message: String,
}

impl NoVerdict {
    pub fn error(summary: &str, message: String) -> anyhow::Error {
        Self { summary: summary.to_owned(), message }.into()
    }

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
