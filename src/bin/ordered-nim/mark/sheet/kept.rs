//! Reads an earlier sheet, after a teacher and a spreadsheet have had their way with it.
//!
//! It must be plainly one whole table: a header, and below it each `work` in its column. A digest
//! anywhere else shows that rows were moved or copied out of the table, perhaps with edits in them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::table::{self, MOST_CELLS, Record, SHRINK, Table};
use super::typed::{Typed, TypedMark};
use super::{COLUMNS, CSV, TEACHERS_COLUMNS, WORKBOOK, csv, workbook};
use crate::escape::escape_name;
use crate::mark::class::Student;
use crate::mark::submission::{Submission, WorkDigest};
use crate::output::cell;

const MOST_OWN_COLUMNS: usize = 1000;

#[derive(Debug, Default)]
pub struct KeptSheet {
    pub path: PathBuf,
    /// The names of the columns that the teacher added.
    pub own_columns: Vec<String>,
    pub rows: Vec<KeptRow>,
    /// Of each cell as `mark` wrote it. Only a workbook has them, unless their tab was deleted.
    pub(super) fingerprints: Option<HashSet<String>>,
    /// The place in `rows` of each work.
    places: HashMap<WorkDigest, usize>,
}

#[derive(Debug)]
pub struct KeptRow {
    /// Such as `line 3`.
    pub place: String,
    pub student: String,
    id: String,
    /// `None` in a row that the teacher added.
    pub(super) work: Option<WorkDigest>,
    /// The judge's mark, if the sheet has that column and the judge gave one.
    pub judge_passed: Option<bool>,
    pub typed: Typed,
    /// The column and the text of each cell that is not the teacher's to type into.
    pub(super) judges_cells: Vec<(&'static str, String)>,
}

pub fn is_a_workbook(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xlsx"))
}

impl KeptSheet {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(path, &table::read_file(path)?)
    }

    pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Self> {
        let (tables, fingerprints) = if is_a_workbook(path) {
            workbook::read(bytes)?
        } else if csv::was_opened_as_one_column(bytes) {
            bail!(
                "it was opened as a single column, and saved that way\n\
                 help: type your marks into {WORKBOOK}, and delete {CSV}"
            );
        } else {
            (vec![csv::read(bytes, |table| header_line(table).is_some())?], None)
        };
        let (table, start) = the_one_table(&tables)?;
        let header = &table.records[&start];
        let columns = Columns::of(table, start)?;
        let own_columns = columns.own.iter().map(|&column| text(header, column)).collect();
        let mut sheet =
            Self { path: path.to_owned(), own_columns, fingerprints, ..Self::default() };
        for (&line, record) in table.records.range(start..).filter(|(_, record)| *record != header)
        {
            let place = table.place(line);
            sheet.add(columns.row(record, &place).context(place)?)?;
        }
        Ok(sheet)
    }

    fn add(&mut self, row: KeptRow) -> Result<()> {
        if let Some(work) = &row.work {
            if let Some(first) = self.row_of(work) {
                ensure!(
                    first.typed == row.typed,
                    "{} and {} are for the same work, and disagree\nhelp: delete one of the two rows",
                    first.place,
                    row.place
                );
                return Ok(());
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

    /// After a sort of only some columns, a mark stands beside another student's `work`.
    pub fn ensure_rows_are_whole(&self, students: &[Student]) -> Result<()> {
        for student in students {
            let digest = Submission::of(student)?.digests()?.own;
            let Some(row) = self.row_of(&digest).filter(|row| !row.is_about(student)) else {
                continue;
            };
            // Two names with one id and the same files have one digest.
            let is_another = |other: &Student| other.id.is_empty() || other.id != student.id;
            ensure!(
                !students.iter().any(|other| is_another(other) && row.is_about(other)),
                "cannot keep the marks of {}: {} has the work of {} beside another's name\n\
                 help: undo the sort that left out some columns",
                escape_name(&self.path),
                row.place,
                student.who()
            );
        }
        Ok(())
    }
}

impl KeptRow {
    fn is_about(&self, student: &Student) -> bool {
        let is_shown_as = |text: &str, cell: &str| escape_name(text).trim() == cell;
        (is_shown_as(&student.id, &self.id) && is_shown_as(&student.name, &self.student))
            || student.other_ids.iter().any(|id| is_shown_as(id, &self.id))
    }
}

fn header_line(table: &Table) -> Option<usize> {
    let is_a_header = |record: &Record| {
        ["passed", "work"].iter().all(|name| !record.columns_named(name).is_empty())
    };
    table.records.iter().find(|(_, record)| is_a_header(record)).map(|(&line, _)| line)
}

fn has_a_digest(text: &str) -> bool {
    WorkDigest::all_in(text).next().is_some()
}

fn lines_with_a_digest(table: &Table) -> impl Iterator<Item = usize> {
    let has_one = |record: &Record| record.cells.values().any(|text| has_a_digest(text));
    table.records.iter().filter(move |(_, record)| has_one(record)).map(|(&line, _)| line)
}

/// The table of marks, and the line of its header.
fn the_one_table(tables: &[Table]) -> Result<(&Table, usize)> {
    let mut with_work = tables.iter().filter(|table| lines_with_a_digest(table).next().is_some());
    let (table, start) = with_work.find_map(|table| Some((table, header_line(table)?))).context(
        "no row names the columns passed and work, with students below it\n\
         help: give those columns their names back, or give the folder that mark wrote",
    )?;
    for other in tables {
        let is_outside = |&line: &usize| !std::ptr::eq(other, table) || line < start;
        if let Some(line) = lines_with_a_digest(other).find(is_outside) {
            bail!(
                "{} holds a student's work, outside the table that starts at {}\n\
                 help: keep one table, with the header at its top, and delete any copy of it",
                other.place(line),
                table.place(start)
            );
        }
    }
    let end = lines_with_a_digest(table).last().unwrap_or(start);
    let is_among_the_rows =
        |lines: &&RangeInclusive<usize>| start <= *lines.end() && *lines.start() <= end;
    if let Some(lines) = table.merged.iter().find(is_among_the_rows) {
        let place = table.place(*lines.start());
        bail!("{place} has merged cells\nhelp: unmerge them, and fill in each row by itself");
    }
    if let Some(place) = table.formula_without_value.map(|line| table.place(line)) {
        bail!(
            "a formula in {place} has no value\nhelp: open it in a spreadsheet, and save it again"
        );
    }
    Ok((table, start))
}

fn text(record: &Record, column: usize) -> String {
    cell::unguarded(record.cell(column)).trim().to_owned()
}

/// Where the columns are, since the teacher may move them.
struct Columns {
    by_name: Vec<(&'static str, usize)>,
    own: Vec<usize>,
}

impl Columns {
    /// `start` is the line of the header.
    fn of(table: &Table, start: usize) -> Result<Self> {
        let mut by_name: Vec<(&str, usize)> = Vec::new();
        for name in COLUMNS {
            match table.records[&start].columns_named(name)[..] {
                [] if TEACHERS_COLUMNS.contains(&name) => bail!(
                    "{} names no column {name}\nhelp: give that column its name back",
                    table.place(start)
                ),
                [] => {}
                [column] => by_name.push((name, column)),
                _ => bail!("two columns are called {name}\nhelp: give your own another name"),
            }
        }
        let records = table.records.range(start..).map(|(_, record)| record);
        let mut own: BTreeSet<usize> =
            records.flat_map(|record| record.cells.keys()).copied().collect();
        own.retain(|column| !by_name.iter().any(|(_, known)| known == column));
        ensure!(
            own.len() <= MOST_OWN_COLUMNS && own.len() * table.records.len() <= MOST_CELLS,
            "it has over {MOST_OWN_COLUMNS} columns or {MOST_CELLS} cells of your own\n{SHRINK}"
        );
        Ok(Self { by_name, own: Vec::from_iter(own) })
    }

    fn row(&self, record: &Record, place: &str) -> Result<KeptRow> {
        let cell = |name: &str| {
            let column = self.by_name.iter().find(|(known, _)| *known == name);
            column.map_or(String::new(), |&(_, column)| text(record, column))
        };
        let work = WorkDigest::parse(&cell("work"));
        for text in record.cells.values() {
            // A stray separator moves the `work` aside, and a stray quote swallows the rows below.
            let is_suspect = work.is_none() || text.contains(['\n', '\r']);
            ensure!(
                !(is_suspect && has_a_digest(text)),
                "its cells are not under their columns\n\
                 help: move them back; in a text editor, look for a stray quote or separator"
            );
            let is_short = text.encode_utf16().count() <= cell::MOST_LENGTH;
            ensure!(is_short, "a cell has over {} characters\nhelp: shorten it", cell::MOST_LENGTH);
        }
        ensure!(
            work.is_some() || cell("report").is_empty(),
            "it has lost its cell work, by which it is matched\nhelp: put that back, or delete the row"
        );
        let judge_passed = match TypedMark::of(&cell("judge_passed")).map(|mark| mark.number()) {
            Some(Some(1.0)) => Some(true),
            Some(Some(0.0)) => Some(false),
            // A row of the teacher's own may hold anything, such as a sum.
            Some(_) if work.is_some() => bail!(
                "judge_passed holds what the judge never writes\nhelp: put your mark into passed"
            ),
            _ => None,
        };
        let typed = Typed {
            mark: TypedMark::of(&cell("passed")).filter(|mark| !mark.agrees_with(judge_passed)),
            to_student: cell("to_student"),
            own_cells: self.own.iter().map(|&column| text(record, column)).collect(),
        };
        if work.is_some() {
            typed.ensure_fit_for_a_student()?;
        }
        let judges_columns = COLUMNS.into_iter().filter(|name| !TEACHERS_COLUMNS.contains(name));
        Ok(KeptRow {
            place: place.to_owned(),
            student: cell("student"),
            id: cell("id"),
            work,
            judge_passed,
            typed,
            judges_cells: judges_columns.map(|name| (name, cell(name))).collect(),
        })
    }
}
