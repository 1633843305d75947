//! Rows for a spreadsheet, in which no text becomes a formula.

use anyhow::Result;
use csv::{QuoteStyle, WriterBuilder};

pub fn csv_record(cells: &[String]) -> Result<Vec<u8>> {
    let is_formula = |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@']);
    let guarded = |cell: &String| if is_formula(cell) { format!("'{cell}") } else { cell.clone() };
    let cells: Vec<String> = cells.iter().map(guarded).collect();
    // Where a semicolon separates cells, an unquoted one could start a formula too.
    let splits = cells.iter().any(|cell| cell.contains(';'));
    let quoting = if splits { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(quoting).from_writer(Vec::new());
    writer.write_record(cells)?;
    Ok(writer.into_inner()?)
}
