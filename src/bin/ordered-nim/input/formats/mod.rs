//! How the lines of a file make cases.

mod aligned;
mod blank_cells;
mod candidates;
mod cells;
pub mod codeforces;
pub mod detect;
mod first_rows;
mod header;
pub mod lines;
mod markup;
mod names;
mod preamble;
mod row_names;
pub mod statement;
pub mod table;
#[cfg(test)]
mod tests;
mod titles;
