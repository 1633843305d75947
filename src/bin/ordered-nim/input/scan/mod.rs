//! Finds the winners of runs of lines that are spelled alike, checking 64 bytes at a time.
//!
//! Take two lines, with `$` for the line break:
//!
//! ```text
//! {1, 1, 30} Alice${1, 7} Bob$
//! ^                             the opening, `{`, stands before a line's first heap
//!   ^^ ^^                       the glue, `, `, stands between its heaps
//!          ^                    a stop is the end of a number that no glue and heap follow
//!          ^^^^^^^^^            a seam runs from a stop to the next line's first heap
//! ```
//!
//! The opening, the glue and the seams are the spelling. For each stretch of 16 KiB:
//!
//! 1. Find all stops. Between a line's start and its stop there are then only heaps and glue.
//! 2. Go from stop to stop for as long as an approved seam follows. That gives the lines.
//! 3. Compare each line with `1, 1, 1, ...`. Here two ones match, and then one: Alice, then Bob.
//!
//! So heaps are checked, but never converted. There is no grammar here: the general reader approves
//! each new seam, and is left any line that is in doubt.

mod masks;
mod spelling;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use ordered_nim::{Layout, Player, Position, Rule};

use super::Text;
use super::formats::table::Table;
use masks::{Ones, Seam};
use spelling::{Spelling, starts_heap};

/// Scanned at once. No line within it can be too long or have too many heaps.
const STRETCH: usize = 16 << 10;
/// A shorter run does not repay its scan, so ever more lines are then left to the general reader.
const WORTHWHILE_LINES: usize = 8;
const LONGEST_REST: usize = 512;

#[derive(Clone, Copy)]
pub struct Scan {
    pub rule: Rule,
    /// The instruction set.
    pub level: Level,
}

/// How many heaps each line may have.
#[derive(Clone, Copy)]
pub enum Count<'a> {
    Any,
    /// As many as a header names.
    Under(&'a Table),
    /// As many as the line before it says, for at most this many Codeforces cases.
    Declared(u64),
}

pub struct Scanner {
    level: Level,
    /// By whether all heaps are ones, then by the parity of the deciding heap's number.
    rulings: [[Player; 2]; 2],
    spelling: Spelling,
    /// Where each line's heaps start and stop in the stretch.
    starts: [u16; STRETCH],
    stops: [u16; STRETCH],
    winners: Vec<Player>,
    resting: usize,
    next_rest: usize,
}

impl Scanner {
    pub fn new(Scan { rule, level }: Scan) -> Self {
        // The library rules on one layout of each kind.
        let ruling = |heaps: &[u64]| {
            Layout::new(heaps).map_or(Player::Bob, |layout| Position::from(layout).winner(rule))
        };
        Self {
            level,
            rulings: [[ruling(&[2]), ruling(&[1, 2])], [ruling(&[1]), ruling(&[1, 1])]],
            spelling: Spelling::default(),
            starts: [0; STRETCH],
            stops: [0; STRETCH],
            winners: Vec::new(),
            resting: 0,
            next_rest: WORTHWHILE_LINES,
        }
    }

    /// Consumes the lines in hand as far as it is sure of them, and returns their winners.
    #[inline]
    pub fn take(&mut self, text: &mut Text, mut count: Count) -> &[Player] {
        if self.resting > 0 {
            self.resting -= 1;
            return &[];
        }
        self.winners.clear();
        self.spelling.guess(text.in_hand(), count);
        loop {
            let rest = text.in_hand();
            let (bytes, lines) = dispatch!(self.level, simd => match *self.spelling.glue {
                [a] => self.scan_stretch(simd, [a], rest, count),
                [a, b] => self.scan_stretch(simd, [a, b], rest, count),
                [a, b, c] => self.scan_stretch(simd, [a, b, c], rest, count),
                [a, b, c, d] => self.scan_stretch(simd, [a, b, c, d], rest, count),
                _ => (0, 0),
            });
            text.skip(bytes, lines);
            if let Count::Declared(cases) = &mut count {
                *cases -= lines as u64 / 2;
            }
            if bytes < STRETCH / 2 {
                break;
            }
        }
        // Falling short at the end of the text is no sign of a miss.
        let well_past = text.in_hand().get(STRETCH / 8..).unwrap_or_default();
        if self.winners.len() >= WORTHWHILE_LINES {
            self.next_rest = WORTHWHILE_LINES;
        } else if memchr::memchr2_iter(b'\n', b'\r', well_past).nth(2).is_some() {
            self.resting = self.next_rest;
            self.next_rest = LONGEST_REST.min(2 * self.next_rest);
        }
        &self.winners
    }

    /// Returns how many bytes and lines it answered.
    #[inline(always)]
    fn scan_stretch<S: Simd, const GLUE: usize>(
        &mut self,
        simd: S,
        glue: [u8; GLUE],
        text: &[u8],
        count: Count,
    ) -> (usize, usize) {
        let opening = self.spelling.opening.len();
        if !text.get(opening).is_some_and(starts_heap) {
            return (0, 0);
        }
        let stops = masks::find_stops(simd, glue, text, &mut self.stops);
        let lines = self.follow_seams(simd, text, stops, count);
        let starts = &self.starts[..=lines];
        let stops = &self.stops[..lines];
        let heaps = |line: usize| usize::from(starts[line])..usize::from(stops[line]);
        let (cases, lines_per_case) = count.fitting(lines, |line| &text[heaps(line)], &glue);

        let ones = Ones::new(simd, glue);
        let earlier = self.winners.len();
        self.winners.resize(earlier + cases, Player::Alice);
        for (case, winner) in self.winners[earlier..].iter_mut().enumerate() {
            let (forced, all_ones) = ones.lead(text, heaps((case + 1) * lines_per_case - 1));
            *winner = self.rulings[usize::from(all_ones)][forced % 2];
        }
        let lines = cases * lines_per_case;
        (usize::from(starts[lines]) - opening, lines)
    }

    /// Keeps the stops that an approved seam and a heap follow, up to the first that none does.
    #[inline(always)]
    fn follow_seams<S: Simd>(
        &mut self,
        simd: S,
        text: &[u8],
        mut found: usize,
        count: Count,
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
            let seam = self.spelling.approved_seam(&text[stop.into()..], count);
            let Some(seam) = seam else { break };
            self.starts[lines + 1] = stop + seam.len() as u16;
            lines += 1;
            // As long as the same seam comes again, one comparison checks it.
            let known = Seam::new(simd, seam);
            for (&stop, next) in self.stops[lines..found].iter().zip(&mut self.starts[lines + 1..])
            {
                if !known.is_at(text, stop.into()) {
                    break;
                }
                *next = stop + seam.len() as u16;
                lines += 1;
            }
        }
        lines
    }
}

impl Count<'_> {
    /// How many cases in the first `lines` have a fitting number of heaps, and the lines to a case.
    fn fitting<'a>(
        self,
        lines: usize,
        heaps: impl Fn(usize) -> &'a [u8],
        glue: &[u8],
    ) -> (usize, usize) {
        let marks = |text: &[u8]| memchr::memchr_iter(glue[0], text).count();
        match self {
            Self::Any | Self::Under(Table { whole_layout: true, .. }) => (lines, 1),
            Self::Under(table) => {
                let too_many = table.heaps.len() * marks(glue);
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
