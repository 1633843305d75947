//! The first rows of a file, which can show that the lines above them have a second reading.

use super::cells::{cells, width, without_comment};
use super::{TableReader, read_row};
use crate::input::grammar::{Cursor, heap};
use crate::input::{Case, InputErrorKind, Limits, Line, LineError};

/// A line, and what came of reading it as a case.
pub struct ParsedRow<'a> {
    pub line: Line<'a>,
    pub case: Result<Case, LineError>,
}

impl ParsedRow<'_> {
    /// How many heaps the row was read as, or how many runs of digits a bad row has.
    pub fn numbers(&self) -> usize {
        match &self.case {
            Ok(case) => case.position.layouts().iter().map(|layout| layout.heaps().len()).sum(),
            Err(_) => {
                let runs = self.line.text.split(|byte| !byte.is_ascii_digit());
                runs.filter(|run| !run.is_empty()).count()
            }
        }
    }

    pub fn width(&self, separator: u8) -> usize {
        width(without_comment(self.line.text), separator)
    }

    /// Whether the first cell is a number that no bracket or comma ties to the next one.
    pub fn has_loose_first_cell(&self, separator: u8) -> bool {
        let cells = cells(without_comment(self.line.text), separator).unwrap_or_default();
        let [first, _, ..] = cells[..] else { return false };
        first.at_number() && !matches!(first.rest(), [.., b',' | b';'])
    }

    /// Whether this is a row that goes with the others, even if it has a bad cell.
    pub fn is_data(&self) -> bool {
        self.case.is_ok() || Cursor::new(self.line.text).inside_quote().at_number()
    }

    fn first_number(&self) -> Option<u64> {
        let read = |cursor: &mut Cursor| heap::read(cursor, &Limits::TOOL);
        Cursor::new(self.line.text).maybe_quoted(InputErrorKind::SEVERAL_IN_QUOTES, read).ok()
    }
}

/// The `first` row, and those after it in the `head` of the file.
pub fn read<'a>(first: Line<'a>, head: &'a str, table: Option<&TableReader>) -> Vec<ParsedRow<'a>> {
    let lines = (1..).zip(head.lines()).map(|(number, text)| Line { number, text: text.as_ref() });
    let later = lines.filter(|line| line.number > first.number);
    let read = |line| {
        let case = read_row(line, table, &Limits::TOOL).transpose()?;
        Some(ParsedRow { line, case })
    };
    [first].into_iter().chain(later).filter_map(read).collect()
}

/// Whether the rows start with 1, 2, 3 and so on.
pub fn are_numbered(rows: &[ParsedRow]) -> bool {
    rows.iter().zip(1..).all(|(row, number)| row.first_number() == Some(number))
}

/// Whether each row starts with how many numbers follow.
pub fn are_counted(rows: &[ParsedRow]) -> bool {
    rows.iter().all(|row| row.first_number() == (row.numbers() as u64).checked_sub(1))
}
