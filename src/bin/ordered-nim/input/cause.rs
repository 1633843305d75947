//! Every reason to refuse input, with its remedy.

use ordered_nim::Player;

use super::Limits;
use super::text::MAX_LINE_BYTES;
use crate::phrase::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    // A heap
    /// What stands there instead. Those with a text share a remedy.
    NotAHeap(&'static str),
    Rounded,
    SpreadsheetError,
    // A layout
    NoHeaps,
    EmptyCell,
    Separators(&'static str),
    Quotes(&'static str),
    OpenBracket(u8),
    NestedBracket,
    StrayBracket,
    // A line
    NotAPosition,
    Beside,
    Plus,
    Tail(&'static str),
    NoAnswer,
    Disputed(Player),
    Character,
    Binary,
    LineBreak,
    // A file
    NoPosition,
    Ambiguous,
    Header,
    Width(usize),
    Total,
    Page,
    OrphanAnswer,
    NotCodeforces(&'static str),
    HeapCount {
        claimed: u64,
        found: usize,
    },
    MissingCases {
        claimed: u64,
        found: u64,
    },
    ExtraCases(u64),
    // Limits
    LongLine,
    TooManyStones(&'static Limits),
    TooManyHeaps(&'static Limits),
    Sum(&'static Limits),
}

impl Cause {
    pub const NOTATION: Self = Self::NotAHeap("expected a heap");
    pub const GROUPED: Self = Self::NotAHeap("this looks like a number with grouped digits");
    pub const OPEN_QUOTE: Self = Self::Quotes("an unclosed quote");
    pub const NOT_AN_ANSWER: Self = Self::Tail("expected a heap or an answer");
    pub const AFTER_ANSWER: Self = Self::Tail("only Passed or Failed may follow the answer");

    /// The cause and the remedy.
    pub fn words(self) -> (String, &'static str) {
        const CASE_COUNT: &str = "make t, the first number, match the number of cases";
        let (cause, remedy): (&str, &str) = match self {
            Self::NotAHeap(what) => (what, "write 1 or more stones as plain digits, such as 1000"),
            Self::Rounded => (
                "a number in this form may have been rounded",
                "write all its digits; in a spreadsheet, format the cell as a plain number",
            ),
            Self::SpreadsheetError => {
                ("a spreadsheet's error value", "mend the cell and export the sheet again")
            }
            Self::NoHeaps => ("a layout with no heaps", "give it at least one, such as {1}"),
            Self::EmptyCell => (
                "an empty cell stands before this one",
                "fill the cell, or remove the extra separator",
            ),
            Self::Separators(what) => (
                what,
                "put only commas, only semicolons or only spaces between heaps, and no decimal commas",
            ),
            Self::Quotes(what) => {
                (what, "write one heap as \"1500\", or a whole layout as \"{1,500}\", on one line")
            }
            Self::OpenBracket(closing) => (
                &format!("an unclosed bracket: expected {}", char::from(closing)),
                "put each layout on its own line, and close it with the matching bracket",
            ),
            Self::NestedBracket => (
                "a nested bracket, or JSON",
                "put each layout on its own line, as {1,2} or [1, 2]; write a sum as {1,2} + {3}",
            ),
            Self::StrayBracket => ("this bracket was never opened", "open it, or remove it"),
            Self::NotAPosition => (
                "expected a position",
                "write heaps like 1 2 or {1,2}; start a comment with #; \
                 read a problem page with --format statement",
            ),
            Self::Beside => (
                "something else stands beside a bracketed layout",
                "give each position its own line, without a row number; join a sum with +, \
                 which needs --format lines",
            ),
            Self::Plus => (
                "a + needs a layout on each side, set off by a space or a bracket",
                "write \"{1,2} + {3}\", and keep the quotes in a shell",
            ),
            Self::Tail(what) => {
                (what, "an answer is Alice, Bob, First or Second; start a comment with #")
            }
            Self::NoAnswer => (
                "this position has no recorded answer",
                "add Alice or Bob after it, or on a problem page Returns: \"Alice\"; solve finds the answer",
            ),
            Self::Disputed(winner) => (
                &format!("the recorded answer is wrong: {winner} wins"),
                "correct or remove the answer; check lists every wrong one",
            ),
            Self::Binary => (
                "this is not text, or is UTF-16 without a byte-order mark",
                "save it as UTF-8 text or CSV",
            ),
            Self::Character => (
                "an unexpected character",
                "retype it with plain digits, spaces, commas or quotes, and save as UTF-8",
            ),
            Self::LineBreak => (
                "a line break inside a position",
                "pipe several positions to solve, or name their file with -i",
            ),
            Self::NoPosition => (
                "no position found",
                "write one per line, such as 1 2 or {1,2}, and check any --format",
            ),
            Self::Ambiguous => (
                "this could be Codeforces input or one layout per line, and the answers differ",
                "choose with --format codeforces or --format lines",
            ),
            Self::Header => (
                "this line reads as a header, but no heaps can be found in it",
                "name them h1,h2,... or one column layout, heaps, input or position, and name any \
                 row numbers too; if this is a title, start it with \"# \"",
            ),
            Self::Width(columns) => (
                &format!("this row does not fit the header's {}", count(columns, "column")),
                "name every column, row numbers too, and fill those that spaces separate",
            ),
            Self::Total => ("this looks like a row of totals", "remove the row, or rename it"),
            Self::Page => ("this looks like a problem page", "read it with --format statement"),
            Self::OrphanAnswer => (
                "this answer has no case directly before it",
                "put the case's {...} right before it, with no words between",
            ),
            Self::NotCodeforces(what) => (
                what,
                "Codeforces input is t, then n and n heaps for each case, with only spaces between; \
                 read one layout per line with --format lines",
            ),
            Self::HeapCount { claimed, found } => (
                &format!("n is {claimed}, but this line has {}", count(found, "heap")),
                "make n match, and keep each case's heaps on one line",
            ),
            Self::MissingCases { claimed, found } => {
                (&format!("t is {claimed}, but the input has {}", count(found, "case")), CASE_COUNT)
            }
            Self::ExtraCases(claimed) => {
                (&format!("t is {claimed}, but the input goes on"), CASE_COUNT)
            }
            Self::LongLine => (
                &format!("a line longer than {} MiB", MAX_LINE_BYTES >> 20),
                "give each position its own line",
            ),
            Self::TooManyStones(Limits { authority, stones, remedy, .. }) => {
                (&format!("{authority} allows at most {stones} stones in a heap"), remedy)
            }
            Self::TooManyHeaps(Limits { authority, heaps, remedy, .. }) => {
                (&format!("{authority} allows at most {heaps} heaps"), remedy)
            }
            Self::Sum(Limits { authority, remedy, .. }) => {
                (&format!("{authority} allows no sums"), remedy)
            }
        };
        (cause.to_owned(), remedy)
    }
}
