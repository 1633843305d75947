//! How the lines of a file make cases.

mod aligned;
pub mod codeforces;
pub mod detect;
mod header;
pub mod lines;
mod markup;
mod names;
pub mod statement;
pub mod table;
