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
    "A position is like 1 3 2 or {1,2} + {3}: one kind of separator, and no grouped digits.".into()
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
