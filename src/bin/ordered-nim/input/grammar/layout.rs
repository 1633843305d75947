//! The heaps of one layout and the separators between them.

use ordered_nim::Layout;

use super::cursor::{Cursor, NO_BREAK_SPACE};
use super::heap::{self, split_digits};
use crate::input::{InputErrorKind, Limits, LineError};

/// Collects the heaps of a layout. It can go on in another line.
pub struct LayoutReader {
    heaps: Vec<u64>,
    limits: &'static Limits,
    /// How many heaps the position's earlier layouts have left for this one.
    most_heaps: usize,
    /// `,`, `;`, or a space for any white space.
    separator: Option<u8>,
    gap: Gap,
}

/// What has stood since the last heap.
#[derive(Default)]
struct Gap {
    delimiter: Option<u8>,
    space: bool,
    tabs: usize,
    empty_cell: bool,
}

impl LayoutReader {
    pub fn new(limits: &'static Limits, earlier_heaps: usize) -> Self {
        let most_heaps = limits.heaps - earlier_heaps;
        let usual = if earlier_heaps == 0 { Limits::STATEMENT.heaps } else { 0 };
        Self {
            heaps: Vec::with_capacity(usual),
            limits,
            most_heaps,
            separator: None,
            gap: Gap::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.heaps.is_empty()
    }

    /// Whether a comma or a semicolon follows the last heap.
    pub fn ends_in_delimiter(&self) -> bool {
        self.gap.delimiter.is_some()
    }

    /// Counts a line break as white space.
    pub fn wrap(&mut self) {
        self.gap.space = true;
    }

    /// Reads heaps and separators, up to the first thing that is neither.
    #[inline]
    pub fn read(&mut self, cursor: &mut Cursor) -> Result<(), LineError> {
        loop {
            self.gap.extend(cursor);
            if !cursor.inside_quote().at_number() {
                return Ok(());
            }
            let start = cursor.at;
            self.close_gap().map_err(|kind| kind.at(start))?;
            let stones = cursor
                .maybe_quoted(InputErrorKind::SEVERAL_IN_QUOTES, |cursor| self.read_heap(cursor))?;
            if self.heaps.len() == self.most_heaps {
                return Err(InputErrorKind::TooManyHeaps(self.limits).at(start));
            }
            self.heaps.push(stones);
            self.read_plain_heaps(cursor);
        }
    }

    /// `2,0` is one heap if the separator is no comma. The first heap must look ahead for that.
    #[inline]
    fn read_heap(&self, cursor: &mut Cursor) -> Result<u64, LineError> {
        let start = cursor.at;
        let stones = heap::read(cursor, self.limits);
        let [b',', b'0', more @ ..] = cursor.rest() else { return stones };
        cursor.at = start;
        let is_apart = matches!(split_digits(more).1, [b';' | b'\t' | b' ', b'1'..=b'9', ..]);
        let is_decimal_comma = self.separator.map_or(is_apart, |separator| separator != b',');
        heap::read_any_form(cursor, self.limits, is_decimal_comma)
    }

    /// A short cut through heaps that are only digits, each after the layout's separator alone.
    #[inline(never)]
    fn read_plain_heaps(&mut self, cursor: &mut Cursor) {
        let Some(separator) = self.separator else { return };
        let Cursor { text, mut at } = *cursor;
        while text.get(at) == Some(&separator)
            && self.heaps.len() < self.most_heaps
            && let Some((stones, end)) = heap::plain(text, at + 1, self.limits)
            && (separator == b',' || text.get(end) != Some(&b','))
        {
            self.heaps.push(stones);
            at = end;
        }
        cursor.at = at;
    }

    /// Steps over the `closing` bracket, which must come next.
    #[inline]
    pub fn close(&self, cursor: &mut Cursor, closing: u8) -> Result<(), LineError> {
        match cursor.peek() {
            Some(next) if next == closing => {
                cursor.at += 1;
                Ok(())
            }
            _ if cursor.at_bracket().is_some() || cursor.rest().windows(2).any(|w| w == b"\":") => {
                Err(InputErrorKind::NestedBracket.at(cursor.at))
            }
            Some(b'}' | b']' | b')') => Err(InputErrorKind::UnclosedBracket(closing).at(cursor.at)),
            _ => Err(cursor.unexpected(InputErrorKind::EXPECTED_HEAP)),
        }
    }

    #[inline]
    pub fn into_layout(self) -> Result<Layout, InputErrorKind> {
        Layout::new(self.heaps).map_err(|_| InputErrorKind::NoHeaps)
    }

    fn close_gap(&mut self) -> Result<(), InputErrorKind> {
        let gap = std::mem::take(&mut self.gap);
        if self.heaps.is_empty() {
            let clear = gap.delimiter.is_none() && !gap.empty_cell;
            return if clear { Ok(()) } else { Err(InputErrorKind::EmptyCell) };
        }
        if gap.empty_cell || (gap.delimiter.is_none() && gap.tabs > 1) {
            return Err(InputErrorKind::EmptyCell);
        }
        let separator = gap.delimiter.or(gap.space.then_some(b' '));
        let separator = separator.ok_or(InputErrorKind::BadSeparators("two heaps touch"))?;
        if self.separator.is_some_and(|earlier| earlier != separator) {
            return Err(InputErrorKind::BadSeparators("mixed separators in one layout"));
        }
        self.separator = Some(separator);
        Ok(())
    }
}

impl Gap {
    #[inline]
    fn extend(&mut self, cursor: &mut Cursor) {
        loop {
            match cursor.peek() {
                Some(b' ') => self.space = true,
                Some(b'\t') => {
                    self.space = true;
                    self.tabs += 1;
                }
                Some(byte @ (b',' | b';')) => {
                    self.empty_cell |= self.delimiter.is_some();
                    self.delimiter = Some(byte);
                }
                _ if cursor.rest().starts_with(NO_BREAK_SPACE) => {
                    self.space = true;
                    cursor.at += NO_BREAK_SPACE.len();
                    continue;
                }
                _ => {
                    let Some(length) = cursor.missing_value() else { return };
                    self.empty_cell = true;
                    cursor.at += length;
                    continue;
                }
            }
            cursor.at += 1;
        }
    }
}
