//! Every reason to refuse input, with its remedy.

use ordered_nim::Player;

use super::limits::{Limits, MAX_LINE_BYTES, MOST_CELLS};
use crate::phrase::count;

const ONE_A_LINE: &str = "give each row its own line";
const CASE_COUNT: &str = "make t, the first number, match the number of cases";

/// Declares `Cause`, with each variant beside its words.
macro_rules! causes {
    ($($name:ident $(($($field:ident: $type:ty),+))? => $words:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cause { $($name $(($($type),+))?,)+ }

        impl Cause {
            /// The cause and the remedy.
            pub fn words(self) -> (String, &'static str) {
                let (cause, remedy): (&str, &str) = match self {
                    $(Self::$name $(($($field),+))? => $words,)+
                };
                (cause.to_owned(), remedy)
            }
        }
    };
}

causes! {
    NotAHeap(what: &'static str) => (what, "write 1 or more stones as plain digits, such as 1000"),
    Rounded => (
        "a number in this form may have been rounded",
        "write all its digits; in a spreadsheet, format the cell as a plain number",
    ),
    SpreadsheetError => ("a spreadsheet's error value", "mend the cell and export the sheet again"),
    NoHeaps => ("a layout with no heaps", "give it at least one, such as {1}"),
    EmptyCell =>
        ("an empty cell stands before this one", "fill the cell, or remove the extra separator"),
    Separators(what: &'static str) =>
        (what, "put only commas, only semicolons or only spaces between heaps, and no fractions"),
    Quotes(what: &'static str) =>
        (what, "write one heap as \"1500\", or a whole layout as \"{1,500}\", on one line"),
    OpenBracket(closing: u8) => (
        &format!("an unclosed bracket: expected {}", char::from(closing)),
        "put each layout on its own line, and close it with the matching bracket",
    ),
    NestedBracket => (
        "a nested bracket, or JSON",
        "put each layout on its own line, as {1,2} or [1, 2]; write a sum as {1,2} + {3}",
    ),
    StrayBracket => ("this bracket was never opened", "open it, or remove it"),
    NotAPosition => (
        "expected a position",
        "write heaps like 1 2 or {1,2}; start a comment with #; \
         read a problem page with --format statement",
    ),
    Beside => (
        "something else stands beside a bracketed layout",
        "give each position its own line, without a row number; join a sum with +, \
         which needs --format lines",
    ),
    Plus => (
        "a + needs a layout on each side, set off by a space or a bracket",
        "write \"{1,2} + {3}\", and keep the quotes in a shell",
    ),
    Tail(what: &'static str) =>
        (what, "an answer is Alice, Bob, First or Second; start a comment with #"),
    NoAnswer => (
        "this position has no recorded answer",
        "add Alice or Bob after it, or on a problem page Returns: \"Alice\"; solve finds the answer",
    ),
    Disputed(winner: Player) => (
        &format!("the recorded answer is wrong: {winner} wins"),
        "correct or remove the answer; check lists every wrong one",
    ),
    Binary => (
        "this is not text, or is UTF-16 without a byte-order mark",
        "save it as UTF-8 text or CSV",
    ),
    Character => (
        "an unexpected character",
        "retype it with plain digits, spaces, commas or quotes, and save as UTF-8",
    ),
    LineBreak => (
        "a line break inside a position",
        "pipe several positions to solve, or name their file with -i",
    ),
    NoPosition => (
        "no position found",
        "write one per line, such as 1 2 or {1,2}, and check any --format",
    ),
    Ambiguous => (
        "this could be Codeforces input or one layout per line, and the answers differ",
        "choose with --format codeforces or --format lines",
    ),
    Header => (
        "this line reads as a header, but no heaps can be found in it",
        "name them h1,h2,... or one column layout, heaps, input or position, and name any \
         row numbers too; if this is a title, start it with //",
    ),
    TitleOrHeader => (
        "this line could be a title, or a header over a column that holds no heaps",
        "start a title with //; in a header, name the heaps h1 h2 ... or layout, and a first \
         column of other numbers id, or save the table as CSV",
    ),
    TitleOrRow => (
        "this line could be a title, or a row with a word before its heaps",
        "start a title with //; in a row, remove the word, or add a header such as id layout",
    ),
    HeaderOrRow => (
        "this line could be pandas' header, or row 0 of a table that has an index and no header",
        "name the columns h1,h2,... and any index id, or export with both header and index",
    ),
    Rival(read: usize, other: usize) => (
        &format!("the heaps could be in column {other} as well as in column {read}"),
        "keep only the column that holds the heaps and name it layout, or name a column of other \
         numbers id or n",
    ),
    RowNames => (
        "this row starts with a name that the header has no column for, as in R's write.table",
        "export with write.csv or with row.names = FALSE, or put id first in the header",
    ),
    Bars => (
        "bars separate these cells, as in a Markdown table",
        "put commas between the cells, and remove the other bars and any row of dashes",
    ),
    Width(columns: usize) => (
        &format!("this row does not fit the header's {}", count(columns, "column")),
        "name every column, row numbers too, and fill those that spaces separate",
    ),
    Aligned(what: &'static str) =>
        (what, "save it as CSV or with no index, or put // before a title"),
    Total => ("this looks like a row of totals", "remove the row, or rename it"),
    Page => ("this looks like a problem page", "read it with --format statement"),
    OrphanAnswer => (
        "this answer has no case directly before it",
        "put the case's {...} right before it, with no words between",
    ),
    NotCodeforces(what: &'static str) => (
        what,
        "Codeforces input is t, then n and n heaps for each case, with only spaces between; \
         read one layout per line with --format lines",
    ),
    HeapCount(claimed: u64, found: usize) => (
        &format!("n is {claimed}, but this line has {}", count(found, "heap")),
        "make n match, and keep each case's heaps on one line",
    ),
    MissingCases(claimed: u64, found: u64) =>
        (&format!("t is {claimed}, but the input has {}", count(found, "case")), CASE_COUNT),
    ExtraCases(claimed: u64) => (&format!("t is {claimed}, but the input goes on"), CASE_COUNT),
    LongLine => (&format!("a line longer than {} MiB", MAX_LINE_BYTES >> 20), ONE_A_LINE),
    TooManyCells => (&format!("a line of more than {MOST_CELLS} cells"), ONE_A_LINE),
    TooManyStones(limits: &'static Limits) => (
        &format!("{} allows at most {} stones in a heap", limits.authority, limits.stones),
        limits.remedy,
    ),
    TooManyHeaps(limits: &'static Limits) =>
        (&format!("{} allows at most {} heaps", limits.authority, limits.heaps), limits.remedy),
    Sum(limits: &'static Limits) =>
        (&format!("{} allows no sums", limits.authority), limits.remedy),
}

impl Cause {
    pub const NOTATION: Self = Self::NotAHeap("expected a heap");
    pub const ZERO: Self = Self::NotAHeap("a heap of 0 stones");
    pub const GROUPED: Self = Self::NotAHeap("this looks like a number with grouped digits");
    pub const OPEN_QUOTE: Self = Self::Quotes("an unclosed quote");
    pub const SEVERAL: Self = Self::Quotes("these quotes hold more than one plain number");
    pub const INDEX: Self = Self::Aligned("this row starts with an unnamed index");
    pub const COLUMNS: Self = Self::Aligned("the line above seems to name columns besides heaps");
    pub const NOT_AN_ANSWER: Self = Self::Tail("expected a heap or an answer");
    pub const AFTER_ANSWER: Self = Self::Tail("only Passed or Failed may follow the answer");
}
