use crate::{assert_has, prose, run};

fn explain(args: &str) -> String {
    run(&format!("explain {args}"), "").quiet()
}

#[test]
fn the_reason_fits_the_position() {
    for (args, reason) in [
        (
            "1",
            "the first that is not empty. Whoever takes the last stone wins. Alice moves first. Alice wins.",
        ),
        ("1", "It is the last heap, and Alice takes all of it. So Alice can force a win."),
        ("--misere 1", "Alice has to take its one stone. So Bob can force a win."),
        ("--misere 5", "Alice leaves one stone for Bob."),
        ("1 2", "Alice has to take heap 0, so Bob starts heap 1."),
        ("1 2", "Alice has no winning move: whatever Alice takes, Bob can win."),
        ("1 1 1 2", "Heaps 0-2 are 3 forced moves, starting with Alice, so Bob starts heap 3."),
        ("2 1", "Whoever starts heap 1 wins, so Alice leaves one stone, Bob has to take it"),
        ("--misere 2 1", "Whoever starts heap 1 loses, so Alice takes all of heap 0"),
        ("--misere 2 1", "Winning move for Alice: take both stones from heap 0."),
        ("2 + 2", "The XOR is 0, and Alice has to move and change it. So Bob can force a win."),
        ("1 + 1 2", "layout 0 {1} o value 1 layout 1 {1,2} o oo value 0 values 0 2 XOR value 1"),
        ("3 1 + 1", "Alice wins by taking all 3 stones from the front heap of layout 0."),
        ("4 4 3 + 4", "uncovers the next heap, and so raises the value of layout 0 from 3 to 4."),
        ("--misere 1 2 + 3 1 + 2", "lowers the value of layout 1 from 3 to 2. The rest of the"),
        ("--misere 1 + 2", "both stones from the front heap of layout 1. Bob then faces just 1"),
        ("2 + 3", "Each layout has a number called its value. A move in the layout always"),
        ("--misere 2 + 3", "Whoever takes the last stone loses (misère)."),
        ("2 + 3", "Players take turns to pick a row of heaps, called a layout, and take"),
        ("3 + 5 + 7", "of layout 0, leaving 2. Or take 1 stone from the front heap of layout 1"),
        ("3 + 5 + 7", "leaving 4. The other winning move is in a later layout."),
        ("--misere 1 + 1 1", "Alice faces just 3 heaps of one stone, an odd number."),
        ("--misere 1 + 1", "Grundy value: 1"),
        ("--misere 9 9 9 9 9", "... and so on, until Bob takes the last stone."),
        ("9 9 9 9 9", "... and so on, until Alice takes the last stone."),
        (
            "3 + 3 + 3 + 3 + 3",
            "5 winning moves for Alice: Take all 3 stones from the front heap of one of layouts 0-4",
        ),
    ] {
        assert_has(&prose(&explain(args)), reason);
    }
}

#[test]
fn the_exception_opens_the_proof_of_a_misere_sum() {
    let text = explain("--misere 2 + 3");
    let first_step = text.split("\n* ").nth(1).unwrap();
    assert_has(&prose(first_step), "can leave only heaps of one stone, leave an odd number.");
}

#[test]
fn a_sum_that_is_won_by_counting_shows_no_values() {
    for position in ["1 + 2", "1 + 1 1", "5 1 + 1 + 1 + 1 + 1 + 1 1"] {
        let text = explain(&format!("--misere {position}"));
        let (proof, _) = text.split_once("Grundy value").unwrap();
        assert!(!proof.contains("value") && !text.contains("XOR"), "{text}");
        assert_has(&explain(position), "XOR");
    }
}

#[test]
fn each_value_stands_under_its_heap() {
    assert_has(
        &explain("2 2 1 + 2"),
        "
  layout 0  {2,2,1}  oo oo o  value 1  binary 01
            values   1  2  1
",
    );
}

#[test]
fn long_layouts_are_summarised() {
    assert_has(
        &explain(&format!("{} 13 13 13 13 13 12 2 3 4 5 6", "1 ".repeat(9))),
        "
                                      whoever faces it
  heaps 0-8    1 each   o             loses, wins, ... (forced)
  heap 9       13       ooooooooo...  wins (deciding heap)
  heaps 10-13  13 each  ooooooooo...  wins
  heap 14      12       oooooooooooo  wins
  heap 15      2        oo            wins
  heaps 16-18  ...
  heap 19      6        oooooo        wins
",
    );
    assert_has(
        &explain("1 1 1 1"),
        "  3 forced moves, starting with Alice, clear heaps 0-2.\n  Bob takes 1 stone from heap 3.\n",
    );
}

#[test]
fn large_positions_fit_about_one_screen() {
    let max = "18446744073709551615 ";
    for position in [
        "1000000000 ".repeat(50),
        "1 ".repeat(20_000),
        "1 ".repeat(20_000) + &max.repeat(50),
        (1..=5000).map(|stones| format!("{stones} ")).collect(),
        format!("{} + {}", max.repeat(9), max.repeat(8)),
        (1..=500).map(|stones| format!("{{{stones},2}}+")).collect::<String>() + "{1}",
        (0..500).map(|less| format!("{{{},2}}+", u64::MAX - less)).collect::<String>() + "{1}",
        [820, 859, 553, 876, 914].map(|start| format!("{start}114681726 7")).join(" + "),
        "1 1 1 ".to_owned() + &max.repeat(9) + "1 1 1 1 1 2 3 4 5 6 7",
        "{1}+{1,1}+".repeat(500) + "{9}",
        "{200,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16}+".repeat(1000) + "{100}",
    ] {
        for rule in ["", "--misere"] {
            let text = explain(&format!("{rule} {position}"));
            assert!(text.lines().count() <= 40, "{text}");
            assert!(text.lines().all(|line| line.chars().count() < 80), "{text}");
            assert!(text.replace("misère", "").is_ascii(), "{text}");
        }
    }
}
