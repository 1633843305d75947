//! The rows under a header, which decides what each cell is.

pub mod candidates;
pub mod cells;
pub mod first_rows;
pub mod header;
pub mod names;

use ordered_nim::{Layout, Position};

use crate::input::grammar::{Cursor, heap, is_among, line};
use crate::input::limits::MOST_CELLS;
use crate::input::{Case, InputErrorKind, Limits, Line, LineError};
use cells::{cells, is_quoted, without_comment};

const TOTALS: [&str; 5] = ["total", "totals", "grand total", "sum", "average"];

/// Reads the rows under a header, as that header describes them.
pub struct TableReader {
    pub separator: u8,
    /// The columns of the heaps in their order, or the one column of a `whole_layout`.
    pub heaps: Vec<usize>,
    /// For each column, whether it is none of those, and so may hold any text.
    pub is_other_column: Vec<bool>,
    pub whole_layout: bool,
    /// Whether its rows are ordinary lines: the heaps in order, then perhaps the answer.
    pub is_plain: bool,
    pub answer: Option<usize>,
    pub candidates: Vec<CandidateColumn>,
    /// How many empty cells end the header.
    pub padding: usize,
    /// What a note says of the other columns.
    pub note: String,
}

/// A column that is left out, though its name does not rule out the layouts.
pub struct CandidateColumn {
    pub column: usize,
    /// Whether its name, such as `piles`, suggests them.
    pub has_layout_name: bool,
}

/// Reads a line as a row of the table, if there is one.
#[inline]
pub fn read_row(
    line: Line,
    table: Option<&TableReader>,
    limits: &'static Limits,
) -> Result<Option<Case>, LineError> {
    table.map_or_else(|| line::read(line, limits), |table| table.read(line, limits))
}

impl TableReader {
    fn is_other_column(&self, column: usize) -> bool {
        self.is_other_column.get(column) == Some(&true)
    }

    /// `None` is a row with nothing in it but empty cells or a comment.
    pub fn read(&self, line: Line, limits: &'static Limits) -> Result<Option<Case>, LineError> {
        if Cursor::new(line.text).first_cell().at_end() && !self.is_named_row(line.text) {
            return Ok(None);
        }
        if self.is_plain
            && !self.needs_cells(line.text)
            && let Ok(Some(case)) = line::read(line, limits)
        {
            let heaps = case.position.layouts()[0].heaps().len();
            let fits = self.whole_layout || heaps <= self.heaps.len();
            return if fits {
                Ok(Some(case))
            } else {
                Err(InputErrorKind::WrongRowWidth(self.is_other_column.len()).at(0))
            };
        }
        self.read_cells(line, limits).map(Some)
    }

    /// Whether reading a row as an ordinary line would split a cell, or overlook an empty one.
    pub fn needs_cells(&self, text: &[u8]) -> bool {
        let row = without_comment(text);
        let splits_a_cell = !self.whole_layout
            && matches!(self.separator, b';' | b'\t')
            && Cursor::new(text).at_number()
            && row.contains(&self.separator)
            && row.windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
        let mut after_n = memchr::memchr2_iter(b'n', b'N', row).map(|at| row.get(at + 1));
        let has_na = after_n.any(|next| matches!(next, Some(b'a' | b'A')));
        splits_a_cell || has_na || (self.separator == b'\t' && text.starts_with(b"\t"))
    }

    /// Whether what looks like a comment is a row whose first cell, such as `#7`, is no heap.
    fn is_named_row(&self, text: &[u8]) -> bool {
        let cells = cells(text, self.separator).unwrap_or_default();
        let first = cells.iter().position(|cell| cell.peek().is_some());
        let is_sentence = matches!(text.trim_ascii(), [b'#', b' ', ..] | [b'/', b'/', b' ', ..]);
        let is_name = first.is_some_and(|column| self.is_other_column(column));
        !self.is_plain && cells.len() > 1 && is_name && !is_sentence
    }

    /// A cell for each column, or fewer if the row is short.
    pub fn split<'a>(&self, line: Line<'a>) -> Result<Vec<Cursor<'a>>, LineError> {
        let mut cells = cells(line.text, self.separator)?;
        if cells.len() > MOST_CELLS {
            return Err(InputErrorKind::TooManyCells.at(0));
        }
        let is_quoted = |cell: &Cursor| is_quoted(line.text, cell);
        // A comment ends the row, except in a cell of free text.
        let is_comment = |column: usize| {
            !self.is_other_column(column)
                && !is_quoted(&cells[column])
                && cells[column].peek().is_some()
                && Cursor { text: line.text, ..cells[column] }.at_end()
        };
        cells.truncate((0..cells.len()).find(|&column| is_comment(column)).unwrap_or(cells.len()));
        // An unquoted layout takes as many cells as it needs, but not for the sake of empty ones.
        let first = self.heaps[0];
        let width = self.is_other_column.len();
        let spreads = self.whole_layout && cells.get(first).is_some_and(|cell| !is_quoted(cell));
        let spread = cells.windows(2).skip(first).take_while(|two| spreads && layout_goes_on(two));
        let needed = cells.len().saturating_sub(self.padding).clamp(width, width + spread.count());
        // Past the header, R's `NA` or a printed `NaN` shows that an unnamed index moved the row.
        let spare: &[&str] = if self.separator == b' ' { &[""] } else { &["", "nan"] };
        while cells.len() > needed && is_among(cells[cells.len() - 1].rest(), spare) {
            cells.pop();
        }
        if spreads && cells.len() > width {
            let last = first + cells.len() - width;
            cells[first].text = cells[last].text;
            cells.drain(first + 1..=last);
        }
        // Spaces cannot mark an empty cell, so a short row would move later columns forward.
        let moved = self.separator == b' ' && (cells.len()..width).any(|c| self.is_other_column(c));
        if cells.len() > width || moved {
            return Err(InputErrorKind::WrongRowWidth(width).at(0));
        }
        Ok(cells)
    }

    fn read_cells(&self, line: Line, limits: &'static Limits) -> Result<Case, LineError> {
        let cells = self.split(line)?;
        if let Some(total) = cells.first().filter(|cell| is_among(cell.rest(), &TOTALS)) {
            return Err(InputErrorKind::RowOfTotals.at(total.at));
        }

        let is_filled = |cell: &Cursor| cell.at_number() || cell.first_cell().peek().is_some();
        let filled = |column: usize| cells.get(column).copied().filter(is_filled);
        let count =
            (0..cells.len()).filter(|&at| !self.is_other_column(at)).filter_map(filled).count();
        let position = if self.whole_layout {
            let cell = filled(self.heaps[0]).ok_or(InputErrorKind::NoHeaps.at(0))?;
            read_layout_cell(cell, limits)?
        } else if count > limits.heaps {
            return Err(InputErrorKind::TooManyHeaps(limits).at(0));
        } else {
            let next = |from: usize| self.heaps[from..].iter().find_map(|&column| filled(column));
            let decimal = |cell: &mut Cursor| heap::read_any_form(cell, limits, true);
            let heaps = (0..count).map(|heap| match filled(self.heaps[heap]) {
                Some(cell) if cell.rest().contains(&b',') => {
                    read_whole_cell(cell, InputErrorKind::EXPECTED_HEAP, decimal)
                }
                Some(cell) => read_whole_cell(cell, InputErrorKind::EXPECTED_HEAP, |cell| {
                    heap::read(cell, limits)
                }),
                None => Err(InputErrorKind::EmptyCell.at(next(heap).map_or(0, |cell| cell.at))),
            });
            let heaps = heaps.collect::<Result<Vec<u64>, LineError>>()?;
            Layout::new(heaps).map_err(|_| InputErrorKind::NoHeaps.at(0))?.into()
        };
        let read_answer =
            |cell| read_whole_cell(cell, InputErrorKind::NOT_AN_ANSWER, line::read_answer);
        let answer = self.answer.and_then(filled).map(read_answer).transpose()?;
        Ok(Case { position, answer, place: line.place(0) })
    }
}

/// Whether a layout may go on from one cell to the next: not after `1 2` or `2}`, nor to a word.
fn layout_goes_on(two: &[Cursor]) -> bool {
    let is_gap = |three: &[u8]| matches!(three, [b','..=b'9', b' ' | b',' | b';', b'1'..=b'9']);
    let cell = two[0].rest();
    let next = two[1].first_cell().peek();
    let is_whole = cell.windows(3).any(is_gap) || matches!(cell, [.., b'}' | b']' | b')']);
    next.is_none_or(|next| next == b'+' || !(is_whole || char::from(next).is_alphabetic()))
}

pub fn read_layout_cell(cell: Cursor, limits: &'static Limits) -> Result<Position, LineError> {
    read_whole_cell(cell, InputErrorKind::TextBesideLayout, |cell| {
        line::read_position(cell, limits, false)
    })
}

/// Reads a cell that must hold nothing else.
fn read_whole_cell<T>(
    mut cell: Cursor,
    otherwise: InputErrorKind,
    read: impl FnOnce(&mut Cursor) -> Result<T, LineError>,
) -> Result<T, LineError> {
    let value = read(&mut cell)?;
    cell.skip_empty_cells();
    if cell.at_end() { Ok(value) } else { Err(cell.unexpected(otherwise)) }
}
