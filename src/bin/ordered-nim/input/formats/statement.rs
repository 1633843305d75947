//! A pasted problem page: `{...}` cases, their `Returns: "..."` answers, and prose.

use anyhow::{Result, bail};
use ordered_nim::Position;

use crate::input::grammar::{Cursor, Row, line};
use crate::input::{Case, Cause, Fault, Limits, Line, Place, Refusal, Sink, Text};

/// Returns whether there was any case.
pub fn read(text: &mut Text, limits: &'static Limits, sink: &mut impl Sink) -> Result<bool> {
    let mut page = Page { limits, open: None, unanswered: None, found_any: false };
    loop {
        match text.line(|| sink.flush()) {
            Ok(Some(line)) => page.line(line, sink)?,
            end => {
                page.release(sink)?;
                end?;
                break;
            }
        }
    }
    match page.open {
        Some((place, row)) if !row.is_empty() => {
            bail!(Refusal::at(place, Cause::OpenBracket(b'}')))
        }
        _ => Ok(page.found_any),
    }
}

/// The cursor at the quoted answer, if `Returns: "` comes next.
pub fn at_returns(mut cursor: Cursor) -> Option<Cursor> {
    let labelled = cursor.eat(b"Returns:");
    cursor.skip_spaces();
    (labelled && cursor.peek() == Some(b'"')).then_some(cursor)
}

struct Page {
    limits: &'static Limits,
    /// A `{` whose `}` has not come yet.
    open: Option<(Place, Row)>,
    /// A case whose answer may be on the next line.
    unanswered: Option<Case>,
    found_any: bool,
}

impl Page {
    fn line(&mut self, line: Line, sink: &mut impl Sink) -> Result<()> {
        let mut cursor = Cursor::new(line.text);
        if cursor.peek().is_none() {
            return Ok(());
        }
        // A brace that no number follows, as in a code template, was prose.
        self.open.take_if(|(_, row)| row.is_empty() && !cursor.at_number());
        if self.open.is_none() && at_returns(cursor).is_none() {
            self.release(sink)?;
            let brace = cursor.at;
            if !cursor.eat(b"{") || starts_like_prose(cursor) {
                return Ok(());
            }
            self.open = Some((line.place(brace), Row::new(self.limits, 0)));
        }
        self.read_heaps(&mut cursor).map_err(|fault| line.refuse(fault))?;
        if let Some(mut answer) = at_returns(cursor) {
            let orphan = || line.refuse(Cause::OrphanAnswer.at(cursor.at));
            let case = self.unanswered.as_mut().ok_or_else(orphan)?;
            case.answer = Some(line::read_answer(&mut answer).map_err(|fault| line.refuse(fault))?);
            self.release(sink)?;
        } else if cursor.peek().is_some() {
            self.release(sink)?;
        }
        Ok(())
    }

    /// Carries on with the open case, if there is one, to its end or the line's.
    fn read_heaps(&mut self, cursor: &mut Cursor) -> Result<(), Fault> {
        let Some((place, mut row)) = self.open.take() else { return Ok(()) };
        row.wrap();
        row.read(cursor)?;
        if cursor.peek().is_none() {
            self.open = Some((place, row));
            return Ok(());
        }
        let end = cursor.at;
        if at_returns(*cursor).is_some() {
            return Err(Cause::OpenBracket(b'}').at(end));
        }
        row.close(cursor, b'}')?;
        let position = Position::from(row.into_layout().map_err(|cause| cause.at(end))?);
        cursor.skip_empty_cells();
        if cursor.at_number() || cursor.at_bracketed_number() || cursor.peek() == Some(b'+') {
            return Err(Cause::BesideExample.at(cursor.at));
        }
        self.unanswered = Some(Case { position, answer: None, place });
        self.found_any = true;
        Ok(())
    }

    fn release(&mut self, sink: &mut impl Sink) -> Result<()> {
        self.unanswered.take().map_or(Ok(()), |case| sink.case(&case))
    }
}

/// Whether what follows a `{` is words, as in `{x, y}` or `{"Alice"}`.
fn starts_like_prose(inside: Cursor) -> bool {
    let first = inside.rest().iter().find(|byte| byte.is_ascii_alphanumeric());
    let after_empty_pair = Cursor::new(inside.rest()).peek() == Some(b'}');
    !after_empty_pair
        && first.map_or(!inside.rest().trim_ascii().is_empty(), u8::is_ascii_alphabetic)
}
