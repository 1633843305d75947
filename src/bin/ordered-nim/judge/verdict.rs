//! What a finished run amounts to.

use ordered_nim::Player;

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

/// The answer to the first case that was not answered rightly, or else to the last case.
#[derive(Debug, PartialEq)]
pub struct Answer<'a> {
    /// The case's place in the input.
    pub index: usize,
    /// Empty if none came.
    pub text: &'a [u8],
    pub right: bool,
}

/// A class must return the name exactly.
pub fn class_answer(result: &[u8], winner: Player) -> Answer<'_> {
    Answer { index: 0, text: result, right: result == winner.to_string().as_bytes() }
}

/// `words` has single spaces. Surplus words count against the last case.
pub fn program_answer<'a>(words: &'a [u8], winners: &[Player]) -> Answer<'a> {
    let mut texts = words.trim_ascii().splitn(winners.len(), |&byte| byte == b' ');
    let mut answer = Answer { index: 0, text: &[], right: false };
    for (index, &winner) in winners.iter().enumerate() {
        let text = texts.next().unwrap_or_default();
        answer = Answer { index, text, right: input::player_named(text) == Some(winner) };
        if !answer.right {
            break;
        }
    }
    answer
}

#[cfg(test)]
mod tests {
    use ordered_nim::Player::{Alice, Bob};

    use super::*;

    #[test]
    fn a_class_must_return_the_exact_name() {
        assert!(class_answer(b"Bob", Bob).right);
        for result in ["Alice", "bob", "Bob\n", "Second", ""] {
            assert!(!class_answer(result.as_bytes(), Bob).right);
        }
    }

    #[test]
    fn a_program_prints_one_word_for_each_case() {
        for (words, index, text, right) in [
            ("FIRST bob Alice ", 2, "Alice", true),
            ("First First Second", 1, "First", false),
            ("First", 1, "", false),
            ("", 0, "", false),
            ("First Second First First", 2, "First First", false),
            ("FirstSecond First", 0, "FirstSecond", false),
        ] {
            let answer = program_answer(words.as_bytes(), &[Alice, Bob, Alice]);
            assert_eq!(answer, Answer { index, text: text.as_bytes(), right });
        }
    }
}
