use std::collections::HashSet;
use std::fmt::Display;
use std::io::{Cursor, Read};

use anyhow::{Result, anyhow, ensure};
use calamine::{Data, ExcelDateTime, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::FINGERPRINTS_TAB;
use crate::escape::{escape_name, escape_start};
use crate::mark::sheet::table::{MOST_BYTES, SHRINK, Size, Table, ensure_bytes_within};
use crate::output::cell;

/// A cell takes some 50 bytes of XML.
const MOST_UNPACKED_BYTES: u64 = 2 * MOST_BYTES;
const MOST_TABS: usize = 100;

/// The tabs that a teacher may have edited, and the fingerprints if their tab is still there.
pub fn read(bytes: &[u8]) -> Result<(Vec<Table>, Option<HashSet<String>>)> {
    // The sizes that a zip states may be false, so it is unpacked to see that it is small and whole.
    unpacked(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let tabs = workbook.sheets_metadata().iter().filter(|tab| tab.typ == SheetType::WorkSheet);
    let names: Vec<String> = tabs.map(|tab| tab.name.clone()).collect();
    ensure!(names.len() <= MOST_TABS, "it has over {MOST_TABS} tabs\n{SHRINK}");
    let size = &mut Size::default();
    let mut tables: Vec<Table> = Vec::new();
    let mut fingerprints: Option<HashSet<String>> = None;
    for name in names {
        let table = read_tab(&mut workbook, &name, size)?;
        if name == FINGERPRINTS_TAB {
            let records = table.records.into_values();
            fingerprints = Some(records.flat_map(|record| record.cells.into_values()).collect());
        } else {
            tables.push(table);
        }
    }
    Ok((tables, fingerprints))
}

/// All the parts of a zip, one after another.
pub fn unpacked(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let mut all: Vec<u8> = Vec::new();
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(not_a_workbook)?;
        let room = MOST_UNPACKED_BYTES + 1 - all.len() as u64;
        part.take(room).read_to_end(&mut all).map_err(not_a_workbook)?;
        ensure_bytes_within(all.len() as u64, MOST_UNPACKED_BYTES)?;
    }
    Ok(all)
}

/// Cell by cell, since a range would fill all the space up to the farthest one.
fn read_tab(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str, size: &mut Size) -> Result<Table> {
    let line = |row: u32| row as usize + 1;
    let mut table = Table { tab: Some(escape_name(name)), ..Table::default() };
    for range in workbook.merge_cells_by_sheet_name(name).map_err(not_a_workbook)? {
        table.merged.push(line(range.start.0)..=line(range.end.0));
    }
    let mut cells = workbook.worksheet_cells_reader(name).map_err(not_a_workbook)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(not_a_workbook)? {
        let (row, column) = cell.pos;
        let value = Data::from(cell.value);
        if cell.formula.is_some() && value == Data::Empty {
            table.formula_without_value.get_or_insert(line(row));
        }
        table.add(line(row), column as usize, &text(value), size)?;
    }
    Ok(table)
}

fn text(value: Data) -> String {
    match value {
        Data::Float(number) => cell::number_text(number),
        // The number of days behind a date must not pass for a mark.
        Data::DateTime(moment) => date_text(moment),
        Data::DateTimeIso(moment) => moment.replace('T', " "),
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

fn not_a_workbook(error: impl Display) -> anyhow::Error {
    anyhow!(
        "it is damaged, or no workbook ({})\n\
         help: save it again as an Excel workbook (.xlsx), without a password",
        escape_start(error.to_string().as_bytes(), 200)
    )
}
