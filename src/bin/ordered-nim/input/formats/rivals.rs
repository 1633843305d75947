//! A name can mislead: `heaps` may be their number, and `position` a rank. So no column is left
//! out that could be the layouts as well as the one that is read.

use anyhow::Result;
use ordered_nim::Position;

use super::cells::is_quoted;
use super::sample::Row;
use super::table::{Rival, Table, read_layout_cell};
use crate::input::grammar::Cursor;
use crate::input::{Case, Cause, Fault, Limits, Line};

/// Looks for a rival in the first rows, and then for as long as the layouts are lone numbers.
#[derive(Default)]
pub struct Watch {
    is_on: bool,
}

impl Watch {
    pub fn new(table: Option<&Table>, rows: &[Row]) -> Result<Self> {
        let Some(table) = table.filter(|table| !table.rivals.is_empty()) else {
            return Ok(Self::default());
        };
        let is_settled = rows.iter().any(|row| is_settled_by(table, row.line));
        for Row { line, case } in rows {
            let Ok(case) = case else { continue };
            check(table, *line, case, is_settled).map_err(|fault| line.refuse(fault))?;
        }
        Ok(Self { is_on: table.whole_layout && !is_settled })
    }

    #[inline]
    pub fn follow(&mut self, table: Option<&Table>, line: Line, case: &Case) -> Result<()> {
        let Some(table) = table.filter(|_| self.is_on) else { return Ok(()) };
        let is_settled = is_settled_by(table, line);
        self.is_on = !is_settled;
        Ok(check(table, line, case, is_settled).map_err(|fault| line.refuse(fault))?)
    }
}

/// Whether the row shows that the column which is read holds layouts, not just numbers.
fn is_settled_by(table: &Table, line: Line) -> bool {
    let cells = table.split(line).unwrap_or_default();
    let Some(cell) = cells.get(table.heaps[0]) else { return false };
    // Under `heaps,stones`, either column could own the middle of `2,1,2`.
    let is_spread = cell.rest().contains(&table.separator) && !is_quoted(line.text, cell);
    let is_contested =
        is_spread && cell.at_number() && table.rivals.iter().any(|rival| rival.is_namesake);
    table.whole_layout && is_list(cell) && !is_contested
}

/// Refuses the row if another of its cells could be the layout.
fn check(table: &Table, line: Line, case: &Case, is_settled: bool) -> Result<(), Fault> {
    let cells = table.split(line)?;
    let holds_heaps = |rival: &Rival| cells.get(rival.column).and_then(position).is_some();
    let lacks_lists = table.whole_layout && !is_settled;
    for (at, rival) in table.rivals.iter().enumerate() {
        let Some(cell) = cells.get(rival.column) else { break };
        let Some(other) = position(cell) else { continue };
        let next = table.rivals.get(at + 1).filter(|next| next.column == rival.column + 1);
        let starts_a_run = lacks_lists && next.is_some_and(holds_heaps);
        if other == case.position && !starts_a_run {
            continue;
        }
        let could_be_layout = if lacks_lists {
            is_list(cell) || starts_a_run || rival.is_namesake
        } else {
            is_list(cell) && !could_be_decimal(cell) && (rival.is_namesake || !is_settled)
        };
        if could_be_layout {
            return Err(Cause::Rival(table.heaps[0] + 1, rival.column + 1).at(cell.at));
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
