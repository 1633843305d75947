//! The sheet of marks, as a CSV file and as a workbook.
//!
//! All that a teacher typed into an earlier sheet is used, or the sheet is refused.

mod choice;
pub mod csv;
mod kept;
mod row;
pub mod table;
#[cfg(test)]
mod tests;
mod typed;
mod workbook;

use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result};

use super::out::{CSV, OutFolder, WORKBOOK};
use crate::output::spreadsheet::csv_record;
pub use choice::to_keep;
pub use kept::{KeptRow, KeptSheet};
pub use row::{Row, digit};
pub use typed::TypedMark;

/// Columns keep their names and order, and new ones go last. The teacher's own columns follow.
const COLUMNS: [&str; 14] = [
    "student",
    "id",
    "verdict",
    "file",
    "language",
    "smallest",
    "reason",
    "report",
    "passed",
    "check",
    "late",
    "to_student",
    "work",
    "judge_passed",
];
/// Of those, the ones that the teacher may type into. The others are written afresh each time.
const TEACHERS_COLUMNS: [&str; 2] = ["passed", "to_student"];

pub struct SheetWriter<'a> {
    out: &'a OutFolder,
    /// Each row is written at once, so that an interruption keeps what is done.
    csv: File,
    /// With the teacher's own columns.
    header: Vec<String>,
    rows: Vec<Row<'a>>,
}

impl<'a> SheetWriter<'a> {
    pub fn create(out: &'a OutFolder, kept: Option<&KeptSheet>) -> Result<Self> {
        let mut header = COLUMNS.map(str::to_owned).to_vec();
        header.extend(kept.iter().flat_map(|sheet| sheet.own_columns.clone()));
        out.write(CSV, [csv::BYTE_ORDER_MARK, &csv_record(&header)?].concat())?;
        let csv = File::options().append(true).open(out.path.join(CSV))?;
        Ok(Self { out, csv, header, rows: Vec::new() })
    }

    pub fn add(&mut self, row: Row<'a>) -> Result<()> {
        let line = csv_record(&row.cells(self.header.len()))?;
        self.csv
            .write_all(&line)
            .with_context(|| format!("cannot write {}", self.out.shown(CSV)))?;
        self.rows.push(row);
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Row<'a>>> {
        self.out.write(WORKBOOK, workbook::write(&self.header, &self.rows)?)?;
        Ok(self.rows)
    }
}
