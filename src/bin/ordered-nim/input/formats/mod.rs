//! How the lines of a file make cases.

pub mod codeforces;
pub mod detect;
mod header;
pub mod lines;
mod markup;
pub mod statement;
mod table;
