use crate::{assert_has, prose, run};

fn explain(args: &str) -> String {
    run(&format!("explain {args}"), "").quiet()
}

#[test]
fn the_reason_fits_the_position() {
    for (args, reason) in [
        ("1", "Alice starts at heap 0, the last stone. Alice takes it, and that wins."),
        ("--misere 1", "the last stone. Alice has to take it, and that loses."),
        ("5", "the last heap. Alice can take all of it at once."),
        ("--misere 5", "Alice can leave one stone of it, which Bob has to take."),
        ("1 2", "Heap 0 holds one stone, so Alice has to take it. That brings Bob to heap 1"),
        ("1 2", "No move wins: the only one is to take 1 stone from heap 0."),
        ("1 1 1 2", "next 3 moves are forced. That is an odd number, which brings Bob to heap 3"),
        ("2 1", "starts on heap 1. That player will win, so Alice leaves one stone for Bob."),
        ("--misere 2 1", "That player will lose, so Alice takes the whole heap."),
        ("--misere 2 1", "Winning move: take both stones from heap 0."),
        ("2 + 2", "values is 0. Any move by Alice changes exactly one value"),
        ("2 + 2", "The move that takes the last stone also leaves 0. No move wins"),
        ("1 + 1", "layout 0 {1} value 1 layout 1 {1} value 1 XOR value 0 The XOR"),
        ("--misere 1 + 2", "it must leave an odd number. 1 winning move: Take both stones from"),
        ("--misere 1 + 1 1", "With 3 stones left, an odd number, Alice has to take the last."),
        ("--misere 1 + 1", "With 2 stones left, an even number, Bob has to take the last."),
        ("--misere 1 + 1", "Grundy value: 1"),
        ("--misere 9 9 9 9 9", "... and so on, until Bob takes the last stone."),
        ("9 9 9 9 9", "... and so on, until Alice takes the last stone."),
        ("3 + 3 + 3 + 3 + 3", "5 winning moves: Take all 3 stones from one of layouts 0-4: value"),
    ] {
        assert_has(&prose(&explain(args)), reason);
    }
}

#[test]
fn long_layouts_are_summarised() {
    assert_has(
        &explain(&format!("{} 13 13 13 13 13 12 2 3 4 5 6", "1 ".repeat(9))),
        "
  heaps 0-8    1 each   o             forced
  heap 9       13       ooooooooo...  deciding heap
  heaps 10-13  13 each  ooooooooo...
  heap 14      12       oooooooooooo
  heap 15      2        oo
  heap 16      3        ooo
  heap 17      4        oooo
  and 2 more heaps
",
    );
    assert_has(
        &explain("1 1 1 1"),
        "  3 forced moves, Alice's first, clear heaps 0-2.\n  Bob takes 1 stone from heap 3.\n",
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
        "{200,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16}+".repeat(1000) + "{100}",
    ] {
        for rule in ["", "--misere"] {
            let text = explain(&format!("{rule} {position}"));
            assert!(text.lines().count() <= 30, "{text}");
            assert!(text.lines().all(|line| line.len() < 80 && line.is_ascii()), "{text}");
        }
    }
}
