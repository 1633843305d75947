//! The only code that prints.

mod console;
pub mod lesson;
mod picture;
pub mod wording;

pub use console::{Console, WriteError, tell};
