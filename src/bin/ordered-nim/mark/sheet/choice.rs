//! Which sheet to keep. Whichever it is, no edit in it or beside it may be lost.
//!
//! After `--keep`, both sheets hold the teacher's earlier marks, so a difference alone does not
//! show which was edited. The workbook's fingerprints do: they say what both held at first.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::kept::{KeptSheet, is_a_workbook};
use super::typed::judges_fingerprint;
use super::{CSV, WORKBOOK, table, workbook};
use crate::escape::escape_name;
use crate::mark::out::ensure_finished;
use crate::mark::submission::WorkDigest;
use crate::output::wording::listing;

const MOST_NAMES: usize = 10;

/// `named` is a sheet, or the folder of an earlier marking.
pub fn to_keep(named: &Path) -> Result<KeptSheet> {
    choose(named).with_context(|| format!("cannot keep the marks of {}", escape_name(named)))
}

fn choose(named: &Path) -> Result<KeptSheet> {
    let (mut sheets, copies) = sheets_at(named)?;
    let fingerprints = sheets.iter().find_map(|sheet| sheet.fingerprints.clone());
    let can_tell_edits = fingerprints.is_some();
    let written = &fingerprints.unwrap_or_default();
    if let [first, second] = &sheets[..] {
        let edits = [edits_only_in(first, second, written), edits_only_in(second, first, written)];
        match edits {
            [None, None] => {}
            _ if !can_tell_edits => bail!(
                "{}\nhelp: without the hidden tab fingerprints, nothing shows which sheet you \
                 edited, so delete the other",
                Vec::from_iter(edits.into_iter().flatten()).join("\nand ")
            ),
            [_, None] => {}
            [None, _] if named.is_dir() => sheets.reverse(),
            [None, Some(edits)] => {
                bail!("{edits}\nhelp: keep that sheet, or delete it to drop them")
            }
            [Some(here), Some(there)] => bail!(
                "{there}\nand {here}\nhelp: copy them all into one of the two sheets, and delete the other"
            ),
        }
    }
    if let Some(edits) = copies.iter().find_map(|copy| edits_only_in(copy, &sheets[0], written)) {
        bail!(
            "{edits}\nhelp: give --keep the sheet that you want, or move that one out of the folder"
        );
    }
    for sheet in sheets.iter().chain(&copies) {
        ensure_judges_cells_stand(sheet, written).context(escape_name(&sheet.path))?;
    }
    Ok(sheets.swap_remove(0))
}

/// The named sheet or the workbook, then its twin if it has one. In a folder, also their copies.
fn sheets_at(named: &Path) -> Result<(Vec<KeptSheet>, Vec<KeptSheet>)> {
    let first = if named.is_dir() {
        ensure_finished(named)?;
        let first =
            [WORKBOOK, CSV].map(|name| named.join(name)).into_iter().find(|path| path.is_file());
        let first = first.with_context(|| {
            format!("it holds neither {WORKBOOK} nor {CSV}\nhelp: give the folder that mark wrote")
        })?;
        KeptSheet::read(&first).context(escape_name(&first))?
    } else {
        ensure_finished(&named.canonicalize()?.with_file_name(""))?;
        KeptSheet::read(named)?
    };
    let twin = first.path.with_extension(if is_a_workbook(&first.path) { "csv" } else { "xlsx" });
    let mut copies: Vec<PathBuf> = Vec::new();
    if named.is_dir() {
        copies.extend(fs::read_dir(named)?.flatten().map(|entry| entry.path()));
        copies.retain(|path| ![&first.path, &twin].contains(&path) && is_a_copy(path, &first));
        copies.sort();
    }
    let mut sheets = vec![first];
    if twin.is_file() {
        sheets.push(read_another(&twin)?);
    }
    Ok((sheets, copies.iter().map(|path| read_another(path)).collect::<Result<_>>()?))
}

fn read_another(path: &Path) -> Result<KeptSheet> {
    let name = escape_name(path);
    KeptSheet::read(path).with_context(|| {
        format!("{name} may hold edits, and cannot be read (move it away if it holds none)")
    })
}

/// Whatever its name and format, a copy holds some of the sheet's digests.
fn is_a_copy(path: &Path, sheet: &KeptSheet) -> bool {
    let Some(Ok(bytes)) = path.is_file().then(|| table::read_file(path)) else { return false };
    // Most formats are zips, and some write a NUL after each letter.
    let bytes = workbook::unpacked(&bytes).unwrap_or(bytes);
    let text = String::from_utf8_lossy(&bytes).replace('\0', "");
    WorkDigest::all_in(&text).any(|work| sheet.row_of(&work).is_some())
}

/// These cells are written afresh, so whatever was typed into one would be lost.
fn ensure_judges_cells_stand(sheet: &KeptSheet, written: &HashSet<String>) -> Result<()> {
    for row in &sheet.rows {
        let work = row.work.as_ref().map(ToString::to_string).unwrap_or_default();
        let was_written =
            |column: &str, text: &str| written.contains(&judges_fingerprint(&work, column, text));
        // Not every workbook has fingerprints of these cells.
        for (column, text) in row.judges_cells.iter().filter(|_| was_written("work", &work)) {
            ensure!(
                text.is_empty() || was_written(column, text),
                "{}: its cell {column} was changed, and would be lost\nhelp: undo that; if you typed \
                 there, move it into to_student or a column of your own",
                row.place
            );
        }
    }
    Ok(())
}

/// Names the cells that were filled, changed or emptied in `edited`, and not likewise in `other`.
fn edits_only_in(
    edited: &KeptSheet,
    other: &KeptSheet,
    written: &HashSet<String>,
) -> Option<String> {
    let (here, there) = (typed_cells(edited), typed_cells(other));
    let filled = here.iter().filter(|(cell, _)| !written.contains(*cell));
    let filled = filled.filter(|(cell, _)| !there.contains_key(*cell));
    let emptied = there.iter().filter(|(cell, _)| written.contains(*cell));
    let emptied = emptied.filter(|(cell, _)| !here.contains_key(*cell));
    let cells: BTreeSet<String> = filled.chain(emptied).map(|(_, name)| name.clone()).collect();
    let cells = listing(&Vec::from_iter(cells), MOST_NAMES);
    let sheet = escape_name(&edited.path);
    (!cells.is_empty()).then(|| format!("{sheet} holds edits that the other sheet lacks: {cells}"))
}

/// The student and the column of each, by its fingerprint.
fn typed_cells(sheet: &KeptSheet) -> HashMap<String, String> {
    let mut cells = HashMap::new();
    for row in &sheet.rows {
        let name = row.work.as_ref().map_or(row.student.clone(), ToString::to_string);
        for (column, fingerprint) in row.typed.fingerprints(&name, &sheet.own_columns) {
            cells.insert(fingerprint, escape_name(format!("{} ({column})", row.student)));
        }
    }
    cells
}
