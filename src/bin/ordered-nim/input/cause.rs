//! Every reason to refuse input, with its remedy.

use ordered_nim::Player;

use super::Limits;
use super::text::MAX_LINE_BYTES;
use crate::phrase::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    // A heap
    Zero,
    Negative,
    Fraction,
    LeadingZero,
    Grouped,
    Rounded,
    Notation,
    SpreadsheetError,
    // A layout
    NoHeaps,
    EmptyCell,
    NoSeparator,
    MixedSeparators,
    QuotedCell,
    OpenQuote,
    OpenBracket(u8),
    NestedBracket,
    StrayBracket,
    // A line
    NotAPosition,
    Beside,
    Plus,
    NotAnAnswer,
    AfterAnswer,
    NoAnswer,
    Disputed(Player),
    Character,
    LineBreak,
    Binary,
    // A file
    NoPosition,
    Ambiguous,
    Header,
    WiderThanHeader(usize),
    BesideExample,
    OrphanAnswer,
    Count,
    NotASpace,
    HeapCount { claimed: u64, found: usize },
    MissingCases { claimed: u64, found: u64 },
    ExtraCases(u64),
    // Limits
    LongLine,
    TooManyStones(&'static Limits),
    TooManyHeaps(&'static Limits),
    Sum(&'static Limits),
}

impl Cause {
    /// The cause and the remedy.
    pub fn words(self) -> (String, &'static str) {
        const WHOLE_NUMBER: &str = "write a whole number of stones, 1 or more";
        const CASE_COUNT: &str = "make t, the first number, match the number of cases";
        let (cause, remedy): (&str, &str) = match self {
            Self::Zero => ("a heap of 0 stones", "leave the heap out, or give it 1 stone or more"),
            Self::Negative => ("a negative heap", WHOLE_NUMBER),
            Self::Fraction => ("a fractional heap", WHOLE_NUMBER),
            Self::LeadingZero => ("a heap with a leading zero", "leave the zero out"),
            Self::Grouped => (
                "this looks like a number with grouped digits",
                "write each heap as plain digits with no leading zero, such as 1000",
            ),
            Self::Rounded => (
                "a number in this form may have been rounded",
                "write all its digits; in a spreadsheet, format the cell as a plain number",
            ),
            Self::Notation => {
                ("expected a heap", "write a heap like 12, 12.0 or 1e9; no other notation is read")
            }
            Self::SpreadsheetError => {
                ("a spreadsheet's error value", "mend the cell and export the sheet again")
            }
            Self::NoHeaps => ("a layout with no heaps", "give it at least one, such as {1}"),
            Self::EmptyCell => (
                "an empty cell stands before this one",
                "fill the cell, or remove the extra separator",
            ),
            Self::NoSeparator => ("two heaps touch", "put a space or a comma between them"),
            Self::MixedSeparators => (
                "mixed separators in one layout",
                "use only commas, only semicolons or only spaces, and no decimal commas",
            ),
            Self::QuotedCell => (
                "these quotes hold more than one plain number",
                "write one heap as \"1500\", or a whole layout as \"{1,500}\"",
            ),
            Self::OpenQuote => ("an unclosed quote", "close it, or remove it"),
            Self::OpenBracket(closing) => (
                &format!("an unclosed bracket: expected {}", char::from(closing)),
                "close the layout with the bracket that matches its opening",
            ),
            Self::NestedBracket => {
                ("a nested bracket", "write one layout as {1,2}, or a sum as {1,2} + {3}")
            }
            Self::StrayBracket => ("this bracket was never opened", "open it, or remove it"),
            Self::NotAPosition => (
                "expected a position",
                "write heaps like 1 2 or {1,2}; start a comment with #; \
                 read a problem page with --format statement",
            ),
            Self::Beside => (
                "something else stands beside a bracketed layout",
                "give each position its own line, without a row number; join a sum with +",
            ),
            Self::Plus => (
                "a + needs a layout on each side, set off by a space or a bracket",
                "write \"{1,2} + {3}\", and keep the quotes in a shell",
            ),
            Self::NotAnAnswer => (
                "expected a heap or an answer",
                "an answer is Alice, Bob, First or Second; start a comment with #",
            ),
            Self::AfterAnswer => (
                "only Passed or Failed may follow the answer",
                "give each position its own line; start a comment with #",
            ),
            Self::NoAnswer => (
                "this position has no recorded answer",
                "add Alice or Bob after it, or on a problem page Returns: \"Alice\"; solve finds the answer",
            ),
            Self::Disputed(winner) => (
                &format!("the recorded answer is wrong: {winner} wins"),
                "correct or remove the answer; check lists every wrong one",
            ),
            Self::Character => (
                "an unexpected character",
                "retype it with plain digits, spaces, commas or quotes, and save as UTF-8",
            ),
            Self::LineBreak => (
                "a line break inside a position",
                "pipe several positions to solve, or name their file with -i",
            ),
            Self::Binary => (
                "this is not text, or is UTF-16 without a byte-order mark",
                "save it as UTF-8 text or CSV",
            ),
            Self::NoPosition => ("no position found", "write one per line, such as 1 2 or {1,2}"),
            Self::Ambiguous => (
                "this could be Codeforces input or one layout per line, and the answers differ",
                "choose with --format codeforces or --format lines",
            ),
            Self::Header => (
                "this line reads as a header with a column that is not a heap or the answer",
                "keep only columns like h1,h2,answer or layout,answer; \
                 if this is a title, start it with \"# \"",
            ),
            Self::WiderThanHeader(columns) => (
                &format!("the header names {}, but this row has more", count(columns, "heap")),
                "remove row numbers and other extra cells, or name every heap's column",
            ),
            Self::BesideExample => (
                "more numbers stand beside this example",
                "start each example on its own line; sums need --format lines",
            ),
            Self::OrphanAnswer => (
                "this answer has no case directly before it",
                "put the case's {...} at the start of the line above",
            ),
            Self::Count => (
                "expected a count of 1 or more",
                "Codeforces input is t, then n and n heaps for each case",
            ),
            Self::NotASpace => {
                ("expected a space", "Codeforces input separates numbers with spaces only")
            }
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
