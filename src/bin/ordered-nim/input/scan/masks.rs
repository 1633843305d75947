//! The three vector comparisons: for stops, for a line gap, and for leading ones.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, i32x16, mask8x64, u8x32, u8x64};

use super::STRETCH;

pub const BLOCK: usize = 64;
/// How much of a line gap, or of a line's first heaps, is compared at once.
const PEEK: usize = 32;

/// Finds the ends of the numbers that no separator and heap follow, and counts them.
#[inline(always)]
pub fn find_stops<S: Simd, const SEPARATOR_BYTES: usize>(
    simd: S,
    separator: [u8; SEPARATOR_BYTES],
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
        let mut continues = within(shifted(1 + SEPARATOR_BYTES), b'1', b'9');
        for (offset, &byte) in separator.iter().enumerate() {
            continues &= shifted(1 + offset).simd_eq(byte);
        }
        let mut last_digits = (digits & !(within(shifted(1), b'0', b'9') | continues)).to_bitmask();
        if let [b'.', _, _, ..] = separator[..] {
            // The zero of a `.0` belongs to the separator, and is no number.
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

/// A line gap and the first digit after it: each byte's least value, and how far above it may be.
pub struct LineGap<S: Simd> {
    least: u8x32<S>,
    span: u8x32<S>,
}

impl<S: Simd> LineGap<S> {
    #[inline(always)]
    pub fn new(simd: S, line_gap: &[u8]) -> Self {
        // A gap that is too long asks for a digit at once. No stop has one, so it never matches.
        let line_gap = if line_gap.len() < PEEK { line_gap } else { &[] };
        let mut least = [0; PEEK];
        let mut span = [u8::MAX; PEEK];
        least[..line_gap.len()].copy_from_slice(line_gap);
        span[..line_gap.len()].fill(0);
        least[line_gap.len()] = b'1';
        span[line_gap.len()] = b'9' - b'1';
        Self { least: u8x32::from_slice(simd, &least), span: u8x32::from_slice(simd, &span) }
    }

    #[inline(always)]
    pub fn is_at(&self, text: &[u8], at: usize) -> bool {
        (peek(self.least.simd, text, at) - self.least).simd_le(self.span).all_true()
    }
}

/// `1` and the separator, repeated.
pub struct Ones<S: Simd, const SEPARATOR_BYTES: usize>(u8x32<S>);

impl<S: Simd, const SEPARATOR_BYTES: usize> Ones<S, SEPARATOR_BYTES> {
    const PERIOD: usize = SEPARATOR_BYTES + 1;

    #[inline(always)]
    pub fn new(simd: S, separator: [u8; SEPARATOR_BYTES]) -> Self {
        let pattern: [u8; PEEK] = std::array::from_fn(|at| match at % Self::PERIOD {
            0 => b'1',
            at => separator[at - 1],
        });
        Self(u8x32::from_slice(simd, &pattern))
    }

    /// How many of these heaps come before the deciding one, and whether all are ones.
    #[inline(always)]
    pub fn count_leading(&self, text: &[u8], heaps: Range<usize>) -> (usize, bool) {
        let mut at = heaps.start;
        let first_difference = loop {
            let equal = peek(self.0.simd, text, at).simd_eq(self.0).to_bitmask();
            let matched = equal.trailing_ones() as usize;
            if matched < PEEK || at + PEEK >= heaps.end {
                break heaps.end.min(at + matched);
            }
            at += PEEK / Self::PERIOD * Self::PERIOD;
        };
        // A `1` counts only with the separator after it, which the last heap and a `12` both lack.
        let forced = (first_difference - heaps.start) / Self::PERIOD;
        (forced, first_difference == heaps.end)
    }
}
