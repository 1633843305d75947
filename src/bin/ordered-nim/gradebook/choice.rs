//! Which of the two sheets to keep. Whichever it is, no edit in the other may be lost.
//!
//! After `--keep`, both sheets hold the teacher's earlier marks, so a difference alone does not
//! show which was edited. The workbook's fingerprints do: they say what both held at first.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::sheet::{EditedCell, KeepError, KeptSheet, SheetError, is_a_workbook};
use super::{CSV, MARKS_TAB, WORKBOOK};

/// `path` is a sheet, or the folder of an earlier marking.
pub fn sheet_to_keep(path: &Path) -> Result<KeptSheet, KeepError> {
    let is_a_folder = path.is_dir();
    let first = if is_a_folder { first_sheet_in(path)? } else { path.to_owned() };
    let second = first.with_extension(if is_a_workbook(&first) { "csv" } else { "xlsx" });
    let first = KeptSheet::read(&first).map_err(|error| KeepError::Sheet(first, error))?;
    if !second.is_file() {
        return Ok(first);
    }
    let second = KeptSheet::read(&second).map_err(|error| KeepError::OtherSheet(second, error))?;

    let written = &first.fingerprints | &second.fingerprints;
    let only_in_first = edits_only_in(&first, &second, &written);
    let only_in_second = edits_only_in(&second, &first, &written);
    if only_in_second.is_empty() {
        return Ok(first);
    }
    if only_in_first.is_empty() && is_a_folder {
        return Ok(second);
    }
    let mut edits = vec![(second.path, only_in_second), (first.path, only_in_first)];
    edits.retain(|(_, cells)| !cells.is_empty());
    Err(KeepError::EditsWouldBeLost(edits))
}

fn first_sheet_in(folder: &Path) -> Result<PathBuf, KeepError> {
    let unreadable = |error| KeepError::Sheet(folder.to_owned(), SheetError::Unreadable(error));
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let was_written = [WORKBOOK, CSV].contains(&&*name) || name.ends_with(".txt");
        if name.starts_with(MARKS_TAB) && !was_written {
            return Err(KeepError::Copy(entry.path()));
        }
    }
    let mut sheets = [WORKBOOK, CSV].into_iter().map(|name| folder.join(name));
    sheets.find(|sheet| sheet.is_file()).ok_or(KeepError::NoSheet)
}

/// The cells that were filled, changed or emptied in `edited`, and not likewise in `other`.
fn edits_only_in(
    edited: &KeptSheet,
    other: &KeptSheet,
    written: &HashSet<String>,
) -> Vec<EditedCell> {
    let (here, there) = (typed_cells(edited), typed_cells(other));
    let filled = here.iter().filter(|(cell, _)| !written.contains(*cell));
    let filled = filled.filter(|(cell, _)| !there.contains_key(*cell));
    let emptied = there.iter().filter(|(cell, _)| written.contains(*cell));
    let emptied = emptied.filter(|(cell, _)| !here.contains_key(*cell));
    let places: BTreeSet<(&str, &str)> = filled.chain(emptied).map(|(_, &place)| place).collect();
    let cell = |(student, column): (&str, &str)| EditedCell {
        student: student.to_owned(),
        column: column.to_owned(),
    };
    places.into_iter().map(cell).collect()
}

/// The student and the column of each, by its fingerprint.
fn typed_cells(sheet: &KeptSheet) -> HashMap<String, (&str, &str)> {
    let mut cells = HashMap::new();
    for row in &sheet.rows {
        let name = row.work.as_ref().map_or(row.student.clone(), ToString::to_string);
        for (column, fingerprint) in row.typed.fingerprints(&name, &sheet.own_columns) {
            cells.insert(fingerprint, (&*row.student, column));
        }
    }
    cells
}
