//! The cells of a CSV file or of a workbook's tab, before their meaning is known.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, ensure};

/// Far more than any class needs. The judge's memory counts towards each solution's.
pub const MOST_BYTES: u64 = 16 << 20;
pub const MOST_CELLS: usize = 500_000;
pub const SHRINK: &str = "help: delete what is not about the marks, such as pictures or large tabs";

#[derive(Default)]
pub struct Table {
    /// Its name, escaped, if it is a workbook's.
    pub tab: Option<String>,
    /// By line, from 1.
    pub records: BTreeMap<usize, Record>,
    /// The lines of each range of merged cells.
    pub merged: Vec<RangeInclusive<usize>>,
    /// The first line with a formula that a script wrote, and no spreadsheet has worked out.
    pub formula_without_value: Option<usize>,
}

#[derive(Default, PartialEq, Eq)]
pub struct Record {
    /// By column. Only those that hold something, so a cell far away costs no more than a near one.
    pub cells: BTreeMap<usize, String>,
}

/// Of all the tables of one file.
#[derive(Default)]
pub struct Size {
    cells: usize,
    bytes: u64,
}

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure_bytes_within(bytes.len() as u64, MOST_BYTES)?;
    Ok(bytes)
}

pub fn ensure_bytes_within(bytes: u64, most: u64) -> Result<()> {
    ensure!(bytes <= most, "it holds over {} MB\n{SHRINK}", most >> 20);
    Ok(())
}

impl Table {
    pub fn add(&mut self, line: usize, column: usize, text: &str, size: &mut Size) -> Result<()> {
        // A workbook can use one long text in any number of cells.
        size.bytes += text.len() as u64;
        ensure_bytes_within(size.bytes, MOST_BYTES)?;
        if !text.trim().is_empty() {
            size.cells += 1;
            ensure!(size.cells <= MOST_CELLS, "it has over {MOST_CELLS} cells\n{SHRINK}");
            self.records.entry(line).or_default().cells.insert(column, text.to_owned());
        }
        Ok(())
    }

    pub fn place(&self, line: usize) -> String {
        match &self.tab {
            Some(tab) => format!("row {line} of the tab {tab}"),
            None => format!("line {line}"),
        }
    }
}

impl Record {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }

    /// Spelling only counts where it tells columns apart, as with a teacher's own `Late`.
    pub fn columns_named(&self, name: &str) -> Vec<usize> {
        let text = |column: usize| self.cell(column).trim();
        let is_alike = |&column: &usize| text(column).replace(' ', "_").eq_ignore_ascii_case(name);
        let mut columns: Vec<usize> = self.cells.keys().copied().filter(is_alike).collect();
        if columns.iter().any(|&column| text(column) == name) {
            columns.retain(|&column| text(column) == name);
        }
        columns
    }
}
