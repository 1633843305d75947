use ordered_nim::{Error, Layout, Move, Player, Position, Rule};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::position;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(450),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_displayed_parses_back(sum in vec(vec(1..=u64::MAX, 1..6), 1..4)) {
        let position = position(&sum);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn white_space_is_free() {
    assert_eq!(" { 1 ,2 }+{3}\n".parse(), Ok(position(&[vec![1, 2], vec![3]])));
}

#[test]
fn positions_are_read_as_people_type_them() {
    for text in ["1 3 2", "1,3,2", " 1, 3, 2 ", "1;3;2", "{1 3\t2}", "[1, 3, 2]", "(1,3,2)"] {
        assert_eq!(text.parse(), Ok(position(&[vec![1, 3, 2]])), "{text}");
    }
    assert_eq!("1 2 + 3".parse(), Ok(position(&[vec![1, 2], vec![3]])));
}

#[test]
fn other_text_is_refused() {
    let too_large = "{18446744073709551616}";
    for text in [
        "",
        "1 2,3",
        "1,2;3",
        "1\u{a0}500",
        "{1]",
        "{1",
        "{1,}",
        "{-1}",
        "{+1}",
        "{1,050}",
        "{1}+",
        too_large,
    ] {
        assert_eq!(text.parse::<Layout>(), Err(Error::Notation), "{text}");
        assert_eq!(text.parse::<Position>(), Err(Error::Notation), "{text}");
    }
    assert_eq!("{ }".parse::<Position>(), Err(Error::NoHeaps));
    assert_eq!("{1,0}".parse::<Position>(), Err(Error::EmptyHeap { heap: 1 }));
}

#[test]
fn players_display_as_their_names() {
    assert_eq!(format!("{} {:>4}", Player::Alice, Player::Bob), "Alice  Bob");
}

#[test]
fn rules_and_moves_display_in_words() {
    assert_eq!(format!("{} {:>7}", Rule::Normal, Rule::Misere), "normal  misère");
    assert_eq!(format!("{:22}|", Move { layout: 1, take: 5 }), "take 5 from layout 1  |");
}
