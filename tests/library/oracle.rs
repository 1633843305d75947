//! A game search that knows the rules and nothing else. It shares no code with the solver.

use std::collections::HashMap;

pub type Sum = Vec<Vec<u64>>;

pub struct Oracle {
    misere: bool,
    values: HashMap<Sum, u64>,
}

impl Oracle {
    pub fn new(misere: bool) -> Self {
        Self { misere, values: HashMap::new() }
    }

    /// The least value that no move reaches. With no stones left, the mover has won misère.
    pub fn value(&mut self, sum: &Sum) -> u64 {
        if sum.iter().all(Vec::is_empty) {
            return u64::from(self.misere);
        }
        if let Some(&known) = self.values.get(sum) {
            return known;
        }
        let reached: Vec<u64> = moves(sum).iter().map(|(_, after)| self.value(after)).collect();
        let value = (0..).find(|value| !reached.contains(value)).unwrap();
        self.values.insert(sum.clone(), value);
        value
    }

    pub fn winning_moves(&mut self, sum: &Sum) -> Vec<(usize, u64)> {
        let winning = moves(sum).into_iter().filter(|(_, after)| self.value(after) == 0);
        winning.map(|(step, _)| step).collect()
    }
}

/// Each legal `(layout, take)`, with the position that it leads to.
pub fn moves(sum: &Sum) -> Vec<((usize, u64), Sum)> {
    let mut moves = Vec::new();
    for (layout, heaps) in sum.iter().enumerate() {
        for take in 1..=heaps.first().copied().unwrap_or(0) {
            let mut after = sum.clone();
            after[layout][0] -= take;
            after[layout].retain(|&stones| stones > 0);
            moves.push(((layout, take), after));
        }
    }
    moves
}

/// Every list of exactly `length` items.
pub fn lists<T: Clone>(items: &[T], length: usize) -> Vec<Vec<T>> {
    (0..length).fold(vec![vec![]], |lists, _| {
        let longer = lists.iter().flat_map(|list| {
            items.iter().map(|item| [&list[..], std::slice::from_ref(item)].concat())
        });
        longer.collect()
    })
}

pub fn layouts(most_heaps: usize, most_stones: u64) -> Vec<Vec<u64>> {
    let sizes: Vec<u64> = (1..=most_stones).collect();
    (1..=most_heaps).flat_map(|heaps| lists(&sizes, heaps)).collect()
}
