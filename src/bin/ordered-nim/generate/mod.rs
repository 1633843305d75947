//! Generated cases. Random heaps are almost never 1, so these place ones on purpose.

mod programs;

use std::collections::HashSet;
use std::fmt::Write;

use ordered_nim::{Layout, Player, Rule};

use crate::input::Limits;
use crate::random::Random;
pub use programs::for_programs;

const STATEMENT_HEAPS: usize = Limits::STATEMENT.heaps;
const MOST_STONES: u64 = Limits::STATEMENT.stones;
/// Codeforces' limits for one input.
pub const MOST_CASES: usize = 1000;
pub const MOST_HEAPS: usize = Limits::CODEFORCES.heaps;

/// The cases that every solution gets. They are within the statement's constraints. Each keeps its
/// number, so a new one goes last.
pub fn common() -> Vec<Layout> {
    let wrapping = wrapping_to_all_ones().chain(wrapping_midway());
    first_thousand().into_iter().chain(wrapping.flat_map(Layout::new)).collect()
}

fn first_thousand() -> Vec<Layout> {
    let examples = examples().map(|layout| layout.heaps().to_vec());
    let small = [(1, 4), (2, 4), (3, 3), (4, 3), (5, 2)]
        .into_iter()
        .flat_map(|(heaps, most_stones)| every_layout(heaps, most_stones));
    let mut seeded = Random::new(450);
    let all = (examples.chain(small))
        .chain((0..STATEMENT_HEAPS).flat_map(after_leading_ones))
        .chain(narrowing())
        .chain(overflowing())
        .chain(varied_sizes().flat_map(|size| [vec![size, 1], vec![1, size, size]]))
        .chain(std::iter::repeat_with(|| {
            random(&mut seeded, STATEMENT_HEAPS as u64, MOST_STONES).heaps().to_vec()
        }));
    let mut seen: HashSet<Vec<u64>> = HashSet::new();
    let new = all.filter(|heaps| heaps.len() <= STATEMENT_HEAPS && seen.insert(heaps.clone()));
    new.take(MOST_CASES).flat_map(Layout::new).collect()
}

/// The statement's.
pub fn examples() -> impl Iterator<Item = Layout> {
    let all = [vec![5], vec![1, 2], vec![2, 1], (1..=10).rev().collect(), vec![MOST_STONES; 50]];
    all.into_iter().flat_map(Layout::new)
}

/// A few tiny layouts, and the longest of the least and the largest heaps.
pub fn extremes(for_programs: bool) -> impl Iterator<Item = Layout> {
    let tiny = [&[1][..], &[2], &[1, 1], &[1, 2], &[2, 1], &[1, 1, 3, 1], &[3, 2, 2]];
    let lengths = std::iter::once(STATEMENT_HEAPS).chain(for_programs.then_some(MOST_HEAPS));
    let longest = lengths.flat_map(|length| [vec![1; length], vec![MOST_STONES; length]]);
    tiny.map(<[u64]>::to_vec).into_iter().chain(longest).flat_map(Layout::new)
}

/// Every layout of exactly this many heaps, in dictionary order.
pub fn every_layout(heaps: u32, most_stones: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..most_stones.pow(heaps)).map(move |code| {
        (0..heaps).rev().map(|heap| code / most_stones.pow(heap) % most_stones + 1).collect()
    })
}

pub fn ones_then(ones: usize, tail: &[u64]) -> Vec<u64> {
    [&vec![1; ones], tail].concat()
}

/// The tails differ in the parity of their length and of their ones.
fn after_leading_ones(ones: usize) -> [Vec<u64>; 5] {
    let full_length = [MOST_STONES, MOST_STONES, 1, 3, 1, 1, 999_999_999].into_iter().cycle();
    let full_length: Vec<u64> = full_length.take(STATEMENT_HEAPS - ones).collect();
    [&[1][..], &[2], &[2, 1], &[3, 2, 1], &full_length].map(|tail| ones_then(ones, tail))
}

/// Heaps that turn negative, 0 or 1 in 8 or 16 bits, or that a `float` rounds.
fn narrowing() -> impl Iterator<Item = Vec<u64>> {
    let sizes: [u64; 9] =
        [128, 256, 257, 1 << 15, 1 << 16, (1 << 16) + 1, (1 << 24) + 1, 1 << 29, (1 << 29) + 1];
    sizes.into_iter().flat_map(|size| [vec![size], vec![size, 1], vec![size, 2], vec![1, size, 2]])
}

/// Small sizes, patterns of digits, and the neighbours of round numbers and powers of two.
fn varied_sizes() -> impl Iterator<Item = u64> {
    let round = (2..=9).map(|power| 10_u64.pow(power));
    let patterns = round.clone().flat_map(|round| [round / 9, round / 9 * 2, round / 5 + 1]);
    let near = round.chain((6..30).map(|power| 1 << power)).flat_map(|size| size - 1..=size + 1);
    let all =
        (2..=33).chain((41..=121).step_by(10)).chain([123_456_789]).chain(patterns).chain(near);
    all.filter(|&size| size <= MOST_STONES)
}

/// Totals that wrap in 32 bits to a negative number, to 0, or to the number of heaps.
fn overflowing() -> impl Iterator<Item = Vec<u64>> {
    (0..4).flat_map(|ones| {
        let like_all_ones = (1 << 32) + ones as u64 + 5;
        [1 << 31, 1 << 32, like_all_ones].map(|total: u64| {
            let rest = total - ones as u64;
            let mut heaps = ones_then(ones, &vec![MOST_STONES; (rest / MOST_STONES) as usize]);
            heaps.push(rest % MOST_STONES);
            heaps
        })
    })
}

/// In 32 bits, the total is that of as many ones, and those would have the other winner.
fn wrapping_to_all_ones() -> impl Iterator<Item = Vec<u64>> {
    let tail = [&[MOST_STONES; 4][..], &[2, (1 << 32) + 6 - 2 - 4 * MOST_STONES]].concat();
    (0..4).map(move |ones| ones_then(ones, &tail))
}

/// In 32 bits, a running total takes five large heaps for five ones, and more heaps follow.
fn wrapping_midway() -> impl Iterator<Item = Vec<u64>> {
    let like_five_ones = [&[MOST_STONES; 4][..], &[(1 << 32) + 5 - 4 * MOST_STONES]].concat();
    let tails = [&[1][..], &[2, 1]].map(|end| [&like_five_ones, end].concat());
    (0..4).flat_map(move |ones| tails.clone().map(|tail| ones_then(ones, &tail)))
}

/// Each player wins half of these, if there may be two heaps.
pub fn random(random: &mut Random, most_heaps: u64, most_stones: u64) -> Layout {
    let parity = random.between(0, 1).min(most_heaps - 1);
    let length = random.between(1 + parity, most_heaps);
    let ones = 2 * random.between(0, (length - 1 - parity) / 2) + parity;
    // Only the last heap can decide if none may have two stones.
    let length = if most_stones == 1 { ones + 1 } else { length };
    let most = [3, 1000, most_stones][random.between(0, 2) as usize].min(most_stones);
    let heap = |number: u64| match number {
        _ if number < ones => 1,
        _ if number == ones && number + 1 < length => random.between(2, most),
        _ if random.between(0, 3) == 0 => 1,
        _ => random.between(1, most),
    };
    Layout::new((0..length).map(heap).collect::<Vec<u64>>()).expect("no length or heap is 0")
}

pub fn winner(layout: &Layout) -> Player {
    if layout.grundy(Rule::Normal) == 0 { Player::Bob } else { Player::Alice }
}

/// The cases as one Codeforces input.
pub fn codeforces_input(cases: &[Layout]) -> String {
    let mut input = format!("{}\n", cases.len());
    for layout in cases {
        input += &format!("{}\n{}\n", layout.heaps().len(), spaced(layout));
    }
    input
}

/// `1 2`.
pub fn spaced(layout: &Layout) -> String {
    let mut text = String::new();
    layout.heaps().iter().for_each(|stones| _ = write!(text, "{stones} "));
    text.pop();
    text
}
