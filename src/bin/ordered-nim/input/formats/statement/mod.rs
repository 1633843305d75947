//! A saved problem page: `{...}` cases, their `Returns:` answers, and prose.
//!
//! Braces that only markup and labels precede on their line are a case. Those within prose are one
//! only if an answer follows. Every answer is paired with the case right before it, or refused.

mod markup;

use anyhow::{Result, bail};
use ordered_nim::Position;

use crate::escape::character_lengths;
use crate::input::grammar::{Cursor, LayoutReader};
use crate::input::{
    Case, CaseSink, InputError, InputErrorKind, Limits, Line, LineColumn, LineError, LineReader,
    player_named,
};
use markup::{has_quote, is_label};

/// Returns whether there was any case.
pub fn read(
    input: &mut LineReader,
    limits: &'static Limits,
    sink: &mut impl CaseSink,
) -> Result<bool> {
    let mut page = PageReader::default();
    loop {
        match input.line(|| sink.flush()) {
            Ok(Some(line)) => page.line(line, limits, sink)?,
            end => {
                page.send_last_case(sink)?;
                end?;
                break;
            }
        }
    }
    match page.open {
        Some((place, reader)) if !reader.is_empty() && !page.in_prose => {
            bail!(InputError::at(place, InputErrorKind::UnclosedBracket(b'}')))
        }
        _ => Ok(page.found_any),
    }
}

/// Whether a `Returns:` in `text` carries an answer, outside what would be a comment in `lines`.
pub fn has_answer(text: &[u8]) -> bool {
    if memchr::memmem::find(text, b"Returns").is_none() {
        return false;
    }
    let mut cursor = Cursor::new(text);
    let mut in_comment = false;
    while cursor.peek().is_some() {
        let markup = cursor.skip_markup();
        let line_start = markup.iter().rposition(|byte| b"\r\n".contains(byte));
        let on_line = &markup[line_start.unwrap_or(0)..];
        let plain = on_line.split(|byte| b"<&".contains(byte)).next().unwrap_or_default();
        let has = |marker: &[u8]| plain.windows(marker.len()).any(|window| window == marker);
        // `Case #1` is a label, and `## Examples` a heading.
        let is_number = plain.ends_with(b"#") && cursor.at_number();
        let opens_comment = has(b"//") || (has(b"#") && !has(b"##") && !is_number);
        in_comment = opens_comment || (in_comment && line_start.is_none());
        if !in_comment && let Some(mut answer) = cursor.after_returns() {
            let markup = answer.skip_markup();
            if is_answer(markup, answer) {
                return true;
            }
        }
        cursor.skip(b"{");
        cursor.at += cursor.word().len();
    }
    false
}

/// Whether what follows `Returns:` and some markup is an answer, unlike the type in a signature.
fn is_answer(markup: &[u8], next: Cursor) -> bool {
    has_quote(markup) || player_named(next.word()).is_some()
}

#[derive(Default)]
struct PageReader {
    /// A `{` whose `}` has not come yet.
    open: Option<(LineColumn, LayoutReader)>,
    /// The braces that an answer would belong to, or what is wrong with them.
    last_case: Option<Result<Case, InputError>>,
    /// Whether those braces stood within prose.
    in_prose: bool,
    /// `Returns:` was the last word.
    awaits_answer: bool,
    found_any: bool,
    /// So many bytes of this line are so many characters. A whole page may be one line.
    counted: (usize, usize),
}

impl PageReader {
    fn line(
        &mut self,
        line: Line,
        limits: &'static Limits,
        sink: &mut impl CaseSink,
    ) -> Result<()> {
        let mut cursor = Cursor::new(line.text);
        let start = cursor.at;
        self.counted = (0, 0);
        // A brace that no number follows, as in a code template, was prose.
        let awaits_first_heap = self.open.as_ref().is_some_and(|(_, reader)| reader.is_empty());
        if awaits_first_heap && cursor.peek().is_some() && !cursor.at_number() {
            self.open = None;
        }
        let mut has_prose = self.open.is_some() && self.in_prose;
        let mut has_label = false;
        loop {
            self.read_heaps(line, &mut cursor)?;
            let markup = cursor.skip_markup();
            if cursor.peek().is_none() {
                return Ok(());
            }
            let follows_returns = std::mem::take(&mut self.awaits_answer);
            if follows_returns && is_answer(markup, cursor) {
                sink.case(&self.read_answer(line, &mut cursor, has_quote(markup))?)?;
                self.found_any = true;
                has_prose = false;
                has_label = false;
                continue;
            } else if follows_returns {
                self.send_last_case(sink)?;
            }
            if let Some(after) = cursor.after_returns() {
                self.awaits_answer = true;
                cursor = after;
            } else if opens_layout(cursor, cursor.at == start) {
                self.send_last_case(sink)?;
                self.open = Some((self.place(line, cursor.at), LayoutReader::new(limits, 0)));
                self.in_prose = has_prose;
                cursor.at += 1;
            } else {
                // Where no word comes next, a `{` of prose does.
                let word = cursor.word();
                cursor.at += word.len().max(1);
                has_label = !word.is_empty() && is_label(word, cursor.rest(), has_label);
                if !has_label {
                    has_prose = true;
                    self.send_last_case(sink)?;
                }
            }
        }
    }

    /// Pairs the answer that comes next with the last braces.
    fn read_answer(&mut self, line: Line, cursor: &mut Cursor, quoted: bool) -> Result<Case> {
        let start = cursor.at;
        let word = cursor.word();
        cursor.at += word.len();
        let no_case = || Err(line.locate(InputErrorKind::AnswerWithoutCase.at(start)));
        let case = self.last_case.take().unwrap_or_else(no_case)?;
        let answer = player_named(word).filter(|_| !quoted || has_quote(cursor.markup()));
        let answer = answer.ok_or_else(|| line.locate(InputErrorKind::NOT_AN_ANSWER.at(start)))?;
        Ok(Case { answer: Some(answer), ..case })
    }

    /// Carries on with the open braces, if there are any, to their end or the line's.
    fn read_heaps(&mut self, line: Line, cursor: &mut Cursor) -> Result<()> {
        let open = self.open.take();
        let Some((place, mut reader)) = open else { return Ok(()) };
        let read = loop {
            reader.wrap();
            let read = reader.read(cursor);
            // Only markup that is white space, since `10<sup>9</sup>` is not two heaps.
            let spaces: [&[u8]; 5] = [b"&nbsp;", b"<br>", b"<br/>", b"<br />", b"> "];
            match spaces.iter().find(|space| cursor.rest().starts_with(space)) {
                Some(space) if read.is_ok() => cursor.at += space.len(),
                _ => break read,
            }
        };
        if read.is_ok() && cursor.peek().is_none() {
            self.open = Some((place, reader));
            return Ok(());
        }
        let closed = read.and_then(|()| close(reader, cursor));
        self.last_case = Some(match closed {
            Ok(position) => Ok(Case { position, answer: None, place }),
            Err(error) if !self.in_prose => bail!(line.locate(error)),
            Err(error) => {
                // The other terms of a sum must not be taken for the case.
                let next_answer = memchr::memmem::find(cursor.rest(), b"Returns");
                cursor.at += next_answer.unwrap_or(cursor.rest().len());
                Err(InputError::at(self.place(line, error.offset), error.kind))
            }
        });
        Ok(())
    }

    /// Each `offset` must be no less than the one before on its line.
    fn place(&mut self, line: Line, offset: usize) -> LineColumn {
        let (bytes, characters) = self.counted;
        self.counted = (offset, characters + character_lengths(&line.text[bytes..offset]).count());
        LineColumn { line: line.number, column: self.counted.1 + 1 }
    }

    /// Hands on the last braces, if they are a case even without an answer.
    fn send_last_case(&mut self, sink: &mut impl CaseSink) -> Result<()> {
        let last_case = self.last_case.take();
        let Some(Ok(case)) = last_case else { return Ok(()) };
        if self.in_prose {
            return Ok(());
        }
        self.found_any = true;
        sink.case(&case)
    }
}

fn close(reader: LayoutReader, cursor: &mut Cursor) -> Result<Position, LineError> {
    let end = cursor.at;
    if cursor.after_returns().is_some() {
        return Err(InputErrorKind::UnclosedBracket(b'}').at(end));
    }
    // Markdown may escape the brace.
    cursor.skip(b"\\");
    reader.close(cursor, b'}')?;
    let layout = reader.into_layout().map_err(|kind| kind.at(end))?;
    cursor.skip_empty_cells();
    let adds = cursor.markup().contains(&b'+');
    if cursor.at_number() || cursor.at_bracketed_number() || adds {
        return Err(InputErrorKind::TextBesideLayout.at(cursor.at));
    }
    Ok(layout.into())
}

/// Whether a `{` of heaps comes next, not one of code. At a line's start, a bad attempt counts too.
fn opens_layout(brace: Cursor, starts_line: bool) -> bool {
    let Some(inside) = brace.rest().strip_prefix(b"{").map(Cursor::new) else { return false };
    let first = || inside.rest().iter().find(|byte| byte.is_ascii_alphanumeric());
    inside.peek().is_none()
        || inside.inside_quote().at_number()
        || (starts_line && (inside.peek() == Some(b'}') || first().is_some_and(u8::is_ascii_digit)))
}
