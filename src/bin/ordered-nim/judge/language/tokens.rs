//! Just enough of C++ and Java to see declarations: words, literals and punctuation marks.

/// Comments and white space are left out.
pub fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let all = std::iter::from_fn(move || {
        text = text.trim_start();
        let (token, rest) = text.split_at(token_length(text)?);
        text = rest;
        Some(token)
    });
    all.filter(|token| !token.starts_with("//") && !token.starts_with("/*"))
}

fn token_length(text: &str) -> Option<usize> {
    let through = |start: usize, end: &str| {
        text[start..].find(end).map_or(text.len(), |found| start + found + end.len())
    };
    let first = text.chars().next()?;
    Some(match text.as_bytes() {
        [b'/', b'/', ..] => text.find(['\n', '\r']).unwrap_or(text.len()),
        [b'/', b'*', ..] => through(2, "*/"),
        [b'"', b'"', b'"', b'\n' | b'\r', ..] => through(3, "\"\"\""),
        [b'R', b'"', ..] => {
            let inside = through(2, "(");
            through(inside, &format!("){}\"", text[2..inside].trim_end_matches('(')))
        }
        [b'"' | b'\'', ..] => literal_length(text, first),
        _ => {
            // A number may hold apostrophes, as in 1'000.
            let in_word = |sign: char| {
                sign.is_alphanumeric()
                    || "_$".contains(sign)
                    || (sign == '\'' && first.is_numeric())
            };
            text.find(|sign| !in_word(sign)).unwrap_or(text.len()).max(first.len_utf8())
        }
    })
}

fn literal_length(text: &str, quote: char) -> usize {
    let mut signs = text.char_indices().skip(1);
    while let Some((at, sign)) = signs.next() {
        if sign == quote || sign == '\n' {
            return at + 1;
        }
        if sign == '\\' {
            signs.next();
        }
    }
    text.len()
}
