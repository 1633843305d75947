//! The console, the pictures and the wording that several commands share.

mod answers;
#[cfg(unix)]
pub mod cell;
mod console;
pub mod explanation;
mod picture;
mod prompt;
#[cfg(unix)]
pub mod spreadsheet;
pub mod wording;

pub use answers::AnswerPrinter;
pub use console::{CANNOT_WRITE, Console};
pub use picture::Picture;
pub use prompt::Prompt;
