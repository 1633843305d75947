//! The rows of a CSV file, whichever separator it was saved with.

use csv::{ReaderBuilder, StringRecord};

use super::SheetError;
use super::record::{Record, Records, is_a_whole_header};

const SEPARATORS: [u8; 4] = *b",;\t|";

pub fn read(bytes: &[u8]) -> Result<Vec<Record>, SheetError> {
    if let Err(error) = str::from_utf8(bytes) {
        let line = 1 + memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count();
        return Err(SheetError::NotUtf8 { line });
    }
    if SEPARATORS.iter().any(|&separator| has_cells_beside_its_lines(bytes, separator)) {
        return Err(SheetError::OneColumn);
    }
    for separator in SEPARATORS {
        let records = records(bytes, separator)?;
        if records.iter().any(Record::is_a_header) {
            return Ok(records);
        }
    }
    // There is no header. The rows as they were written may show why.
    records(bytes, SEPARATORS[0])
}

/// Opened as one column, it got a second. Split at commas, it would still seem to be a sheet.
fn has_cells_beside_its_lines(bytes: &[u8], separator: u8) -> bool {
    let from_header = rows(bytes, separator).skip_while(|row| !row.iter().any(is_a_whole_header));
    from_header.take(2).filter(|row| row.len() > 1).count() == 2
}

fn records(bytes: &[u8], separator: u8) -> Result<Vec<Record>, SheetError> {
    let mut records = Records::default();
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
            records.add(line, column, text)?;
        }
    }
    Ok(records.in_order())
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
