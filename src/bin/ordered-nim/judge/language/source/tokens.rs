//! Just enough of each language to see declarations: words, literals and punctuation marks.

/// Of C++ and Java, and near enough of C, Go and Rust. Comments and white space are left out.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    split(text, c_length).filter(|token| !token.starts_with("//") && !token.starts_with("/*"))
}

/// Comments and white space are left out.
pub fn python_tokens(text: &str) -> impl Iterator<Item = &str> {
    split(text, python_length).filter(|token| !token.starts_with('#'))
}

/// `length` measures the token at the start of a text that is not empty.
fn split(mut text: &str, length: fn(&str) -> usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        if text.is_empty() {
            return None;
        }
        let (token, rest) = text.split_at(length(text));
        text = rest;
        Some(token)
    })
}

fn c_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'/', b'/', ..] => line_length(text),
        [b'/', b'*', ..] => length_through(text, 2, "*/"),
        [b'"', b'"', b'"', b'\n' | b'\r', ..] => length_through(text, 3, "\"\"\""),
        [b'R', b'"', ..] => {
            let inside = length_through(text, 2, "(");
            let end = format!("){}\"", text[2..inside].trim_end_matches('('));
            length_through(text, inside, &end)
        }
        [b'"' | b'\'', ..] => literal_length(text),
        // A number may hold apostrophes, as in 1'000.
        [b'0'..=b'9', ..] => word_length(text, "_'"),
        _ => word_length(text, "_$"),
    }
}

fn python_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'#', ..] => line_length(text),
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => length_through(text, 3, &text[..3]),
        [b'"' | b'\'', ..] => literal_length(text),
        _ => word_length(text, "_"),
    }
}

fn line_length(text: &str) -> usize {
    text.find(['\n', '\r']).unwrap_or(text.len())
}

fn length_through(text: &str, start: usize, end: &str) -> usize {
    text[start..].find(end).map_or(text.len(), |found| start + found + end.len())
}

/// A character that starts no word is a token by itself.
fn word_length(text: &str, joiners: &str) -> usize {
    let in_word = |character: char| character.is_alphanumeric() || joiners.contains(character);
    let first_length = text.chars().next().map_or(0, char::len_utf8);
    text.find(|character| !in_word(character)).unwrap_or(text.len()).max(first_length)
}

fn literal_length(text: &str) -> usize {
    let mut characters = text.char_indices();
    let quote = characters.next().map(|(_, quote)| quote);
    while let Some((at, character)) = characters.next() {
        if Some(character) == quote || character == '\n' {
            return at + 1;
        }
        if character == '\\' {
            characters.next();
        }
    }
    text.len()
}
