//! What stands around the cases and answers of a page: HTML, Markdown, punctuation and labels.

use crate::input::grammar::{Cursor, is_among};

const LABEL_WORDS: [&str; 8] =
    ["example", "case", "test", "sample", "input", "output", "answer", "expected"];
const QUOTES: [&str; 12] = ["\"", "'", "“", "”", "„", "‘", "’", "«", "»", "quo", "#34;", "#x22;"];
const LONGEST_TAG: usize = 2000;

impl<'a> Cursor<'a> {
    /// Steps over all that is neither a word nor a `{`, and returns it.
    pub fn skip_markup(&mut self) -> &'a [u8] {
        let start = self.at;
        loop {
            let rest = self.rest();
            let through = |end, most| rest.iter().take(most).position(|&byte| byte == end);
            let length = match rest {
                // What holds an answer is no tag, whatever it looks like.
                [b'<', b'/' | b'!' | b'a'..=b'z' | b'A'..=b'Z', ..] => through(b'>', LONGEST_TAG)
                    .filter(|&end| memchr::memmem::find(&rest[..end], b"Returns").is_none()),
                [b'&', ..] => through(b';', 8).filter(|&end| !rest[..end].contains(&b' ')),
                // A fence may name a language.
                [b'`', b'`', b'`', name @ ..] if name.iter().all(u8::is_ascii_lowercase) => {
                    Some(rest.len() - 1)
                }
                [] | [b'{', ..] => return &self.text[start..self.at],
                _ if !self.word().is_empty() => return &self.text[start..self.at],
                _ => None,
            };
            self.at += length.unwrap_or(0) + 1;
        }
    }

    /// The cursor after the word `Returns`, if that comes next and markup with a colon follows.
    pub fn after_returns(mut self) -> Option<Self> {
        if !self.rest().starts_with(b"Returns") {
            return None;
        }
        self.at += b"Returns".len();
        self.markup().contains(&b':').then_some(self)
    }

    /// The markup that comes next, without a step.
    pub fn markup(mut self) -> &'a [u8] {
        self.skip_markup()
    }

    /// The letters and digits that come next.
    pub fn word(&self) -> &'a [u8] {
        let character_at = |at: usize| {
            let rest = &self.rest()[at..];
            rest[..rest.len().min(4)].utf8_chunks().next()?.valid().chars().next()
        };
        let mut length = 0;
        while let Some(character) = character_at(length)
            && character.is_alphanumeric()
        {
            length += character.len_utf8();
            // No word may swallow an answer.
            if self.rest()[length..].starts_with(b"Returns") {
                break;
            }
        }
        &self.rest()[..length]
    }
}

/// Whether some markup holds a quotation mark, outside its tags.
pub fn has_quote(markup: &[u8]) -> bool {
    let markup = String::from_utf8_lossy(markup);
    let outside_tags = markup.split('>').filter_map(|piece| piece.split('<').next());
    outside_tags.into_iter().any(|text| QUOTES.iter().any(|quote| text.contains(quote)))
}

/// Whether a word is part of a label such as `0)` or `Example 1`. `after` is what follows it.
pub fn is_label(word: &[u8], after: &[u8], follows_label: bool) -> bool {
    if word.iter().all(u8::is_ascii_digit) {
        follows_label || matches!(after, [b')' | b':' | b']', ..] | [b'.'] | [b'.', b' ', ..])
    } else {
        is_among(word, &LABEL_WORDS)
    }
}
