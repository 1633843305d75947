//! What a file's text shows, even if it cannot be built.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::starters;
use crate::input::player_named;

/// Turns a text into its language's tokens.
pub type Tokenizer = fn(&str) -> Vec<&str>;

/// Names by which one of the languages reads stdin.
const READERS: [&str; 13] = [
    "cin",
    "scanf",
    "getchar",
    "getchar_unlocked",
    "STDIN_FILENO",
    "stdin",
    "Stdin",
    "raw_input",
    "Scanner",
    "InputStreamReader",
    "Scan",
    "Scanf",
    "Scanln",
];

#[derive(Clone, Copy, Debug, Default)]
pub struct SourceFacts {
    /// It defines `OrderedNim`, or its method.
    pub holds_the_class: bool,
    /// It has that name, as the class and its tests both do.
    pub names_the_class: bool,
    /// It has some spelling of that name, or a function called `winner`.
    pub resembles_the_class: bool,
    /// It defines a class whose name is nearly that.
    pub misspells_the_class: bool,
    /// A header without one only declares.
    pub has_a_return: bool,
    pub reads_input: bool,
    /// A string in it holds `Alice`, `First` or the like.
    pub names_a_player: bool,
    /// It differs from a starter only in comments and white space.
    pub is_a_starter: bool,
    /// The same for copies, whatever their line endings and blank lines.
    pub digest: u64,
}

impl SourceFacts {
    pub fn of(text: &str, tokenize: Tokenizer) -> Self {
        let tokens = tokenize(text);
        let is_like_the_class = |token: &&str| {
            ["orderednim", "ordered_nim"].iter().any(|name| token.eq_ignore_ascii_case(name))
        };
        let is_like_the_method =
            |pair: &[&str]| pair[1] == "(" && pair[0].to_lowercase().ends_with("winner");
        let is_a_misspelt_head = |pair: &[&str]| {
            pair[0] == "class" && pair[1] != "OrderedNim" && is_like_the_class(&pair[1])
        };
        Self {
            holds_the_class: (0..tokens.len()).any(|at| starts_a_definition(&tokens[at..])),
            names_the_class: tokens.contains(&"OrderedNim"),
            resembles_the_class: tokens.iter().any(is_like_the_class)
                || tokens.windows(2).any(is_like_the_method),
            misspells_the_class: tokens.windows(2).any(is_a_misspelt_head),
            has_a_return: tokens.contains(&"return"),
            reads_input: tokens.iter().any(|token| READERS.contains(token))
                || tokens.windows(2).any(|two| two == ["input", "("])
                || tokens.windows(3).any(|three| matches!(three, ["open" | "read", "(", "0"])),
            names_a_player: tokens.iter().any(|token| names_a_player(token)),
            is_a_starter: starters::ALL.iter().any(|starter| tokenize(starter) == tokens),
            digest: digest(text),
        }
    }
}

fn starts_a_definition(tokens: &[&str]) -> bool {
    match tokens {
        ["class" | "struct", "OrderedNim", next, ..] => *next != ";",
        ["OrderedNim", ":", ":", "winner", "(", rest @ ..] => {
            let mut after_parameters = rest.iter().take(100).skip_while(|token| **token != ")");
            matches!(after_parameters.nth(1), Some(&("{" | "const" | "noexcept")))
        }
        _ => false,
    }
}

fn names_a_player(token: &str) -> bool {
    let lines = token.split("\\n");
    let mut words = lines.flat_map(|line| line.split(|next: char| !next.is_alphabetic()));
    token.starts_with(['"', '\'']) && words.any(|word| player_named(word.as_bytes()).is_some())
}

fn digest(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    for line in text.split(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty()) {
        line.hash(&mut hasher);
    }
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::super::tokens::{python_tokens, tokens};
    use super::*;

    fn python(text: &str) -> SourceFacts {
        SourceFacts::of(text, |text| python_tokens(text).collect())
    }

    fn cpp(text: &str) -> SourceFacts {
        SourceFacts::of(text, |text| tokens(text).collect())
    }

    #[test]
    fn each_language_has_its_own_comments() {
        assert!(python("# tests/*.txt\nclass OrderedNim: pass").holds_the_class);
        assert!(
            !python("# class OrderedNim:\n\"\"\" A\nclass OrderedNim:\n\"\"\"").holds_the_class
        );
        assert!(cpp("#include <string>\nstruct OrderedNim {};").holds_the_class);
        assert!(!cpp("/* class OrderedNim { */ class OrderedNim;").holds_the_class);
    }

    #[test]
    fn a_method_is_defined_where_it_has_a_body() {
        assert!(cpp("string OrderedNim::winner(vector<int> a) {").holds_the_class);
        assert!(!cpp("if (OrderedNim::winner({1}) == a) {").holds_the_class);
    }

    #[test]
    fn a_starter_may_have_other_comments_but_no_other_code() {
        assert!(python(&format!("# Ada\r\n{}", starters::PYTHON)).is_a_starter);
        assert!(cpp(&starters::JAVA.replace("    ", "\t")).is_a_starter);
        assert!(!cpp(&starters::CPP.replace("\"\";", "\"Bob\";")).is_a_starter);
    }

    #[test]
    fn only_a_string_names_a_player() {
        assert!(cpp(r#"puts("\nFirst\n");"#).names_a_player);
        assert!(!cpp("pair.first; // \"Bob\"").names_a_player);
    }

    #[test]
    fn copies_may_differ_in_line_endings() {
        assert_eq!(python("a\r\n b\r\n").digest, python("a\n b").digest);
        assert_ne!(python("a\n b").digest, python("a\nb").digest);
    }
}
