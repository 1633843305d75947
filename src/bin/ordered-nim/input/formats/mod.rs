//! How the lines of a file make cases.

pub mod codeforces;
pub mod detect;
pub mod lines;
pub mod statement;
mod table;
