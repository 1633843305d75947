//! From a failing input to the smallest one that can be found.
//!
//! Failure is not monotonic: deleting one heap flips a parity and often hides a bug. So every tiny
//! layout comes first, and the local steps only after them. Each step offers a whole list, best
//! first, since a solution can take a list in one run.

use std::collections::HashSet;
use std::hash::BuildHasher;

use ordered_nim::Layout;

use crate::generate::{MOST_CASES, MOST_HEAPS, every_layout, ones_then};

/// The budget is counted in work rather than time, so that a search repeats exactly.
const MOST_TRIES: usize = 4000;
const MOST_HEAPS_TRIED: usize = 2_000_000;
/// Every layout of up to three heaps is tried that has at most this many stones in all.
const TINY_STONES: u64 = 20;
/// How many places of a long list each step tries.
const MOST_PLACES: usize = 50;
/// Small sizes, and those at which narrow integers go wrong.
const LIKELY_SIZES: [u64; 10] = [1, 2, 3, 4, 128, 256, 257, 1 << 15, 1 << 16, (1 << 16) + 1];

/// Cases to run together, in a form that a step may edit. Several cases stay at least two.
type Draft = Vec<Vec<u64>>;

/// Why a search ended early, in words that complete "the search stopped after ...".
pub type ShrinkStop = String;

/// Finds the first of these inputs that fails.
type Test<'a> = &'a mut dyn FnMut(&[Vec<Layout>]) -> Result<Option<usize>, ShrinkStop>;

/// Gives `test` lists of ever smaller inputs. The last one that it finds is the result.
pub fn shrink(start: &[Layout], test: Test) -> Result<(), ShrinkStop> {
    let best: Draft = start.iter().map(|layout| layout.heaps().to_vec()).collect();
    let mut drafts: Vec<Draft> = if start.len() > 1 {
        let tiny = layouts(&[(1, 2), (2, 2)]);
        tiny.iter().flat_map(|a| tiny.iter().map(|b| vec![a.clone(), b.clone()])).collect()
    } else {
        let largest = best[0].iter().copied().max().unwrap_or(1);
        let mut tiny = layouts(&[(1, TINY_STONES), (2, TINY_STONES), (3, TINY_STONES)]);
        tiny.retain(|heaps| heaps.iter().sum::<u64>() <= TINY_STONES);
        tiny.extend(layouts(&[(4, 3), (5, 2)]));
        tiny.extend([vec![largest], vec![1, largest], vec![largest, 1]]);
        tiny.into_iter().map(|heaps| vec![heaps]).collect()
    };
    drafts.sort_by(|left, right| size(left).cmp(&size(right)));
    let mut shrinker = Shrinker { best, tried: HashSet::new(), heaps_tried: 0, test };
    shrinker.offer(drafts)?;
    shrinker.descend()
}

/// Every layout of each `(heaps, most stones)` shape.
fn layouts(shapes: &[(u32, u64)]) -> Vec<Vec<u64>> {
    shapes.iter().flat_map(|&(heaps, most_stones)| every_layout(heaps, most_stones)).collect()
}

/// Fewest cases, then heaps, then stones, then first in dictionary order.
fn size(draft: &Draft) -> (usize, usize, u64, &Draft) {
    (draft.len(), heaps_in(draft), draft.iter().flatten().sum(), draft)
}

fn heaps_in(draft: &Draft) -> usize {
    draft.iter().map(Vec::len).sum()
}

fn edited(draft: &Draft, edit: impl FnOnce(&mut Draft)) -> Draft {
    let mut draft = draft.clone();
    edit(&mut draft);
    draft
}

struct Shrinker<'a> {
    best: Draft,
    /// The hashes of the drafts that did not fail.
    tried: HashSet<u64>,
    heaps_tried: usize,
    test: Test<'a>,
}

impl Shrinker<'_> {
    /// Makes the first draft that is new, smaller and failing the best. False if there is none.
    fn offer(&mut self, drafts: impl IntoIterator<Item = Draft>) -> Result<bool, ShrinkStop> {
        // A list goes in batches that would each make a legal Codeforces input.
        let mut batch: Vec<Draft> = Vec::new();
        let mut heaps = 0;
        for draft in drafts {
            let legal = draft.len() >= self.best.len().min(2) && !draft.iter().any(Vec::is_empty);
            let known = self.tried.contains(&self.tried.hasher().hash_one(&draft))
                || batch.contains(&draft);
            if !legal || known || size(&draft) >= size(&self.best) {
                continue;
            }
            if batch.len() == MOST_CASES || heaps + heaps_in(&draft) > MOST_HEAPS {
                let found = self.try_batch(std::mem::take(&mut batch))?;
                if found {
                    return Ok(true);
                }
                heaps = 0;
            }
            heaps += heaps_in(&draft);
            batch.push(draft);
        }
        self.try_batch(batch)
    }

    fn try_batch(&mut self, batch: Vec<Draft>) -> Result<bool, ShrinkStop> {
        if batch.is_empty() {
            return Ok(false);
        }
        if self.tried.len() > MOST_TRIES || self.heaps_tried > MOST_HEAPS_TRIED {
            return Err(format!("{} tries", self.tried.len()));
        }
        let input = |draft: &Draft| draft.iter().cloned().flat_map(Layout::new).collect();
        let failing = (self.test)(&batch.iter().map(input).collect::<Vec<Vec<Layout>>>())?;
        for (index, draft) in batch.into_iter().enumerate() {
            self.heaps_tried += heaps_in(&draft);
            if Some(index) == failing {
                self.best = draft;
                break;
            }
            self.tried.insert(self.tried.hasher().hash_one(&draft));
        }
        Ok(failing.is_some())
    }

    fn descend(&mut self) -> Result<(), ShrinkStop> {
        loop {
            let before = self.best.clone();
            self.offer([vec![vec![1]; self.best.len()]])?;
            self.shorten(|draft| draft)?;
            for case in 0..self.best.len().min(MOST_PLACES) {
                self.simplify(case)?;
                self.shorten(|draft| &mut draft[case])?;
                self.lower(case)?;
            }
            if self.best == before {
                return Ok(());
            }
        }
    }

    /// Tries plainer layouts of about the same length.
    fn simplify(&mut self, case: usize) -> Result<(), ShrinkStop> {
        let best = self.best.clone();
        let heaps = &best[case];
        let length = heaps.len();
        let prefixes = (1..length.min(MOST_PLACES)).map(|length| heaps[..length].to_vec());
        let capped = [1, 2].map(|most| heaps.iter().map(|&stones| stones.min(most)).collect());
        let tails = (length.saturating_sub(4)..length)
            .flat_map(|ones| [&[1][..], &[2], &[2, 1]].map(|tail| ones_then(ones, tail)));
        let large = (0..length.min(MOST_PLACES)).rev().filter(|&heap| heaps[heap] > 1);
        let one_large = large.map(|kept| {
            (0..length).map(|heap| if heap == kept { heaps[heap] } else { 1 }).collect()
        });
        let others = tails.chain(one_large).filter(|_| length <= MOST_HEAPS / MOST_PLACES);
        let layouts = prefixes.chain(capped).chain(others);
        self.offer(layouts.map(|heaps| edited(&best, |draft| draft[case] = heaps))).map(drop)
    }

    /// Cuts the end off the list of cases, or of one case's heaps, and then pieces out of it.
    fn shorten<T>(&mut self, list: impl Fn(&mut Draft) -> &mut Vec<T>) -> Result<(), ShrinkStop> {
        self.lower_number(
            |draft| list(draft).len() as u64,
            |draft, length| list(draft).truncate(length as usize),
        )?;
        loop {
            let mut best = self.best.clone();
            let length = list(&mut best).len();
            let cuts = (0..=length.ilog2()).rev().map(|power| 1 << power).flat_map(|piece| {
                // Pairs are tried at every offset, since deleting a pair keeps all parities.
                let stride = if piece == 2 { 1 } else { piece };
                let ends = (piece..=length).rev().step_by(stride).take(MOST_PLACES);
                ends.map(move |end| end - piece..end)
            });
            let drafts = cuts.map(|cut| edited(&best, |draft| drop(list(draft).drain(cut))));
            let improved = self.offer(drafts)?;
            if !improved {
                return Ok(());
            }
        }
    }

    fn lower(&mut self, case: usize) -> Result<(), ShrinkStop> {
        let large = self.best[case].iter().enumerate().filter(|&(_, &stones)| stones > 1);
        let large: Vec<usize> = large.map(|(heap, _)| heap).take(MOST_PLACES).collect();
        for heap in large {
            let best = self.best.clone();
            let stones = best[case][heap];
            let next = (heap + 1).min(best[case].len() - 1);
            // Equal heaps may be what fails, so they are first lowered together.
            let together = LIKELY_SIZES.iter().map(|&size| {
                edited(&best, |draft| {
                    let equal = draft[case][heap..].iter_mut().filter(|other| **other == stones);
                    equal.for_each(|other| *other = size);
                })
            });
            let singly =
                LIKELY_SIZES.iter().map(|&size| edited(&best, |draft| draft[case][heap] = size));
            let swapped = edited(&best, |draft| draft[case].swap(heap, next));
            self.offer(together.chain(singly).chain([swapped]))?;
            self.lower_number(|draft| draft[case][heap], |draft, size| draft[case][heap] = size)?;
        }
        Ok(())
    }

    /// Looks for the least value of a number that still fails, as if all above it failed too.
    fn lower_number(
        &mut self,
        get: impl Fn(&mut Draft) -> u64,
        set: impl Fn(&mut Draft, u64),
    ) -> Result<(), ShrinkStop> {
        let mut passing = 0;
        loop {
            let mut best = self.best.clone();
            let failing = get(&mut best);
            // Many ways take few rounds, but are cheap only while the inputs are small.
            let ways = (MOST_HEAPS / heaps_in(&best)).clamp(2, 32) as u64;
            let mut values: Vec<u64> =
                (1..ways).map(|way| passing + (failing - passing) * way / ways).collect();
            values.push(failing - 1);
            values.retain(|&value| value > passing);
            let drafts = values.iter().map(|&value| edited(&best, |draft| set(draft, value)));
            let improved = self.offer(drafts)?;
            if !improved {
                return Ok(());
            }
            let found = get(&mut self.best);
            passing = values.into_iter().filter(|&value| value < found).max().unwrap_or(passing);
        }
    }
}

#[cfg(test)]
mod tests;
