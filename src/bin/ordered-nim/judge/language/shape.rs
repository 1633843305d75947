//! The two shapes of a solution, and the words that describe them to its author.

use super::Sign;

/// How a solution gets its cases and gives its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A harness is given a file's name, then each layout as one argument such as `1 2`. It calls
    /// `winner` with fresh state for each, and writes the results to the file with a NUL between.
    Class,
    /// Codeforces input on stdin, and answers on stdout.
    Program,
}

/// A macro, since constants cannot be joined.
macro_rules! program {
    () => {
        "The first line of stdin is the number of cases. Each case is a line with the number of \
         heaps, then one line with all the heaps, and gets one answer."
    };
}

pub const PROGRAM: &str = program!();
pub const UNREAD: &str = concat!("It never read its input. ", program!());
pub const MISREAD: Sign = (
    &[
        "NoSuchElementException",
        "InputMismatch",
        "NumberFormatException",
        "EOFError",
        "literal for int",
    ],
    concat!(
        "It seems to misread its input. ",
        program!(),
        " In Java, use one Scanner or reader throughout, since each reads ahead."
    ),
);
pub const UNFLUSHED: &str = "It read its input, but nothing arrived on stdout. If it does print, \
    flush or close its output before it ends.";
pub const OTHER_TEXT: &str = "It printed text that is no answer. Print just First or Second for \
    each case, with no prompts or labels. Debug prints can go to stderr.";
pub const OTHER_WORDS: &str = "Codeforces takes only the words First and Second, spelled so.";
/// For a program that happens to define the class.
pub const TAKEN_FOR_THE_CLASS: &str = "The file defines OrderedNim.winner, so it was judged as a \
    class, which gets no input and returns exactly Alice or Bob. Rename the class to have it judged \
    as a Codeforces program.";
pub const NEVER_READ: &str = "It never read its input from stdin";

/// `None` if the class returned a player's name.
pub fn hint_for_result(result: Option<&[u8]>) -> Option<&'static str> {
    match result {
        Some(b"Alice" | b"Bob") => None,
        Some(b"First" | b"Second") => Some(TAKEN_FOR_THE_CLASS),
        _ => Some("The method winner must return, not print, exactly the text Alice or Bob."),
    }
}

/// `starter` is the wanted class in the solution's language.
pub fn class_wanted(evidence: &str, starter: &str) -> String {
    let starter = textwrap::indent(starter.trim_end(), "    ");
    format!(
        "{evidence}, so it seems to be meant as the class, not as a program. But it is only judged as \
         the class if it has exactly this shape. Compare each name and parameter:\n\n{starter}"
    )
}
