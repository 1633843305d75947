//! What stands above the first position, and whether it has only one reading.

use anyhow::{Result, bail};

use super::cells::width;
use super::header::{Heading, Names};
use super::sample::{Row, are_numbered};
use super::table::Table;
use super::titles::Reading;
use super::{blanks, row_names, titles};
use crate::input::grammar::Cursor;
use crate::input::{Cause, Line, Refusal};
use crate::phrase::count;

/// A header may have a line of units or a remark below it, but not a page of them.
const MOST_KEPT_LINES: usize = 4;

#[derive(Default)]
pub struct Top {
    pub titles: u64,
    first_line: u64,
    /// What the last title says, or why it cannot be used.
    pub table: Option<Table>,
    pub refusal: Option<Refusal>,
    /// The line whose words a row might be aligned with.
    pub above: Vec<u8>,
    /// The last titles and comments.
    kept: Vec<Kept>,
}

struct Kept {
    number: u64,
    text: Vec<u8>,
    is_title: bool,
}

impl Kept {
    fn refuse(&self, cause: Cause) -> Refusal {
        Line { number: self.number, text: &self.text }.refuse(cause.at(0))
    }
}

impl Top {
    pub fn add(&mut self, line: Line, heading: Option<Heading>) {
        // pandas prints the name of an index on its own line, left of the names of the columns.
        if line.text.trim_ascii_end().len() > Cursor::new(&self.above).at {
            self.above = line.text.to_vec();
        }
        if heading.is_some() || Cursor::new(line.text).peek() == Some(b'#') {
            self.keep(line, heading.is_some());
        }
        let Some(heading) = heading else { return };
        if self.titles == 0 {
            self.first_line = line.number;
        }
        self.titles += 1;
        self.refusal = heading.as_ref().err().map(|cause| line.refuse(cause.at(0)));
        self.table = heading.ok().flatten();
    }

    fn keep(&mut self, line: Line, is_title: bool) {
        if self.kept.len() == MOST_KEPT_LINES {
            self.kept.remove(0);
        }
        self.kept.push(Kept { number: line.number, text: line.text.to_vec(), is_title });
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// Refuses a header that cannot be used, or a line that the first `rows` give two readings.
    pub fn check(&mut self, rows: &[Row]) -> Result<()> {
        let Some(first) = rows.first() else { return Ok(()) };
        // A lone `0` is a bad heap, except where pandas calls a column of lists so.
        let is_list = matches!(first.line.text, [b'"', b'[' | b'(', ..] | [b'[', ..]);
        if is_list && self.above == b"0" {
            self.refusal = None;
        }
        let last_title = self.kept.iter().rfind(|kept| kept.is_title);
        if last_title.is_some_and(|title| row_names::are_present(&title.text, rows)) {
            bail!(first.line.refuse(Cause::RowNames.at(0)));
        }
        if last_title.is_some_and(|title| row_names::stand_under_a_gap(&title.text, rows)) {
            bail!(first.line.refuse(Cause::INDEX.at(0)));
        }
        if let Some(refusal) = self.refusal.clone() {
            bail!(refusal);
        }
        // A bad first row is refused with its own cause, and no answer comes before it.
        if first.case.is_err() {
            return Ok(());
        }
        if let Some(table) = &self.table {
            blanks::check(table, rows)?;
        }
        let rows = &rows[..rows.iter().take_while(|row| row.is_data()).count()];
        match (&self.table, last_title) {
            (Some(table), Some(header)) => self.check_header(header, table, rows),
            _ => self.check_titles(rows),
        }
    }

    fn check_titles(&self, rows: &[Row]) -> Result<()> {
        for kept in self.kept.iter().rev() {
            match titles::reading(&kept.text, rows) {
                Reading::Remark => {}
                Reading::OnlyHeaps => break,
                Reading::Doubtful => bail!(kept.refuse(Cause::TitleOrHeader)),
            }
        }
        Ok(())
    }

    /// pandas' header `0,1,2` is also how it writes the heaps 1 and 2 in its row 0.
    fn check_header(&self, header: &Kept, table: &Table, rows: &[Row]) -> Result<()> {
        if !matches!(header.text[..], [b'0', ..] | [b'"', b'0', ..]) {
            return Ok(());
        }
        let cells = width(&header.text, table.separator);
        let could_head_it = |title: &&Kept| {
            let names = Names::split(&title.text, table.separator);
            title.is_title
                && title.number < header.number
                && names.columns().len() > 1
                && names.width() == cells
        };
        if let Some(title) = self.kept.iter().rfind(could_head_it) {
            bail!(title.refuse(Cause::Header));
        }
        if are_numbered(rows) && rows.iter().all(|row| row.numbers() > 1) {
            bail!(header.refuse(Cause::HeaderOrRow));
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
