//! What a file's text suggests. Only a run can show that it is a solution.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::tokens::{python_tokens, tokens};
use crate::judge::language::Language;

#[derive(Clone, Copy, Debug, Default)]
pub struct SourceFacts {
    /// The text defines `OrderedNim`, or its method.
    pub holds_the_class: bool,
    /// The text has that name, as the class and its tests both do.
    pub names_the_class: bool,
    /// The text has some spelling of that name, or a function called `winner`.
    pub resembles_the_class: bool,
    /// A header without one only declares.
    pub has_a_return: bool,
    /// The text differs from a starter only in comments and white space.
    pub is_a_starter: bool,
    /// The same for copies, whatever their line endings and blank lines.
    pub digest: u64,
}

impl SourceFacts {
    /// Nothing is known of a file that is not source code.
    pub fn of_file(path: &Path, bytes: &[u8]) -> Self {
        super::decode(bytes).map(|text| Self::of(&text, Language::of(path))).unwrap_or_default()
    }

    pub fn of(text: &str, language: &Language) -> Self {
        let tokens = tokens_of(text, language);
        let is_like_the_class = |token: &&str| {
            ["orderednim", "ordered_nim"].iter().any(|name| token.eq_ignore_ascii_case(name))
        };
        let is_like_the_method =
            |pair: &[&str]| pair[1] == "(" && pair[0].to_lowercase().ends_with("winner");
        Self {
            holds_the_class: (0..tokens.len()).any(|at| starts_a_definition(&tokens[at..])),
            names_the_class: tokens.contains(&"OrderedNim"),
            resembles_the_class: tokens.iter().any(is_like_the_class)
                || tokens.windows(2).any(is_like_the_method),
            has_a_return: tokens.contains(&"return"),
            is_a_starter: language.starter.is_some_and(|own| tokens_of(own, language) == tokens),
            digest: digest(text),
        }
    }
}

fn tokens_of<'a>(text: &'a str, language: &Language) -> Vec<&'a str> {
    if language.is_python() { python_tokens(text).collect() } else { tokens(text).collect() }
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

fn digest(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    for line in text.split(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty()) {
        line.hash(&mut hasher);
    }
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::language::{cpp::CPP, python::PYTHON};

    fn python(text: &str) -> SourceFacts {
        SourceFacts::of(text, &PYTHON)
    }

    fn cpp(text: &str) -> SourceFacts {
        SourceFacts::of(text, &CPP)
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
        assert!(python(&format!("# Ada\r\n{}", PYTHON.starter.unwrap())).is_a_starter);
        assert!(cpp(&CPP.starter.unwrap().replace("    ", "\t")).is_a_starter);
        assert!(!cpp(&CPP.starter.unwrap().replace("\"\";", "\"Bob\";")).is_a_starter);
    }

    #[test]
    fn copies_may_differ_in_line_endings() {
        assert_eq!(python("a\r\n b\r\n").digest, python("a\n b").digest);
        assert_ne!(python("a\n b").digest, python("a\nb").digest);
    }
}
