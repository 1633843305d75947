//! The closed forms for values and moves. `docs/theory.md` proves each one.

use std::cmp::Ordering;

use crate::{Move, Rule};

/// All that either rule needs to know about a layout or a sum.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Value {
    normal: u64,
    large_heaps: bool,
}

impl Value {
    pub(crate) const EMPTY: Self = Self { normal: 0, large_heaps: false };

    pub(crate) fn of(heaps: &[u64]) -> Self {
        // Nothing behind the first change in size can alter the value.
        let change = heaps.iter().position(|stones| Some(stones) != heaps.first());
        let relevant = change.map_or(heaps, |heap| &heaps[..=heap]);
        relevant.iter().rfold(Self::EMPTY, |rest, &stones| rest.with_front_heap(stones))
    }

    /// The value once a heap of `stones` is put in front.
    pub(crate) fn with_front_heap(self, stones: u64) -> Self {
        Self {
            normal: if stones <= self.normal { stones - 1 } else { stones },
            large_heaps: self.large_heaps || stones > 1,
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            normal: self.normal ^ other.normal,
            large_heaps: self.large_heaps || other.large_heaps,
        }
    }

    pub(crate) fn grundy(self, rule: Rule) -> u64 {
        self.normal ^ u64::from(rule == Rule::Misere && !self.large_heaps)
    }
}

/// A layout that still has stones, as a mover sees it.
#[derive(Clone, Copy)]
pub(crate) struct Front {
    pub(crate) layout: usize,
    pub(crate) stones: u64,
    pub(crate) rest: Value,
}

impl Front {
    pub(crate) fn value(self) -> Value {
        if self.stones == 0 { self.rest } else { self.rest.with_front_heap(self.stones) }
    }

    /// The one move, if any, that gives this layout the normal value `target`.
    fn move_to(self, target: u64) -> Option<Move> {
        let leave = match target.cmp(&self.rest.normal) {
            Ordering::Equal => 0,
            Ordering::Less => target + 1,
            Ordering::Greater => target,
        };
        (leave < self.stones).then(|| Move { layout: self.layout, take: self.stones - leave })
    }
}

pub(crate) fn winning_moves(fronts: &[Front], rule: Rule) -> Vec<Move> {
    let total = fronts.iter().fold(0, |total, front| total ^ front.value().normal);
    let large_layouts = fronts.iter().filter(|front| front.value().large_heaps).count();
    let winning_move = |front: &Front| {
        let own = front.value();
        // With no large heap but this front one, only moves that leave all ones can win.
        let untouched = Value {
            normal: total ^ own.normal,
            large_heaps: front.rest.large_heaps || large_layouts > usize::from(own.large_heaps),
        };
        front.move_to(untouched.grundy(rule))
    };
    fronts.iter().filter_map(winning_move).collect()
}
