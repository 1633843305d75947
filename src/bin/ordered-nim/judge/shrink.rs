//! From a failing input to the smallest one that can be found.
//!
//! Failure is not monotonic: deleting one heap flips a parity and often hides a bug. So tiny
//! layouts and short prefixes come first, and the local steps only after them.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use ordered_nim::Layout;

use crate::generate::{every_layout, ones_then};

const MOST_RUNS: usize = 1000;
/// How many places of a long list each step tries.
const MOST_PLACES: usize = 50;

/// A draft of cases to run together, which may have lost all of a layout's heaps. One that starts
/// with several cases keeps at least two.
type Input = Vec<Vec<u64>>;

/// Why a search ended before it ran out of ideas.
pub enum Stop {
    /// What ran out, such as `10 seconds`.
    Spent(String),
    Error(anyhow::Error),
}

/// Calls `fails` on ever smaller inputs. The last one that fails is the result.
pub fn shrink(
    start: &[Layout],
    mut fails: impl FnMut(Vec<Layout>) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    let start: Input = start.iter().map(|layout| layout.heaps().to_vec()).collect();
    let fails = |input: &Input| fails(input.iter().cloned().flat_map(Layout::new).collect());
    let together = start.len() > 1;
    let largest_heap = start[0].iter().copied().max().unwrap_or(1);
    let mut search =
        Search { best: start, tried: HashSet::new(), hasher: RandomState::new(), fails };
    if together {
        let tiny = layouts(&[(1, 2), (2, 2)]);
        let pairs = tiny
            .iter()
            .flat_map(|first| tiny.iter().map(|second| vec![first.clone(), second.clone()]));
        search.offer_in_order(pairs)?;
    } else {
        let alone = |layouts: Input| layouts.into_iter().map(|heaps| vec![heaps]);
        search.offer_in_order(alone(layouts(&[(1, 3), (2, 3), (3, 2)])))?;
        search.descend()?;
        search.offer_in_order(alone(vec![
            vec![largest_heap],
            vec![1, largest_heap],
            vec![largest_heap, 1],
        ]))?;
        search.offer_in_order(alone(layouts(&[(1, 16), (2, 6), (3, 4), (4, 3), (5, 2)])))?;
    }
    search.descend()
}

/// Every layout of each `(heaps, most stones)` shape.
fn layouts(shapes: &[(u32, u64)]) -> Vec<Vec<u64>> {
    shapes.iter().flat_map(|&(heaps, most_stones)| every_layout(heaps, most_stones)).collect()
}

/// Fewest cases, then heaps, then stones, then first in dictionary order.
fn size(input: &Input) -> (usize, usize, u64, &Input) {
    (input.len(), input.iter().map(Vec::len).sum(), input.iter().flatten().sum(), input)
}

struct Search<Test> {
    best: Input,
    /// One hash for each run so far.
    tried: HashSet<u64>,
    hasher: RandomState,
    fails: Test,
}

impl<Test: FnMut(&Input) -> Result<bool, Stop>> Search<Test> {
    /// Runs `input` if it is new and smaller, and returns whether it became the best.
    fn offer(&mut self, input: Input) -> Result<bool, Stop> {
        let legal =
            input.len() >= self.best.len().min(2) && input.iter().all(|heaps| !heaps.is_empty());
        if !legal
            || size(&input) >= size(&self.best)
            || !self.tried.insert(self.hasher.hash_one(&input))
        {
            return Ok(false);
        }
        if self.tried.len() > MOST_RUNS {
            return Err(Stop::Spent(format!("{MOST_RUNS} runs")));
        }
        let fails = (self.fails)(&input)?;
        if fails {
            self.best = input;
        }
        Ok(fails)
    }

    /// Smallest first, so that only one of them is a failing run, which may be slow.
    fn offer_in_order(&mut self, inputs: impl Iterator<Item = Input>) -> Result<(), Stop> {
        let mut inputs: Vec<Input> = inputs.collect();
        inputs.sort_by(|left, right| size(left).cmp(&size(right)));
        inputs.into_iter().try_for_each(|input| self.offer(input).map(drop))
    }

    fn offer_layout(&mut self, case: usize, heaps: Vec<u64>) -> Result<bool, Stop> {
        let mut input = self.best.clone();
        input[case] = heaps;
        self.offer(input)
    }

    fn descend(&mut self) -> Result<(), Stop> {
        loop {
            let before = self.best.clone();
            self.offer(vec![vec![1]; self.best.len()])?;
            self.delete_pieces(|input| input)?;
            for case in 0..self.best.len().min(MOST_PLACES) {
                self.shorten(case)?;
                self.lower(case)?;
            }
            if self.best == before {
                return Ok(());
            }
        }
    }

    /// Deletes ever shorter pieces of the list of cases, or of one case's heaps.
    fn delete_pieces<T>(&mut self, list: impl Fn(&mut Input) -> &mut Vec<T>) -> Result<(), Stop> {
        let length = list(&mut self.best).len();
        for piece in (0..=length.ilog2()).rev().map(|power| 1 << power) {
            let length = list(&mut self.best).len();
            // Pairs are tried at every offset, since deleting a pair keeps all parities.
            let stride = if piece == 2 { 1 } else { piece };
            for end in (piece..=length).rev().step_by(stride).take(MOST_PLACES) {
                let mut input = self.best.clone();
                if end <= list(&mut input).len() {
                    list(&mut input).drain(end - piece..end);
                    self.offer(input)?;
                }
            }
        }
        Ok(())
    }

    fn shorten(&mut self, case: usize) -> Result<(), Stop> {
        let heaps = self.best[case].clone();
        for length in 1..heaps.len().min(MOST_PLACES) {
            self.offer_layout(case, heaps[..length].to_vec())?;
        }
        for most in [1, 2] {
            self.offer_layout(
                case,
                self.best[case].iter().map(|&stones| stones.min(most)).collect(),
            )?;
        }
        self.delete_pieces(|input| &mut input[case])?;
        let length = self.best[case].len();
        for ones in length.saturating_sub(4)..length {
            for tail in [&[1][..], &[2], &[2, 1]] {
                self.offer_layout(case, ones_then(ones, tail))?;
            }
        }
        Ok(())
    }

    fn lower(&mut self, case: usize) -> Result<(), Stop> {
        let large = self.best[case].iter().enumerate().filter(|&(_, &stones)| stones > 1);
        let large: Vec<usize> = large.map(|(heap, _)| heap).take(MOST_PLACES).collect();
        for heap in large {
            // Equal heaps may be what fails, so first lower them together.
            let heaps = &self.best[case];
            let equal: Vec<usize> =
                (heap..heaps.len()).filter(|&other| heaps[other] == heaps[heap]).collect();
            self.lower_heaps(case, &equal, false)?;
            self.lower_heaps(case, &[heap], true)?;
            let mut swapped = self.best[case].clone();
            let next = (heap + 1).min(swapped.len() - 1);
            swapped.swap(heap, next);
            self.offer_layout(case, swapped)?;
        }
        Ok(())
    }

    /// Tries the sizes at which narrow integers go wrong, and then perhaps a binary search.
    fn lower_heaps(&mut self, case: usize, which: &[usize], bisect: bool) -> Result<(), Stop> {
        let offer = |search: &mut Self, stones: u64| {
            let mut heaps = search.best[case].clone();
            which.iter().for_each(|&heap| heaps[heap] = stones);
            search.offer_layout(case, heaps)
        };
        for stones in [1, 2, 3, 4, 128, 256, 257, 1 << 15, 1 << 16, (1 << 16) + 1] {
            offer(self, stones)?;
        }
        let mut passing = 1;
        while bisect && passing + 1 < self.best[case][which[0]] {
            let middle = passing.midpoint(self.best[case][which[0]]);
            if !offer(self, middle)? {
                passing = middle;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The result, the runs, and whether the search ended by itself.
    fn shrunk(start: Input, fails: impl Fn(&Input) -> bool) -> (Input, usize, bool) {
        assert!(fails(&start));
        let (mut last, mut runs) = (start.clone(), 0);
        let start: Vec<Layout> = start.into_iter().flat_map(Layout::new).collect();
        let ending = shrink(&start, |input| {
            let input: &Input = &input.iter().map(|layout| layout.heaps().to_vec()).collect();
            runs += 1;
            if fails(input) {
                last = input.clone();
            }
            Ok(fails(input))
        });
        (last, runs, ending.is_ok())
    }

    fn smallest(start: &[u64], fails: impl Fn(&[u64]) -> bool) -> Vec<u64> {
        let (mut input, _, complete) = shrunk(vec![start.to_vec()], |input| fails(&input[0]));
        assert!(complete);
        input.remove(0)
    }

    #[test]
    fn the_order_is_heaps_then_stones_then_dictionary() {
        let among = |failing: &[&[u64]]| smallest(failing[0], |heaps| failing.contains(&heaps));
        assert_eq!(among(&[&[9, 9, 9], &[1, 1, 1], &[6, 5]]), [6, 5]);
        assert_eq!(among(&[&[9, 9, 9], &[1, 4], &[3, 1]]), [3, 1]);
        assert_eq!(among(&[&[9, 9, 9], &[4, 1], &[2, 3]]), [2, 3]);
        assert_eq!(among(&[&[7, 99, 7], &[1, 1, 1], &[99, 1]]), [99, 1]);
        assert_eq!(among(&[&[70, 50], &[50, 70]]), [50, 70]);
    }

    #[test]
    fn thresholds_are_found_exactly() {
        let billion = 1_000_000_000;
        assert_eq!(smallest(&[billion; 50], |heaps| heaps[0] > 12_345), [12_346]);
        assert_eq!(smallest(&vec![billion; 100_000], |heaps| heaps.len() > 1005), [1; 1006]);
        let overflows = |heaps: &[u64]| heaps.iter().sum::<u64>() >= 1 << 31;
        assert_eq!(smallest(&[billion; 50], overflows), [147_483_648, billion, billion]);
        assert_eq!(
            smallest(&[7, (1 << 29) + 1], |heaps| heaps.iter().any(|h| h % 65_536 == 1 && *h > 1)),
            [65_537]
        );
        let twins = |heaps: &[u64]| heaps.len() == 7 && heaps[0] == heaps[6] && heaps[0] > 2;
        assert_eq!(smallest(&[billion; 7], twins), [3, 1, 1, 1, 1, 1, 3]);
    }

    #[test]
    fn several_cases_stay_several() {
        let cases: Input = (1..=1000).map(|stones| vec![stones, 7]).collect();
        assert_eq!(shrunk(cases.clone(), |_| true).0, [[1], [1]]);
        assert_eq!(shrunk(cases.clone(), |input| input.len() > 300).0, [[1]; 301]);
        let rising =
            |input: &Input| input.windows(2).any(|pair| pair[0][0] > 40 && pair[1][0] > 50);
        assert_eq!(shrunk(cases, rising).0, [[41], [51]]);
    }
}
