//! R's `write.table` starts each row with its name, and leaves that column out of the header.

use crate::input::formats::table::cells::{SEPARATORS, cells, is_quoted};
use crate::input::formats::table::first_rows::{ParsedRow, are_numbered};
use crate::input::formats::table::header::ColumnNames;
use crate::input::formats::table::names::suggests_layouts;
use crate::input::grammar::Cursor;
use crate::input::{InputErrorKind, LineError};

/// Whether each row has one cell more than the `header`, and that seems to be its first.
pub fn are_present(header: &[u8], rows: &[ParsedRow]) -> bool {
    let header = header.strip_prefix(b"# ").unwrap_or(header);
    let names = ColumnNames::of(header);
    match names.width() {
        // A single name does not show the separator.
        1 => SEPARATORS.into_iter().any(|separator| are_present_with(separator, header, rows)),
        _ => are_present_with(names.separator, header, rows),
    }
}

/// Whether the `header` names the layouts after a gap, below which the rows count 1, 2, 3.
pub fn stand_under_a_gap(header: &[u8], rows: &[ParsedRow]) -> bool {
    let names_layouts =
        ColumnNames::of(header).columns().first().is_some_and(|name| suggests_layouts(name));
    let sticks_out = |row: &ParsedRow| Cursor::new(row.line.text).at < Cursor::new(header).at;
    let can_spare_a_number =
        rows.iter().all(|row| row.numbers() > 1) && rows.iter().any(|row| row.numbers() > 2);
    names_layouts
        && rows.len() > 1
        && are_numbered(rows)
        && can_spare_a_number
        && rows.iter().all(sticks_out)
}

fn are_present_with(separator: u8, header: &[u8], rows: &[ParsedRow]) -> bool {
    let split = |text| cells(text, separator).unwrap_or_default();
    let names = split(header);
    let grid: Vec<Vec<Cursor>> = rows.iter().map(|row| split(row.line.text)).collect();
    let is_one_wider = grid.iter().all(|cells| cells.len() == names.len() + 1);
    let is_padded = grid.iter().filter_map(|cells| cells.last()).all(|last| last.peek().is_none());
    if !is_one_wider || is_padded || grid[0][0].at_bracket().is_some() {
        return false;
    }

    // Unless one of these holds, the spare cell may be an answer or a layout's second heap.
    let is_too_wide = |row: &ParsedRow| {
        matches!(row.case, Err(LineError { kind: InputErrorKind::WrongRowWidth(_), .. }))
    };
    let has_layout_cell = grid.iter().flat_map(|cells| &cells[1..]).any(has_several_numbers);
    let does_not_fit = has_layout_cell || rows.iter().any(is_too_wide);

    let is_text = |cell: &Cursor| is_quoted(rows[0].line.text, cell);
    if names.iter().all(|name| is_quoted(header, name)) && is_text(&grid[0][0]) {
        return does_not_fit || !grid[0].iter().all(is_text);
    }
    does_not_fit && rows.len() > 1 && are_numbered(rows)
}

fn has_several_numbers(cell: &Cursor) -> bool {
    let words = cell.rest().split(|byte| b" ,;[]{}()".contains(byte));
    let words: Vec<&[u8]> = words.filter(|word| !word.is_empty()).collect();
    words.len() > 1 && words.concat().iter().all(u8::is_ascii_digit)
}
