//! Other people's text, made safe to show on a terminal.

use std::ffi::OsStr;

/// Spells out control characters, invisible characters and bytes that are not UTF-8.
pub fn escape(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                ' '..='~' => shown.push(character),
                _ => shown.extend(character.escape_debug()),
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

pub fn escape_name(name: impl AsRef<OsStr>) -> String {
    escape(name.as_ref().as_encoded_bytes())
}

/// At most the first `most` characters of `text`, escaped, then `...` if there is more.
pub fn escape_start(text: &[u8], most: usize) -> String {
    let kept: usize = character_lengths(text).take(most).sum();
    escape(&text[..kept]) + if kept < text.len() { "..." } else { "" }
}

/// The length in bytes of each character. A byte that is not UTF-8 counts as one character.
pub fn character_lengths(text: &[u8]) -> impl Iterator<Item = usize> {
    text.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().map(char::len_utf8).chain(chunk.invalid().iter().map(|_| 1))
    })
}

/// At most the first `most_lines` lines, each as [`escape_start`] shows it.
pub fn escape_lines(text: &[u8], most_lines: usize, most_characters: usize) -> String {
    let mut lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    let shown = lines.by_ref().take(most_lines).map(|line| escape_start(line, most_characters));
    let shown = shown.collect::<Vec<String>>().join("\n");
    shown + if lines.next().is_some() { "\n..." } else { "" }
}

/// JSON lets DEL and the C1 controls stand as they are, but a terminal may obey them.
pub fn escape_json(json: &str) -> String {
    let spelled = |control: char| format!("\\u{:04x}", u32::from(control));
    json.chars().map(|sign| if sign.is_control() { spelled(sign) } else { sign.into() }).collect()
}
