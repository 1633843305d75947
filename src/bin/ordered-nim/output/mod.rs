//! The only code that prints.

mod answers;
mod console;
#[cfg(unix)]
pub mod judgement;
pub mod lesson;
mod picture;
pub mod wording;

pub use answers::Answers;
pub use console::{CANNOT_WRITE, Console};
