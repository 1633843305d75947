//! A refusal as the user sees it: the place, a piece of the line, the cause and the remedy.

use std::fmt::{self, Display};

use super::{Cause, Line};
use crate::escape::{character_lengths, escape, escape_start};

/// How many characters are quoted on each side of a fault.
const CONTEXT: usize = 24;

/// Both count from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: usize,
}

/// A cause and its byte offset in a line.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub cause: Cause,
    pub offset: usize,
}

/// A fault made ready for the user. It displays as what follows `file:`.
#[derive(Clone, Debug)]
pub struct Refusal {
    place: Place,
    cause: Cause,
    /// A piece of the line above a caret, or nothing.
    excerpt: String,
}

impl Cause {
    pub fn at(self, offset: usize) -> Fault {
        Fault { cause: self, offset }
    }
}

impl Line<'_> {
    #[inline]
    pub fn place(&self, offset: usize) -> Place {
        let before = if offset == 0 { 0 } else { character_lengths(&self.text[..offset]).count() };
        Place { line: self.number, column: before + 1 }
    }

    #[cold]
    pub fn refuse(&self, Fault { cause, offset }: Fault) -> Refusal {
        let place = self.place(offset);
        let hidden: usize =
            character_lengths(self.text).take((place.column - 1).saturating_sub(CONTEXT)).sum();
        let ellipsis = if hidden > 0 { "..." } else { "" };
        let before = format!("{ellipsis}{}", escape(&self.text[hidden..offset]));
        let after = escape_start(&self.text[offset..], CONTEXT);
        let indent = " ".repeat(before.chars().count());
        Refusal { place, cause, excerpt: format!("\n  {before}{after}\n  {indent}^") }
    }
}

impl Refusal {
    pub fn at(place: Place, cause: Cause) -> Self {
        Self { place, cause, excerpt: String::new() }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cause, remedy) = self.cause.words();
        write!(f, "{}: {cause}{}\nhelp: {remedy}", self.place, self.excerpt)
    }
}

impl std::error::Error for Refusal {}
