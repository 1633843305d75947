//! The rows of a CSV file, whichever separator it was saved with.

use anyhow::{Result, bail};
use csv::{ReaderBuilder, StringRecord};

use super::table::{Size, Table};

/// Without it, Excel garbles accents.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const SEPARATORS: [u8; 4] = *b",;\t|";

/// Split at the first separator that gives it a header, or else at commas.
pub fn read(bytes: &[u8], has_a_header: impl Fn(&Table) -> bool) -> Result<Table> {
    if let Err(error) = str::from_utf8(bytes) {
        let line = 1 + memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count();
        bail!("line {line} is not UTF-8 text\nhelp: save it again as CSV in UTF-8");
    }
    for separator in SEPARATORS {
        let table = table(bytes, separator)?;
        if has_a_header(&table) {
            return Ok(table);
        }
    }
    table(bytes, SEPARATORS[0])
}

/// Whether a spreadsheet took each line of a sheet of marks for one cell, and saved it so. With a
/// second column beside that one, it would still seem to be a sheet when split at commas.
pub(super) fn was_opened_as_one_column(bytes: &[u8]) -> bool {
    let holds = |cell: &str, name: &str| cell.split(',').any(|part| part == name);
    let is_a_whole_header = |cell: &str| holds(cell, "passed") && holds(cell, "work");
    SEPARATORS.into_iter().any(|separator| {
        let from_header =
            rows(bytes, separator).skip_while(|row| !row.iter().any(is_a_whole_header));
        // Under a separator that it does not use, any sheet has one cell to a line.
        from_header.take(2).filter(|row| row.len() > 1 || separator == b',').count() == 2
    })
}

fn table(bytes: &[u8], separator: u8) -> Result<Table> {
    let mut table = Table::default();
    let size = &mut Size::default();
    let mut line = 1;
    let mut counted = 0;
    for row in rows(bytes, separator) {
        // The reader's position lies before any line ends that it then skips.
        let position = row.position().map_or(counted, |position| position.byte() as usize);
        let skipped = bytes[position..].iter().take_while(|byte| b"\r\n".contains(byte));
        let start = position + skipped.count();
        line += (counted..start).filter(|&at| ends_a_line(&bytes[at..])).count();
        counted = start;
        for (column, text) in row.iter().enumerate() {
            table.add(line, column, text, size)?;
        }
    }
    Ok(table)
}

fn ends_a_line(rest: &[u8]) -> bool {
    matches!(rest, [b'\n' | b'\r', ..]) && !rest.starts_with(b"\r\n")
}

fn rows(bytes: &[u8], separator: u8) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(bytes);
    // With rows of any length, UTF-8 in memory gives the reader no cause to fail.
    reader.into_records().map_while(Result::ok)
}
