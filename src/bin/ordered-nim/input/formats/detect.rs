//! Which format is this? The first 64 KiB decide.

use anyhow::{Result, bail, ensure};

use super::codeforces::{self, CodeforcesDetector};
use super::statement;
use crate::input::{Format, InputError, InputErrorKind, Line, LineColumn, LineReader};

pub const HEAD_BYTES: usize = 64 << 10;

/// Consumes whatever stands above a sample from Codeforces.
pub fn format(input: &mut LineReader, needs_answers: bool) -> Result<Format> {
    let (head, cut_off) = input.head(HEAD_BYTES)?;
    if statement::has_answer(head) {
        return Ok(Format::Statement);
    }
    let head = String::from_utf8_lossy(head).replace("\r\n", "\n");
    let lines: Vec<&str> = head.split(['\n', '\r']).collect();
    let refusal = |kind| InputError::at(LineColumn { line: 1, column: 1 }, kind);
    if let Some(start) = codeforces::find_sample(&lines) {
        ensure!(!needs_answers, refusal(InputErrorKind::CodeforcesHasNoAnswers));
        (0..start).try_for_each(|_| input.line(|| Ok(())).map(drop))?;
        return Ok(Format::Codeforces);
    }
    let mut detector = CodeforcesDetector::new(true);
    for (number, text) in (1..).zip(&lines) {
        let is_cut = cut_off && number == lines.len() as u64;
        let cut_heaps =
            is_cut && detector.awaits_first_heaps() && text.starts_with(char::is_numeric);
        let starts_like_codeforces = detector.add_line(Line { number, text: text.as_bytes() });
        if cut_heaps || starts_like_codeforces {
            ensure!(!needs_answers, refusal(InputErrorKind::CodeforcesHasNoAnswers));
            bail!(refusal(InputErrorKind::CodeforcesOrLines));
        }
    }
    Ok(Format::Lines)
}
