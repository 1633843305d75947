//! A built solution: how to start it, and what may explain a failure of it.

mod launch;
mod notes;

pub use launch::{CALL_MARK, Launch, OUT_OF_MEMORY, Purpose, RESULT_MARK, Shape, VALUE_MARK};
pub use notes::{BuildNotes, Crash, MISREADING, NOT_UTF8, Symptom, hints_for, missing_library};

pub struct Executable {
    pub launch: Launch,
    pub notes: BuildNotes,
    /// A slower build that shows faults which the real one may survive.
    pub checked: Option<Box<Executable>>,
    /// Why the checked build is missing or lacks some of its checks, if it is needed.
    pub unchecked: Option<&'static str>,
}

impl Executable {
    pub(super) fn new(launch: Launch, notes: BuildNotes) -> Self {
        Self { launch, notes, checked: None, unchecked: None }
    }
}
