//! Rows for a spreadsheet, in which no text becomes a formula.

use anyhow::Result;
use csv::{QuoteStyle, WriterBuilder};

use crate::output::cell::{self, BREAKS, guarded};

pub fn csv_record(cells: &[String]) -> Result<Vec<u8>> {
    // The first cell starts a line, which under another separator is more than a number.
    let is_safe = |column: usize| column > 0 && cell::number(&cells[column]).is_some();
    let cell =
        |column| if is_safe(column) { cells[column].clone() } else { guarded(&cells[column]) };
    // LibreOffice splits at commas, semicolons and tabs alike, unless they are in quotes.
    let splits = cells.iter().any(|cell| cell.contains(BREAKS));
    let quoting = if splits { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(quoting).from_writer(Vec::new());
    writer.write_record((0..cells.len()).map(cell))?;
    Ok(writer.into_inner()?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::output::cell::unguarded;

    #[test]
    fn a_number_stays_a_number() {
        let cells = ["-1", "-0,5", "-1+1", "- good"].map(str::to_owned);
        assert_eq!(csv_record(&cells).unwrap(), b"'-1,\"-0,5\",'-1+1,'- good\n");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_separator_shows_a_formula(cells in prop::collection::vec("[=@a;,\t\n\" ]{0,6}", 1..4)) {
            let line = csv_record(&cells).unwrap();
            for separator in *b",;\t" {
                let mut reader = csv::ReaderBuilder::new();
                let reader = reader.delimiter(separator).has_headers(false).flexible(true);
                for record in reader.from_reader(&*line).records() {
                    prop_assert!(!record.unwrap().iter().any(|cell| cell.starts_with(['=', '@'])));
                }
            }
            for cell in &cells {
                prop_assert_eq!(guarded(&guarded(cell)), guarded(cell));
                prop_assert_eq!(&unguarded(&guarded(cell)), cell);
            }
        }
    }
}
