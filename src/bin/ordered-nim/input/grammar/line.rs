//! One line of the `lines` format: layouts joined by `+`, then perhaps the answer.

use ordered_nim::{Layout, Player, Position};

use super::cursor::{Cursor, NO_BREAK_SPACE};
use super::{LayoutReader, is_among};
use crate::input::{Case, InputErrorKind, Limits, Line, LineError};

/// `None` is a line with nothing on it but empty cells or a comment.
#[inline]
pub fn read(line: Line, limits: &'static Limits) -> Result<Option<Case>, LineError> {
    let mut cursor = Cursor::new(line.text);
    let first_cell = cursor.first_cell();
    if first_cell.at_end() {
        return Ok(None);
    }
    if first_cell.at > cursor.at {
        return Err(InputErrorKind::EmptyCell.at(first_cell.at));
    }
    let position = read_position(&mut cursor, limits, true)?;
    Ok(Some(Case {
        position,
        answer: read_line_end(&mut cursor)?,
        place: line.place(first_cell.at),
    }))
}

#[inline]
pub fn read_position(
    cursor: &mut Cursor,
    limits: &'static Limits,
    may_quote: bool,
) -> Result<Position, LineError> {
    let mut reader = PositionReader { layouts: Vec::new(), heaps: 0, limits };
    reader.read(cursor, may_quote)?;
    Position::new(reader.layouts).map_err(|_| InputErrorKind::NoHeaps.at(0))
}

struct PositionReader {
    layouts: Vec<Layout>,
    heaps: usize,
    limits: &'static Limits,
}

impl PositionReader {
    /// A pair of quotes may hold one bracketed layout or several, but no more quotes.
    fn read(&mut self, cursor: &mut Cursor, may_quote: bool) -> Result<(), LineError> {
        loop {
            let quoted = may_quote && cursor.peek() == Some(b'"');
            let may_continue = if quoted && cursor.inside_quote().at_bracket().is_some() {
                cursor.maybe_quoted(InputErrorKind::TextBesideLayout, |cursor| {
                    self.read(cursor, false)
                })?;
                true
            } else {
                self.read_layout(cursor)?
            };
            cursor.skip_spaces();
            if !(may_continue && cursor.peek() == Some(b'+')) {
                return Ok(());
            }
            self.read_plus(cursor)?;
        }
    }

    /// Returns whether a `+` may follow, as it may not after a comma.
    #[inline]
    fn read_layout(&mut self, cursor: &mut Cursor) -> Result<bool, LineError> {
        let start = cursor.at;
        let closing = cursor.at_bracket();
        cursor.at += usize::from(closing.is_some());
        let mut reader = LayoutReader::new(self.limits, self.heaps);
        reader.read(cursor)?;
        match closing {
            Some(closing) if !cursor.rest().iter().any(|byte| b"}])".contains(byte)) => {
                return Err(InputErrorKind::UnclosedBracket(closing).at(start));
            }
            Some(closing) => reader.close(cursor, closing)?,
            None if reader.is_empty() => {
                return Err(cursor.unexpected(InputErrorKind::NotAPosition));
            }
            None => {}
        }
        let may_continue = closing.is_some() || !reader.ends_in_delimiter();
        let layout = reader.into_layout().map_err(|kind| kind.at(start))?;
        self.heaps += layout.heaps().len();
        self.layouts.push(layout);
        Ok(may_continue)
    }

    fn read_plus(&self, cursor: &mut Cursor) -> Result<(), LineError> {
        let plus = cursor.at;
        let before = &cursor.text[..plus];
        let apart_before = matches!(before, [.., b' ' | b'\t' | b'}' | b']' | b')'])
            || before.ends_with(NO_BREAK_SPACE);
        cursor.at += 1;
        cursor.skip_spaces();
        let apart_after = cursor.at > plus + 1 || cursor.at_bracket().is_some();
        if !apart_before || !apart_after || cursor.at_end() {
            return Err(InputErrorKind::MisplacedPlus.at(plus));
        }
        if self.limits.sums {
            Ok(())
        } else {
            Err(InputErrorKind::SumNotAllowed(self.limits).at(plus))
        }
    }
}

#[inline]
fn read_line_end(cursor: &mut Cursor) -> Result<Option<Player>, LineError> {
    cursor.skip_empty_cells();
    if cursor.at_end() {
        return Ok(None);
    }
    if cursor.inside_quote().at_number() || cursor.inside_quote().at_bracket().is_some() {
        return Err(InputErrorKind::TextBesideLayout.at(cursor.at));
    }
    let answer = read_answer(cursor)?;
    cursor.skip_empty_cells();
    if !cursor.at_end() {
        let status = |word: &[u8]| is_among(word, &["passed", "failed"]).then_some(());
        read_word(cursor, status, InputErrorKind::TEXT_AFTER_ANSWER)?;
        cursor.skip_empty_cells();
    }
    if cursor.at_end() {
        Ok(Some(answer))
    } else {
        Err(cursor.unexpected(InputErrorKind::TEXT_AFTER_ANSWER))
    }
}

/// The player whom a word names, in any letter case.
pub fn player_named(word: &[u8]) -> Option<Player> {
    let alice = is_among(word, &["alice", "first"]).then_some(Player::Alice);
    alice.or_else(|| is_among(word, &["bob", "second"]).then_some(Player::Bob))
}

pub fn read_answer(cursor: &mut Cursor) -> Result<Player, LineError> {
    read_word(cursor, player_named, InputErrorKind::NOT_AN_ANSWER)
}

fn read_word<T>(
    cursor: &mut Cursor,
    meaning: impl Fn(&[u8]) -> Option<T>,
    otherwise: InputErrorKind,
) -> Result<T, LineError> {
    cursor.maybe_quoted(otherwise, |cursor| {
        let length = cursor.rest().iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let meant = meaning(&cursor.rest()[..length]).ok_or_else(|| cursor.unexpected(otherwise));
        cursor.at += length;
        meant
    })
}
