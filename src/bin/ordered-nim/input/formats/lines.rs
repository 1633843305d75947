//! The `lines` format: perhaps some titles and a header, then one position per line.

use anyhow::{Result, bail};

use super::aligned;
use super::codeforces::Shadow;
use super::header::{self, Heading};
use super::table::Table;
use crate::input::grammar::{Cursor, line};
use crate::input::scan::{Count, Scanner};
use crate::input::{Cause, Line, Options, Refusal, Sink, Text};
use crate::phrase::count;

const CODEFORCES_NOTE: &str =
    "this starts like Codeforces input; if it is, use --format codeforces";

/// Returns whether there was any position.
pub fn read(text: &mut Text, options: Options, sink: &mut impl Sink) -> Result<bool> {
    let name = text.source.name.clone();
    let limits = options.limits;
    let mut top = Top::default();
    let mut found_any = false;
    let mut scanner = options.scan.map(Scanner::new);
    let mut shadow = Shadow::new(options.format.is_none() && !options.needs_answers);

    while let Some(line) = text.line(|| sink.flush())? {
        let table = top.table.as_ref();
        let read = table.map_or_else(|| line::read(line, limits), |table| table.read(line, limits));
        let case = read.transpose();
        if !found_any {
            let heading = match case {
                Some(Ok(_)) => None,
                _ if top.titles == 0 && line.text == b"0" => Some(Err(Cause::ZERO)),
                _ => header::read(line.text, table),
            };
            let may_be_row = case.is_some() && (heading.is_none() || table.is_some());
            if may_be_row && let Some(cause) = aligned::doubt(&top.above, line.text, table) {
                bail!(line.refuse(cause.at(0)));
            }
            if case.is_none() || heading.is_some() {
                top.add(line, heading);
                continue;
            }
            top.close(line, &name, sink)?;
        }
        let Some(case) = case else { continue };
        found_any = true;
        let case = case.map_err(|fault| line.refuse(fault))?;
        let starts_like_codeforces = shadow.follow(line);
        if starts_like_codeforces {
            sink.note(CODEFORCES_NOTE.to_owned())?;
        }
        sink.case(&case)?;
        // The scanner would hide lines from the shadow, and knows no columns.
        let is_plain = top.table.as_ref().is_none_or(|table| table.is_plain);
        if let Some(scanner) = scanner.as_mut().filter(|_| is_plain && !shadow.is_following()) {
            sink.winners(scanner.take(text, top.table.as_ref().map_or(Count::Any, Count::Under)))?;
        }
    }
    if shadow.is_whole() {
        sink.note(CODEFORCES_NOTE.to_owned())?;
    }
    top.refusal.map_or(Ok(found_any), |refusal| bail!(refusal))
}

/// What stands above the first position.
#[derive(Default)]
struct Top {
    titles: u64,
    first_line: u64,
    /// What the last title says, or why it cannot be used.
    table: Option<Table>,
    refusal: Option<Refusal>,
    /// The line whose words a row might be aligned with.
    above: Vec<u8>,
}

impl Top {
    fn add(&mut self, line: Line, heading: Option<Heading>) {
        // pandas prints the name of an index on its own line, left of the names of the columns.
        if line.text.trim_ascii_end().len() > Cursor::new(&self.above).at {
            self.above = line.text.to_vec();
        }
        let Some(heading) = heading else { return };
        self.first_line = if self.titles == 0 { line.number } else { self.first_line };
        self.titles += 1;
        self.refusal = heading.as_ref().err().map(|cause| line.refuse(cause.at(0)));
        self.table = heading.ok().flatten();
    }

    /// Before the first `row`, notes what was skipped, or refuses the header.
    fn close(&mut self, row: Line, name: &str, sink: &mut impl Sink) -> Result<()> {
        // A lone `0` is a bad heap, except where pandas calls a column of lists so.
        let is_list = matches!(row.text, [b'"', b'[' | b'(', ..] | [b'[', ..]);
        if is_list && self.above == b"0" {
            self.refusal = None;
        }
        if let Some(refusal) = self.refusal.clone() {
            bail!(refusal);
        }
        let skipped = count(self.titles, "title or header line");
        let columns = self.table.as_ref().map_or("", |table| &table.note);
        let note = format!("{name}:{}: skipped {skipped}{columns}", self.first_line);
        if self.titles > 0 { sink.note(note) } else { Ok(()) }
    }
}
