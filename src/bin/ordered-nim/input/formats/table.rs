//! Titles and column names above the first position.

use crate::input::grammar::Cursor;
use crate::input::{Cause, Fault};

const ANSWER_WORDS: [&str; 6] = ["answer", "win", "expect", "result", "return", "output"];
const ROW_NUMBER_NAMES: [&str; 3] = ["id", "idx", "index"];

pub fn is_title(text: &[u8]) -> bool {
    let start = Cursor::new(text).inside_quote().rest();
    let holds_layout = || (0..text.len()).any(|at| Cursor { text, at }.at_bracketed_number());
    matches!(start, [b'#', b',' | b';' | b'\t', ..] | [b'#', b'"', ..])
        || (starts_with_word(start) && !holds_layout())
}

/// Whether no digit or ASCII punctuation stands before the first letter.
fn starts_with_word(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let first = text.chars().find(|sign| sign.is_alphanumeric() || sign.is_ascii_punctuation());
    !text.trim().is_empty() && first.is_none_or(char::is_alphabetic)
}

/// How many heap columns the last title names, if it names any.
pub fn heap_columns(text: &[u8]) -> Result<Option<usize>, Fault> {
    let start = Cursor::new(text);
    let title = String::from_utf8_lossy(start.rest()).to_lowercase();
    let mut names = cells(&title, &[',', ';', '\t']);
    if names.len() == 1 && names[0] != "#" {
        // Words apart are a sentence, unless they read like columns.
        names = cells(&title, &[' ']);
        let numbered = names.windows(2).any(|pair| running_numbers(pair) == 2);
        if names.len() < 2 || !(numbered || ROW_NUMBER_NAMES.contains(&names[0])) {
            return Ok(None);
        }
    }
    let heaps = running_numbers(&names);
    let known = heaps.max(usize::from(names[0] == "layout"));
    match names[known..] {
        [] => {}
        [last] if ANSWER_WORDS.iter().any(|word| last.contains(word)) => {}
        _ => return Err(Cause::Header.at(start.at)),
    }
    Ok((heaps > 0).then_some(heaps))
}

/// The cells without their quotes, and without the empty ones at the end. A title's first is never
/// empty.
fn cells<'a>(title: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut quoted = false;
    let split = title.split(|character| {
        if character == '"' {
            quoted = !quoted;
        }
        !quoted && separators.contains(&character)
    });
    let mut cells: Vec<&str> = split.map(|cell| cell.trim().trim_matches('"').trim()).collect();
    if separators == [' '] {
        cells.retain(|cell| !cell.is_empty());
    }
    while cells.last() == Some(&"") {
        cells.pop();
    }
    cells
}

/// How many of the first names are one stem with running numbers.
fn running_numbers(names: &[&str]) -> usize {
    let Some((stem, first)) = stem_and_number(names[0]) else { return 0 };
    let expected = (u64::from(first)..).map(|number| (stem, number));
    let found = names.iter().map_while(|name| stem_and_number(name));
    found.zip(expected).take_while(|&((stem, number), next)| (stem, number.into()) == next).count()
}

fn stem_and_number(name: &str) -> Option<(&str, u32)> {
    let stem = name.trim_end_matches(|character: char| character.is_ascii_digit());
    Some((stem, name[stem.len()..].parse().ok()?)).filter(|_| !stem.is_empty())
}
