//! Why the library refused something, as a sentence for the person.

use ordered_nim::{Error, Layout};

const BRACKETS: [(char, char); 3] = [('{', '}'), ('[', ']'), ('(', ')')];

/// The cause for which this text is no position.
pub fn to_position(text: &str) -> String {
    let is_separator = |sign: char| sign.is_whitespace() || "{}[](),;+".contains(sign);
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    if let Some(at) = words.iter().position(|word| word.parse::<Layout>().is_err()) {
        if is_grouped(words[at], at > 0) {
            return "The digits are grouped. Write each heap in one piece, like 1000000.".into();
        }
        let word: String = words[at].chars().take(24).collect();
        return format!("“{word}” is not a heap, which is a whole number from 1 to {}.", u64::MAX);
    }
    for (open, close) in BRACKETS {
        if text.matches(open).count() > text.matches(close).count() {
            return format!("The bracket “{open}” is not closed.");
        }
        if text.matches(open).count() < text.matches(close).count() {
            return format!("The bracket “{close}” closes nothing.");
        }
    }
    if words.is_empty() {
        return "The position is empty: it needs at least one heap, like 1 3 2.".into();
    }
    let bad_layout = text.split('+').find(|layout| layout.parse::<Layout>().is_err());
    to_layout(bad_layout.unwrap_or(text).trim())
}

/// The cause for which this text is no layout, although each of its numbers is a heap.
fn to_layout(text: &str) -> String {
    let within = |(open, close): (char, char)| text.strip_prefix(open)?.strip_suffix(close);
    let heaps = BRACKETS.into_iter().find_map(within).unwrap_or(text);
    if heaps.trim().is_empty() {
        return "A layout is missing: “+” needs heaps on both sides, like 1 2 + 3.".into();
    }
    if BRACKETS.into_iter().any(|(open, close)| heaps.contains([open, close])) {
        return "Brackets go around one whole layout, with “+” between layouts: {1,2} + {3}."
            .into();
    }
    for separator in [',', ';'] {
        if heaps.split(separator).any(|heap| heap.trim().is_empty()) {
            return format!("A heap is missing: each “{separator}” needs a number on both sides.");
        }
    }
    "The separators are mixed. Use one kind of separator, like 1 3 2 or 1,3,2.".into()
}

/// Whether a word is like `1.000` or `1'000`, or is the `000` of `1,000`.
fn is_grouped(word: &str, follows_a_number: bool) -> bool {
    let is_group = |part: &str| part.len() == 3 && part.bytes().all(|sign| sign.is_ascii_digit());
    let parts: Vec<&str> = word.split(['.', '\'', '’', '_']).collect();
    match parts[..] {
        [first, _, ..] => {
            first.parse::<Layout>().is_ok() && parts[1..].iter().copied().all(is_group)
        }
        _ => follows_a_number && is_group(word),
    }
}

pub fn sentence(error: &Error) -> String {
    let mut text = format!("{error}.");
    text[..1].make_ascii_uppercase();
    text
}
