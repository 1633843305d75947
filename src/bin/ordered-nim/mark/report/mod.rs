//! What people are told: each student in a report, and the teacher on the terminal.

mod kept;
mod student;
pub mod summary;

pub use student::for_the_student;
