//! One run of a solution on one input, and the verdict that it earns.

pub mod diagnosis;
pub mod evidence;
pub mod launcher;
pub mod names;

use std::process::ExitStatus;
use std::time::Duration;

use ordered_nim::{Layout, Player};

use super::language::{CALL_MARK, Crash, Purpose, RESULT_MARK, Shape, VALUE_MARK};
use super::process::{ExceededLimit, ProcessResult};
use crate::generate;
use crate::input::player_named;
use crate::phrase::codeforces_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    CompileError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

#[derive(Clone)]
pub struct Run {
    pub verdict: Verdict,
    pub shape: Shape,
    /// The cases that were given together.
    pub input: Vec<Layout>,
    /// The first of them without a right answer, or else the last.
    pub index: usize,
    pub received: Option<Vec<u8>>,
    /// False if a class returned a value such as `None`, which `received` spells out.
    pub is_text: bool,
    pub process: ProcessResult,
    pub crash: Option<Crash>,
    /// Whether the class was called, or the program read some of its input.
    pub had_its_layout: bool,
}

/// What is kept of several runs: the most time and memory that any took, and how they answered.
#[derive(Clone, Copy, Default)]
pub struct RunStats {
    pub cpu: Duration,
    pub memory: u64,
    /// Whether a program printed any word that Codeforces would not take.
    pub used_loose_words: bool,
}

impl Run {
    /// `answers` are as a [`Shape::Class`] writes them, or a program's words with a space between.
    pub fn graded(
        shape: Shape,
        input: &[Layout],
        answers: &[u8],
        mut process: ProcessResult,
    ) -> Self {
        let separator = if shape == Shape::Class { 0 } else { b' ' };
        // Surplus text joins the last answer.
        let answers: Vec<&[u8]> = answers.splitn(input.len(), |&byte| byte == separator).collect();
        let answer = |index: usize| match shape {
            Shape::Class => answers.get(index)?.strip_prefix(RESULT_MARK),
            Shape::Program => answers.get(index).copied().filter(|word| !word.is_empty()),
        };
        let is_right = |index: usize| match (shape, generate::winner(&input[index])) {
            (Shape::Class, winner) => answer(index) == Some(winner.to_string().as_bytes()),
            (Shape::Program, winner) => answer(index).and_then(player_named) == Some(winner),
        };
        let wrong = (0..input.len()).find(|&index| !is_right(index));
        let index = wrong.unwrap_or(input.len() - 1);
        // Each case of a class stands alone, so what befell a later one cannot hide its answer. The
        // NUL after an answer is only written once that case has ended well.
        let ended_well = shape == Shape::Class && index + 1 < answers.len();
        if ended_well {
            process.exceeded = None;
            process.status = ExitStatus::default();
        }
        let verdict = match process.exceeded {
            Some(ExceededLimit::Memory(_)) => Verdict::MemoryLimit,
            Some(ExceededLimit::Output) => Verdict::OutputLimit,
            Some(ExceededLimit::Cpu(_) | ExceededLimit::Clock(_)) => Verdict::TimeLimit,
            None if !process.status.success() => Verdict::RuntimeError,
            None if wrong.is_some() => Verdict::WrongAnswer,
            None => Verdict::Accepted,
        };
        // What a run had printed when it was cut short is a matter of timing.
        let value = answers.get(index).and_then(|answer| answer.strip_prefix(VALUE_MARK));
        let received =
            answer(index).or(value).filter(|_| process.exceeded.is_none()).map(<[u8]>::to_vec);
        let was_called = answers.get(index).is_some_and(|answer| answer.starts_with(CALL_MARK));
        Self {
            verdict,
            shape,
            input: input.to_vec(),
            index,
            received,
            is_text: answer(index).is_some(),
            process,
            crash: None,
            had_its_layout: shape == Shape::Program || was_called,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn hit_a_limit(&self) -> bool {
        self.process.exceeded.is_some()
    }

    /// The purpose of a run that looks into this one's failure.
    pub fn trace(&self) -> Purpose {
        Purpose::Trace { hangs: self.verdict == Verdict::TimeLimit }
    }

    pub fn ignored_its_input(&self) -> bool {
        self.shape == Shape::Program && !self.had_its_layout
    }

    /// Whether a class gave one of the two answers that it may give.
    pub fn returned_a_player(&self) -> bool {
        matches!(self.received.as_deref(), Some(b"Alice" | b"Bob"))
    }

    /// Whether it went over a limit once it had a layout, or ended well with a name as its answer.
    pub fn shows_play(&self) -> bool {
        let is_a_name = self.received.as_deref().and_then(player_named).is_some();
        (self.hit_a_limit() && self.had_its_layout) || (self.process.status.success() && is_a_name)
    }

    pub fn printed_a_name_for_each_case(&self) -> bool {
        let words: Vec<&[u8]> = self.process.stdout.words().collect();
        words.len() == self.input.len() && words.iter().all(|word| player_named(word).is_some())
    }

    pub fn ends_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.received == other.received
    }

    /// Whether all that is wrong with it is the player that it names.
    pub fn names_the_loser(&self) -> bool {
        let named = self.received.as_deref().and_then(player_named);
        self.verdict == Verdict::WrongAnswer
            && named == Some(generate::winner(self.layout()).opponent())
    }

    pub fn layout(&self) -> &Layout {
        &self.input[self.index]
    }

    pub fn stats(&self) -> RunStats {
        let names = [Player::Alice, Player::Bob].map(|player| codeforces_name(player).as_bytes());
        let mut words = self.process.stdout.words();
        let used_loose_words =
            self.shape == Shape::Program && words.any(|word| !names.contains(&word));
        RunStats { cpu: self.process.cpu, memory: self.process.memory, used_loose_words }
    }
}

impl RunStats {
    pub fn join(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory: self.memory.max(other.memory),
            used_loose_words: self.used_loose_words || other.used_loose_words,
        }
    }
}
