//! The `lines` format: perhaps some titles and a header, then one position per line.

use anyhow::{Result, bail};

use super::cells::without_comment;
use super::codeforces::Shadow;
use super::detect::HEAD_BYTES;
use super::rivals::Watch;
use super::table::{Table, read_row};
use super::top::Top;
use super::{aligned, header, sample};
use crate::input::scan::{Count, Scanner};
use crate::input::{Cause, Line, Options, Sink, Text};

const CODEFORCES_NOTE: &str =
    "this starts like Codeforces input; if it is, use --format codeforces";

/// Returns whether there was any position.
pub fn read(text: &mut Text, options: Options, sink: &mut impl Sink) -> Result<bool> {
    let name = text.source.name.clone();
    let limits = options.limits;
    let head = head(text, options)?;
    let mut top = Top::default();
    let mut watch = Watch::default();
    let mut found_any = false;
    let mut scanner = options.scan.map(Scanner::new);
    let mut shadow = Shadow::new(options.format.is_none() && !options.needs_answers);

    while let Some(line) = text.line(|| sink.flush())? {
        let table = top.table.as_ref();
        let case = read_row(line, table, limits).transpose();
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
            if matches!(case, Some(Err(_))) && has_bars(line, table) {
                bail!(line.refuse(Cause::Bars.at(0)));
            }
            if !top.is_empty() {
                let rows = sample::rows(line, &head, table);
                top.check(&rows)?;
                watch = Watch::new(top.table.as_ref(), &rows)?;
            }
            top.note(&name).map_or(Ok(()), |note| sink.note(note))?;
        }
        let Some(case) = case else { continue };
        found_any = true;
        let case = case.map_err(|fault| line.refuse(fault))?;
        watch.follow(top.table.as_ref(), line, &case)?;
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

/// The whole lines at the start of the input, unless the writer may be waiting for an answer.
fn head(text: &mut Text, options: Options) -> Result<String> {
    let has_waited = options.format.is_none() && !text.source.is_terminal;
    if !has_waited && !text.source.is_file {
        return Ok(String::new());
    }
    let (head, is_cut_off) = text.head(HEAD_BYTES)?;
    let mut head = String::from_utf8_lossy(head).replace("\r\n", "\n").replace('\r', "\n");
    if is_cut_off {
        head.truncate(head.rfind('\n').unwrap_or(0));
    }
    Ok(head)
}

/// Whether a row is drawn as in Markdown. Between other separators, a bar is a cell's own text.
fn has_bars(row: Line, table: Option<&Table>) -> bool {
    let is_delimited = table.is_some_and(|table| table.separator != b' ');
    !is_delimited && without_comment(row.text).contains(&b'|')
}
