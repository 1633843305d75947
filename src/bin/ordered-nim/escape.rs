//! Other people's text, made safe to show on a terminal.

use std::ffi::OsStr;

/// Spells out control characters, invisible characters and bytes that are not UTF-8.
pub fn escape(text: &[u8]) -> String {
    escape_unless(text, belongs_to_a_letter)
}

/// The same, but keeps the spaces and joiners with which people write names.
pub fn escape_name(name: impl AsRef<OsStr>) -> String {
    escape_unless(name.as_ref().as_encoded_bytes(), |before, character| {
        let is_space = character.is_whitespace() && !character.is_control();
        let breaks_the_line = matches!(character, '\u{2028}' | '\u{2029}');
        let is_joiner = matches!(character, '\u{200c}' | '\u{200d}' | '\u{180e}');
        (is_space && !breaks_the_line) || is_joiner || belongs_to_a_letter(before, character)
    })
}

/// `stays` is given the text so far, and a character that is not plain ASCII.
fn escape_unless(text: &[u8], stays: impl Fn(&str, char) -> bool) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                ' '..='~' => shown.push(character),
                _ if stays(&shown, character) => shown.push(character),
                _ => shown.extend(character.escape_debug()),
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

/// An accent or vowel sign may follow its letter as a character of its own, as in a Mac's names.
fn belongs_to_a_letter(before: &str, character: char) -> bool {
    // Only at the start of a text does this escape such a mark.
    let is_shown = || format!("a{character}").escape_debug().count() == 2;
    before.chars().rev().take(4).any(char::is_alphabetic) && is_shown()
}

/// At most the first `most` characters of `text`, escaped, then `...` if there is more.
pub fn escape_start(text: &[u8], most: usize) -> String {
    let kept: usize = character_lengths(text).take(most).sum();
    escape(&text[..kept]) + if kept < text.len() { "..." } else { "" }
}

/// The start of a solution's answer, in quotes.
pub fn quoted(answer: &[u8]) -> String {
    format!("\"{}\"", escape_start(answer, 30))
}

/// The length in bytes of each character. A byte that is not UTF-8 counts as one character.
pub fn character_lengths(text: &[u8]) -> impl Iterator<Item = usize> {
    text.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().map(char::len_utf8).chain(chunk.invalid().iter().map(|_| 1))
    })
}

/// The first lines of a message, and the start of each.
pub fn escape_lines(text: &[u8], most_lines: usize) -> String {
    let mut lines = lines(text);
    let shown = lines.by_ref().take(most_lines).map(|line| escape_start(&line, 300));
    let shown = shown.collect::<Vec<String>>().join("\n");
    shown + if lines.next().is_some() { "\n..." } else { "" }
}

/// The start and the end of a long text, and of each long line in it.
pub fn escape_ends(text: &[u8]) -> String {
    let shown = lines(text).map(|line| {
        let line: Vec<char> = escape(&line).chars().collect();
        ends(line, (100, 50), &[' ', '.', '.', '.', ' ']).into_iter().collect()
    });
    ends(shown.collect(), (8, 12), &["...".to_owned()]).join("\n")
}

pub fn escape_whole(text: &[u8]) -> String {
    lines(text).map(|line| escape(&line)).collect::<Vec<String>>().join("\n")
}

fn ends<T: Clone>(items: Vec<T>, (first, last): (usize, usize), gap: &[T]) -> Vec<T> {
    if items.len() <= first + gap.len() + last {
        return items;
    }
    [&items[..first], gap, &items[items.len() - last..]].concat()
}

/// Without their endings, and with spaces for tabs.
fn lines(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(|line| {
        let pieces: Vec<&[u8]> = line.trim_ascii_end().split(|&byte| byte == b'\t').collect();
        pieces.join(&b"    "[..])
    })
}

/// JSON lets DEL and the C1 controls stand as they are, but a terminal may obey them.
pub fn escape_json(json: &str) -> String {
    let spelled = |control: char| format!("\\u{:04x}", u32::from(control));
    let shown = |character: char| {
        if character.is_control() { spelled(character) } else { character.into() }
    };
    json.chars().map(shown).collect()
}
