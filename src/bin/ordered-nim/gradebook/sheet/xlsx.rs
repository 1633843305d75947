//! The rows of a workbook's tab of marks.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, ExcelDateTime, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::SheetError;
use super::record::{MOST_BYTES, Record, Records};
use crate::cell;
use crate::gradebook::{FINGERPRINTS_TAB, MARKS_TAB};

/// A cell takes some 50 bytes of XML.
const MOST_UNPACKED_BYTES: u64 = 2 * MOST_BYTES;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The rows, and the fingerprints of what the teacher's cells held when `mark` wrote them.
pub fn read(bytes: &[u8]) -> Result<(Vec<Record>, HashSet<String>), SheetError> {
    ensure_small_and_whole(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let tabs = workbook.sheets_metadata().iter().filter(|tab| tab.typ == SheetType::WorkSheet);
    let names: Vec<String> = tabs.map(|tab| tab.name.clone()).collect();
    let marks = tab_of_marks(&mut workbook, &names)?;
    if let Some(line) = marks.formula_without_value {
        return Err(SheetError::FormulaWithoutValue { line });
    }
    let mut fingerprints: HashSet<String> = HashSet::new();
    if names.iter().any(|name| name == FINGERPRINTS_TAB) {
        let records = Tab::read(&mut workbook, FINGERPRINTS_TAB)?.records;
        fingerprints.extend(records.into_iter().flat_map(|record| record.cells.into_values()));
    }
    Ok((marks.records, fingerprints))
}

/// A workbook is a zip. The sizes that it states may be false, so each part is unpacked to see.
fn ensure_small_and_whole(bytes: &[u8]) -> Result<(), SheetError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let mut unpacked = 0;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(not_a_workbook)?;
        let mut start = part.take(MOST_UNPACKED_BYTES + 1 - unpacked);
        unpacked += io::copy(&mut start, &mut io::sink()).map_err(not_a_workbook)?;
        if unpacked > MOST_UNPACKED_BYTES {
            return Err(SheetError::TooManyBytes(MOST_UNPACKED_BYTES));
        }
    }
    Ok(())
}

/// The tab with the usual name or, if that was renamed, the only one with the columns.
fn tab_of_marks(workbook: &mut Workbook, names: &[String]) -> Result<Tab, SheetError> {
    const MOST_TABS: usize = 100;
    if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(MARKS_TAB)) {
        return Tab::read(workbook, name);
    }
    if names.len() > MOST_TABS {
        return Err(SheetError::SeveralTabs(names.to_vec()));
    }
    let mut fitting: Vec<String> = Vec::new();
    for name in names {
        if Tab::read(workbook, name)?.records.iter().any(Record::is_a_header) {
            fitting.push(name.clone());
        }
    }
    match &fitting[..] {
        [] => Err(SheetError::NoHeader),
        [only] => Tab::read(workbook, only),
        _ => Err(SheetError::SeveralTabs(fitting)),
    }
}

struct Tab {
    records: Vec<Record>,
    /// The first line that has one.
    formula_without_value: Option<usize>,
}

impl Tab {
    /// Cell by cell, since a range would fill all the space up to the farthest one.
    fn read(workbook: &mut Workbook, name: &str) -> Result<Self, SheetError> {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(not_a_workbook)?;
        let mut records = Records::default();
        let mut formula_without_value = None;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(not_a_workbook)? {
            let (row, column) = cell.pos;
            let line = row as usize + 1;
            let value = Data::from(cell.value);
            if cell.formula.is_some() && value == Data::Empty {
                formula_without_value.get_or_insert(line);
            }
            records.add(line, column as usize, &text(value))?;
        }
        Ok(Self { records: records.in_order(), formula_without_value })
    }
}

fn text(value: Data) -> String {
    match value {
        Data::Float(number) => cell::number_text(number),
        // The number of days behind a date must not pass for a mark.
        Data::DateTime(moment) => date_text(moment),
        value => value.to_string(),
    }
}

fn date_text(moment: ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let seconds = (days.abs() * 86_400.0).round() as u64;
        let sign = if days < 0.0 { "-" } else { "" };
        return format!("{sign}{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if days.fract() == 0.0 { date } else { format!("{date} {hour:02}:{minute:02}:{second:02}") }
}

fn not_a_workbook(error: impl Display) -> SheetError {
    SheetError::NotAWorkbook(error.to_string())
}
