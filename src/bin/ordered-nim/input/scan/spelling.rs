//! Learns how a run of lines is spelled, by asking the general reader.

use ordered_nim::Layout;

use super::HeapsPerLine;
use crate::input::grammar::{heap::split_digits, line};
use crate::input::{Limits, Line};

const LONGEST_SEPARATOR: usize = 4;
/// Of the part of a line gap that stands before the line break.
pub const LONGEST_ENDING: usize = 128;

#[derive(Default)]
pub struct Spelling {
    pub opening: Vec<u8>,
    pub separator: Vec<u8>,
    /// The line gaps approved for this opening and separator, by the offset of their LF.
    line_gaps: Vec<Vec<u8>>,
}

impl Spelling {
    /// Takes the opening, and the separator if it has any, from the first line.
    pub fn guess(&mut self, text: &[u8], count: HeapsPerLine) {
        let to_heap = |text: &[u8]| text.iter().take(LONGEST_SEPARATOR + 1).position(starts_heap);
        let (opening, heaps) = text.split_at(to_heap(text).unwrap_or(0));
        let after = split_digits(heaps).1;
        let separator = to_heap(after).map(|length| &after[..length]);
        let separator = separator.filter(|separator| !separator.contains(&b'\n'));
        let is_codeforces = matches!(count, HeapsPerLine::Declared(_));
        let opening = if is_codeforces { Vec::new() } else { opening.to_vec() };
        let separator = match separator {
            _ if is_codeforces => vec![b' '],
            Some(separator) => separator.to_vec(),
            None if self.line_gaps.is_empty() => vec![b' '],
            None => self.separator.clone(),
        };
        if opening != self.opening || separator != self.separator {
            *self = Self { opening, separator, line_gaps: Vec::new() };
        }
    }

    /// The line gap that `text` starts with, if a heap follows and the general reader accepts it.
    #[inline(never)]
    pub fn approved_line_gap<'a>(
        &mut self,
        text: &'a [u8],
        count: HeapsPerLine,
    ) -> Option<&'a [u8]> {
        let lf = memchr::memchr(b'\n', &text[..text.len().min(LONGEST_ENDING)])?;
        let (line_gap, heaps) = text.split_at_checked(lf + 1 + self.opening.len())?;
        if self.line_gaps.get(lf).is_none_or(|known| known != line_gap) {
            let ending = line_gap[..lf].strip_suffix(b"\r").unwrap_or(&line_gap[..lf]);
            // A new separator must leave any quote as it found it, however often it stands.
            let mut trials = 1..=if self.line_gaps.is_empty() { 3 } else { 2 };
            let reads_back = |heaps| self.reads_back(heaps, ending, count);
            let approved = match count {
                HeapsPerLine::Declared(_) => ending.iter().all(|&byte| byte == b' '),
                _ => !ending.contains(&b'\r') && trials.all(reads_back),
            };
            if !approved || !line_gap.ends_with(&self.opening) {
                return None;
            }
            self.line_gaps.resize(LONGEST_ENDING, Vec::new());
            line_gap.clone_into(&mut self.line_gaps[lf]);
        }
        heaps.first().is_some_and(starts_heap).then_some(line_gap)
    }

    /// Whether the general reader takes so many heaps, in this spelling, for just those heaps.
    fn reads_back(&self, heaps: usize, ending: &[u8], count: HeapsPerLine) -> bool {
        // Three digits, since only those are ever refused as a group of thousands.
        let text =
            [&self.opening, &vec![&b"100"[..]; heaps].join(&self.separator[..]), ending].concat();
        let case = line::read(Line { number: 1, text: &text }, &Limits::TOOL).ok().flatten();
        let layout = Layout::new(vec![100; heaps]).ok();
        let needs_cells =
            matches!(count, HeapsPerLine::Under(header) if !header.reads_as_a_plain_line(&text));
        !needs_cells && case.is_some_and(|case| case.position.layouts() == layout.as_slice())
    }
}

pub fn starts_heap(byte: &u8) -> bool {
    matches!(byte, b'1'..=b'9')
}
