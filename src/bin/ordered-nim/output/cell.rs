//! The text of a spreadsheet's cell: what counts as a number, and how text is kept from being
//! taken for a formula.

/// Opened with another separator than the comma, a CSV file may have a new cell after each of
/// these. Quotes do not help then, since they no longer stand at the start of a cell.
pub const BREAKS: [char; 4] = [';', '\t', '\n', '\r'];
/// What a workbook's cell can hold, in units of UTF-16.
pub const MOST_LENGTH: usize = 32_767;

/// With a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// With the 15 digits that a spreadsheet keeps, so that the sum of 0.1 and 0.2 reads 0.3.
pub fn number_text(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

/// Such as `#N/A`, `#WERT!` or LibreOffice's `Err:502`.
pub fn is_an_error(text: &str) -> bool {
    let is_shouted = |code: &str| code.to_uppercase() == code && code.contains(char::is_alphabetic);
    text.strip_prefix('#').is_some_and(is_shouted)
        || text.strip_prefix("Err:").and_then(number).is_some()
}

/// Such as `2026-01-02 10:15:00`, `2.1.26` or `1:02:00`.
pub fn is_a_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['-', '/', '.', ':']).collect();
    parts.len() >= 3 && parts.iter().all(|part| part.replace(' ', "").parse::<u32>().is_ok())
}

/// Puts an apostrophe before each possible formula. Doing that again changes nothing.
pub fn guarded(text: &str) -> String {
    let guard = |piece: &str| if is_a_formula(piece) { format!("'{piece}") } else { piece.into() };
    text.split_inclusive(BREAKS).map(guard).collect()
}

/// A cell's text without those apostrophes.
pub fn unguarded(text: &str) -> String {
    let pieces = text.split_inclusive(BREAKS);
    pieces
        .map(|piece| piece.strip_prefix('\'').filter(|rest| is_a_formula(rest)).unwrap_or(piece))
        .collect()
}

fn is_a_formula(text: &str) -> bool {
    let start = text.trim_start_matches(|first: char| first.is_whitespace() || first == '"');
    start.starts_with(['=', '+', '-', '@'])
}
