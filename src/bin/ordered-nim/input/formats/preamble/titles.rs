//! Whether a line that would be skipped could be a header, with a column that holds no heaps.

use crate::input::formats::table::first_rows::{ParsedRow, are_counted, are_numbered};
use crate::input::formats::table::header::{ColumnNames, in_comment};
use crate::input::formats::table::names::{answer_rank, are_in_series, is_count, suggests_layouts};
use crate::input::grammar::{Cursor, is_among};

/// Words that sentences have, and the names of columns do not.
const PROSE: [&str; 12] =
    ["my", "our", "the", "these", "this", "some", "is", "are", "for", "with", "...", "…"];

pub enum TitleKind {
    /// A title or a comment, and nothing else.
    Title,
    /// If it is a header, it names only heaps and the answer, so the rows are read rightly.
    HeaderOfHeaps,
    /// The line could be a title, or a header over a column that holds no heaps.
    Ambiguous,
}

/// What a title or a `#` comment could mean for the `rows` below it.
pub fn classify(text: &[u8], rows: &[ParsedRow]) -> TitleKind {
    let comment = in_comment(Cursor::new(text).rest());
    let text = comment.unwrap_or(text);
    let names = ColumnNames::of(text);
    let (answers, columns): (Vec<&str>, Vec<&str>) =
        names.columns().into_iter().partition(|name| answer_rank(name).is_some());
    let most_numbers = rows.iter().map(ParsedRow::numbers).max().unwrap_or(0);
    let starts_with_no_heap = rows.len() > 1 && (are_numbered(rows) || are_counted(rows));
    // What looks like a comment's `#` may be the name of the row numbers.
    let may_hide_a_name = comment.is_some() && starts_with_no_heap;
    match columns[..] {
        // A spreadsheet pads a lone name with separators.
        [only] if !may_hide_a_name && suggests_layouts(only.trim_end_matches([',', ';'])) => {
            return TitleKind::HeaderOfHeaps;
        }
        [] | [_] if !may_hide_a_name => return TitleKind::Title,
        _ if most_numbers <= columns.len() && columns.windows(2).all(are_in_series) => {
            return TitleKind::HeaderOfHeaps;
        }
        _ => {}
    }
    let is_split = |row: &ParsedRow| row.has_loose_first_cell(names.separator);
    if is_prose(text) || most_numbers < columns.len() || !rows.iter().all(is_split) {
        return TitleKind::Title;
    }

    let names_layouts = columns.iter().any(|name| suggests_layouts(name));
    let names_heaps = names_layouts || columns.windows(2).any(are_in_series);
    let fits = rows.iter().all(|row| row.width(names.separator) == names.width());
    let starts_with_count = columns.first().is_some_and(|name| is_count(name));
    let is_unlike_a_title = names.are_spaced_out()
        || (fits && (names.is_header() || starts_with_count))
        || (names_layouts && names.separator != b' ')
        || (names_heaps && !answers.is_empty());
    let mut signs = usize::from(names_heaps);
    // Rows of two numbers would be left with single heaps, so their shape shows nothing.
    if most_numbers > 2 {
        let shapes = [fits, names.has_id(), is_unlike_a_title, starts_with_no_heap];
        signs += shapes.into_iter().filter(|&holds| holds).count();
    }
    // A comment was marked as no data, so it takes more to doubt it.
    let enough = if comment.is_some() { 2 } else { 1 };
    if signs >= enough { TitleKind::Ambiguous } else { TitleKind::Title }
}

/// A sentence, `Week 3 cases` with its lone number, or a row that was made a comment.
fn is_prose(text: &[u8]) -> bool {
    let words = || text.split(|byte| b" \t,;".contains(byte));
    let numbers = words().filter(|word| word.first().is_some_and(u8::is_ascii_digit)).count();
    let has_stop = matches!(text.trim_ascii_end(), [.., b'.' | b':' | b'!']);
    let is_row = matches!(text, [b'1'..=b'9', ..]);
    has_stop || is_row || numbers == 1 || words().any(|word| is_among(word, &PROSE))
}
