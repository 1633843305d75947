//! What only Codeforces allows: long layouts, and inputs that are hard for their mix of cases.

use ordered_nim::Layout;

use super::{MOST_CASES, MOST_HEAPS, MOST_STONES, ones_then};
use crate::random::Random;

/// Hands each new case to `keep`, and returns the named inputs that hold them. Their numbers follow
/// those of `common`.
pub fn for_programs<Error>(
    common: &[Layout],
    mut keep: impl FnMut(Vec<u64>) -> Result<(), Error>,
) -> Result<Vec<(&'static str, Vec<usize>)>, Error> {
    let mut next = common.len();
    let mut numbered = |layouts: Vec<Vec<u64>>| -> Result<Vec<usize>, Error> {
        next += layouts.len();
        let numbers = (next - layouts.len()..next).collect();
        layouts.into_iter().try_for_each(&mut keep).map(|()| numbers)
    };

    // This is at both limits, and its new order meets stale state in another way.
    let used: usize = common[1..MOST_CASES].iter().map(|layout| layout.heaps().len()).sum();
    let filler = numbered(vec![ones_then_full(1001, MOST_HEAPS - used)])?;
    let mut inputs = vec![("many", (1..MOST_CASES).rev().chain(filler).collect())];
    for layout in LONGEST {
        inputs.push(("large", numbered(vec![layout()])?));
    }
    let halves = vec![[1, 2].repeat(MOST_HEAPS / 4), lone_larger_heap(2, MOST_HEAPS / 2)];
    inputs.push(("two-halves", numbered(halves)?));
    let longest_line = vec![ones_then_full(0, MOST_HEAPS - 2), vec![1, 2]];
    inputs.push(("longest-line", numbered(longest_line)?));
    inputs.push(("long-then-short", numbered(long_then_short())?));
    inputs.push(("collisions", numbered(collisions())?));
    let near_the_limit = numbered(deciding_near_the_limit())?;
    inputs.push(("huge-heaps", near_the_limit.into_iter().cycle().take(MOST_CASES).collect()));
    Ok(inputs)
}

/// Each is made when its turn comes, to keep the judge's own memory small.
const LONGEST: [fn() -> Vec<u64>; 10] = [
    || ones_then_full(0, MOST_HEAPS),
    || ones_then_full(1, MOST_HEAPS),
    || ones_then_full(MOST_HEAPS - 2, MOST_HEAPS),
    || ones_then_full(MOST_HEAPS - 1, MOST_HEAPS),
    || vec![1; MOST_HEAPS],
    || vec![1; MOST_HEAPS - 1],
    || (0..MOST_HEAPS as u64).map(|heap| MOST_STONES - heap).collect(),
    distinct,
    || lone_larger_heap(MOST_HEAPS / 2, MOST_HEAPS),
    || lone_larger_heap(MOST_HEAPS - 4, MOST_HEAPS),
];

fn ones_then_full(ones: usize, length: usize) -> Vec<u64> {
    ones_then(ones, &vec![MOST_STONES; length - ones])
}

fn lone_larger_heap(place: usize, length: usize) -> Vec<u64> {
    (0..length).map(|heap| if heap == place { 2 } else { 1 }).collect()
}

/// In no order. The factor shares no divisor with 10^9, so no size comes twice.
fn distinct() -> Vec<u64> {
    (0..MOST_HEAPS as u64).map(|heap| heap * 618_033_989 % MOST_STONES + 1).collect()
}

/// At each length, ones and larger heaps take turns, so whatever a case leaves behind is wrong
/// for the next.
fn long_then_short() -> Vec<Vec<u64>> {
    let cases = |length: usize| {
        let middle = length / 4 * 2;
        [
            vec![1; length],
            lone_larger_heap(middle, length),
            ones_then_full(1, length),
            lone_larger_heap(middle + 1, length - 1),
        ]
    };
    [20_000, 4000, 700, 150, 10].into_iter().flat_map(cases).collect()
}

/// Layouts that a shortcut takes for others.
fn collisions() -> Vec<Vec<u64>> {
    // These share a bucket in GCC's hash tables, which have this many at 20,000 keys.
    let one_bucket = (1..=20_000).map(|key| key * 20_753).cycle().take(95_000).collect();
    // A Thue-Morse row and its opposite have the same polynomial hash modulo 2^64.
    let thue_morse =
        |flip: u32| (0..2048_u32).map(move |at| u64::from((at.count_ones() + flip) % 2) + 1);
    // In 32 bits, the total of these six heaps is that of six ones.
    let wrapping = [&[MOST_STONES; 4][..], &[(1 << 32) - 4 * MOST_STONES, 6]].concat();
    vec![one_bucket, thue_morse(0).collect(), thue_morse(1).collect(), wrapping]
}

/// Work that grows with a heap's size adds up over a thousand of these.
fn deciding_near_the_limit() -> Vec<Vec<u64>> {
    let mut random = Random::new(1382);
    let mut huge = || MOST_STONES - random.between(0, 1000);
    (0..20).map(|case| ones_then(case % 4, &[huge(), huge(), huge()][..=case % 3])).collect()
}
