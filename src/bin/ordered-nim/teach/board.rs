//! A game whose heaps keep their numbers, and a perfect player for it.

use std::cmp::Reverse;

use ordered_nim::{Error, Game, Move, Player, Position, Rule, Status};

use crate::wording::count;

#[derive(Clone)]
pub struct Board<'a> {
    pub start: &'a Position,
    pub rule: Rule,
    pub game: Game,
}

impl<'a> Board<'a> {
    pub fn new(start: &'a Position, rule: Rule) -> Self {
        Self { start, rule, game: Game::new(start, rule) }
    }

    /// The board after these moves.
    pub fn after(&self, moves: &[Move]) -> Result<Self, Error> {
        let mut board = self.clone();
        moves.iter().try_for_each(|&step| board.game.play(step).map(drop))?;
        Ok(board)
    }

    pub fn is_sum(&self) -> bool {
        self.start.layouts().len() > 1
    }

    pub fn mover(&self) -> Option<Player> {
        match self.game.status() {
            Status::ToMove(player) => Some(player),
            Status::WonBy(_) => None,
        }
    }

    /// What is left of each layout, emptied ones included.
    pub fn layouts(&self) -> impl Iterator<Item = &[u64]> {
        (0..).map_while(|layout| self.game.heaps(layout))
    }

    /// The stones in a layout's front heap, or 0 if it has none.
    pub fn front(&self, layout: usize) -> u64 {
        self.game.heaps(layout).and_then(<[u64]>::first).copied().unwrap_or(0)
    }

    /// The number that a layout's front heap had at the start.
    pub fn front_number(&self, layout: usize) -> usize {
        self.start.layouts()[layout].heaps().len() - self.game.heaps(layout).map_or(0, <[u64]>::len)
    }

    /// A winning move if there is one, else one that leaves room for a mistake.
    pub fn best_move(&self) -> Move {
        self.game.winning_moves().first().copied().unwrap_or_else(|| {
            let layouts = 0..self.start.layouts().len();
            let layout = layouts.min_by_key(|&layout| Reverse(self.front(layout))).unwrap_or(0);
            // Halving keeps a choice in the heap, yet ends a game of 10^9 stones in 30 rounds.
            Move { layout, take: (self.front(layout) / 2).max(1) }
        })
    }

    /// What a legal move takes: `2 stones from heap 3, leaving 1`.
    pub fn describe(&self, step: Move) -> String {
        let source = if self.is_sum() {
            format!("layout {}", step.layout)
        } else {
            format!("heap {}", self.front_number(0))
        };
        self.describe_from(step, &source)
    }

    pub fn describe_from(&self, Move { layout, take }: Move, source: &str) -> String {
        match (take, self.front(layout) - take) {
            (1, 0) => format!("1 stone from {source}"),
            (2, 0) => format!("both stones from {source}"),
            (_, 0) => format!("all {take} stones from {source}"),
            (_, leave) => format!("{} from {source}, leaving {leave}", count(take, "stone")),
        }
    }
}

#[cfg(test)]
mod tests {
    use ordered_nim::Layout;

    use super::*;

    fn wins_against_every_reply(board: &Board, opponent: Player) -> bool {
        let moves = match board.game.status() {
            Status::WonBy(winner) => return winner == opponent,
            Status::ToMove(mover) if mover == opponent => vec![board.best_move()],
            Status::ToMove(_) => (0..board.start.layouts().len())
                .flat_map(|layout| (1..=board.front(layout)).map(move |take| Move { layout, take }))
                .collect(),
        };
        moves.iter().all(|&step| wins_against_every_reply(&board.after(&[step]).unwrap(), opponent))
    }

    fn layouts(most_heaps: u32, most_stones: u64) -> Vec<Layout> {
        let layouts =
            (1..=most_heaps).flat_map(|heaps| crate::suite::every_layout(heaps, most_stones));
        layouts.map(|heaps| Layout::new(heaps).unwrap()).collect()
    }

    #[test]
    fn the_opponent_wins_exactly_the_won_positions_against_every_sequence_of_replies() {
        let mut sums: Vec<Vec<Layout>> = Vec::new();
        for (terms, choices) in [(1, layouts(5, 4)), (2, layouts(3, 3)), (3, layouts(2, 2))] {
            sums.extend((0..choices.len().pow(terms)).map(|code| {
                let pick = |term| choices[code / choices.len().pow(term) % choices.len()].clone();
                (0..terms).map(pick).collect()
            }));
        }
        for position in sums.into_iter().map(|sum| Position::new(sum).unwrap()) {
            for rule in [Rule::Normal, Rule::Misere] {
                let (board, winner) = (Board::new(&position, rule), position.winner(rule));
                assert!(wins_against_every_reply(&board, winner), "{position} {rule:?}");
                assert!(!wins_against_every_reply(&board, winner.opponent()));
            }
        }
    }
}
