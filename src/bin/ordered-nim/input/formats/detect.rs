//! Which format is this? The first 64 KiB decide.

use anyhow::{Result, bail};

use super::statement;
use crate::input::grammar::Cursor;
use crate::input::{Cause, Format, Place, Refusal, Text};

const HEAD_BYTES: usize = 64 << 10;

pub fn format(text: &mut Text, needs_answers: bool) -> Result<Format> {
    let (head, cut_off) = text.head(HEAD_BYTES)?;
    let lines = head.split(|byte| matches!(byte, b'\n' | b'\r'));
    if lines.clone().any(|line| statement::at_returns(Cursor::new(line)).is_some()) {
        return Ok(Format::Statement);
    }
    let mut opening = Opening::Start;
    let mut lines = lines.peekable();
    while let Some(line) = lines.next() {
        if !needs_answers && opening.completed_by(line, cut_off && lines.peek().is_none()) {
            bail!(Refusal::at(Place { line: 1, column: 1 }, Cause::Ambiguous));
        }
    }
    Ok(Format::Lines)
}

/// Watches for the way that Codeforces input opens: `t`, `n`, then `n` heaps.
pub enum Opening {
    Start,
    AfterCases,
    AfterLength(u64),
    Decided,
}

impl Opening {
    pub fn completed_by(&mut self, line: &[u8], cut_off: bool) -> bool {
        if matches!(self, Self::Decided) {
            return false;
        }
        let line = String::from_utf8_lossy(line);
        let words: Vec<&str> = line.split_whitespace().collect();
        let numeric =
            words.iter().all(|word| word.starts_with(|first: char| first.is_ascii_digit()));
        let alone: Option<u64> = line.trim().parse().ok();
        let complete = matches!(*self, Self::AfterLength(length)
            if numeric && (cut_off || words.len() as u64 == length));
        *self = match (&self, alone) {
            _ if words.is_empty() => return complete,
            (Self::Start, Some(1..)) => Self::AfterCases,
            (Self::AfterCases, Some(length @ 1..)) => Self::AfterLength(length),
            _ => Self::Decided,
        };
        complete
    }
}
