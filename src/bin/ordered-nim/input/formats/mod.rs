//! How the lines of a file make cases.

pub mod codeforces;
pub mod detect;
pub mod lines;
mod preamble;
pub mod statement;
mod table;
#[cfg(test)]
mod tests;
