//! What a finished run amounts to.

use ordered_nim::Player;

use super::Shape;
use super::process::{Excess, Run};
use crate::input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    CompileError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    /// The code and its meaning.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::CompileError => ("CE", "compile error"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
        }
    }

    /// Whether the run was stopped for its time or its memory.
    pub fn is_at_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    pub fn of(run: &Run, answers_are_right: bool) -> Self {
        match run.excess {
            Some(Excess::Memory(_)) => Self::MemoryLimit,
            Some(Excess::Output) => Self::OutputLimit,
            Some(Excess::Cpu(_) | Excess::Clock(_)) => Self::TimeLimit,
            None if !run.status.success() => Self::RuntimeError,
            None if answers_are_right => Self::Accepted,
            None => Self::WrongAnswer,
        }
    }
}

/// One answer for each of so many cases, empty if none came. Surplus text joins the last.
pub fn answers(output: &[u8], separator: u8, cases: usize) -> Vec<&[u8]> {
    let mut answers: Vec<&[u8]> = output.splitn(cases, |&byte| byte == separator).collect();
    answers.resize(cases, &[]);
    answers
}

pub fn is_right(answer: &[u8], winner: Player, shape: Shape) -> bool {
    match shape {
        Shape::Class => answer == winner.to_string().as_bytes(),
        Shape::Program => input::player_named(answer) == Some(winner),
    }
}
