use ordered_nim::{Error, Layout, Move, Player, Position, Rule, winner};

use crate::oracle::{Oracle, Sum, layouts, lists};
use crate::{RULES, position};

fn agrees_with_the_oracle(sums: &[Sum]) {
    for rule in RULES {
        let mut oracle = Oracle::new(rule == Rule::Misere);
        for sum in sums {
            let position = position(sum);
            let value = oracle.value(sum);
            let moves: Vec<_> =
                position.winning_moves(rule).iter().map(|step| (step.layout, step.take)).collect();
            assert_eq!(position.grundy(rule), value, "{position} {rule:?}");
            assert_eq!(position.winner(rule) == Player::Bob, value == 0, "{position} {rule:?}");
            assert_eq!(moves, oracle.winning_moves(sum), "{position} {rule:?}");
            if let [layout] = position.layouts() {
                assert_eq!(layout.grundy(rule), value, "{position} {rule:?}");
            }
        }
    }
}

#[test]
fn winner_of_every_layout_of_up_to_7_heaps_of_up_to_5_stones() {
    let mut oracle = Oracle::new(false);
    let layouts = layouts(7, 5);
    assert_eq!(layouts.len(), 97_655);
    for heaps in layouts {
        let bob_wins = oracle.value(&vec![heaps.clone()]) == 0;
        assert_eq!(winner(&heaps), Ok(if bob_wins { Player::Bob } else { Player::Alice }));
    }
}

#[test]
fn values_and_moves_of_single_layouts() {
    agrees_with_the_oracle(&lists(&layouts(7, 5), 1));
}

#[test]
fn values_and_moves_of_sums_of_two() {
    agrees_with_the_oracle(&lists(&layouts(4, 4), 2));
}

#[test]
fn values_and_moves_of_sums_of_three() {
    agrees_with_the_oracle(&lists(&layouts(3, 3), 3));
    agrees_with_the_oracle(&lists(&layouts(2, 5), 3));
}

#[test]
fn a_winning_move_may_raise_a_value() {
    let value = |text: &str| text.parse::<Layout>().unwrap().grundy(Rule::Normal);
    assert_eq!((value("{4,4,3}"), value("{4,3}")), (3, 4));
    let sum: Position = "{4,4,3} + {4,4,4}".parse().unwrap();
    assert!(sum.winning_moves(Rule::Normal).contains(&Move { layout: 0, take: 4 }));
}

/// Of the 2^(n-1) layouts with `n` stones, Bob wins those where a heap of 1 stands before a layout
/// that Alice would win. So B(n) = 2^(n-2) - B(n-1), which is OEIS A001045.
#[test]
fn bob_wins_a_jacobsthal_number_of_layouts() {
    fn with_stones(total: u64) -> Vec<Vec<u64>> {
        let mut all = vec![vec![total]];
        for last in 1..total {
            all.extend(with_stones(total - last).into_iter().map(|row| [row, vec![last]].concat()));
        }
        all
    }
    let bob_wins =
        |total| with_stones(total).iter().filter(|heaps| winner(heaps) == Ok(Player::Bob)).count();
    let counts: Vec<_> = (1..=12).map(bob_wins).collect();
    assert_eq!(counts, [0, 1, 1, 3, 5, 11, 21, 43, 85, 171, 341, 683]);
}

#[test]
fn the_largest_heaps_do_not_overflow() {
    const MAX: u64 = u64::MAX;
    for rule in RULES {
        let sum = position(&[vec![MAX, MAX], vec![MAX]]);
        assert_eq!(sum.layouts()[0].grundy(rule), MAX - 1);
        assert_eq!(sum.grundy(rule), 1);
        let moves = [Move { layout: 0, take: MAX }, Move { layout: 1, take: 1 }];
        assert_eq!(sum.winning_moves(rule), moves);
        assert_eq!(position(&[vec![MAX], vec![MAX]]).winning_moves(rule), []);
    }
}

#[test]
fn the_deciding_heap_is_the_first_large_one_or_the_last() {
    for (heaps, deciding) in [(&[1][..], 0), (&[2, 1], 0), (&[1, 1, 2, 5], 2), (&[1, 1, 1, 1], 3)] {
        assert_eq!(Layout::new(heaps).unwrap().deciding_heap(), deciding);
    }
}

#[test]
fn illegal_positions_cannot_be_built() {
    assert_eq!(winner(&[]), Err(Error::NoHeaps));
    assert_eq!(winner(&[2, 1, 0, 0]), Err(Error::EmptyHeap { heap: 2 }));
    assert_eq!(Layout::new([0]), Err(Error::EmptyHeap { heap: 0 }));
    assert_eq!(Position::new([]), Err(Error::NoHeaps));
}
