//! An error in the input, and where it is.

use std::fmt::{self, Display};

use super::{InputErrorKind, Line};
use crate::escape::{character_lengths, escape, escape_start};

/// How many characters are quoted on each side of an error.
const CONTEXT: usize = 24;

/// Both count from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineColumn {
    pub line: u64,
    pub column: usize,
}

/// An error at a byte of some line. It is cheap, since a reader may try a line in several ways.
#[derive(Clone, Copy, Debug)]
pub struct LineError {
    pub kind: InputErrorKind,
    pub offset: usize,
}

/// An error that stops the run, with its line and column. It displays as what follows `file:`.
#[derive(Clone, Debug)]
pub struct InputError {
    place: LineColumn,
    kind: InputErrorKind,
    /// A piece of the line above a caret, or nothing.
    excerpt: String,
}

impl InputErrorKind {
    pub fn at(self, offset: usize) -> LineError {
        LineError { kind: self, offset }
    }
}

impl Line<'_> {
    #[inline]
    pub fn place(&self, offset: usize) -> LineColumn {
        let before = if offset == 0 { 0 } else { character_lengths(&self.text[..offset]).count() };
        LineColumn { line: self.number, column: before + 1 }
    }

    /// An error in the line as a whole.
    pub fn error(&self, kind: InputErrorKind) -> InputError {
        self.locate(kind.at(0))
    }

    #[cold]
    pub fn locate(&self, LineError { kind, offset }: LineError) -> InputError {
        let place = self.place(offset);
        let hidden: usize =
            character_lengths(self.text).take((place.column - 1).saturating_sub(CONTEXT)).sum();
        let ellipsis = if hidden > 0 { "..." } else { "" };
        let before = format!("{ellipsis}{}", escape(&self.text[hidden..offset]));
        let after = escape_start(&self.text[offset..], CONTEXT);
        let indent = " ".repeat(before.chars().count());
        InputError { place, kind, excerpt: format!("\n  {before}{after}\n  {indent}^") }
    }
}

impl InputError {
    pub fn at(place: LineColumn, kind: InputErrorKind) -> Self {
        Self { place, kind, excerpt: String::new() }
    }
}

impl Display for LineColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (message, help) = self.kind.message_and_help();
        write!(f, "{}: {message}{}\nhelp: {help}", self.place, self.excerpt)
    }
}

impl std::error::Error for InputError {}
