//! The `lines` format: perhaps some titles and a header, then one position per line.

use anyhow::{Result, bail};

use super::codeforces::Shadow;
use super::header::{self, Heading};
use super::table::Table;
use crate::input::grammar::line;
use crate::input::scan::{Count, Scanner};
use crate::input::{Limits, Refusal, Sink, Text};
use crate::phrase::count;

const CODEFORCES_NOTE: &str =
    "this starts like Codeforces input; if it is, use --format codeforces";
const MOST_NAMED_COLUMNS: usize = 12;

/// Returns whether there was any position. `guessed` asks for a note on Codeforces-like input.
pub fn read(
    text: &mut Text,
    limits: &'static Limits,
    guessed: bool,
    mut scanner: Option<Scanner>,
    sink: &mut impl Sink,
) -> Result<bool> {
    let name = text.source.name.clone();
    let mut top = Top { titles: 0, first_line: 0, table: Ok(None) };
    let mut shadow = Shadow::new(guessed);
    let mut found_any = false;

    while let Some(line) = text.line(|| sink.flush())? {
        let table = top.table.as_ref().ok().and_then(Option::as_ref);
        let read = table.map_or_else(|| line::read(line, limits), |table| table.read(line, limits));
        if !found_any && !matches!(read, Ok(Some(_))) {
            // Under a header, only another can replace it; or a title, if rows start with heaps.
            let counts = |heading: &Heading| match heading {
                Heading::Header(_) => true,
                Heading::Title => table.is_none_or(|table| table.is_plain),
                Heading::Faint(_) | Heading::Unusable(_) => table.is_none(),
            };
            if let Some(heading) = header::read(line.text).filter(counts) {
                top.first_line = if top.titles == 0 { line.number } else { top.first_line };
                top.titles += 1;
                top.table = match heading {
                    Heading::Title => Ok(None),
                    Heading::Header(table) | Heading::Faint(table) => Ok(Some(table)),
                    Heading::Unusable(fault) => Err(line.refuse(fault)),
                };
                continue;
            }
        }
        let Some(case) = read.transpose() else { continue };
        if !found_any && top.titles > 0 {
            sink.note(format!("{name}:{}", top.note()?))?;
        }
        found_any = true;
        let case = case.map_err(|fault| line.refuse(fault))?;
        if shadow.opens_with(line) {
            sink.note(CODEFORCES_NOTE.to_owned())?;
        }
        sink.case(&case)?;
        // The scanner would hide lines from the shadow, and knows no columns.
        if let Some(scanner) = &mut scanner
            && !shadow.is_following()
            && table.is_none_or(|table| table.is_plain)
        {
            let count = table.map_or(Count::Any, |table| Count::Columns {
                most: table.most_heaps(),
                commas: !table.commas_are_within_cells(),
            });
            sink.winners(scanner.take(text, count))?;
        }
    }
    if shadow.is_whole() {
        sink.note(CODEFORCES_NOTE.to_owned())?;
    }
    top.table?;
    Ok(found_any)
}

/// What stands above the first position.
struct Top {
    titles: u64,
    first_line: u64,
    /// What the last title says. It counts only if no other title follows.
    table: Result<Option<Table>, Refusal>,
}

impl Top {
    fn note(&self) -> Result<String> {
        let note =
            format!("{}: skipped {}", self.first_line, count(self.titles, "title or header line"));
        match &self.table {
            Err(refusal) => bail!(refusal.clone()),
            Ok(Some(Table { left_out, .. })) if !left_out.is_empty() => {
                let named = left_out[..left_out.len().min(MOST_NAMED_COLUMNS)].join(", ");
                let more = if left_out.len() > MOST_NAMED_COLUMNS { ", ..." } else { "" };
                Ok(format!(
                    "{note}, and left out {}: {named}{more}",
                    count(left_out.len(), "column")
                ))
            }
            Ok(_) => Ok(note),
        }
    }
}
