//! The only code that prints.

mod answers;
mod console;
#[cfg(unix)]
pub mod json;
pub mod lesson;
mod picture;
#[cfg(unix)]
pub mod progress;
#[cfg(unix)]
pub mod report;
pub mod wording;

pub use answers::Answers;
pub use console::{Console, WriteError};
