//! A name can mislead: `heaps` may be their number, and `position` a rank. So no column is left
//! out that could be the layouts as well as the one that is read.

use anyhow::Result;
use ordered_nim::Position;

use super::cells::is_quoted;
use super::first_rows::ParsedRow;
use super::{CandidateColumn, TableReader, read_layout_cell};
use crate::input::grammar::Cursor;
use crate::input::{Case, InputErrorKind, Limits, Line, LineError};

/// Looks for a second column of layouts: in the first rows, and then for as long as the layouts
/// are lone numbers.
#[derive(Default)]
pub struct CandidateCheck {
    is_on: bool,
}

impl CandidateCheck {
    pub fn new(table: Option<&TableReader>, rows: &[ParsedRow]) -> Result<Self> {
        let Some(table) = table.filter(|table| !table.candidates.is_empty()) else {
            return Ok(Self::default());
        };
        let is_settled = rows.iter().any(|row| is_settled_by(table, row.line));
        for ParsedRow { line, case } in rows {
            let Ok(case) = case else { continue };
            check_cells(table, *line, case, is_settled).map_err(|error| line.locate(error))?;
        }
        Ok(Self { is_on: table.whole_layout && !is_settled })
    }

    #[inline]
    pub fn check_row(
        &mut self,
        table: Option<&TableReader>,
        line: Line,
        case: &Case,
    ) -> Result<()> {
        let Some(table) = table.filter(|_| self.is_on) else { return Ok(()) };
        let is_settled = is_settled_by(table, line);
        self.is_on = !is_settled;
        Ok(check_cells(table, line, case, is_settled).map_err(|error| line.locate(error))?)
    }
}

/// Whether the row shows that the column which is read holds layouts, not just numbers.
fn is_settled_by(table: &TableReader, line: Line) -> bool {
    let cells = table.split(line).unwrap_or_default();
    let Some(cell) = cells.get(table.heaps[0]) else { return false };
    // Under `heaps,stones`, either column could own the middle of `2,1,2`.
    let is_spread = cell.rest().contains(&table.separator) && !is_quoted(line.text, cell);
    let is_ambiguous = is_spread
        && cell.at_number()
        && table.candidates.iter().any(|candidate| candidate.has_layout_name);
    table.whole_layout && is_list(cell) && !is_ambiguous
}

/// Refuses the row if another of its cells could be the layout.
fn check_cells(
    table: &TableReader,
    line: Line,
    case: &Case,
    is_settled: bool,
) -> Result<(), LineError> {
    let cells = table.split(line)?;
    let holds_heaps =
        |candidate: &CandidateColumn| cells.get(candidate.column).and_then(position).is_some();
    let lacks_lists = table.whole_layout && !is_settled;
    for (at, candidate) in table.candidates.iter().enumerate() {
        let Some(cell) = cells.get(candidate.column) else { break };
        let Some(other) = position(cell) else { continue };
        let next = table.candidates.get(at + 1).filter(|next| next.column == candidate.column + 1);
        let starts_a_run = lacks_lists && next.is_some_and(holds_heaps);
        if other == case.position && !starts_a_run {
            continue;
        }
        let could_be_layout = if lacks_lists {
            is_list(cell) || starts_a_run || candidate.has_layout_name
        } else {
            is_list(cell) && !could_be_decimal(cell) && (candidate.has_layout_name || !is_settled)
        };
        if could_be_layout {
            return Err(InputErrorKind::TwoLayoutColumns(table.heaps[0] + 1, candidate.column + 1)
                .at(cell.at));
        }
    }
    Ok(())
}

fn position(cell: &Cursor) -> Option<Position> {
    read_layout_cell(*cell, &Limits::TOOL).ok()
}

/// Whether a cell holds a layout that is more than one number.
fn is_list(cell: &Cursor) -> bool {
    position(cell).is_some_and(|position| {
        let heaps = position.layouts().iter().flat_map(|layout| layout.heaps());
        heaps.count() > 1 || cell.at_bracket().is_some()
    })
}

/// As a score of `7,5` is.
fn could_be_decimal(cell: &Cursor) -> bool {
    cell.rest().iter().filter(|byte| !byte.is_ascii_digit()).eq(b",")
}
