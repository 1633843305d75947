//! Answers runs of lines that are spelled alike, checking 64 bytes at a time.
//!
//! Such a line is an opening, plain heaps with the same glue between them, and an ending: `{`, `,`
//! and `} Bob` in `{1,2} Bob`. An ending, its line break and the next opening make a seam.
//!
//! There is no grammar here. The general reader is asked about each new spelling, and is left any
//! line that is in doubt. Heaps are checked, but never converted.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x64, i32x16, mask8x64, u8x32, u8x64};
use ordered_nim::{Error, Layout, Player, Position, Rule};

use super::heap::split_digits;
use super::{Limits, Line, position};

const BLOCK: usize = 64;
/// How much of a seam, or of a line's first heaps, is compared at once.
const PEEK: usize = 32;
/// Scanned at once. No line within it can be too long or have too many heaps.
const STRETCH: usize = 16 << 10;
const LONGEST_GLUE: usize = 4;
const LONGEST_ENDING: usize = 128;
/// A shorter run does not repay its scan, so ever more lines are then left to the general reader.
const WORTHWHILE_LINES: usize = 8;
const LONGEST_REST: usize = 512;

/// How many heaps each line may have.
#[derive(Clone, Copy)]
pub enum Count {
    Any,
    AtMost(usize),
    /// As many as the line before it says, for at most this many Codeforces cases.
    Declared(u64),
}

/// How much of the text was answered.
#[derive(Clone, Copy, Default)]
pub struct Answered {
    pub bytes: usize,
    pub lines: usize,
}

pub struct FastPath {
    level: Level,
    /// Padded text and its length, for each [`kind`] of layout.
    answers: [([u8; 8], usize); 4],
    spelling: Spelling,
    /// Where each line's heaps start and stop in the stretch.
    starts: [u16; STRETCH],
    stops: [u16; STRETCH],
    resting: usize,
    next_rest: usize,
}

impl FastPath {
    /// `level` is the instruction set. `answer_line` gives the text for a winner: at most 8 bytes.
    pub fn new(
        level: Level,
        rule: Rule,
        answer_line: impl Fn(Player) -> String,
    ) -> Result<Self, Error> {
        let mut answers = [([0; 8], 0); 4];
        // The library rules on one layout of each kind.
        for (answer, heaps) in answers.iter_mut().zip([&[2][..], &[1, 2], &[1], &[1, 1]]) {
            let text = answer_line(Position::from(Layout::new(heaps)?).winner(rule));
            answer.0[..text.len()].copy_from_slice(text.as_bytes());
            answer.1 = text.len();
        }
        let (starts, stops) = ([0; STRETCH], [0; STRETCH]);
        let spelling = Spelling { opening: Vec::new(), glue: Vec::new(), seams: Vec::new() };
        Ok(Self {
            level,
            answers,
            spelling,
            starts,
            stops,
            resting: 0,
            next_rest: WORTHWHILE_LINES,
        })
    }

    /// Appends to `out` the answers to the lines that `text` starts with, as far as it is sure.
    #[inline]
    pub fn answer(&mut self, text: &[u8], mut count: Count, out: &mut Vec<u8>) -> Answered {
        let mut total = Answered::default();
        if self.resting > 0 {
            self.resting -= 1;
            return total;
        }
        self.spelling.guess(text, count);
        loop {
            let rest = &text[total.bytes..];
            let Answered { bytes, lines } = dispatch!(self.level, simd => match *self.spelling.glue {
                [a] => self.answer_stretch(simd, [a], rest, count, out),
                [a, b] => self.answer_stretch(simd, [a, b], rest, count, out),
                [a, b, c] => self.answer_stretch(simd, [a, b, c], rest, count, out),
                [a, b, c, d] => self.answer_stretch(simd, [a, b, c, d], rest, count, out),
                _ => Answered::default(),
            });
            total = Answered { bytes: total.bytes + bytes, lines: total.lines + lines };
            if let Count::Declared(cases) = &mut count {
                *cases -= lines as u64 / 2;
            }
            if bytes < STRETCH / 2 {
                break;
            }
        }
        // Falling short at the end of the text is no sign of a miss.
        let well_past = text.get(total.bytes + STRETCH / 8..).unwrap_or_default();
        if total.lines >= WORTHWHILE_LINES {
            self.next_rest = WORTHWHILE_LINES;
        } else if memchr::memchr_iter(b'\n', well_past).nth(1).is_some() {
            self.resting = self.next_rest;
            self.next_rest = LONGEST_REST.min(2 * self.next_rest);
        }
        total
    }

    #[inline(always)]
    fn answer_stretch<S: Simd, const GLUE: usize>(
        &mut self,
        simd: S,
        glue: [u8; GLUE],
        text: &[u8],
        count: Count,
        out: &mut Vec<u8>,
    ) -> Answered {
        let opening = self.spelling.opening.len();
        if !text.get(opening).is_some_and(starts_heap) {
            return Answered::default();
        }
        let stops = find_stops(simd, glue, text, &mut self.stops);
        let lines = self.follow_seams(simd, text, stops, count);
        let (starts, stops) = (&self.starts[..=lines], &self.stops[..lines]);
        let heaps = |line: usize| usize::from(starts[line])..usize::from(stops[line]);
        let (lines, lines_per_case) = count.fitting(lines, |line| &text[heaps(line)], &glue);

        let pattern: [u8; PEEK] = std::array::from_fn(|at| match at % (GLUE + 1) {
            0 => b'1',
            at => glue[at - 1],
        });
        let ones = u8x32::from_slice(simd, &pattern);
        let mut written = out.len();
        out.resize(written + 8 * lines, 0);
        let slots = &mut out[..];
        for (starts, stops) in
            starts[..lines].chunks_exact(lines_per_case).zip(stops.chunks_exact(lines_per_case))
        {
            let heaps =
                usize::from(starts[lines_per_case - 1])..usize::from(stops[lines_per_case - 1]);
            let (answer, length) = self.answers[kind::<S, GLUE>(text, heaps, ones)];
            slots[written..written + 8].copy_from_slice(&answer);
            written += length;
        }
        out.truncate(written);
        Answered { bytes: usize::from(starts[lines]) - opening, lines }
    }

    /// Keeps the stops that an approved seam and a heap follow, up to the first that none does.
    #[inline(always)]
    fn follow_seams<S: Simd>(&mut self, simd: S, text: &[u8], found: usize, count: Count) -> usize {
        let (mut lines, mut found) = (0, found);
        self.starts[0] = self.spelling.opening.len() as u16;
        while let Some(&stop) = self.stops[..found].get(lines) {
            if stop < self.starts[lines] {
                // A number in the last line's ending.
                self.stops.copy_within(lines + 1..found, lines);
                found -= 1;
                continue;
            }
            let Some(seam) = self.spelling.approved_seam(&text[stop.into()..], count) else {
                break;
            };
            self.starts[lines + 1] = stop + seam.len() as u16;
            lines += 1;
            // As long as the same seam comes again, one comparison checks it.
            let (least, span) = ranges(simd, seam);
            for (&stop, next) in self.stops[lines..found].iter().zip(&mut self.starts[lines + 1..])
            {
                if !(peek(simd, text, stop.into()) - least).simd_le(span).all_true() {
                    break;
                }
                *next = stop + seam.len() as u16;
                lines += 1;
            }
        }
        lines
    }
}

impl Count {
    /// How many of the first `lines` have a fitting number of heaps, and how many make a case.
    fn fitting<'a>(
        self,
        lines: usize,
        heaps: impl Fn(usize) -> &'a [u8],
        glue: &[u8],
    ) -> (usize, usize) {
        let marks = |text: &[u8]| memchr::memchr_iter(glue[0], text).count();
        match self {
            Self::Any => (lines, 1),
            Self::AtMost(most) => {
                let too_many = most * marks(glue);
                ((0..lines).take_while(|&line| marks(heaps(line)) < too_many).count(), 1)
            }
            Self::Declared(cases) => {
                let fits = |&case: &usize| {
                    let declared =
                        str::from_utf8(heaps(2 * case)).ok().and_then(|n| n.parse().ok());
                    (case as u64) < cases && declared == Some(marks(heaps(2 * case + 1)) + 1)
                };
                (2 * (0..lines / 2).take_while(fits).count(), 2)
            }
        }
    }
}

struct Spelling {
    opening: Vec<u8>,
    glue: Vec<u8>,
    /// The seams approved for this opening and glue, by the offset of their LF.
    seams: Vec<Vec<u8>>,
}

impl Spelling {
    /// Takes the opening, and the glue if it has any, from the first line.
    fn guess(&mut self, text: &[u8], count: Count) {
        let to_heap = |text: &[u8]| text.iter().take(LONGEST_GLUE + 1).position(starts_heap);
        let (opening, heaps) = text.split_at(to_heap(text).unwrap_or(0));
        let after = split_digits(heaps).1;
        let glue =
            to_heap(after).map(|length| &after[..length]).filter(|glue| !glue.contains(&b'\n'));
        let (opening, glue) = match (count, glue) {
            (Count::Declared(_), _) => (Vec::new(), vec![b' ']),
            (_, Some(glue)) => (opening.to_vec(), glue.to_vec()),
            (_, None) if self.seams.is_empty() => (opening.to_vec(), vec![b' ']),
            (_, None) => (opening.to_vec(), self.glue.clone()),
        };
        if (&opening, &glue) != (&self.opening, &self.glue) {
            *self = Self { opening, glue, seams: Vec::new() };
        }
    }

    /// The seam that `text` starts with, if a heap follows and the general reader accepts it.
    #[inline(never)]
    fn approved_seam<'a>(&mut self, text: &'a [u8], count: Count) -> Option<&'a [u8]> {
        let lf = memchr::memchr(b'\n', &text[..text.len().min(LONGEST_ENDING)])?;
        let (seam, heaps) = text.split_at_checked(lf + 1 + self.opening.len())?;
        if self.seams.get(lf).is_none_or(|known| known != seam) {
            let ending = seam[..lf].strip_suffix(b"\r").unwrap_or(&seam[..lf]);
            // A new glue must leave any quote as it found it, however often it stands.
            let mut trials = 1..=if self.seams.is_empty() { 3 } else { 1 };
            let approved = match count {
                Count::Declared(_) => ending.iter().all(|&byte| byte == b' '),
                _ => !ending.contains(&b'\r') && trials.all(|heaps| self.reads_back(heaps, ending)),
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
    fn reads_back(&self, heaps: usize, ending: &[u8]) -> bool {
        // Three digits, since only those are ever refused as a group of thousands.
        let text = [&self.opening, &vec![&b"100"[..]; heaps].join(&self.glue[..]), ending].concat();
        let case = position::read(Line { number: 1, text: &text }, &Limits::TOOL).ok().flatten();
        case.is_some_and(
            |case| matches!(case.position.layouts(), [only] if only.heaps() == vec![100; heaps]),
        )
    }
}

fn starts_heap(byte: &u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

/// Finds the ends of the numbers that the glue and another heap do not follow, and counts them.
#[inline(always)]
fn find_stops<S: Simd, const GLUE: usize>(
    simd: S,
    glue: [u8; GLUE],
    text: &[u8],
    stops: &mut [u16; STRETCH],
) -> usize {
    let mut found = 0;
    // One bit for each aligned group of four digits, in this block and the last.
    let mut fours: u64 = 0;
    let mut points: u64 = 0;
    for at in (0..STRETCH).step_by(BLOCK) {
        let Some(ahead) = text.get(at..at + BLOCK + PEEK) else { break };
        let shifted = |by: usize| u8x64::from_slice(simd, &ahead[by..by + BLOCK]);
        let digits = within(shifted(0), b'0', b'9');
        let groups = digits.to_vector().bitcast::<i32x16<S>>().simd_eq(-1);
        if groups.any_true() {
            fours = fours >> 16 | groups.to_bitmask() << 16;
            // A heap of 19 digits or more covers four groups. All shorter heaps are below 2^64.
            let eights = fours & fours >> 1;
            if eights & eights >> 2 != 0 {
                break;
            }
        } else {
            fours = 0;
        }
        let mut glued = within(shifted(1 + GLUE), b'1', b'9');
        for (offset, &byte) in glue.iter().enumerate() {
            glued &= shifted(1 + offset).simd_eq(byte);
        }
        let mut last_digits = (digits & !(within(shifted(1), b'0', b'9') | glued)).to_bitmask();
        if let [b'.', _, _, ..] = glue[..] {
            // The zero of a `.0` belongs to the glue, and is no number.
            let carried = points >> 63;
            points = shifted(0).simd_eq(b'.').to_bitmask();
            last_digits &= !(points << 1 | carried);
        }
        let mut slot = found;
        found += last_digits.count_ones() as usize;
        // Three at a time, needed or not: a branch on each would be mispredicted.
        loop {
            for stop in &mut stops[slot..slot + 3] {
                *stop = (at + 1 + last_digits.trailing_zeros() as usize) as u16;
                last_digits &= last_digits.wrapping_sub(1);
            }
            if last_digits == 0 {
                break;
            }
            slot += 3;
        }
    }
    found
}

#[inline(always)]
fn peek<S: Simd>(simd: S, text: &[u8], at: usize) -> u8x32<S> {
    u8x32::from_slice(simd, &text[at..at + PEEK])
}

#[inline(always)]
fn within<S: Simd>(bytes: u8x64<S>, least: u8, most: u8) -> mask8x64<S> {
    // With `most` moved to the top of the signed range, one comparison tests both ends.
    let moved: i8x64<S> = (bytes + (127 - most)).bitcast();
    moved.simd_gt(126 - (most - least).cast_signed())
}

/// The least value of each byte of a seam and the heap after it, and how far above it may be.
#[inline(always)]
fn ranges<S: Simd>(simd: S, seam: &[u8]) -> (u8x32<S>, u8x32<S>) {
    // A seam that is too long asks for a digit at once. No stop has one, so it never matches.
    let seam = if seam.len() < PEEK { seam } else { &[] };
    let (mut least, mut span) = ([0; PEEK], [u8::MAX; PEEK]);
    least[..seam.len()].copy_from_slice(seam);
    span[..seam.len()].fill(0);
    (least[seam.len()], span[seam.len()]) = (b'1', 8);
    (u8x32::from_slice(simd, &least), u8x32::from_slice(simd, &span))
}

/// The parity of the deciding heap's number, plus 2 if every heap is 1.
///
/// `ones` is `1` and the glue, repeated.
#[inline(always)]
fn kind<S: Simd, const GLUE: usize>(text: &[u8], heaps: Range<usize>, ones: u8x32<S>) -> usize {
    let period = GLUE + 1;
    let mut at = heaps.start;
    let ones_end = loop {
        let next = peek(ones.simd, text, at);
        let matched = next.simd_eq(ones).to_bitmask().trailing_ones() as usize;
        if matched < PEEK || at + PEEK >= heaps.end {
            break heaps.end.min(at + matched);
        }
        at += PEEK - PEEK % period;
    };
    (ones_end - heaps.start) / period % 2 + 2 * usize::from(ones_end == heaps.end)
}

#[cfg(test)]
mod tests;
