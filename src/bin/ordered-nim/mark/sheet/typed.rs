//! What the teacher typed into one row.

use anyhow::{Result, ensure};

use crate::escape::escape_start;
use crate::hash;
use crate::output::cell;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// The cell `passed`, unless it is empty or still holds what the judge wrote.
    pub mark: Option<TypedMark>,
    pub to_student: String,
    /// One for each of the teacher's own columns.
    pub own_cells: Vec<String>,
}

/// The teacher's mark, which should be a share from 0 to 1, but may be anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedMark {
    pub text: String,
}

impl TypedMark {
    pub fn of(text: &str) -> Option<Self> {
        (!text.is_empty()).then(|| Self { text: text.to_owned() })
    }

    /// A spreadsheet may save 1 as `1.0`, `1,00` or `100%`.
    pub fn number(&self) -> Option<f64> {
        match self.text.strip_suffix('%') {
            Some(percent) => Some(cell::number(percent.trim_end())? / 100.0),
            None => cell::number(&self.text),
        }
    }

    pub fn share(&self) -> Option<f64> {
        self.number().filter(|number| (0.0..=1.0).contains(number))
    }

    /// As a 7 out of 10 is.
    pub fn is_out_of_range(&self) -> bool {
        self.number().is_some() && self.share().is_none()
    }

    pub fn agrees_with(&self, judge_passed: Option<bool>) -> bool {
        judge_passed.is_some_and(|passed| self.number() == Some(f64::from(passed)))
    }
}

impl Typed {
    /// A spreadsheet makes errors and dates by itself, and in a CSV file they are only text.
    pub(super) fn ensure_fit_for_a_student(&self) -> Result<()> {
        if let Some(mark) = &self.mark {
            let text = &mark.text;
            // A grade such as `2+` may have a digit. With more, it could be a date in some form.
            let is_a_word = text.len() <= 2 || !text.contains(char::is_numeric);
            ensure!(
                mark.number().is_some() || (is_a_word && !text.starts_with('#')),
                "passed holds {}, which is no mark\nhelp: type a share from 0 to 1, such as 0.5",
                escape_start(text.as_bytes(), 40)
            );
        }
        ensure!(
            !cell::is_an_error(&self.to_student) && !cell::is_a_date(&self.to_student),
            "to_student holds {}, which is no comment\nhelp: type it again in words, or empty it",
            escape_start(self.to_student.as_bytes(), 40)
        );
        Ok(())
    }

    /// The column and the fingerprint of each cell that is filled. `row` tells the rows apart.
    ///
    /// A fingerprint stays the same when a sheet is sorted, or saved in another format or language.
    pub fn fingerprints<'a>(&self, row: &str, own_columns: &'a [String]) -> Vec<(&'a str, String)> {
        let mark = self.mark.as_ref().map_or(String::new(), |mark| {
            mark.number().map_or(mark.text.clone(), cell::number_text)
        });
        let known = [("passed", &mark), ("to_student", &self.to_student)];
        let own = own_columns.iter().map(String::as_str).zip(&self.own_cells);
        let filled = known.into_iter().chain(own).filter(|(_, text)| !text.is_empty());
        filled.map(|(column, text)| (column, fingerprint(row, column, text))).collect()
    }
}

/// Of a cell that is not the teacher's. An apostrophe may only have kept it from being a formula.
pub fn judges_fingerprint(row: &str, column: &str, text: &str) -> String {
    fingerprint(row, column, text.replace('\'', "").trim())
}

fn fingerprint(row: &str, column: &str, text: &str) -> String {
    let text = cell::number(text).map_or(text.to_owned(), cell::number_text);
    let words: Vec<&str> = [row, column].into_iter().chain(text.split_whitespace()).collect();
    hash::of(words.join("\0"))
}
