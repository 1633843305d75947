//! The library, through its public API.

mod analysis;
mod game;
mod notation;
mod oracle;
mod search;
mod sentences;
mod submission;
mod teach;

use ordered_nim::{Layout, Position, Rule};

const RULES: [Rule; 2] = [Rule::Normal, Rule::Misere];

fn position(sum: &[Vec<u64>]) -> Position {
    let layouts: Vec<_> = sum.iter().map(|heaps| Layout::new(&heaps[..]).unwrap()).collect();
    Position::new(layouts).unwrap()
}
