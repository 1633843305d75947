//! The only code that prints.

mod answers;
mod console;
#[cfg(unix)]
pub mod judgement;
pub mod lesson;
#[cfg(unix)]
pub mod marks;
mod picture;
mod prompt;
#[cfg(unix)]
mod spreadsheet;
pub mod wording;

pub use answers::Answers;
pub use console::{CANNOT_WRITE, Console};
pub use picture::Picture;
pub use prompt::Prompt;
