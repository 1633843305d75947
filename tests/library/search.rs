//! `Position::legal_moves` and `Position::after`, against the oracle and against `Game`.

use ordered_nim::{Error, Game, Move, Rule};

use crate::oracle::{Sum, layouts, lists, moves};
use crate::position;

fn small_sums() -> Vec<Sum> {
    [lists(&layouts(4, 3), 1), lists(&layouts(3, 3), 2), lists(&layouts(2, 3), 3)].concat()
}

#[test]
fn the_moves_and_what_they_leave_are_the_oracles() {
    for sum in small_sums() {
        let start = position(&sum);
        let found: Vec<_> = start.legal_moves().map(|step| (step, start.after(step))).collect();
        let mut expected = Vec::new();
        for ((layout, take), mut left) in moves(&sum) {
            left.retain(|heaps| !heaps.is_empty());
            let next = (!left.is_empty()).then(|| position(&left));
            expected.push((Move { layout, take }, Ok(next)));
        }
        assert_eq!(found, expected, "{start}");
    }
}

#[test]
fn a_legal_or_illegal_move_ends_as_it_does_in_a_game() {
    for sum in small_sums() {
        let start = position(&sum);
        for layout in [0, 1, 2, 3, usize::MAX] {
            for take in [0, 1, 2, 3, 4, u64::MAX] {
                let step = Move { layout, take };
                let mut game = Game::new(&start, Rule::Normal);
                let in_game = game.play(step).map(|_| game.position());
                assert_eq!(start.after(step), in_game, "{start}: {step}");
            }
        }
    }
}

#[test]
fn the_largest_heap_can_be_played() -> Result<(), Error> {
    let start = position(&[vec![u64::MAX]]);
    assert_eq!(start.legal_moves().nth(1), Some(Move { layout: 0, take: 2 }));
    assert_eq!(start.after(Move { layout: 0, take: u64::MAX - 1 })?, Some(position(&[vec![1]])));
    assert_eq!(start.after(Move { layout: 0, take: u64::MAX })?, None);
    Ok(())
}
