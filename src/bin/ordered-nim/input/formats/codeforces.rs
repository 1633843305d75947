//! Codeforces 1382B: `t`, then `n` and `n` heaps for each case.
//!
//! A case's heaps must share a line. If they could wrap, a missing heap would be filled by the
//! next case's `n`, and both answers would be wrong.

use anyhow::{Result, bail};
use ordered_nim::Layout;

use crate::input::grammar::{Cursor, heap};
use crate::input::scan::{Count, Scanner};
use crate::input::{Case, Cause, Fault, Limits, Line, Place, Refusal, Sink, Text};

/// Returns whether there was any case.
pub fn read(
    text: &mut Text,
    limits: &'static Limits,
    mut scanner: Option<Scanner>,
    sink: &mut impl Sink,
) -> Result<bool> {
    let mut reader = Reader { limits, claimed: None, length: None, found: 0 };
    while let Some(line) = text.line(|| sink.flush())? {
        let mut cursor = Cursor::new(line.text);
        while cursor.peek().is_some() {
            if let Some(case) =
                reader.step(line, &mut cursor).map_err(|fault| line.refuse(fault))?
            {
                sink.case(&case)?;
            }
        }
        if let (Some(scanner), Some((claimed, _)), None) =
            (&mut scanner, reader.claimed, reader.length)
        {
            let winners = scanner.take(text, Count::Declared(claimed - reader.found));
            reader.found += winners.len() as u64;
            sink.winners(winners)?;
        }
    }
    match reader.claimed {
        Some((claimed, place)) if reader.found < claimed => {
            bail!(Refusal::at(place, Cause::MissingCases { claimed, found: reader.found }))
        }
        claimed => Ok(claimed.is_some()),
    }
}

struct Reader {
    limits: &'static Limits,
    /// `t`, and where it stands.
    claimed: Option<(u64, Place)>,
    /// The `n` whose heaps come next, and its line.
    length: Option<(u64, u64)>,
    found: u64,
}

impl Reader {
    /// Reads `t`, an `n`, or a case's heaps.
    #[inline]
    fn step(&mut self, line: Line, cursor: &mut Cursor) -> Result<Option<Case>, Fault> {
        let start = cursor.at;
        match (self.claimed, self.length.take()) {
            (None, _) => self.claimed = Some((read_count(cursor)?, line.place(start))),
            (Some((claimed, _)), None) if self.found == claimed => {
                return Err(cursor.unexpected(Cause::ExtraCases(claimed)));
            }
            (Some(_), None) => self.length = Some((read_count(cursor)?, line.number)),
            (Some((cases, _)), Some((length, length_line))) => {
                self.found += 1;
                let ends_line = length_line < line.number || self.found == cases;
                let position = self.read_heaps(cursor, length, ends_line)?.into();
                return Ok(Some(Case { position, answer: None, place: line.place(0) }));
            }
        }
        Ok(None)
    }

    #[inline]
    fn read_heaps(
        &self,
        cursor: &mut Cursor,
        claimed: u64,
        ends_line: bool,
    ) -> Result<Layout, Fault> {
        let start = cursor.at;
        let mut heaps = Vec::with_capacity(Limits::STATEMENT.heaps);
        while cursor.peek().is_some() && (ends_line || (heaps.len() as u64) < claimed) {
            if heaps.len() == self.limits.heaps {
                return Err(Cause::TooManyHeaps(self.limits).at(cursor.at));
            }
            heaps.push(read_number(cursor, self.limits)?);
        }
        if heaps.len() as u64 != claimed {
            return Err(Cause::HeapCount { claimed, found: heaps.len() }.at(start));
        }
        Layout::new(heaps).map_err(|_| Cause::NoHeaps.at(start))
    }
}

#[inline]
fn read_number(cursor: &mut Cursor, limits: &'static Limits) -> Result<u64, Fault> {
    let number = heap::read(cursor, limits)?;
    let end = cursor.at;
    cursor.skip_spaces();
    if cursor.at == end && cursor.peek().is_some() {
        return Err(cursor.unexpected(Cause::NotASpace));
    }
    Ok(number)
}

fn read_count(cursor: &mut Cursor) -> Result<u64, Fault> {
    let start = *cursor;
    read_number(cursor, &Limits::TOOL).map_err(|_| start.unexpected(Cause::Count))
}
