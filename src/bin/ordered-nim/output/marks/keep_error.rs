//! Words for a sheet that cannot be kept.

use std::path::Path;

use crate::cell;
use crate::escape::{escape_name, escape_start};
use crate::gradebook::{
    CSV, EditedCell, KeepError, MARKS_TAB, SheetError, WORKBOOK, is_a_workbook,
};
use crate::output::wording::listing;

const WHICH_FILE: &str = "give the folder that an earlier run wrote, or a sheet in it";
const MOST_NAMES: usize = 10;

/// `named` is what the teacher gave to `--keep`.
pub fn keep_error(named: &Path, error: &KeepError) -> String {
    let (path, cause, help) = match error {
        KeepError::Sheet(path, error) => {
            let (cause, help) = cause_and_help(path, error);
            (&**path, cause, help)
        }
        KeepError::OtherSheet(other, error) => {
            let (cause, help) = cause_and_help(other, error);
            let other = escape_name(other);
            let cause = format!("{other} may hold edits, and cannot be read: {cause}");
            (named, cause, format!("if you need nothing from {other}, delete it; otherwise {help}"))
        }
        KeepError::NoSheet => {
            (named, format!("it holds neither {WORKBOOK} nor {CSV}"), WHICH_FILE.to_owned())
        }
        KeepError::Copy(copy) => (
            named,
            format!("it also holds {}, which may be the sheet that you edited", escape_name(copy)),
            "save the sheet that you want as .xlsx, and give that file to --keep".to_owned(),
        ),
        KeepError::EditsWouldBeLost(sheets) => {
            let edits: Vec<String> =
                sheets.iter().map(|(path, cells)| edits(path, cells)).collect();
            let help = match &sheets[..] {
                [(only, _)] => format!("keep {}, or delete it to drop them", escape_name(only)),
                _ => "copy them all into one of the two sheets, and delete the other".to_owned(),
            };
            (named, edits.join("\nand "), help)
        }
    };
    format!("cannot keep the marks of {}: {cause}\nhelp: {help}", escape_name(path))
}

/// `line 3` of a CSV file, or `row 3` of a workbook.
pub fn place(sheet: &Path, line: usize) -> String {
    format!("{} {line}", word_for_a_line(sheet))
}

fn word_for_a_line(sheet: &Path) -> &'static str {
    if is_a_workbook(sheet) { "row" } else { "line" }
}

fn edits(sheet: &Path, cells: &[EditedCell]) -> String {
    let name = |cell: &EditedCell| escape_name(format!("{} ({})", cell.student, cell.column));
    let cells = listing(&cells.iter().map(name).collect::<Vec<String>>(), MOST_NAMES);
    format!("{} holds edits that the other sheet lacks: {cells}", escape_name(sheet))
}

fn cause_and_help(sheet: &Path, error: &SheetError) -> (String, String) {
    const SHRINK: &str = "delete what is not about the marks, such as pictures or large tabs";
    let (cause, help): (String, &str) = match error {
        SheetError::Unreadable(cause) => (cause.to_string(), WHICH_FILE),
        SheetError::TooManyBytes(most) => (format!("it holds over {} MB", most >> 20), SHRINK),
        SheetError::TooManyCells(most) => (format!("it has over {most} cells"), SHRINK),
        SheetError::TooManyColumns(most) => {
            (format!("it has over {most} columns of your own"), SHRINK)
        }
        SheetError::CellTooLong { line } => (
            format!("a cell in {} has over {} characters", place(sheet, *line), cell::MOST_LENGTH),
            "shorten it, or look there for a stray quote",
        ),
        SheetError::NotUtf8 { line } => (
            format!("line {line} is not UTF-8 text"),
            "save it again as an Excel workbook (.xlsx), or as CSV in UTF-8",
        ),
        SheetError::NotAWorkbook(cause) => (
            format!("it is damaged, or no workbook ({})", escape_start(cause.as_bytes(), 200)),
            "save it again as an Excel workbook (.xlsx), without a password",
        ),
        SheetError::FormulaWithoutValue { line } => (
            format!("a formula in row {line} was saved without its value"),
            "open the workbook in a spreadsheet, and save it again",
        ),
        SheetError::SeveralTabs(names) => {
            let names: Vec<String> = names.iter().map(escape_name).collect();
            let names = listing(&names, MOST_NAMES);
            let cause = format!("several of its tabs could hold the marks: {names}");
            return (cause, format!("rename the right one to {MARKS_TAB}"));
        }
        SheetError::OneColumn => {
            let cause = "it was opened as a single column, and saved that way".to_owned();
            return (cause, format!("type your marks into {WORKBOOK}, and delete {CSV}"));
        }
        SheetError::NoHeader => ("no row names the columns passed and work".to_owned(), WHICH_FILE),
        SheetError::NoWorkColumn => (
            "it has no column work, by which rows are matched; release 1.1.0 wrote none".to_owned(),
            "mark the download without --keep, copy your marks into the new sheet, and keep that",
        ),
        SheetError::ColumnTwice(name) => {
            (format!("two columns are called {name}"), "give your own column another name")
        }
        SheetError::BrokenRow { line } => (
            format!("the cells of {} are not under their columns", place(sheet, *line)),
            if is_a_workbook(sheet) {
                "move them back; judge_passed may hold only what the judge wrote"
            } else {
                "look there for a stray quote or separator; in a text editor, write 0,5 as \"0,5\""
            },
        ),
        SheetError::RowsDisagree { lines: [first, second] } => (
            format!(
                "{}s {first} and {second} are for the same work, and disagree",
                word_for_a_line(sheet)
            ),
            "delete one of the two rows",
        ),
    };
    (cause, help.to_owned())
}
