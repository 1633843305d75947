//! Why a text is no position that the board can hold.

use std::fmt;

use ordered_nim::Layout;

use crate::MOST_HEAPS;

const BRACKETS: [(char, char); 3] = [('{', '}'), ('[', ']'), ('(', ')')];

pub enum PositionError {
    TooLarge,
    Empty,
    GroupedDigits,
    /// A word such as `007` or `10^9`, and the number that it stands for.
    NotPlainDigits(String, u64),
    NotAHeap(String),
    UnclosedBracket(char),
    UnopenedBracket(char),
    MisplacedBracket,
    MissingLayout,
    /// Beside this separator.
    MissingHeap(char),
    MixedSeparators,
}

impl PositionError {
    /// The error in a text that the library has refused.
    pub fn find(text: &str) -> Self {
        let is_separator = |sign: char| sign.is_whitespace() || "{}[](),;+".contains(sign);
        let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        if let Some(at) = words.iter().position(|word| word.parse::<Layout>().is_err()) {
            if is_grouped(words[at], at > 0) {
                return Self::GroupedDigits;
            }
            let word = words[at].chars().take(24).collect();
            return match number_meant(words[at]) {
                Some(number @ 1..) => Self::NotPlainDigits(word, number),
                _ => Self::NotAHeap(word),
            };
        }
        for (open, close) in BRACKETS {
            if text.matches(open).count() > text.matches(close).count() {
                return Self::UnclosedBracket(open);
            }
            if text.matches(open).count() < text.matches(close).count() {
                return Self::UnopenedBracket(close);
            }
        }
        if words.is_empty() {
            return Self::Empty;
        }
        let bad_layout = text.split('+').find(|layout| layout.parse::<Layout>().is_err());
        Self::find_in_layout(bad_layout.unwrap_or(text).trim())
    }

    /// The error in a text that is no layout, although each of its numbers is a heap.
    fn find_in_layout(text: &str) -> Self {
        let within = |(open, close): (char, char)| text.strip_prefix(open)?.strip_suffix(close);
        let heaps = BRACKETS.into_iter().find_map(within).unwrap_or(text);
        if heaps.trim().is_empty() {
            return Self::MissingLayout;
        }
        if BRACKETS.into_iter().any(|(open, close)| heaps.contains([open, close])) {
            return Self::MisplacedBracket;
        }
        for separator in [',', ';'] {
            if heaps.split(separator).any(|heap| heap.trim().is_empty()) {
                return Self::MissingHeap(separator);
            }
        }
        Self::MixedSeparators
    }

    /// What to type instead, where the cause does not make that plain.
    pub fn remedy(&self) -> Option<String> {
        Some(match self {
            Self::Empty => "Type at least one heap, like 1 3 2.".into(),
            Self::GroupedDigits => "Type each heap in plain digits, like 7 or 1000000.".into(),
            Self::NotPlainDigits(_, number) => format!("Type {number}."),
            Self::NotAHeap(_) => format!("Type plain digits, from 1 to {}.", u64::MAX),
            Self::MisplacedBracket => {
                "Brackets go around one whole row, with “+” between rows: {1,2} + {3}.".into()
            }
            Self::MissingLayout => "Type a sum like 1 2 + 3.".into(),
            Self::MixedSeparators => "Use one kind of separator, like 1 3 2 or 1,3,2.".into(),
            _ => return None,
        })
    }
}

/// These say "row" for a layout, since the page explains that word only once a sum is set.
/// They give the cause alone, since the reader of a link has typed nothing.
impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "That is too large: the board holds {MOST_HEAPS} heaps."),
            Self::Empty => write!(f, "The position is empty."),
            Self::GroupedDigits => write!(f, "The digits are grouped, or a heap starts with 0."),
            Self::NotPlainDigits(word, _) => write!(f, "“{word}” is not a plain number."),
            Self::NotAHeap(word) => write!(f, "“{word}” is not a heap."),
            Self::UnclosedBracket(open) => write!(f, "The bracket “{open}” is not closed."),
            Self::UnopenedBracket(close) => write!(f, "The bracket “{close}” closes nothing."),
            Self::MisplacedBracket => write!(f, "A bracket is out of place."),
            Self::MissingLayout => write!(f, "A row is missing: “+” needs heaps on both sides."),
            Self::MissingHeap(separator) => {
                write!(f, "A heap is missing: each “{separator}” needs a number on both sides.")
            }
            Self::MixedSeparators => write!(f, "The separators are mixed."),
        }
    }
}

/// The number that a word such as `007`, `10^9` or `2e9` stands for, if a heap can be that large.
fn number_meant(word: &str) -> Option<u64> {
    if let Some((base, power)) = word.split_once('^') {
        return base.parse::<u64>().ok()?.checked_pow(power.parse().ok()?);
    }
    let (factor, zeros) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    factor.parse::<u64>().ok()?.checked_mul(10u64.checked_pow(zeros.parse().ok()?)?)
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
