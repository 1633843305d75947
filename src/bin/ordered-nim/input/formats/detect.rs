//! Which format is this? The first 64 KiB decide.

use anyhow::{Result, bail};

use super::codeforces::{self, Shadow};
use super::statement;
use crate::input::{Cause, Format, Line, Place, Refusal, Text};

pub const HEAD_BYTES: usize = 64 << 10;

/// It consumes whatever stands above a sample from Codeforces.
pub fn format(text: &mut Text, needs_answers: bool) -> Result<Format> {
    let (head, cut_off) = text.head(HEAD_BYTES)?;
    if statement::has_answer(head) {
        return Ok(Format::Statement);
    }
    let head = String::from_utf8_lossy(head).replace("\r\n", "\n");
    let lines: Vec<&str> = head.split(['\n', '\r']).collect();
    if let Some(start) = codeforces::find_sample(&lines) {
        (0..start).try_for_each(|_| text.line(|| Ok(())).map(drop))?;
        return Ok(Format::Codeforces);
    }
    let mut shadow = Shadow::new(!needs_answers);
    for (number, text) in (1..).zip(&lines) {
        let is_cut = cut_off && number == lines.len() as u64;
        let cut_heaps = is_cut && shadow.awaits_first_heaps() && text.starts_with(char::is_numeric);
        let starts_like_codeforces = shadow.follow(Line { number, text: text.as_bytes() });
        if cut_heaps || starts_like_codeforces {
            bail!(Refusal::at(Place { line: 1, column: 1 }, Cause::Ambiguous));
        }
    }
    Ok(Format::Lines)
}
