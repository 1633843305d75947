//! A place in a line, and the small steps that every format takes from it.

use super::is_among;
use crate::input::{InputErrorKind, LineError};

pub const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a [u8],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    /// Starts after the indentation.
    pub fn new(text: &'a [u8]) -> Self {
        let mut cursor = Self { text, at: 0 };
        cursor.skip_spaces();
        cursor
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    /// Steps over `expected` if it comes next.
    #[inline]
    pub fn skip(&mut self, expected: &[u8]) {
        if self.rest().starts_with(expected) {
            self.at += expected.len();
        }
    }

    #[inline]
    pub fn skip_spaces(&mut self) {
        loop {
            match self.rest() {
                [b' ' | b'\t', ..] => self.at += 1,
                rest if rest.starts_with(NO_BREAK_SPACE) => self.at += NO_BREAK_SPACE.len(),
                _ => return,
            }
        }
    }

    /// The length of the next cell, if it stands for no value: `""`, or `NA` or `NaN`, quoted or not.
    #[inline]
    pub fn missing_value(&self) -> Option<usize> {
        let rest @ [b'n' | b'N' | b'"', ..] = self.rest() else { return None };
        if rest.starts_with(b"\"\"") {
            return Some(2);
        }
        let is_end = |byte: &u8| matches!(byte, b',' | b';' | b' ' | b'\t' | b'}' | b']' | b')');
        let cell = rest[..rest.len().min(6)].split(is_end).next().unwrap_or_default();
        is_among(cell, &["na", "nan", "\"na\"", "\"nan\""]).then_some(cell.len())
    }

    #[inline]
    pub fn skip_empty_cells(&mut self) {
        loop {
            self.skip_spaces();
            if matches!(self.peek(), Some(b',' | b';')) {
                self.at += 1;
            } else if let Some(length) = self.missing_value() {
                self.at += length;
            } else {
                return;
            }
        }
    }

    /// The cursor after any empty cells.
    #[inline]
    pub fn first_cell(mut self) -> Self {
        self.skip_empty_cells();
        self
    }

    /// The cursor after an opening quote, if there is one.
    pub fn inside_quote(mut self) -> Self {
        if self.peek() == Some(b'"') {
            self.at += 1;
            self.skip_spaces();
        }
        self
    }

    /// Reads with `read`, inside quotes if there are any. `unclosed` says what else they held.
    #[inline]
    pub fn maybe_quoted<T>(
        &mut self,
        unclosed: InputErrorKind,
        read: impl FnOnce(&mut Self) -> Result<T, LineError>,
    ) -> Result<T, LineError> {
        let start = self.at;
        *self = self.inside_quote();
        let quoted = self.at > start;
        let value = read(self)?;
        if quoted {
            self.skip_spaces();
            if self.peek() != Some(b'"') {
                let kind = if self.rest().contains(&b'"') {
                    unclosed
                } else {
                    InputErrorKind::UNCLOSED_QUOTE
                };
                return Err(kind.at(start));
            }
            self.at += 1;
        }
        Ok(value)
    }

    /// Whether a heap, or a bad attempt at one, comes next.
    pub fn at_number(&self) -> bool {
        matches!(self.rest(), [b'0'..=b'9', ..] | [b'-' | b'.', b'0'..=b'9', ..])
    }

    /// The closing bracket, if an opening one comes next.
    pub fn at_bracket(&self) -> Option<u8> {
        match self.peek()? {
            b'{' => Some(b'}'),
            b'[' => Some(b']'),
            b'(' => Some(b')'),
            _ => None,
        }
    }

    /// Whether nothing is left but perhaps a comment.
    #[inline]
    pub fn at_end(&self) -> bool {
        match self.rest() {
            [] | [b'/', b'/', ..] => true,
            [b'#', ..] => !self.at_spreadsheet_error(),
            _ => false,
        }
    }

    /// `#REF!` and its kin in any language look like comments, but fill a cell where a heap was
    /// meant to be. So does `###`, in a column too narrow for its number.
    fn at_spreadsheet_error(&self) -> bool {
        let length = self.rest().iter().take_while(|byte| !b",;\t ".contains(byte)).count();
        let (cell, after) = self.rest().split_at(length);
        let name = String::from_utf8_lossy(&cell[1..]);
        let capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
        if capitals && (name.contains('/') || name.ends_with(['!', '?']) || name == "NV") {
            return true;
        }
        // Other such words could be a comment, so they must stand where only a cell would.
        let before = &self.text[..self.at];
        let follows_cells = !before.trim_ascii().is_empty();
        let fills_cell = match (before.last(), after.trim_ascii_end()) {
            (Some(b',' | b';' | b'\t'), []) => follows_cells,
            (None | Some(b',' | b';' | b'\t' | b' '), [b',' | b';' | b'\t', next @ ..]) => {
                follows_cells || !next.starts_with(b" ")
            }
            (Some(b' '), more @ [_, ..]) => {
                follows_cells && more.iter().all(|byte| b" 0123456789".contains(byte))
            }
            _ => false,
        };
        let is_word =
            capitals && name.chars().all(|letter| letter.is_alphabetic() || letter == '_');
        fills_cell && (is_word || (length > 1 && cell.iter().all(|&byte| byte == b'#')))
    }

    /// Whether a bracketed number comes next.
    pub fn at_bracketed_number(mut self) -> bool {
        if self.at_bracket().is_none() {
            return false;
        }
        self.at += 1;
        self.skip_spaces();
        self.inside_quote().at_number()
    }

    /// Why what comes next cannot stand here. Letters and digits are put down to `otherwise`.
    #[cold]
    pub fn unexpected(&self, otherwise: InputErrorKind) -> LineError {
        let kind = match self.rest() {
            rest if rest.contains(&0) => InputErrorKind::NotText,
            rest if rest.starts_with(b"Returns") => InputErrorKind::ProblemPage,
            [b'+', ..] => InputErrorKind::MisplacedPlus,
            [b'}' | b']' | b')', ..] => InputErrorKind::UnopenedBracket,
            [b'#', ..] if !self.at_end() => InputErrorKind::SpreadsheetError,
            [0..b' ' | 0x7F..=0xFF, ..] => InputErrorKind::UnexpectedCharacter,
            _ => otherwise,
        };
        kind.at(self.at)
    }
}
