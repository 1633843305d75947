//! A row of a CSV file or a workbook, before its columns are known.

use std::collections::BTreeMap;

use super::SheetError;
use crate::cell;

/// Far more than any class needs. The judge's memory counts towards each solution's.
pub const MOST_BYTES: u64 = 16 << 20;
pub const MOST_CELLS: usize = 500_000;

#[derive(Debug, Default)]
pub struct Record {
    /// From 1.
    pub line: usize,
    /// By column. Only those that hold something, so a cell far away costs no more than a near one.
    pub cells: BTreeMap<usize, String>,
}

/// Gathers a table's cells, within the limits.
#[derive(Default)]
pub struct Records {
    by_line: BTreeMap<usize, Record>,
    cells: usize,
    bytes: u64,
}

impl Records {
    pub fn add(&mut self, line: usize, column: usize, text: &str) -> Result<(), SheetError> {
        // A workbook can use one long text in any number of cells.
        self.bytes += text.len() as u64;
        if self.bytes > MOST_BYTES {
            return Err(SheetError::TooManyBytes(MOST_BYTES));
        }
        let text = cell::unguarded(text).trim().to_owned();
        if text.is_empty() {
            return Ok(());
        }
        self.cells += 1;
        if self.cells > MOST_CELLS {
            return Err(SheetError::TooManyCells(MOST_CELLS));
        }
        let record = self.by_line.entry(line).or_insert(Record { line, ..Record::default() });
        record.cells.insert(column, text);
        Ok(())
    }

    pub fn in_order(self) -> Vec<Record> {
        self.by_line.into_values().collect()
    }
}

impl Record {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }

    pub fn cells_at(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.cell(column).to_owned()).collect()
    }

    pub fn is_a_header(&self) -> bool {
        self.has_column("passed") && self.has_column("work")
    }

    pub fn has_column(&self, name: &str) -> bool {
        !self.columns_named(name).is_empty()
    }

    /// Spelling only counts where it tells columns apart, as with a teacher's own `Late`.
    pub fn columns_named(&self, name: &str) -> Vec<usize> {
        let is_alike = |&column: &usize| {
            let text = self.cell(column);
            text.len() == name.len() && text.replace(' ', "_").eq_ignore_ascii_case(name)
        };
        let mut columns: Vec<usize> = self.cells.keys().copied().filter(is_alike).collect();
        if columns.iter().any(|&column| self.cell(column) == name) {
            columns.retain(|&column| self.cell(column) == name);
        }
        columns
    }
}

/// Whether this one cell holds the whole header of the CSV file.
pub fn is_a_whole_header(cell: &str) -> bool {
    ["passed", "work"].iter().all(|name| cell.split(',').any(|part| part == *name))
}
