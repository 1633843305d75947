//! A built solution: how to start it, and what may explain a failure of it.

mod launch;
mod notes;

pub use launch::{CALL_MARK, Launch, OUT_OF_MEMORY, Purpose, RESULT_MARK, Shape};
pub use notes::{BuildNotes, Crash, FaultCause, MISREADING, NOT_UTF8, Symptom, hints_for};

use crate::judge::process::AbnormalExit;

pub struct Executable {
    pub launch: Launch,
    pub notes: BuildNotes,
    /// A slower build that shows faults which the real one may survive.
    pub checked: Option<Box<Executable>>,
    /// Set if the checked build is needed, and is missing or lacks some of its checks.
    pub unchecked: Option<Unchecked>,
}

/// Why an accepted solution in C or C++ may have a fault that was not seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unchecked {
    /// The compiler cannot build even the sample with sanitizers.
    NoSanitizers,
    /// The sample builds with them, but this file does not.
    NotBuilt,
    /// The checked build ended so, and gave no cause.
    NotRun(Option<AbnormalExit>),
}

impl Executable {
    pub(super) fn new(launch: Launch, notes: BuildNotes) -> Self {
        Self { launch, notes, checked: None, unchecked: None }
    }
}
