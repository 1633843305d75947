//! Splits a line into cells, whatever they hold.

use crate::input::grammar::Cursor;
use crate::input::limits::MOST_CELLS;
use crate::input::{InputErrorKind, LineError};

/// A space stands for any white space.
pub const SEPARATORS: [u8; 4] = *b";,\t ";

/// A cursor for each cell, inside any quotes, up to one too many. Offsets are the line's.
pub fn cells(text: &[u8], separator: u8) -> Result<Vec<Cursor<'_>>, LineError> {
    let mut cells: Vec<Cursor> = Vec::new();
    let mut start = 0;
    let mut open_quote = None;
    for end in 0..=text.len() {
        if cells.len() > MOST_CELLS {
            break;
        }
        let byte = text.get(end).copied();
        let opens =
            || matches!(text[start..end].iter().rfind(|&&byte| byte != b' '), None | Some(b'"'));
        if byte == Some(b'"') {
            open_quote = if open_quote.is_none() && opens() { Some(end) } else { None };
        }
        let separates = |byte: u8| byte == separator || (separator == b' ' && byte == b'\t');
        if open_quote.is_none() && byte.is_none_or(separates) {
            let length = text[start..end].trim_ascii_end().len();
            let mut cell = Cursor { text: &text[..start + length], at: start };
            cell.skip_spaces();
            if let [b'"', .., b'"'] = cell.rest() {
                cell = Cursor { text: &cell.text[..cell.text.len() - 1], ..cell }.inside_quote();
            }
            cells.extend((separator != b' ' || start < end).then_some(cell));
            start = end + 1;
        }
    }
    open_quote.map_or(Ok(cells), |at| Err(InputErrorKind::UNCLOSED_QUOTE.at(at)))
}

/// Whether a cell of the line `text` stood in quotes.
pub fn is_quoted(text: &[u8], cell: &Cursor) -> bool {
    text.get(cell.text.len()) == Some(&b'"')
}

pub fn width(text: &[u8], separator: u8) -> usize {
    cells(text, separator).map_or(0, |cells| cells.len())
}

pub fn without_comment(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr2(b'#', b'/', text).unwrap_or(text.len())]
}
