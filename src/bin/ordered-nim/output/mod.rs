//! The only code that prints.

mod answers;
mod console;
pub mod explanation;
#[cfg(unix)]
pub mod judgement;
#[cfg(unix)]
pub mod marks;
mod picture;
mod prompt;
#[cfg(unix)]
mod spreadsheet;
pub mod wording;

pub use answers::AnswerPrinter;
pub use console::{CANNOT_WRITE, Console};
pub use picture::Picture;
pub use prompt::Prompt;
