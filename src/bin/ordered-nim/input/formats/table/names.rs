//! What a column's name says about it, in any letter case.

use std::collections::BTreeMap;

use crate::input::grammar::is_among;

pub const LAYOUT: [&str; 4] = ["layout", "heaps", "input", "position"];
pub const ID: [&str; 3] = ["id", "idx", "index"];
pub const ROW_NUMBER: [&str; 6] = ["case", "row", "no", "no.", "nr", "nr."];
/// Names that are not read as the layouts, but could mean them.
const LIKE_LAYOUT: [&str; 3] = ["piles", "stones", "sizes"];
/// The forms of each word. If several columns have one, the earliest word here wins.
const ANSWER_WORDS: [&[&str]; 6] = [
    &["answer", "answers", "correctanswer", "expectedanswer"],
    &["win", "wins", "winner", "winners", "winning", "whowins", "expectedwinner", "gewinner"],
    &["expect", "expects", "expected", "expectation", "expectedoutput", "expectedresult"],
    &["result", "results", "resultat", "resultado"],
    &["return", "returns", "returned", "returnvalue"],
    &["output", "outputs"],
];

/// The place in `ANSWER_WORDS` of a whole word of the name, as in `who_wins` or `gameResult`.
pub fn answer_rank(name: &str) -> Option<usize> {
    let joins = |a: &u8, b: &u8| a.is_ascii_alphabetic() && b.is_ascii_lowercase();
    let camel_case_words = name.as_bytes().chunk_by(joins);
    let words = name.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).chain(camel_case_words);
    words.filter_map(|word| ANSWER_WORDS.iter().position(|forms| is_among(word, forms))).min()
}

/// `layout`, `h1` or pandas' `0`.
pub fn may_hold_heaps(name: &str) -> bool {
    is_among(name, &LAYOUT) || (name.ends_with(char::is_numeric) && !name.contains(' '))
}

pub fn suggests_layouts(name: &str) -> bool {
    is_among(name, &LAYOUT) || is_among(name, &LIKE_LAYOUT)
}

pub fn is_count(name: &str) -> bool {
    is_among(name, &ID) || is_among(name, &ROW_NUMBER) || is_among(name, &["n"])
}

pub fn is_known(name: &str) -> bool {
    is_count(name) || may_hold_heaps(name) || answer_rank(name).is_some()
}

/// Whether two names belong to one series, as `a b`, `h1 h2` or `heap heap` do.
pub fn are_in_series(two: &[&str]) -> bool {
    let is_next_letter =
        matches!((two[0].as_bytes(), two[1].as_bytes()), (&[one], &[next]) if next == one + 1);
    is_next_letter || (!two[0].is_empty() && stem(two[0]) == stem(two[1]))
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|character: char| character.is_ascii_digit())
}

/// `heap`, for `Heap 2`.
pub fn stem(name: &str) -> String {
    without_number(name).trim_end_matches([' ', '_']).to_lowercase()
}

pub fn is_heap(stem: &str) -> bool {
    matches!(stem, "" | "h" | "heap" | "pile")
}

/// For each stem, the numbers that follow it and their columns, in order.
pub fn numbered(names: &[&str]) -> BTreeMap<String, Vec<(u32, usize)>> {
    let mut stems: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for (column, name) in names.iter().enumerate() {
        if let Ok(number) = name[without_number(name).len()..].parse() {
            stems.entry(stem(name)).or_default().push((number, column));
        }
    }
    stems.values_mut().for_each(|run| run.sort_unstable());
    // Bare numbers are names only as pandas writes them, from 0.
    stems.retain(|stem, run| stem.contains(char::is_alphabetic) || (&**stem, run[0].0) == ("", 0));
    stems
}
