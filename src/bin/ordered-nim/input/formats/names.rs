//! What a column's name says about it, in any letter case.

use std::collections::BTreeMap;

use crate::input::grammar::is_among;

pub const LAYOUT: [&str; 4] = ["layout", "heaps", "input", "position"];
pub const ID: [&str; 3] = ["id", "idx", "index"];
pub const ROW_NUMBER: [&str; 6] = ["case", "row", "no", "no.", "nr", "nr."];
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
    let humps = name.as_bytes().chunk_by(joins);
    let words = name.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).chain(humps);
    words.filter_map(|word| ANSWER_WORDS.iter().position(|forms| is_among(word, forms))).min()
}

/// `layout`, `h1` or pandas' `0`.
pub fn may_hold_heaps(name: &str) -> bool {
    is_among(name, &LAYOUT) || (name.ends_with(char::is_numeric) && !name.contains(' '))
}

pub fn is_known(name: &str) -> bool {
    let is_count = is_among(name, &ID) || is_among(name, &ROW_NUMBER) || is_among(name, &["n"]);
    is_count || may_hold_heaps(name) || answer_rank(name).is_some()
}

/// For each stem, the numbers that follow it and their columns, in order.
pub fn numbered(names: &[&str]) -> BTreeMap<String, Vec<(u32, usize)>> {
    let mut stems: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for (column, name) in names.iter().enumerate() {
        let stem = name.trim_end_matches(|character: char| character.is_ascii_digit());
        if let Ok(number) = name[stem.len()..].parse() {
            let stem = stem.trim_end_matches([' ', '_']).to_lowercase();
            stems.entry(stem).or_default().push((number, column));
        }
    }
    stems.values_mut().for_each(|run| run.sort_unstable());
    // Bare numbers are names only as pandas writes them, from 0.
    stems.retain(|stem, run| stem.contains(char::is_alphabetic) || (&**stem, run[0].0) == ("", 0));
    stems
}
