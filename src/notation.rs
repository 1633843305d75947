//! `{1,2} + {3}`, written and read back.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{Error, Layout, Position};

impl Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        write_joined(f, self.heaps(), ",")?;
        f.write_str("}")
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, self.layouts(), " + ")
    }
}

fn write_joined(f: &mut fmt::Formatter<'_>, items: &[impl Display], glue: &str) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        write!(f, "{}{item}", if index == 0 { "" } else { glue })?;
    }
    Ok(())
}

impl FromStr for Layout {
    type Err = Error;

    /// Reads `{1,2}`, `[1, 2]`, `1,2` or `1 2` in O(length). Fails with [`Error::Notation`], or as
    /// [`Layout::new`] does.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let within = |(open, close): (char, char)| text.strip_prefix(open)?.strip_suffix(close);
        let inside = [('{', '}'), ('[', ']'), ('(', ')')].into_iter().find_map(within);
        let heaps = inside.unwrap_or(text).trim();
        // One kind of separator, since `1,5 2,5` could be two fractions.
        let words: Vec<&str> = match heaps.chars().find(|character| matches!(character, ',' | ';'))
        {
            _ if text.is_empty() => return Err(Error::Notation),
            Some(separator) => heaps.split(separator).collect(),
            None => heaps.split_ascii_whitespace().collect(),
        };
        Self::new(words.into_iter().map(parse_heap).collect::<Result<Vec<_>, _>>()?)
    }
}

fn parse_heap(text: &str) -> Result<u64, Error> {
    match text.trim().as_bytes() {
        // A leading zero gives away a grouped number such as 1,050.
        [b'0', _, ..] | [b'+', ..] => Err(Error::Notation),
        _ => text.trim().parse().map_err(|_| Error::Notation),
    }
}

impl FromStr for Position {
    type Err = Error;

    /// Reads layouts joined by `+` in O(length). Fails as the first bad [`Layout`] does.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.split('+').map(str::parse).collect::<Result<Vec<Layout>, _>>()?)
    }
}
