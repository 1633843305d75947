//! Every reason to refuse input, with its message and its line of help.

use ordered_nim::Player;

use super::limits::{Limits, MAX_LINE_BYTES, MOST_CELLS};
use crate::phrase::count;

const ONE_A_LINE: &str = "give each row its own line";
const CASE_COUNT: &str = "make t, the first number, match the number of cases";

/// Declares `InputErrorKind`, with each variant beside its message and its help.
macro_rules! error_kinds {
    ($($name:ident $(($($field:ident: $type:ty),+))? => $texts:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum InputErrorKind { $($name $(($($type),+))?,)+ }

        impl InputErrorKind {
            pub fn message_and_help(self) -> (String, &'static str) {
                let (message, help): (&str, &str) = match self {
                    $(Self::$name $(($($field),+))? => $texts,)+
                };
                (message.to_owned(), help)
            }
        }
    };
}

error_kinds! {
    NotAHeap(what: &'static str) => (what, "write 1 or more stones as plain digits, such as 1000"),
    RoundedNumber => (
        "a number in this form may have been rounded",
        "write all its digits; in a spreadsheet, format the cell as a plain number",
    ),
    SpreadsheetError => ("a spreadsheet's error value", "mend the cell and export the sheet again"),
    NoHeaps => ("a layout with no heaps", "give it at least one, such as {1}"),
    EmptyCell =>
        ("an empty cell stands before this one", "fill the cell, or remove the extra separator"),
    BadSeparators(what: &'static str) =>
        (what, "put only commas, only semicolons or only spaces between heaps, and no fractions"),
    BadQuotes(what: &'static str) =>
        (what, "write one heap as \"1500\", or a whole layout as \"{1,500}\", on one line"),
    UnclosedBracket(closing: u8) => (
        &format!("an unclosed bracket: expected {}", char::from(closing)),
        "put each layout on its own line, and close it with the matching bracket",
    ),
    NestedBracket => (
        "a nested bracket, or JSON",
        "put each layout on its own line, as {1,2} or [1, 2]; write a sum as {1,2} + {3}",
    ),
    UnopenedBracket => ("this bracket was never opened", "open it, or remove it"),
    NotAPosition => (
        "expected a position",
        "write heaps like 1 2 or {1,2}; start a comment with #; \
         read a problem page with --format statement",
    ),
    TextBesideLayout => (
        "something else stands beside a bracketed layout",
        "give each position its own line, without a row number; join a sum with +, \
         which needs --format lines",
    ),
    MisplacedPlus => (
        "a + needs a layout on each side, set off by a space or a bracket",
        "write \"{1,2} + {3}\", and keep the quotes in a shell",
    ),
    BadAnswer(what: &'static str) =>
        (what, "an answer is Alice, Bob, First or Second; start a comment with #"),
    NoAnswer => (
        "this position has no recorded answer",
        "add Alice or Bob after it, or on a problem page Returns: \"Alice\"; solve finds the answer",
    ),
    WrongAnswer(winner: Player) => (
        &format!("the recorded answer is wrong: {winner} wins"),
        "correct or remove the answer; check lists every wrong one",
    ),
    NotText => (
        "this is not text, or is UTF-16 without a byte-order mark",
        "save it as UTF-8 text or CSV",
    ),
    UnexpectedCharacter => (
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
    CodeforcesHasNoAnswers => (
        "this starts like Codeforces input, and check needs each answer beside its position",
        "to compare it with a file of answers, run: \
         ordered-nim solve --format codeforces -i INPUT | diff -b - ANSWERS",
    ),
    CodeforcesOrLines => (
        "this could be Codeforces input or one layout per line, and the answers differ",
        "choose with --format codeforces or --format lines",
    ),
    HeaderWithoutHeaps => (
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
    TwoLayoutColumns(read: usize, other: usize) => (
        &format!("the heaps could be in column {other} as well as in column {read}"),
        "keep only the column that holds the heaps and name it layout, or name a column of other \
         numbers id or n",
    ),
    RowNames => (
        "this row starts with a name that the header has no column for, as in R's write.table",
        "export with write.csv or with row.names = FALSE, or put id first in the header",
    ),
    MarkdownTable => (
        "bars separate these cells, as in a Markdown table",
        "put commas between the cells, and remove the other bars and any row of dashes",
    ),
    WrongRowWidth(columns: usize) => (
        &format!("this row does not fit the header's {}", count(columns, "column")),
        "name every column, row numbers too, and fill those that spaces separate",
    ),
    AlignedTable(what: &'static str) =>
        (what, "save it as CSV or with no index, or put // before a title"),
    RowOfTotals => ("this looks like a row of totals", "remove the row, or rename it"),
    ProblemPage => ("this looks like a problem page", "read it with --format statement"),
    AnswerWithoutCase => (
        "this answer has no case directly before it",
        "put the case's {...} right before it, with no words between",
    ),
    NotCodeforces(what: &'static str) => (
        what,
        "Codeforces input is t, then n and n heaps for each case, with only spaces between; \
         read one layout per line with --format lines",
    ),
    WrongHeapCount(declared: u64, found: usize) => (
        &format!("n is {declared}, but this line has {}", count(found, "heap")),
        "make n match, and keep each case's heaps on one line",
    ),
    MissingCases(declared: u64, found: u64) =>
        (&format!("t is {declared}, but the input has {}", count(found, "case")), CASE_COUNT),
    ExtraCases(declared: u64) => (&format!("t is {declared}, but the input goes on"), CASE_COUNT),
    LineTooLong => (&format!("a line longer than {} MiB", MAX_LINE_BYTES >> 20), ONE_A_LINE),
    TooManyCells => (&format!("a line of more than {MOST_CELLS} cells"), ONE_A_LINE),
    TooManyStones(limits: &'static Limits) => (
        &format!("{} allows at most {} stones in a heap", limits.set_by, limits.stones),
        limits.help,
    ),
    TooManyHeaps(limits: &'static Limits) =>
        (&format!("{} allows at most {} heaps", limits.set_by, limits.heaps), limits.help),
    SumNotAllowed(limits: &'static Limits) =>
        (&format!("{} allows no sums", limits.set_by), limits.help),
}

impl InputErrorKind {
    pub const EXPECTED_HEAP: Self = Self::NotAHeap("expected a heap");
    pub const ZERO_HEAP: Self = Self::NotAHeap("a heap of 0 stones");
    pub const GROUPED_DIGITS: Self = Self::NotAHeap("this looks like a number with grouped digits");
    pub const UNCLOSED_QUOTE: Self = Self::BadQuotes("an unclosed quote");
    pub const SEVERAL_IN_QUOTES: Self =
        Self::BadQuotes("these quotes hold more than one plain number");
    pub const UNNAMED_INDEX: Self = Self::AlignedTable("this row starts with an unnamed index");
    pub const OTHER_COLUMNS: Self =
        Self::AlignedTable("the line above seems to name columns besides heaps");
    pub const NOT_AN_ANSWER: Self = Self::BadAnswer("expected a heap or an answer");
    pub const TEXT_AFTER_ANSWER: Self =
        Self::BadAnswer("only Passed or Failed may follow the answer");
}
