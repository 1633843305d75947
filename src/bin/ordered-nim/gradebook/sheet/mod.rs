//! Reads an earlier sheet, after a teacher and a spreadsheet have had their way with it.

mod csv;
mod error;
mod record;
mod xlsx;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::COLUMNS;
use super::typed::{Typed, TypedMark};
use crate::cell;
use crate::escape::escape_name;
use crate::homework::{Student, WorkDigest};
pub use error::{EditedCell, KeepError, SheetError};
use record::{MOST_BYTES, MOST_CELLS, Record, is_a_whole_header};

const MOST_OWN_COLUMNS: usize = 1000;

#[derive(Debug, Default)]
pub struct KeptSheet {
    pub path: PathBuf,
    /// The names of the columns that the teacher added.
    pub own_columns: Vec<String>,
    pub rows: Vec<KeptRow>,
    /// Of each of the teacher's cells when `mark` wrote the sheet. Only a workbook has them.
    pub(super) fingerprints: HashSet<String>,
    /// The place in `rows` of each work.
    places: HashMap<WorkDigest, usize>,
}

#[derive(Debug)]
pub struct KeptRow {
    /// In the file, from 1.
    pub line: usize,
    pub student: String,
    id: String,
    /// `None` in a row that the teacher added.
    pub(super) work: Option<WorkDigest>,
    /// The judge's mark, if the sheet has that column and the judge gave one.
    pub judge_passed: Option<bool>,
    pub typed: Typed,
}

pub fn is_a_workbook(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xlsx"))
}

impl KeptSheet {
    pub fn read(path: &Path) -> Result<Self, SheetError> {
        let mut bytes: Vec<u8> = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(SheetError::Unreadable)? as u64 > MOST_BYTES {
            return Err(SheetError::TooManyBytes(MOST_BYTES));
        }
        Self::parse(path, &bytes)
    }

    pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Self, SheetError> {
        let (records, fingerprints) =
            if is_a_workbook(path) { xlsx::read(bytes)? } else { (csv::read(bytes)?, [].into()) };
        let Some(start) = records.iter().position(Record::is_a_header) else {
            return Err(why_no_header(&records));
        };
        let (header, below) = (&records[start], &records[start + 1..]);
        let columns = Columns::of(header, below)?;
        let mut sheet = Self {
            path: path.to_owned(),
            own_columns: header.cells_at(&columns.own),
            fingerprints,
            ..Self::default()
        };
        for record in below.iter().filter(|record| record.cells != header.cells) {
            sheet.add(columns.row(record)?)?;
        }
        Ok(sheet)
    }

    fn add(&mut self, row: KeptRow) -> Result<(), SheetError> {
        if let Some(work) = &row.work {
            if let Some(first) = self.row_of(work) {
                let agree = first.typed == row.typed;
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

    /// The student's row, whatever its work, unless several could be theirs.
    pub fn row_about(&self, student: &Student) -> Option<&KeptRow> {
        let mut rows = self.rows.iter().filter(|row| row.is_about(student));
        rows.next().filter(|_| rows.next().is_none())
    }
}

impl KeptRow {
    fn is_about(&self, student: &Student) -> bool {
        let is_shown_as = |text: &str, cell: &str| escape_name(text).trim() == cell;
        (is_shown_as(&student.id, &self.id) && is_shown_as(&student.name, &self.student))
            || student.other_ids.iter().any(|id| is_shown_as(id, &self.id))
    }
}

fn why_no_header(records: &[Record]) -> SheetError {
    if records.iter().flat_map(|record| record.cells.values()).any(|cell| is_a_whole_header(cell)) {
        SheetError::OneColumn
    } else if records.iter().any(|row| row.has_column("passed") && row.has_column("student")) {
        SheetError::NoWorkColumn
    } else {
        SheetError::NoHeader
    }
}

/// Where the columns are, since the teacher may move them.
struct Columns {
    by_name: HashMap<&'static str, usize>,
    own: Vec<usize>,
}

impl Columns {
    fn of(header: &Record, below: &[Record]) -> Result<Self, SheetError> {
        let mut by_name: HashMap<&str, usize> = HashMap::new();
        for name in COLUMNS {
            match header.columns_named(name)[..] {
                [] => {}
                [column] => drop(by_name.insert(name, column)),
                _ => return Err(SheetError::ColumnTwice(name)),
            }
        }
        let mut own: BTreeSet<usize> = BTreeSet::new();
        for record in [header].into_iter().chain(below) {
            own.extend(record.cells.keys());
            if record.cells.values().any(|text| text.encode_utf16().count() > cell::MOST_LENGTH) {
                return Err(SheetError::CellTooLong { line: record.line });
            }
        }
        own.retain(|column| !by_name.values().any(|known| known == column));
        if own.len() > MOST_OWN_COLUMNS {
            return Err(SheetError::TooManyColumns(MOST_OWN_COLUMNS));
        }
        if own.len() * below.len() > MOST_CELLS {
            return Err(SheetError::TooManyCells(MOST_CELLS));
        }
        Ok(Self { by_name, own: Vec::from_iter(own) })
    }

    fn row(&self, record: &Record) -> Result<KeptRow, SheetError> {
        let line = record.line;
        let cell = |name: &str| self.by_name.get(name).map_or("", |&column| record.cell(column));
        let work = WorkDigest::parse(cell("work"));
        if has_slipped(record, work.is_some()) {
            let is_one_cell = record.cells.len() == 1 && record.cell(0).contains(",w");
            return Err(if is_one_cell {
                SheetError::OneColumn
            } else {
                SheetError::BrokenRow { line }
            });
        }
        let judges = TypedMark::of(cell("judge_passed"));
        let judge_passed = match judges.as_ref().map(TypedMark::number) {
            None => None,
            Some(Some(1.0)) => Some(true),
            Some(Some(0.0)) => Some(false),
            // A row of the teacher's own may hold anything, such as a sum.
            Some(_) if work.is_none() => None,
            Some(_) => return Err(SheetError::BrokenRow { line }),
        };
        let mark = TypedMark::of(cell("passed")).filter(|mark| !mark.agrees_with(judge_passed));
        let typed = Typed {
            mark,
            to_student: cell("to_student").to_owned(),
            own_cells: record.cells_at(&self.own),
        };
        let (student, id) = (cell("student").to_owned(), cell("id").to_owned());
        Ok(KeptRow { line, student, id, work, judge_passed, typed })
    }
}

/// A stray separator moves the `work` aside, and a stray quote swallows the rows below.
fn has_slipped(record: &Record, has_its_work: bool) -> bool {
    let cells = record.cells.values();
    let suspects = cells.filter(|cell| !has_its_work || cell.contains(['\n', '\r']));
    let mut words = suspects.flat_map(|cell| cell.split(|next: char| !next.is_alphanumeric()));
    words.any(|word| WorkDigest::parse(word).is_some())
}
