//! What stands above the first position, and whether it has only one reading.

pub mod aligned;
mod blank_cells;
mod row_names;
mod titles;

use anyhow::{Result, bail};

use crate::input::formats::table::TableReader;
use crate::input::formats::table::cells::width;
use crate::input::formats::table::first_rows::{ParsedRow, are_numbered};
use crate::input::formats::table::header::{ColumnNames, PreambleLine};
use crate::input::grammar::Cursor;
use crate::input::{InputError, InputErrorKind, Line};
use crate::phrase::count;
use titles::TitleKind;

/// A header may have a line of units or a remark below it, but not a page of them.
const MOST_SAVED_LINES: usize = 4;

#[derive(Default)]
pub struct Preamble {
    pub titles: u64,
    first_line: u64,
    /// What the last title says, or why it cannot be used.
    pub table: Option<TableReader>,
    pub error: Option<InputError>,
    /// The line whose words a row might be aligned with.
    pub above: Vec<u8>,
    /// The last titles and comments.
    saved: Vec<SavedLine>,
}

struct SavedLine {
    number: u64,
    text: Vec<u8>,
    is_title: bool,
}

impl SavedLine {
    fn error(&self, kind: InputErrorKind) -> InputError {
        Line { number: self.number, text: &self.text }.error(kind)
    }
}

impl Preamble {
    pub fn add(&mut self, line: Line, title_or_header: Option<PreambleLine>) {
        // pandas prints the name of an index on its own line, left of the names of the columns.
        if line.text.trim_ascii_end().len() > Cursor::new(&self.above).at {
            self.above = line.text.to_vec();
        }
        if title_or_header.is_some() || Cursor::new(line.text).peek() == Some(b'#') {
            self.save(line, title_or_header.is_some());
        }
        let Some(title_or_header) = title_or_header else { return };
        if self.titles == 0 {
            self.first_line = line.number;
        }
        self.titles += 1;
        self.table = None;
        self.error = None;
        match title_or_header {
            PreambleLine::Title => {}
            PreambleLine::Header(table) => self.table = Some(table),
            PreambleLine::Unusable(kind) => self.error = Some(line.error(kind)),
        }
    }

    fn save(&mut self, line: Line, is_title: bool) {
        if self.saved.len() == MOST_SAVED_LINES {
            self.saved.remove(0);
        }
        self.saved.push(SavedLine { number: line.number, text: line.text.to_vec(), is_title });
    }

    pub fn is_empty(&self) -> bool {
        self.saved.is_empty()
    }

    /// Refuses a header that cannot be used, or a line that the first `rows` give two readings.
    pub fn check(&mut self, rows: &[ParsedRow]) -> Result<()> {
        let Some(first) = rows.first() else { return Ok(()) };
        // A lone `0` is a bad heap, except where pandas calls a column of lists so.
        let is_list = matches!(first.line.text, [b'"', b'[' | b'(', ..] | [b'[', ..]);
        if is_list && self.above == b"0" {
            self.error = None;
        }
        let last_title = self.saved.iter().rfind(|saved| saved.is_title);
        if last_title.is_some_and(|title| row_names::are_present(&title.text, rows)) {
            bail!(first.line.error(InputErrorKind::RowNames));
        }
        if last_title.is_some_and(|title| row_names::stand_under_a_gap(&title.text, rows)) {
            bail!(first.line.error(InputErrorKind::UNNAMED_INDEX));
        }
        if let Some(error) = self.error.clone() {
            bail!(error);
        }
        // A bad first row is refused with its own error, and no answer comes before it.
        if first.case.is_err() {
            return Ok(());
        }
        if let Some(table) = &self.table {
            blank_cells::check(table, rows)?;
        }
        let rows = &rows[..rows.iter().take_while(|row| row.is_data()).count()];
        match (&self.table, last_title) {
            (Some(table), Some(header)) => self.check_header(header, table, rows),
            _ => self.check_titles(rows),
        }
    }

    fn check_titles(&self, rows: &[ParsedRow]) -> Result<()> {
        for saved in self.saved.iter().rev() {
            match titles::classify(&saved.text, rows) {
                TitleKind::Title => {}
                TitleKind::HeaderOfHeaps => break,
                TitleKind::Ambiguous => bail!(saved.error(InputErrorKind::TitleOrHeader)),
            }
        }
        Ok(())
    }

    /// pandas' header `0,1,2` is also how it writes the heaps 1 and 2 in its row 0.
    fn check_header(
        &self,
        header: &SavedLine,
        table: &TableReader,
        rows: &[ParsedRow],
    ) -> Result<()> {
        if !matches!(header.text[..], [b'0', ..] | [b'"', b'0', ..]) {
            return Ok(());
        }
        let cells = width(&header.text, table.separator);
        let could_head_it = |title: &&SavedLine| {
            let names = ColumnNames::split(&title.text, table.separator);
            title.is_title
                && title.number < header.number
                && names.columns().len() > 1
                && names.width() == cells
        };
        if let Some(title) = self.saved.iter().rfind(could_head_it) {
            bail!(title.error(InputErrorKind::HeaderWithoutHeaps));
        }
        if are_numbered(rows) && rows.iter().all(|row| row.numbers() > 1) {
            bail!(header.error(InputErrorKind::HeaderOrRow));
        }
        Ok(())
    }

    /// What was skipped, if anything was.
    pub fn note(&self, name: &str) -> Option<String> {
        let skipped = count(self.titles, "title or header line");
        let columns = self.table.as_ref().map_or("", |table| &table.note);
        let note = format!("{name}:{}: skipped {skipped}{columns}", self.first_line);
        (self.titles > 0).then_some(note)
    }
}
