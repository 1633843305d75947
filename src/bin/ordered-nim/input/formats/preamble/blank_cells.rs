//! Spaces cannot mark an empty cell, so a blank note after a layout would take its last heap.

use anyhow::{Result, bail};

use crate::input::InputErrorKind;
use crate::input::formats::table::TableReader;
use crate::input::formats::table::first_rows::ParsedRow;
use crate::input::grammar::Cursor;

/// Refuses a row that ends in a number, if another ends in a word.
pub fn check(table: &TableReader, rows: &[ParsedRow]) -> Result<()> {
    let columns = table.is_other_column.len();
    let has_later_column = table.whole_layout && !table.is_plain && table.heaps[0] + 1 < columns;
    if table.separator != b' ' || !has_later_column {
        return Ok(());
    }
    let ends_in = |row: &ParsedRow, is_it: fn(Cursor) -> bool| {
        let cells = table.split(row.line).unwrap_or_default();
        cells.last().copied().is_some_and(is_it)
    };
    let is_word = |cell: Cursor| cell.first_cell().peek().is_some() && !cell.at_number();
    if !rows.iter().any(|row| ends_in(row, is_word)) {
        return Ok(());
    }
    match rows.iter().find(|row| row.case.is_ok() && ends_in(row, |cell| cell.at_number())) {
        Some(row) => bail!(row.line.error(InputErrorKind::WrongRowWidth(columns))),
        None => Ok(()),
    }
}
