//! How the lines of a file make cases.

mod aligned;
mod blanks;
mod cells;
pub mod codeforces;
pub mod detect;
mod header;
pub mod lines;
mod markup;
mod names;
mod rivals;
mod row_names;
mod sample;
pub mod statement;
pub mod table;
#[cfg(test)]
mod tests;
mod titles;
mod top;
