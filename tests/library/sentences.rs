//! Reads the sentences as a student would, and asks the oracle whether to trust them.

use ordered_nim::teach::Session;
use ordered_nim::{Move, Rule};

use crate::oracle::{Oracle, Sum, layouts, lists, moves};
use crate::{RULES, position};

/// Each `(layout, take)` that the text says to take.
fn named_moves(text: &str) -> Vec<(usize, u64)> {
    let text = text.to_lowercase().replace("taking", "take").replace("the front heap of ", "");
    let text = text.replace("take both", "take 2").replace("take all", "take");
    let named = |rest: &str| {
        let words: Vec<&str> = rest.split([' ', ',', '.', '-']).collect();
        let layouts = match words[1..] {
            [_, "from", "heap", ..] => 0..=0,
            [_, "from", "layout", one, ..] => one.parse().unwrap()..=one.parse().unwrap(),
            [_, "from", "one", "of", "layouts", first, last, ..] => {
                first.parse().unwrap()..=last.parse().unwrap()
            }
            _ => return Vec::new(),
        };
        layouts.map(|layout| (layout, words[0].parse().unwrap())).collect()
    };
    text.split("take ").skip(1).flat_map(named).collect()
}

fn after(sum: &Sum, step: (usize, u64)) -> Sum {
    moves(sum).into_iter().find(|&(legal, _)| legal == step).unwrap().1
}

/// The last step of a sum's proof names one winning move, with its true effect.
fn check_sum(proof: &str, sum: &Sum, winning: &[(usize, u64)], normal: &mut Oracle) {
    assert_eq!(named_moves(proof), winning[..winning.len().min(1)], "{proof}");
    let left = winning.first().map_or(sum.clone(), |&step| after(sum, step));
    if proof.contains("of one stone") {
        let stones = left.concat();
        assert!(stones.iter().all(|&heap| heap == 1) && stones.len() % 2 == 1, "{proof}");
        return assert!(proof.contains(&format!("just {} heap", stones.len())), "{proof}");
    }
    assert_eq!(normal.value(&left), 0, "{proof}");
    for &(layout, _) in winning.iter().take(1) {
        let [old, new] = [sum, &left].map(|sum| normal.value(&vec![sum[layout].clone()]));
        let verb = if new > old { "raises" } else { "lowers" };
        let effect = format!("{verb} the value of layout {layout} from {old} to {new}.");
        assert!(proof.contains(&effect), "{proof}");
    }
}

/// How many winning moves the advice counts without naming them.
fn unnamed_moves(advice: &str) -> usize {
    match advice.split_once("The other ").and_then(|(_, rest)| rest.split(' ').next()) {
        None => 0,
        Some("winning") => 1,
        Some(number) => number.parse().unwrap(),
    }
}

/// The last step of a layout's proof says what to do at the deciding heap.
fn check_layout(proof: &str, from_deciding: &[u64], oracle: &mut Oracle) {
    let planned = [("takes all", from_deciding[0]), ("leaves one", from_deciding[0] - 1)];
    let planned = planned.into_iter().filter(|(words, _)| proof.contains(words));
    let planned: Vec<(usize, u64)> = planned.map(|(_, take)| (0, take)).collect();
    assert_eq!(planned, oracle.winning_moves(&vec![from_deciding.to_vec()]), "{proof}");
}

/// Checks the sentences here, and after each line of play of up to `depth` moves.
fn check(session: &mut Session, sum: &Sum, oracles: &mut [Oracle; 2], depth: usize) {
    let Some(why) = session.explanation() else { return };
    let [normal, own] = oracles;
    let winning = own.winning_moves(sum);
    let (heading, entries) = why.advice();
    let advice = format!("{heading} {}", entries.join(" "));
    let advised = named_moves(&advice);
    assert_eq!(advised.is_empty(), winning.is_empty(), "{advice}");
    assert_eq!(advised.len() + unnamed_moves(&advice), winning.len(), "{advice}");
    assert!(advised.iter().all(|step| winning.contains(step)), "{advice}");
    assert!(!advice.contains("value"), "{advice}");
    assert!(heading.contains(["Alice", "Bob"][session.moves().len() % 2]), "{advice}");

    let mut steps = why.reason();
    let proof = steps.pop().unwrap();
    assert_eq!(named_moves(&steps.join(" ")), []);
    assert_eq!(why.uses_values(), proof.contains("XOR"), "{proof}");
    assert_eq!(why.uses_values(), why.reason().concat().contains("value"), "{proof}");
    match why.deciding_heap() {
        Some(heap) => check_layout(&proof, &sum[0][heap - session.front(0).unwrap().0..], own),
        None => check_sum(&proof, sum, &winning, normal),
    }
    for ((layout, take), after) in moves(sum).into_iter().filter(|_| depth > 0) {
        session.play(Move { layout, take }).unwrap();
        if !winning.is_empty() && !winning.contains(&(layout, take)) {
            let lesson = session.lesson().unwrap();
            assert!(lesson.starts_with(&format!("Move {} threw", session.moves().len())));
            assert_eq!(named_moves(&lesson), winning[..1], "{lesson}");
        }
        check(session, &after, oracles, depth - 1);
        assert!(session.undo());
    }
}

#[test]
fn every_move_that_a_sentence_names_wins() {
    let sums = [(5, 3, 1), (3, 3, 2), (2, 3, 3), (1, 3, 5)];
    let sums = sums.map(|(heaps, stones, parts)| lists(&layouts(heaps, stones), parts));
    for rule in RULES {
        let mut oracles = [Oracle::new(false), Oracle::new(rule == Rule::Misere)];
        for sum in sums.iter().flatten() {
            check(&mut Session::new(position(sum), rule, None), sum, &mut oracles, 2);
        }
    }
}
