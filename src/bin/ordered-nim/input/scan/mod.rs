//! Finds the winners of runs of lines that are spelled alike, checking 64 bytes at a time.
//!
//! Take two lines, with `$` for the line break:
//!
//! ```text
//! {1, 1, 30} Alice${1, 7} Bob$
//! ^                             the opening, `{`, stands before a line's first heap
//!   ^^ ^^                       the separator, `, `, stands between its heaps
//!          ^                    a stop is the end of a number that no separator and heap follow
//!          ^^^^^^^^^            a line gap runs from a stop to the next line's first heap
//! ```
//!
//! The opening, the separator and the line gaps are the spelling. For each stretch of 16 KiB:
//!
//! 1. Find all stops. Between a line's start and its stop there are then only separated heaps.
//! 2. Go from stop to stop for as long as an approved line gap follows. That gives the lines.
//! 3. Compare each line with `1, 1, 1, ...`. Here two ones match, and then one: Alice, then Bob.
//!
//! So heaps are checked, but never converted. There is no grammar here: the general reader approves
//! each new line gap, and is left any line that is in doubt.

mod masks;
mod spelling;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use ordered_nim::{Layout, Player, Position, Rule};

use super::LineReader;
use masks::{LineGap, Ones};
use spelling::{Spelling, starts_heap};

/// Scanned at once. No line within it can be too long or have too many heaps.
const STRETCH: usize = 16 << 10;
/// A shorter run does not repay its scan, so ever more lines are then left to the general reader.
const WORTHWHILE_LINES: usize = 8;
const LONGEST_PAUSE: usize = 512;

#[derive(Clone, Copy)]
pub struct ScanOptions {
    pub rule: Rule,
    /// The instruction set.
    pub level: Level,
}

/// How many heaps each line may have.
#[derive(Clone, Copy)]
pub enum HeapsPerLine<'a> {
    Any,
    /// As many as a header names.
    Under(&'a dyn Header),
    /// As many as the line before it says, for at most this many Codeforces cases.
    Declared(u64),
}

/// What the scanner has to know of a table's header.
pub trait Header {
    /// `None` if one column holds the whole layout.
    fn most_heaps(&self) -> Option<usize>;
    fn reads_as_a_plain_line(&self, row: &[u8]) -> bool;
}

pub struct Scanner {
    level: Level,
    /// By whether all heaps are ones, then by the parity of the deciding heap's number.
    winner_by_kind: [[Player; 2]; 2],
    spelling: Spelling,
    /// Where each line's heaps start and stop in the stretch.
    starts: [u16; STRETCH],
    stops: [u16; STRETCH],
    winners: Vec<Player>,
    /// How many more lines are left to the general reader before the next scan.
    pause: usize,
    next_pause: usize,
}

impl Scanner {
    pub fn new(ScanOptions { rule, level }: ScanOptions) -> Self {
        // The library gives the winner of one layout of each kind.
        let winner = |heaps: &[u64]| {
            Layout::new(heaps).map_or(Player::Bob, |layout| Position::from(layout).winner(rule))
        };
        Self {
            level,
            winner_by_kind: [[winner(&[2]), winner(&[1, 2])], [winner(&[1]), winner(&[1, 1])]],
            spelling: Spelling::default(),
            starts: [0; STRETCH],
            stops: [0; STRETCH],
            winners: Vec::new(),
            pause: 0,
            next_pause: WORTHWHILE_LINES,
        }
    }

    /// Consumes the buffered lines as far as it is sure of them, and returns their winners.
    #[inline]
    pub fn scan(&mut self, input: &mut LineReader, mut count: HeapsPerLine) -> &[Player] {
        if self.pause > 0 {
            self.pause -= 1;
            return &[];
        }
        self.winners.clear();
        self.spelling.guess(input.buffered(), count);
        loop {
            let rest = input.buffered();
            let (bytes, lines) = dispatch!(self.level, simd => match *self.spelling.separator {
                [a] => self.scan_stretch(simd, [a], rest, count),
                [a, b] => self.scan_stretch(simd, [a, b], rest, count),
                [a, b, c] => self.scan_stretch(simd, [a, b, c], rest, count),
                [a, b, c, d] => self.scan_stretch(simd, [a, b, c, d], rest, count),
                _ => (0, 0),
            });
            input.skip(bytes, lines);
            if let HeapsPerLine::Declared(cases) = &mut count {
                *cases -= lines as u64 / 2;
            }
            if bytes < STRETCH / 2 {
                break;
            }
        }
        // Falling short at the end of the text is no sign of a miss.
        let well_past = input.buffered().get(STRETCH / 8..).unwrap_or_default();
        if self.winners.len() >= WORTHWHILE_LINES {
            self.next_pause = WORTHWHILE_LINES;
        } else if memchr::memchr2_iter(b'\n', b'\r', well_past).nth(2).is_some() {
            self.pause = self.next_pause;
            self.next_pause = LONGEST_PAUSE.min(2 * self.next_pause);
        }
        &self.winners
    }

    /// Returns how many bytes and lines it answered.
    #[inline(always)]
    fn scan_stretch<S: Simd, const SEPARATOR_BYTES: usize>(
        &mut self,
        simd: S,
        separator: [u8; SEPARATOR_BYTES],
        text: &[u8],
        count: HeapsPerLine,
    ) -> (usize, usize) {
        let opening = self.spelling.opening.len();
        if !text.get(opening).is_some_and(starts_heap) {
            return (0, 0);
        }
        let stops = masks::find_stops(simd, separator, text, &mut self.stops);
        let lines = self.follow_line_gaps(simd, text, stops, count);
        let starts = &self.starts[..=lines];
        let stops = &self.stops[..lines];
        let heaps = |line: usize| usize::from(starts[line])..usize::from(stops[line]);
        let (cases, lines_per_case) = count.fitting(lines, |line| &text[heaps(line)], &separator);

        let ones = Ones::new(simd, separator);
        let earlier = self.winners.len();
        self.winners.resize(earlier + cases, Player::Alice);
        for (case, winner) in self.winners[earlier..].iter_mut().enumerate() {
            let (forced, all_ones) =
                ones.count_leading(text, heaps((case + 1) * lines_per_case - 1));
            *winner = self.winner_by_kind[usize::from(all_ones)][forced % 2];
        }
        let lines = cases * lines_per_case;
        (usize::from(starts[lines]) - opening, lines)
    }

    /// Keeps the stops that an approved line gap and a heap follow, up to the first that none does.
    #[inline(always)]
    fn follow_line_gaps<S: Simd>(
        &mut self,
        simd: S,
        text: &[u8],
        mut found: usize,
        count: HeapsPerLine,
    ) -> usize {
        let mut lines = 0;
        self.starts[0] = self.spelling.opening.len() as u16;
        while let Some(&stop) = self.stops[..found].get(lines) {
            if stop < self.starts[lines] {
                // A number in the last line's ending.
                self.stops.copy_within(lines + 1..found, lines);
                found -= 1;
                continue;
            }
            let line_gap = self.spelling.approved_line_gap(&text[stop.into()..], count);
            let Some(line_gap) = line_gap else { break };
            self.starts[lines + 1] = stop + line_gap.len() as u16;
            lines += 1;
            // As long as the same line gap comes again, one comparison checks it.
            let known = LineGap::new(simd, line_gap);
            for (&stop, next) in self.stops[lines..found].iter().zip(&mut self.starts[lines + 1..])
            {
                if !known.is_at(text, stop.into()) {
                    break;
                }
                *next = stop + line_gap.len() as u16;
                lines += 1;
            }
        }
        lines
    }
}

impl HeapsPerLine<'_> {
    /// How many cases in the first `lines` have a fitting number of heaps, and the lines to a case.
    fn fitting<'a>(
        self,
        lines: usize,
        heaps: impl Fn(usize) -> &'a [u8],
        separator: &[u8],
    ) -> (usize, usize) {
        let marks = |text: &[u8]| memchr::memchr_iter(separator[0], text).count();
        match self {
            Self::Any => (lines, 1),
            Self::Under(header) => {
                let Some(most_heaps) = header.most_heaps() else { return (lines, 1) };
                let too_many = most_heaps * marks(separator);
                ((0..lines).take_while(|&line| marks(heaps(line)) < too_many).count(), 1)
            }
            Self::Declared(cases) => {
                let fits = |&case: &usize| {
                    let length = str::from_utf8(heaps(2 * case)).ok().and_then(|n| n.parse().ok());
                    (case as u64) < cases && length == Some(marks(heaps(2 * case + 1)) + 1)
                };
                ((0..lines / 2).take_while(fits).count(), 2)
            }
        }
    }
}

#[cfg(test)]
mod tests;
