//! Why a sheet cannot be kept.

use std::io;
use std::path::PathBuf;

/// Each `line` is a CSV file's line or a workbook's row, from 1.
#[derive(Debug)]
pub enum SheetError {
    Unreadable(io::Error),
    TooManyBytes(u64),
    TooManyCells(usize),
    TooManyColumns(usize),
    CellTooLong {
        line: usize,
    },
    NotUtf8 {
        line: usize,
    },
    /// In the words of the zip reader or the workbook reader.
    NotAWorkbook(String),
    /// A script wrote the formula, and no spreadsheet has worked it out.
    FormulaWithoutValue {
        line: usize,
    },
    /// Each of these tabs of a workbook has the columns, and none has the usual name.
    SeveralTabs(Vec<String>),
    /// A spreadsheet took each line of the CSV file for one cell, and saved it so.
    OneColumn,
    NoHeader,
    /// The other columns are there, as in a sheet of release 1.1.0.
    NoWorkColumn,
    ColumnTwice(&'static str),
    /// The cells of this row have slipped from under their columns.
    BrokenRow {
        line: usize,
    },
    RowsDisagree {
        lines: [usize; 2],
    },
}

/// Why nothing can be kept from the sheet or folder that the teacher named.
#[derive(Debug)]
pub enum KeepError {
    Sheet(PathBuf, SheetError),
    /// The sheet beside the named one cannot be read, so it may hold anything.
    OtherSheet(PathBuf, SheetError),
    NoSheet,
    /// The folder holds a copy, such as `marks.ods`, which may be the one that was edited.
    Copy(PathBuf),
    /// For each sheet with edits that the other lacks: its path, and where they are.
    EditsWouldBeLost(Vec<(PathBuf, Vec<EditedCell>)>),
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EditedCell {
    pub student: String,
    pub column: String,
}
