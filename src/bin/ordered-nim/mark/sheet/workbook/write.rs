use rust_xlsxwriter::{
    DataValidation, DataValidationRule, Format, FormatAlign, FormatBorder, FormatUnderline,
    IgnoreError, Url, Workbook, Worksheet, XlsxError,
};

use super::FINGERPRINTS_TAB;
use crate::mark::sheet::typed::judges_fingerprint;
use crate::mark::sheet::{COLUMNS, Row, TEACHERS_COLUMNS, TypedMark};
use crate::output::cell;

/// The columns that are links. None leads to a student's file, since opening one may run it.
const FILE: usize = 3;
const REPORT: usize = 7;
const BLUE: u32 = 0x05_63_C1;
const YELLOW: u32 = 0xFF_F2_CC;
const GREY: u32 = 0xD0_D0_D0;
const LINE_POINTS: u32 = 15;
const MOST_LINES: usize = 10;
const ABOUT_PASSED: &str =
    "A mark is a share from 0 to 1. For 7 points out of 10, type 0.7 or 70%.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    /// Whatever is typed there stays text, even `1/2` or `- good`.
    Text,
    Sentences,
    Number,
    Anything,
}

/// What a column holds, and its width in characters. `passed` should show without scrolling.
fn layout(column: usize) -> (Holds, u8) {
    match COLUMNS.get(column).copied() {
        Some("student") => (Holds::Text, 22),
        Some("file" | "report" | "work") => (Holds::Text, 16),
        Some("reason" | "check" | "to_student") => (Holds::Sentences, 38),
        Some("passed" | "late") => (Holds::Number, 8),
        Some("judge_passed") => (Holds::Number, 14),
        Some(_) => (Holds::Text, 10),
        None => (Holds::Anything, 18),
    }
}

/// The rows that need a person come first, grouped by their chief cause.
pub fn write(header: &[String], rows: &[Row]) -> Result<Vec<u8>, XlsxError> {
    let mut rows: Vec<&Row> = rows.iter().collect();
    rows.sort_by_key(|row| match row.share() {
        None => (false, row.findings.withheld),
        Some(_) => (true, None),
    });
    let mut workbook = Workbook::new();
    let tab = workbook.add_worksheet().set_name("marks")?;
    write_header(tab, header, rows.len() as u32)?;
    let mut fingerprints: Vec<String> = Vec::new();
    for (line, row) in (1..).zip(rows) {
        let mut cells = row.cells(header.len());
        // Without a single file, the link to the student's folder still needs words.
        if cells[FILE].is_empty() {
            cells[FILE] = row.code_folder.clone().unwrap_or_default();
        }
        write_row(tab, line, row, &cells)?;
        let work = row.digest.to_string();
        let typed = row.typed.fingerprints(&work, &header[COLUMNS.len()..]);
        fingerprints.extend(typed.into_iter().map(|(_, fingerprint)| fingerprint));
        let judges =
            COLUMNS.iter().zip(&cells).filter(|(name, _)| !TEACHERS_COLUMNS.contains(name));
        fingerprints.extend(judges.map(|(name, text)| judges_fingerprint(&work, name, text)));
    }
    let hidden = workbook.add_worksheet().set_name(FINGERPRINTS_TAB)?.set_hidden(true);
    hidden.write_column(0, 0, fingerprints)?;
    workbook.save_to_buffer()
}

fn write_header(tab: &mut Worksheet, header: &[String], last_line: u32) -> Result<(), XlsxError> {
    let heading = Format::new().set_bold().set_border_bottom(FormatBorder::Thin);
    tab.write_row_with_format(0, 0, header, &heading)?;
    tab.set_freeze_panes(1, 1)?;
    for (column, name) in (0..).zip(header) {
        let (holds, width) = layout(column.into());
        tab.set_column_width(column, width)?;
        if holds == Holds::Text {
            // Excel would offer to turn an id into a number.
            tab.ignore_error_range(1, column, last_line, column, IgnoreError::NumberStoredAsText)?;
        }
        if holds == Holds::Number && name == "passed" {
            let share = DataValidation::new()
                .allow_decimal_number(DataValidationRule::Between(0.0, 1.0))
                .set_error_message(ABOUT_PASSED)?;
            tab.add_data_validation(1, column, last_line, column, &share)?;
        }
    }
    Ok(())
}

fn write_row(tab: &mut Worksheet, line: u32, row: &Row, cells: &[String]) -> Result<(), XlsxError> {
    tab.set_row_height(line, LINE_POINTS * lines_needed(cells) as u32)?;
    for (column, text) in (0..).zip(cells) {
        let (holds, _) = layout(column.into());
        let format = &format(holds, row.share().is_none());
        let target = match column.into() {
            FILE => row.code_folder.as_ref(),
            REPORT => Some(text),
            _ => None,
        };
        match (target, number(holds, text)) {
            (Some(target), _) => {
                // A path without a slash in front is kept relative, so the folder may be moved.
                let link = Url::new(format!("file:///{target}")).set_text(text);
                let format =
                    format.clone().set_font_color(BLUE).set_underline(FormatUnderline::Single);
                tab.write_url_with_format(line, column, link, &format)?
            }
            (_, Some(number)) => tab.write_number_with_format(line, column, number, format)?,
            _ => tab.write_string_with_format(line, column, text, format)?,
        };
    }
    Ok(())
}

/// LibreOffice does not fit a row to its text by itself.
fn lines_needed(cells: &[String]) -> usize {
    let lines = |(column, text): (usize, &String)| match layout(column) {
        (Holds::Sentences, width) => textwrap::wrap(text, usize::from(width)).len(),
        _ => 1,
    };
    cells.iter().enumerate().map(lines).max().unwrap_or(1).min(MOST_LINES)
}

fn format(holds: Holds, needs_a_person: bool) -> Format {
    // A fill hides the grid.
    let lined = Format::new().set_border(FormatBorder::Thin).set_border_color(GREY);
    let plain = lined.set_align(FormatAlign::Top);
    let format = match holds {
        Holds::Text => plain.set_num_format("@"),
        Holds::Sentences => plain.set_num_format("@").set_text_wrap(),
        Holds::Number => plain.set_align(FormatAlign::Center),
        Holds::Anything => plain,
    };
    if needs_a_person { format.set_background_color(YELLOW) } else { format }
}

/// `None` if the cell is to be text.
fn number(holds: Holds, text: &str) -> Option<f64> {
    match holds {
        Holds::Text | Holds::Sentences => None,
        Holds::Number => TypedMark::of(text)?.number(),
        // As a number, `007` or `1,000` would read differently.
        Holds::Anything => cell::number(text).filter(|&number| cell::number_text(number) == text),
    }
}
