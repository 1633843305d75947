//! What the judge has to say beyond its verdict. Each piece is worded where it is found.
//!
//! Advice may guess from a solution's words, so no verdict or mark depends on it.

mod adviser;

pub(super) use adviser::advise;

pub const THE_CALL: &str = "The class OrderedNim is made without arguments, and its public method \
    winner is called with just the layout.";
pub const INPUT_FORMAT: &str = "The first line of stdin is the number of cases. Each case is a line \
    with the number of heaps, then one line with all the heaps, and gets one answer.";

#[derive(Clone, Debug, Default)]
pub struct Advice {
    /// Whether it understood the task, and only got the game wrong.
    pub is_about_the_game: bool,
    /// These may stand under any verdict.
    pub warnings: Vec<Hint>,
    /// These stand under a failure.
    pub hints: Vec<Hint>,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub topic: Topic,
    /// Escaped.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Code,
    /// Calls that nest too deeply.
    Depth,
    /// Something that was not found, and could be installed.
    Missing,
    /// How a program reads and prints, which a student who was set the class never heard of.
    Programs,
}

impl Topic {
    pub fn hint(self, text: impl Into<String>) -> Hint {
        Hint { topic: self, text: text.into() }
    }
}

/// For a file that is not the class, and may be meant as it.
pub fn compare_with(starter: &str) -> Hint {
    let starter = textwrap::indent(starter.trim_end(), "    ");
    Topic::Code.hint(format!(
        "{THE_CALL} Compare each name, parameter and type with the starter:\n\n{starter}"
    ))
}
