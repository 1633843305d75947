//! How a position is written on a line, from the smallest piece up.

pub mod cursor;
pub mod heap;
pub mod line;
pub mod row;
