//! The rows under a header, which decides what each cell is.

use ordered_nim::Layout;

use crate::input::grammar::{Cursor, heap, line};
use crate::input::{Case, Cause, Fault, Limits, Line};

const TOTALS: [&str; 5] = ["total", "totals", "grand total", "sum", "average"];

pub struct Table {
    /// A space stands for any white space.
    pub separator: u8,
    /// The columns of the heaps in their order, or the one column of a `whole_layout`.
    pub heaps: Vec<usize>,
    /// For each column, whether it is among those.
    pub holds_heaps: Vec<bool>,
    pub whole_layout: bool,
    /// Whether its rows are ordinary lines: the heaps in order, then perhaps the answer.
    pub is_plain: bool,
    pub answer: Option<usize>,
    /// The other columns, as a note names them.
    pub left_out: Vec<String>,
}

impl Table {
    fn width(&self) -> usize {
        self.holds_heaps.len()
    }

    fn is_free(&self, column: usize) -> bool {
        self.holds_heaps.get(column) == Some(&false)
    }

    /// Whether a comma in a row would stand inside a heap, as in `1,500;2`.
    pub fn commas_are_within_cells(&self) -> bool {
        !self.whole_layout && matches!(self.separator, b';' | b'\t')
    }

    pub fn most_heaps(&self) -> Option<usize> {
        (!self.whole_layout).then_some(self.heaps.len())
    }

    /// `None` is a row with nothing in it but empty cells or a comment.
    pub fn read(&self, line: Line, limits: &'static Limits) -> Result<Option<Case>, Fault> {
        if Cursor::new(line.text).first_cell().at_end() && !self.is_named_row(line.text) {
            return Ok(None);
        }
        let starts_empty = self.separator == b'\t' && line.text.starts_with(b"\t");
        if self.is_plain
            && !starts_empty
            && !self.splits_a_cell(line.text)
            && let Ok(Some(case)) = line::read(line, limits)
        {
            let heaps = case.position.layouts()[0].heaps().len();
            let fits = self.most_heaps().is_none_or(|most| heaps <= most);
            return if fits { Ok(Some(case)) } else { Err(Cause::Width(self.width()).at(0)) };
        }
        self.read_cells(line, limits).map(Some)
    }

    /// Whether reading a row as an ordinary line would take one cell for two heaps.
    fn splits_a_cell(&self, text: &[u8]) -> bool {
        if !self.commas_are_within_cells() || !Cursor::new(text).at_number() {
            return false;
        }
        let row = &text[..memchr::memchr2(b'#', b'/', text).unwrap_or(text.len())];
        row.contains(&self.separator)
            && row.windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']))
    }

    /// Whether what looks like a comment is a row whose first cell, such as `#7`, is no heap.
    fn is_named_row(&self, text: &[u8]) -> bool {
        let cells = cells(text, self.separator).unwrap_or_default();
        let first = cells.iter().position(|cell| cell.peek().is_some());
        let is_sentence = matches!(text.trim_ascii(), [b'#', b' ', ..] | [b'/', b'/', b' ', ..]);
        let is_name = first.is_some_and(|column| self.is_free(column));
        !self.is_plain && cells.len() > 1 && is_name && !is_sentence
    }

    fn read_cells(&self, line: Line, limits: &'static Limits) -> Result<Case, Fault> {
        let mut cells = cells(line.text, self.separator)?;
        let is_quoted = |cell: &Cursor| line.text.get(cell.text.len()) == Some(&b'"');
        // A comment ends the row, except in a cell of free text.
        let is_comment = |column: usize| {
            !self.is_free(column)
                && !is_quoted(&cells[column])
                && cells[column].peek().is_some()
                && Cursor { text: line.text, ..cells[column] }.at_end()
        };
        cells.truncate((0..cells.len()).find(|&column| is_comment(column)).unwrap_or(cells.len()));
        let spreads =
            self.whole_layout && cells.get(self.heaps[0]).is_some_and(|cell| !is_quoted(cell));
        while !spreads
            && cells.len() > self.width()
            && cells.last().is_some_and(|cell| cell.peek().is_none())
        {
            cells.pop();
        }
        if spreads && cells.len() > self.width() {
            // An unquoted layout takes as many cells as it needs.
            let (first, last) = (self.heaps[0], self.heaps[0] + cells.len() - self.width());
            cells[first].text = cells[last].text;
            cells.drain(first + 1..=last);
        }
        // Spaces cannot mark an empty cell, so a short row would move later columns forward.
        let moved = self.separator == b' ' && (cells.len()..self.width()).any(|c| self.is_free(c));
        if cells.len() > self.width() || moved {
            return Err(Cause::Width(self.width()).at(0));
        }

        let is_total = |cell: &&Cursor| {
            TOTALS.iter().any(|word| cell.rest().eq_ignore_ascii_case(word.as_bytes()))
        };
        if let Some(total) = cells.first().filter(is_total) {
            return Err(Cause::Total.at(total.at));
        }

        let filled = |column: usize| cells.get(column).copied().filter(|cell| !is_missing(cell));
        let last = self.heaps.iter().rposition(|&column| filled(column).is_some());
        let columns = &self.heaps[..=last.ok_or(Cause::NoHeaps.at(0))?];
        let position = if self.whole_layout {
            line::read_position(cells[columns[0]], limits)?
        } else if columns.len() > limits.heaps {
            return Err(Cause::TooManyHeaps(limits).at(0));
        } else {
            let next_filled =
                |from: usize| columns[from..].iter().find_map(|&column| filled(column));
            let heaps = (0..columns.len()).map(|heap| match filled(columns[heap]) {
                Some(cell) => whole(cell, Cause::NOTATION, |cell| heap::read(cell, limits)),
                None => Err(Cause::EmptyCell.at(next_filled(heap).map_or(0, |cell| cell.at))),
            });
            let heaps = heaps.collect::<Result<Vec<u64>, Fault>>()?;
            Layout::new(heaps).map_err(|_| Cause::NoHeaps.at(0))?.into()
        };
        let answer = self.answer.and_then(filled);
        let answer =
            answer.map(|cell| whole(cell, Cause::NOT_AN_ANSWER, line::read_answer)).transpose()?;
        Ok(Case { position, answer, place: line.place(0) })
    }
}

fn is_missing(cell: &Cursor) -> bool {
    matches!(cell.rest().trim_ascii(), b"" | b"NA" | b"NaN" | b"nan")
}

/// Reads a cell that must hold nothing else.
fn whole<T>(
    mut cell: Cursor,
    otherwise: Cause,
    read: impl FnOnce(&mut Cursor) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let value = read(&mut cell)?;
    cell.skip_spaces();
    if cell.at_end() { Ok(value) } else { Err(cell.unexpected(otherwise)) }
}

/// A cursor for each cell, inside any quotes. Its text ends with the cell, so offsets are the line's.
pub fn cells(text: &[u8], separator: u8) -> Result<Vec<Cursor<'_>>, Fault> {
    let mut cells: Vec<Cursor> = Vec::new();
    let (mut start, mut open_quote) = (0, None);
    for end in 0..=text.len() {
        let byte = text.get(end).copied();
        let opens =
            || matches!(text[start..end].iter().rfind(|&&byte| byte != b' '), None | Some(b'"'));
        if byte == Some(b'"') {
            open_quote = if open_quote.is_none() && opens() { Some(end) } else { None };
        }
        let separates = |byte: u8| byte == separator || (separator == b' ' && byte == b'\t');
        if open_quote.is_none() && byte.is_none_or(separates) {
            let mut cell = Cursor {
                text: &text[..start + text[start..end].trim_ascii_end().len()],
                at: start,
            };
            cell.skip_spaces();
            if let [b'"', .., b'"'] = cell.rest() {
                cell = Cursor { text: &cell.text[..cell.text.len() - 1], ..cell }.inside_quote();
            }
            cells.extend((separator != b' ' || start < end).then_some(cell));
            start = end + 1;
        }
    }
    open_quote.map_or(Ok(cells), |at| Err(Cause::OPEN_QUOTE.at(at)))
}
