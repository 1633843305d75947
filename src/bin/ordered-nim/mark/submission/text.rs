//! Whether a text could hold a solution, whatever its language and the name of its file.
//!
//! Every solution has both players' names in quotes, and a statement that counts or compares. A task
//! sheet or an essay has the names too, but in sentences.

use std::collections::HashSet;

/// Word processors and mail programs turn the first two into the others.
const QUOTES: [char; 9] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '«'];
const NAMES: [[&str; 2]; 2] = [["alice", "bob"], ["first", "second"]];
const KEYWORDS: [&str; 5] = ["if", "for", "while", "return", "lambda"];
const OPERATORS: [char; 5] = ['=', '<', '>', '%', '&'];
/// So many plain words in a row make a sentence.
const SENTENCE_WORDS: usize = 5;
/// The tags that end a line of a web page.
const LINE_TAGS: [&str; 6] = ["p", "br", "div", "li", "tr", "pre"];

/// `None` if it is not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    (!text.contains('\0')).then(|| text.into_owned())
}

pub fn could_be_a_solution(text: &str) -> bool {
    // A notebook spells out the ends of its lines.
    let statements = text.replace("\\n", "\n").replace("//", "\n");
    quotes_both_players(text) && statements.split(['\n', '\r', '#']).any(is_a_statement)
}

fn quotes_both_players(text: &str) -> bool {
    let text = text.to_lowercase().replace("\\n", " ");
    let quoted = text.lines().filter_map(|line| Some(line.split_once(QUOTES)?.1));
    let quoted: HashSet<&str> = quoted.flat_map(words).collect();
    NAMES.iter().any(|names| names.iter().all(|name| quoted.contains(name)))
}

fn is_a_statement(line: &str) -> bool {
    // Mail and Markdown quote with this.
    let line = line.trim_start_matches(['>', ' ']);
    words(line).any(|word| KEYWORDS.contains(&word))
        && line.contains(OPERATORS)
        && !is_a_sentence(line)
}

fn is_a_sentence(line: &str) -> bool {
    let is_plain = |word: &&str| word.trim_end_matches([',', '.']).chars().all(char::is_alphabetic);
    let spaced: Vec<&str> = line.split_whitespace().collect();
    line.trim_end().ends_with('.')
        || spaced.windows(SENTENCE_WORDS).any(|run| run.iter().all(is_plain))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| !next.is_ascii_alphabetic())
}

/// What a browser would show, if this is a web page.
pub fn of_a_page(text: &str) -> Option<String> {
    let start: String = text.trim_start().chars().take(20).flat_map(char::to_lowercase).collect();
    if !["<!doctype html", "<html", "<p", "<div"].iter().any(|tag| start.starts_with(tag)) {
        return None;
    }
    let mut shown = String::new();
    for piece in text.trim_start().split('<').skip(1) {
        let starts_a_tag =
            piece.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first));
        match piece.split_once('>').filter(|_| starts_a_tag) {
            Some((tag, after)) => {
                if words(tag).any(|word| LINE_TAGS.contains(&word)) {
                    shown.push('\n');
                }
                shown += after;
            }
            None => shown.extend(["<", piece]),
        }
    }
    Some(html_escape::decode_html_entities(&shown).into_owned())
}

/// The names, without their folders, of the files that C or C++ code includes in quotes.
pub fn included_names(text: &str) -> Vec<String> {
    let includes = text.lines().filter(|line| line.trim_start().starts_with("#include"));
    let paths = includes.filter_map(|line| line.split('"').nth(1));
    let names = paths.filter_map(|path| path.rsplit('/').next()).filter(|name| !name.is_empty());
    names.map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use crate::mark::submission::Content;

    const TASK: &str = include_str!("../../../../../starters/task.md");
    const STARTERS: [&str; 3] = [
        include_str!("../../../../../starters/OrderedNim.cpp"),
        include_str!("../../../../../starters/OrderedNim.java"),
        include_str!("../../../../../starters/OrderedNim.py"),
    ];
    const FUNCTION: &str = "def solve(a):\n    k = 0\n    while k + 1 < len(a) and a[k] == 1:  \
        # this move is forced on the player\n        k += 1\n    return \"Bob\" if k % 2 else \"Alice\"\n";

    fn is_code(text: impl AsRef<[u8]>) -> bool {
        matches!(Content::of(text.as_ref()), Content::Code { .. })
    }

    #[test]
    fn a_solution_is_seen_in_any_wrapping() {
        let page = html_escape::encode_quoted_attribute(FUNCTION).replace('\n', "</p><p>");
        for text in [
            format!("{TASK}\n```python\n{FUNCTION}```"),
            format!("<!DOCTYPE html><html><body><p>{}</p>", page.replace(' ', "&nbsp;")),
            format!("<html><pre>{FUNCTION}</pre>"),
            serde_json::json!({"cells": [{"source": [TASK, FUNCTION]}]}).to_string(),
            FUNCTION.replace("\"Bob\"", "“Bob”").replace("\"Alice\"", "“Alice”"),
            FUNCTION.replace(' ', "\u{a0}").replace('\n', "\r"),
            textwrap::indent(FUNCTION, "> "),
            "const winner = a => { let k = 0; while (a[k] === 1) k++; return [`Alice`, `Bob`][k] }"
                .to_owned(),
            "for (; k < n; k++) x(); printf(k % 2 ? \"\\nSecond\" : \"\\nFirst\");".to_owned(),
            include_str!("../../../../../submission/OrderedNim.cpp").to_owned(),
        ] {
            assert!(is_code(&text), "{text}");
        }
        let utf16 = "\u{feff}".encode_utf16().chain(FUNCTION.encode_utf16());
        assert!(is_code(utf16.flat_map(u16::to_le_bytes).collect::<Vec<u8>>()));
    }

    #[test]
    fn a_task_sheet_holds_none_however_it_is_edited() {
        let added = "Due on Friday. It must return \"Alice\" or \"Bob\" (a string) for 1 <= n <= 50.\n\
            assert OrderedNim().winner([1, 3]) == \"Bob\"\n> Ask if anything is unclear.";
        for width in 30..130 {
            let sheet = textwrap::refill(TASK, width) + added + &STARTERS.concat();
            assert!(!is_code(&sheet), "{sheet}");
        }
    }

    #[test]
    fn prose_and_empty_pages_hold_none() {
        for text in [
            "",
            "# Nim\n\nRun `python3 nim.py`. It prints \"Alice\" or \"Bob\".\n\n    OrderedNim().winner([1])",
            "I count the ones, and if that count % 2 == 0 then my method has to return \"Alice\", not \"Bob\"",
            "<!DOCTYPE html><html><body></body></html>",
            "<p class=\"a\">It should return <b>\"Alice\"</b> or <b>\"Bob\"</b></p>",
            include_str!("../../../../../LICENSE"),
        ] {
            assert_eq!(Content::of(text.as_bytes()), Content::OtherText, "{text}");
        }
    }

    #[test]
    fn what_cannot_be_read_here_says_so() {
        assert_eq!(Content::of(b"Rar!\x1a\x07\0"), Content::Unread);
        assert_eq!(Content::of(b"<html><a href=\"https://example.org\">mine</a>"), Content::Link);
    }
}
