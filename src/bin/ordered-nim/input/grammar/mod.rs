//! How a position is written on a line, from the smallest piece up.

mod cursor;
pub mod heap;
pub mod line;
mod row;

pub use cursor::Cursor;
pub use row::Row;
