//! What the judge found, for people and for programs.

pub mod json;
pub mod progress;
pub mod report;
