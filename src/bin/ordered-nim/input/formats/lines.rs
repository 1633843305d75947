//! The `lines` format: perhaps some titles and a header, then one position per line.

use anyhow::{Result, bail};

use super::codeforces::CodeforcesDetector;
use super::detect::HEAD_BYTES;
use super::preamble::{Preamble, aligned};
use super::table::candidates::CandidateCheck;
use super::table::cells::without_comment;
use super::table::header::{self, PreambleLine};
use super::table::{TableReader, first_rows, read_row};
use crate::input::scan::{Header, HeapsPerLine, Scanner};
use crate::input::{CaseSink, InputErrorKind, Line, LineReader, ReadOptions};

const CODEFORCES_NOTE: &str =
    "this starts like Codeforces input; if it is, use --format codeforces";

/// Returns whether there was any position.
pub fn read(
    input: &mut LineReader,
    options: ReadOptions,
    sink: &mut impl CaseSink,
) -> Result<bool> {
    let name = input.source.name.clone();
    let limits = options.limits;
    let head = head(input, options)?;
    let mut preamble = Preamble::default();
    let mut candidates = CandidateCheck::default();
    let mut found_any = false;
    let mut scanner = options.scan.map(Scanner::new);
    let mut detector = CodeforcesDetector::new(options.format.is_none() && !options.needs_answers);

    while let Some(line) = input.line(|| sink.flush())? {
        let table = preamble.table.as_ref();
        let case = read_row(line, table, limits).transpose();
        if !found_any {
            let title_or_header = match case {
                Some(Ok(_)) => None,
                _ if preamble.titles == 0 && line.text == b"0" => {
                    Some(PreambleLine::Unusable(InputErrorKind::ZERO_HEAP))
                }
                _ => header::read(line.text, table),
            };
            let may_be_row = case.is_some() && (title_or_header.is_none() || table.is_some());
            if may_be_row && let Some(kind) = aligned::find_error(&preamble.above, line.text, table)
            {
                bail!(line.error(kind));
            }
            if case.is_none() || title_or_header.is_some() {
                preamble.add(line, title_or_header);
                continue;
            }
            if matches!(case, Some(Err(_))) && has_bars(line, table) {
                bail!(line.error(InputErrorKind::MarkdownTable));
            }
            if !preamble.is_empty() {
                let rows = first_rows::read(line, &head, table);
                preamble.check(&rows)?;
                candidates = CandidateCheck::new(preamble.table.as_ref(), &rows)?;
            }
            preamble.note(&name).map_or(Ok(()), |note| sink.note(note))?;
        }
        let Some(case) = case else { continue };
        found_any = true;
        let case = case.map_err(|error| line.locate(error))?;
        candidates.check_row(preamble.table.as_ref(), line, &case)?;
        let starts_like_codeforces = detector.add_line(line);
        if starts_like_codeforces {
            sink.note(CODEFORCES_NOTE.to_owned())?;
        }
        sink.case(&case)?;
        // The scanner would hide lines from the detector, and knows no columns.
        let is_plain = preamble.table.as_ref().is_none_or(|table| table.is_plain);
        if let Some(scanner) = scanner.as_mut().filter(|_| is_plain && !detector.is_active()) {
            let count = preamble
                .table
                .as_ref()
                .map_or(HeapsPerLine::Any, |table| HeapsPerLine::Under(table));
            sink.winners(scanner.scan(input, count))?;
        }
    }
    if detector.saw_whole_input() {
        sink.note(CODEFORCES_NOTE.to_owned())?;
    }
    preamble.error.map_or(Ok(found_any), |error| bail!(error))
}

/// The whole lines at the start of the input, unless the writer may be waiting for an answer.
fn head(input: &mut LineReader, options: ReadOptions) -> Result<String> {
    let has_waited = options.format.is_none() && !input.source.is_terminal;
    if !has_waited && !input.source.is_file {
        return Ok(String::new());
    }
    let (head, is_cut_off) = input.head(HEAD_BYTES)?;
    let mut head = String::from_utf8_lossy(head).replace("\r\n", "\n").replace('\r', "\n");
    if is_cut_off {
        head.truncate(head.rfind('\n').unwrap_or(0));
    }
    Ok(head)
}

/// Whether a row is drawn as in Markdown. Between other separators, a bar is a cell's own text.
fn has_bars(row: Line, table: Option<&TableReader>) -> bool {
    let is_delimited = table.is_some_and(|table| table.separator != b' ');
    !is_delimited && without_comment(row.text).contains(&b'|')
}

impl Header for TableReader {
    fn most_heaps(&self) -> Option<usize> {
        (!self.whole_layout).then_some(self.heaps.len())
    }

    fn reads_as_a_plain_line(&self, row: &[u8]) -> bool {
        !self.needs_cells(row)
    }
}
