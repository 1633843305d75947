//! Titles above the first position, and the columns that the last of them may name.

use std::collections::BTreeMap;

use super::table::{Table, cells};
use crate::escape::escape_start;
use crate::input::grammar::Cursor;
use crate::input::{Cause, Fault};

const LAYOUT_NAMES: [&str; 4] = ["layout", "heaps", "input", "position"];
/// Parts of a name. If several columns have one, the earliest part here wins.
const ANSWER_WORDS: [&str; 6] = ["answer", "win", "expect", "result", "return", "output"];
/// The first three make a header of any words that follow them.
const ROW_NUMBER_NAMES: [&str; 7] = ["id", "idx", "index", "case", "row", "no", "n"];
const HEAP_STEMS: [&str; 3] = ["h", "heap", "pile"];

pub enum Heading {
    Title,
    Header(Table),
    /// A header of bare numbers or in a comment, which under another header is no header.
    Faint(Table),
    /// A header in which no heaps can be found.
    Unusable(Fault),
}

/// What a line above the first position is. `None` is a position, a comment or a blank line.
pub fn read(text: &[u8]) -> Option<Heading> {
    let mut first = Cursor::new(text);
    let unusable = Heading::Unusable(Cause::Header.at(first.at));
    first.skip_empty_cells();
    let holds_layout = || (0..text.len()).any(|at| Cursor { text, at }.at_bracketed_number());
    let opens_with_word = match first.inside_quote().rest() {
        [b'#', b',' | b';' | b'\t' | b'"', ..] => true,
        [b'#' | b'0', ..] => false,
        name if opens_with_word(name) => true,
        _ => return None,
    };
    if holds_layout() || text.contains(&0) {
        return None;
    }

    let is_comment = !opens_with_word && first.peek() == Some(b'#');
    let text = if is_comment { first.rest()[1..].trim_ascii() } else { text };
    let (separator, names) = names(text);
    let is_header = names.len() > 1 && (separator != b' ' || words_name_columns(&names, text));
    let table = is_header.then(|| columns(&names, separator)).flatten();
    if opens_with_word {
        let is_header = is_header || names.first().is_some_and(|name| name == "#");
        return Some(match table {
            Some(table) if names[table.heaps[0]] == "0" => Heading::Faint(table),
            Some(table) => Heading::Header(table),
            None if is_header => unusable,
            None => Heading::Title,
        });
    }
    // A comment or a row of numbers is a header only if it can hardly be anything else.
    let is_clear = |table: &Table| match is_comment {
        true => {
            !table.is_plain && (!text.contains(&b' ') || names.iter().all(|name| is_known(name)))
        }
        false => separator != b' ' && (table.heaps.len() > 1 || names[0].is_empty()),
    };
    table.filter(is_clear).map(Heading::Faint)
}

/// Whether no digit or ASCII punctuation stands before the first letter.
fn opens_with_word(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let first = text.chars().find(|sign| sign.is_alphanumeric() || sign.is_ascii_punctuation());
    !text.trim().is_empty() && first.is_none_or(char::is_alphabetic)
}

/// The first separator that makes several cells, and their text without the empty ones at the end.
fn names(text: &[u8]) -> (u8, Vec<String>) {
    let split = |separator: u8| {
        let cells = cells(text, separator).unwrap_or_default().into_iter();
        let mut names: Vec<String> =
            cells.map(|cell| String::from_utf8_lossy(cell.rest()).trim().to_lowercase()).collect();
        names.truncate(names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1));
        (separator, names)
    };
    let several = |(_, names): &(u8, Vec<String>)| {
        names.iter().filter(|name| !name.is_empty()).count() > 1 || names.contains(&"#".to_owned())
    };
    [b';', b',', b'\t'].into_iter().map(split).find(several).unwrap_or_else(|| {
        let (separator, only) = split(b',');
        let indexed = only.len() == 2 && only[0].is_empty();
        if indexed { (separator, only) } else { split(b' ') }
    })
}

/// Words apart are a sentence, unless they read like columns.
fn words_name_columns(names: &[String], text: &[u8]) -> bool {
    let names_layout = names.iter().any(|name| LAYOUT_NAMES.contains(&&**name));
    (names_layout && names.iter().all(|name| is_known(name) && !name.ends_with(char::is_numeric)))
        || ROW_NUMBER_NAMES[..3].contains(&&*names[0])
        || numbered(names).values().any(|columns| columns.len() > 1)
        || text.iter().filter(|&&byte| byte == b'"').count() == 2 * names.len()
}

fn is_known(name: &str) -> bool {
    let is_numbered = name.ends_with(char::is_numeric) && !name.contains(' ');
    let is_listed = ROW_NUMBER_NAMES.contains(&name) || LAYOUT_NAMES.contains(&name);
    is_numbered || is_listed || ANSWER_WORDS.iter().any(|word| name.contains(word))
}

fn columns(names: &[String], separator: u8) -> Option<Table> {
    let named = |wanted: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..names.len()).filter(|&column| wanted(&names[column])).collect()
    };
    let answers = ANSWER_WORDS.iter().flat_map(|word| named(&|name| name.contains(word)));
    let layouts = named(&|name| LAYOUT_NAMES.contains(&name));
    let (mut runs, lone): (Vec<_>, Vec<_>) =
        numbered(names).into_iter().partition(|(_, run)| run.len() > 1);
    // Beside a layout, `try1,try2` are no heaps.
    runs.retain(|(stem, _)| layouts.is_empty() || stem.is_empty() || HEAP_STEMS.contains(stem));
    // `Round 1, easy` is a title, so a single numbered name needs more to go on.
    let is_heap = |stem: &str| {
        stem.is_empty()
            || HEAP_STEMS.contains(&stem)
            || names.len() == 1 + answers.clone().take(1).count()
    };
    let heaps: Vec<usize> = match (&runs[..], &layouts[..], &lone[..]) {
        ([(_, run)], ..) if run.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0) => {
            run.iter().map(|&(_, column)| column).collect()
        }
        ([], &[layout], _) => vec![layout],
        ([], [], [(stem, only)]) if is_heap(stem) => vec![only[0].1],
        _ => return None,
    };
    // pandas calls its only column `0`, whether that holds a heap or a list of them.
    let whole_layout = heaps == layouts || (heaps.len() == 1 && names[heaps[0]] == "0");
    // These show a row of data, a merged cell, or heaps that go on unnamed.
    let is_suspect = |name: &String| matches!(&**name, "..." | "…" | "alice" | "bob");
    let is_merged = whole_layout && names.get(heaps[0] + 1).is_some_and(String::is_empty);
    let is_sentence = separator == b' '
        && !runs.iter().all(|(stem, _)| stem.len() == 1 || HEAP_STEMS.contains(stem));
    if names.iter().any(is_suspect)
        || is_merged
        || (is_sentence && !names.iter().all(|name| is_known(name)))
    {
        return None;
    }
    let mut holds_heaps = vec![false; names.len()];
    heaps.iter().for_each(|&column| holds_heaps[column] = true);
    let answer = answers.clone().find(|&column| !holds_heaps[column]);
    let others = (0..names.len()).filter(|&column| !holds_heaps[column] && Some(column) != answer);
    let shown = |column: usize| match names[column].as_bytes() {
        [] => format!("{} (unnamed)", column + 1),
        name => format!("\"{}\"", escape_start(name, 30)),
    };
    let left_out: Vec<String> = others.map(shown).collect();
    let is_plain = left_out.is_empty() && heaps.iter().copied().eq(0..heaps.len());
    Some(Table { separator, heaps, holds_heaps, whole_layout, is_plain, answer, left_out })
}

/// For each stem, the numbers that follow it and their columns, in order.
fn numbered(names: &[String]) -> BTreeMap<&str, Vec<(u64, usize)>> {
    let mut stems: BTreeMap<&str, Vec<(u64, usize)>> = BTreeMap::new();
    for (column, name) in names.iter().enumerate() {
        let stem = name.trim_end_matches(|sign: char| sign.is_ascii_digit());
        if let Ok(number) = name[stem.len()..].parse::<u32>() {
            stems
                .entry(stem.trim_end_matches([' ', '_']))
                .or_default()
                .push((number.into(), column));
        }
    }
    stems.values_mut().for_each(|run| run.sort_unstable());
    // Bare numbers are names only as pandas writes them, from 0.
    stems.retain(|stem, run| {
        stem.contains(char::is_alphabetic) || (stem.is_empty() && run[0].0 == 0)
    });
    stems
}
