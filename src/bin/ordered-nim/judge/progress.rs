//! What the judge tells of its work while it goes on.

pub type OnProgress<'a> = &'a (dyn Fn(Progress) + Sync);

/// A step is a case of a class, or a run of a program, since those take about equally long.
#[derive(Clone, Copy)]
pub enum Progress {
    FillingTheCache,
    Judging { steps: usize },
    Passed { steps: usize },
    Shrinking,
}
