//! Reads an earlier sheet, after a teacher and a spreadsheet have had their way with it.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::COLUMNS;
use crate::homework::WorkDigest;

const SEPARATORS: [u8; 4] = *b",;\t|";
const MOST_BYTES: u64 = 16 << 20;

#[derive(Debug)]
pub struct KeptSheet {
    /// The names of the columns that the teacher added.
    pub own_columns: Vec<String>,
    rows: Vec<KeptRow>,
    /// The place in `rows` of each work.
    places: HashMap<WorkDigest, usize>,
}

#[derive(Debug)]
pub struct KeptRow {
    /// In the file, from 1.
    pub line: usize,
    pub student: String,
    pub passed: String,
    pub to_student: String,
    /// One for each of the teacher's own columns.
    pub own_cells: Vec<String>,
    /// `None` in a row that the teacher added.
    work: Option<WorkDigest>,
}

#[derive(Debug)]
pub enum SheetError {
    Unreadable(io::Error),
    TooLarge {
        most_bytes: u64,
    },
    NotUtf8 {
        line: usize,
    },
    NoHeader,
    /// It has the other columns, as a sheet of release 1.1.0 does.
    NoWorkColumn,
    ColumnTwice(&'static str),
    /// A `work` stands in another column, so the cells of this row have slipped.
    BrokenRow {
        line: usize,
    },
    RowsDisagree {
        lines: [usize; 2],
    },
}

/// The cells of one row of the file.
struct Record {
    line: usize,
    cells: Vec<String>,
}

impl KeptSheet {
    pub fn read(path: &Path) -> Result<Self, SheetError> {
        let mut bytes: Vec<u8> = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(SheetError::Unreadable)? as u64 > MOST_BYTES {
            return Err(SheetError::TooLarge { most_bytes: MOST_BYTES });
        }
        Self::parse(&bytes)
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, SheetError> {
        if let Err(error) = str::from_utf8(bytes) {
            let line = 1 + memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count();
            return Err(SheetError::NotUtf8 { line });
        }
        let Some(table) = table_with(bytes, ["passed", "work"]) else {
            let is_a_sheet = table_with(bytes, ["passed", "student"]).is_some();
            return Err(if is_a_sheet { SheetError::NoWorkColumn } else { SheetError::NoHeader });
        };
        let (header, records) = (&table[0], &table[1..]);
        let mut columns: HashMap<&str, usize> = HashMap::new();
        for name in COLUMNS {
            match header.columns_named(name)[..] {
                [] => {}
                [column] => drop(columns.insert(name, column)),
                _ => return Err(SheetError::ColumnTwice(name)),
            }
        }
        let filled: HashSet<usize> = table.iter().flat_map(Record::filled_columns).collect();
        let mut own: Vec<usize> = Vec::from_iter(&filled - &columns.values().copied().collect());
        own.sort_unstable();

        let mut sheet =
            Self { own_columns: header.cells_at(&own), rows: Vec::new(), places: HashMap::new() };
        for record in records.iter().filter(|record| record.cells != header.cells) {
            let cell = |name: &str| columns.get(name).map_or("", |&column| record.cell(column));
            let work = WorkDigest::parse(cell("work"));
            if record.has_slipped(work.is_some()) {
                return Err(SheetError::BrokenRow { line: record.line });
            }
            sheet.add(KeptRow {
                line: record.line,
                student: cell("student").trim().to_owned(),
                passed: cell("passed").trim().to_owned(),
                to_student: cell("to_student").trim().to_owned(),
                own_cells: record.cells_at(&own),
                work,
            })?;
        }
        Ok(sheet)
    }

    fn add(&mut self, row: KeptRow) -> Result<(), SheetError> {
        if let Some(work) = &row.work {
            if let Some(first) = self.row_of(work) {
                let agree = first.passed == row.passed
                    && first.to_student == row.to_student
                    && first.own_cells == row.own_cells;
                let lines = [first.line, row.line];
                return if agree { Ok(()) } else { Err(SheetError::RowsDisagree { lines }) };
            }
            self.places.insert(work.clone(), self.rows.len());
        }
        self.rows.push(row);
        Ok(())
    }

    pub fn row_of(&self, work: &WorkDigest) -> Option<&KeptRow> {
        self.places.get(work).map(|&place| &self.rows[place])
    }

    pub fn rows_apart_from(&self, works: &HashSet<WorkDigest>) -> Vec<&KeptRow> {
        let is_apart = |row: &&KeptRow| row.work.as_ref().is_none_or(|work| !works.contains(work));
        self.rows.iter().filter(is_apart).collect()
    }
}

/// The header that has these columns and the rows below it, under whichever separator shows one.
fn table_with(bytes: &[u8], names: [&str; 2]) -> Option<Vec<Record>> {
    let is_header =
        |record: &Record| names.iter().all(|name| !record.columns_named(name).is_empty());
    SEPARATORS.iter().find_map(|&separator| {
        let from_header = records(bytes, separator).skip_while(|record| !is_header(record));
        let table: Vec<Record> = from_header.collect();
        (!table.is_empty()).then_some(table)
    })
}

/// Those that are not empty.
fn records(bytes: &[u8], separator: u8) -> impl Iterator<Item = Record> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(bytes);
    // With rows of any length, UTF-8 in memory gives the reader no cause to fail.
    let records = reader.into_records().map_while(Result::ok).map(|record| {
        // The reader's position lies before any line ends that it then skips.
        let (byte, line) = record.position().map_or((0, 1), |at| (at.byte(), at.line()));
        let skipped = bytes[byte as usize..].iter().take_while(|byte| b"\r\n".contains(byte));
        let line = line as usize + skipped.filter(|&&byte| byte == b'\n').count();
        Record { line, cells: record.iter().map(str::to_owned).collect() }
    });
    records.filter(|record| record.filled_columns().next().is_some())
}

impl Record {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn cells_at(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.cell(column).trim().to_owned()).collect()
    }

    fn filled_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cell(column).trim().is_empty())
    }

    /// Spelling only counts where it tells columns apart, as with a teacher's own `Late`.
    fn columns_named(&self, name: &str) -> Vec<usize> {
        let text = |column: usize| self.cell(column).trim();
        let mut columns: Vec<usize> = self
            .filled_columns()
            .filter(|&column| text(column).replace(' ', "_").eq_ignore_ascii_case(name))
            .collect();
        if columns.iter().any(|&column| text(column) == name) {
            columns.retain(|&column| text(column) == name);
        }
        columns
    }

    /// A stray separator moves the `work` aside, and a stray quote swallows the rows below.
    fn has_slipped(&self, has_its_work: bool) -> bool {
        let suspects =
            self.cells.iter().filter(|cell| !has_its_work || cell.contains(['\n', '\r']));
        let mut words = suspects.flat_map(|cell| cell.split(|next: char| !next.is_alphanumeric()));
        words.any(|word| WorkDigest::parse(word).is_some())
    }
}
