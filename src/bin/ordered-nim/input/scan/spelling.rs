//! Learns how a run of lines is spelled, by asking the general reader.

use ordered_nim::Layout;

use super::Count;
use crate::input::grammar::{heap::split_digits, line};
use crate::input::{Limits, Line};

const LONGEST_GLUE: usize = 4;
/// Of the part of a seam that stands before the line break.
pub const LONGEST_ENDING: usize = 128;

#[derive(Default)]
pub struct Spelling {
    pub opening: Vec<u8>,
    pub glue: Vec<u8>,
    /// The seams approved for this opening and glue, by the offset of their LF.
    seams: Vec<Vec<u8>>,
}

impl Spelling {
    /// Takes the opening, and the glue if it has any, from the first line.
    pub fn guess(&mut self, text: &[u8], count: Count) {
        let to_heap = |text: &[u8]| text.iter().take(LONGEST_GLUE + 1).position(starts_heap);
        let (opening, heaps) = text.split_at(to_heap(text).unwrap_or(0));
        let after = split_digits(heaps).1;
        let glue =
            to_heap(after).map(|length| &after[..length]).filter(|glue| !glue.contains(&b'\n'));
        let is_codeforces = matches!(count, Count::Declared(_));
        let opening = if is_codeforces { Vec::new() } else { opening.to_vec() };
        let glue = match glue {
            _ if is_codeforces => vec![b' '],
            Some(glue) => glue.to_vec(),
            None if self.seams.is_empty() => vec![b' '],
            None => self.glue.clone(),
        };
        if opening != self.opening || glue != self.glue {
            *self = Self { opening, glue, seams: Vec::new() };
        }
    }

    /// The seam that `text` starts with, if a heap follows and the general reader accepts it.
    #[inline(never)]
    pub fn approved_seam<'a>(&mut self, text: &'a [u8], count: Count) -> Option<&'a [u8]> {
        let lf = memchr::memchr(b'\n', &text[..text.len().min(LONGEST_ENDING)])?;
        let (seam, heaps) = text.split_at_checked(lf + 1 + self.opening.len())?;
        if self.seams.get(lf).is_none_or(|known| known != seam) {
            let ending = seam[..lf].strip_suffix(b"\r").unwrap_or(&seam[..lf]);
            // A new glue must leave any quote as it found it, however often it stands.
            let mut trials = 1..=if self.seams.is_empty() { 3 } else { 2 };
            let reads_back = |heaps| self.reads_back(heaps, ending, count);
            let approved = match count {
                Count::Declared(_) => ending.iter().all(|&byte| byte == b' '),
                _ => !ending.contains(&b'\r') && trials.all(reads_back),
            };
            if !approved || !seam.ends_with(&self.opening) {
                return None;
            }
            self.seams.resize(LONGEST_ENDING, Vec::new());
            seam.clone_into(&mut self.seams[lf]);
        }
        heaps.first().is_some_and(starts_heap).then_some(seam)
    }

    /// Whether the general reader takes so many heaps, in this spelling, for just those heaps.
    fn reads_back(&self, heaps: usize, ending: &[u8], count: Count) -> bool {
        // Three digits, since only those are ever refused as a group of thousands.
        let text = [&self.opening, &vec![&b"100"[..]; heaps].join(&self.glue[..]), ending].concat();
        let case = line::read(Line { number: 1, text: &text }, &Limits::TOOL).ok().flatten();
        let layout = Layout::new(vec![100; heaps]).ok();
        let needs_cells = matches!(count, Count::Under(table) if table.needs_cells(&text));
        !needs_cells && case.is_some_and(|case| case.position.layouts() == layout.as_slice())
    }
}

pub fn starts_heap(byte: &u8) -> bool {
    matches!(byte, b'1'..=b'9')
}
