//! Tables that are aligned with spaces, where only its place tells an index from a heap.

use std::ops::Range;

use crate::input::InputErrorKind;
use crate::input::formats::table::TableReader;
use crate::input::formats::table::names::{
    LAYOUT, ROW_NUMBER, is_known, may_hold_heaps, suggests_layouts,
};
use crate::input::grammar::is_among;
use crate::input::limits::MOST_CELLS;

/// Why a first `row` that is aligned with the line `above` cannot be trusted to hold only heaps.
pub fn find_error(above: &[u8], row: &[u8], table: Option<&TableReader>) -> Option<InputErrorKind> {
    let above = String::from_utf8_lossy(above);
    let row = String::from_utf8_lossy(row);
    let (names, heads) = split(&above);
    let (words, spans) = split(&row);
    let ends_flush = heads.last()?.end == spans.last()?.end;
    // Which word starts the row's second column, and which name stands right above it.
    let mut columns = (1..spans.len()).filter(|&at| spans[at].start > spans[at - 1].end + 1);
    let second = columns.next();
    let meets = |a: &Range<usize>, b: &Range<usize>| a.start == b.start || a.end == b.end;
    let name = second.and_then(|at| heads.iter().position(|head| meets(head, &spans[at])));
    let has_room = above.trim().contains("  ") || columns.count() + 2 <= names.len();
    let lines_up = second.is_some() && has_room && (name.is_some() || ends_flush);

    let names_heaps = |name: &&str| may_hold_heaps(name) && name.starts_with(char::is_alphabetic);
    let has_heaps = is_among(names[0], &LAYOUT) || names[1..].iter().any(names_heaps);
    // A long layout juts out too, but with no gap after its first heap. R's index has none either.
    let is_apart = second == Some(1) || words[0] == "1" || !suggests_layouts(names[0]);
    let is_header = has_heaps || suggests_layouts(names[0]) || table.is_some();
    let is_aligned = ends_flush || lines_up || (second.is_some() && is_header);
    let sticks_out = spans[0].end < heads[0].start && is_apart && is_aligned;
    let (is_ambiguous, kind) = match (table, &names[..]) {
        (Some(TableReader { separator: b' ', heaps, .. }), _) => {
            let is_late = name < second && name.is_some_and(|name| (1..=heaps[0]).contains(&name));
            (sticks_out || is_late, InputErrorKind::UNNAMED_INDEX)
        }
        (None, ["#", rest @ ..]) => {
            let has_number = spans[0].start < heads[0].end && words.len() >= names.len();
            (
                lines_up && has_number && rest.iter().all(|name| is_known(name)),
                InputErrorKind::OTHER_COLUMNS,
            )
        }
        (None, [first, ..]) if !first.starts_with(['#', '/']) => {
            let are_columns = names.len() > 1 && (has_heaps || is_among(first, &ROW_NUMBER));
            if sticks_out {
                (true, InputErrorKind::UNNAMED_INDEX)
            } else {
                (lines_up && are_columns, InputErrorKind::OTHER_COLUMNS)
            }
        }
        _ => return None,
    };
    is_ambiguous.then_some(kind)
}

/// The words of a line, and the characters that each one covers.
fn split(line: &str) -> (Vec<&str>, Vec<Range<usize>>) {
    let mut next = 0;
    let placed = line.split(' ').take(MOST_CELLS).map(|word| {
        let start = next;
        next += word.chars().count() + 1;
        (word, start..next - 1)
    });
    placed.filter(|(word, _)| !word.is_empty()).unzip()
}
