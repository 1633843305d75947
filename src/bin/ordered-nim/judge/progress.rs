//! What the judge tells of its work while it goes on.

/// What follows the build.
#[derive(Clone, Copy)]
pub enum Progress {
    Judging { cases: usize },
    Tried { cases: usize },
    Shrinking,
}
