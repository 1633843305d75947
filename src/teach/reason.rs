//! The proof of who wins, a paragraph for each step. The last one ends in the conclusion.

use super::Explanation;
use super::words::{count, numbered};
use crate::Rule;

pub(super) fn for_layout(why: &Explanation, deciding: usize) -> Vec<String> {
    let (first, heaps) = (why.front_heap(), why.heaps(0));
    let (last, earlier) = (first + heaps.len() - 1, &heaps[..heaps.len() - 1]);
    let ending = match (why.session.game().rule, heaps[last - first]) {
        (Rule::Normal, _) => "takes all of it, and wins",
        (Rule::Misere, 1) => "has to take the last stone, and loses",
        (Rule::Misere, _) => "leaves the other player the last stone, and wins",
    };
    let mut steps: Vec<String> = Vec::new();
    if !earlier.is_empty() {
        steps.push(format!("Work backwards. Whoever starts heap {last}, the last, {ending}."));
    }
    if earlier.iter().any(|&stones| stones > 1) {
        steps.push(
            "Whoever starts an earlier heap of two stones or more always wins. If starting the \
             next heap loses, they take all, so the other player starts it. Otherwise they leave \
             one stone for the other player, and start it themselves."
                .to_owned(),
        );
    }
    if earlier.contains(&1) {
        steps.push(
            "Whoever starts an earlier heap of one stone is forced to take it, and the other \
             player starts the next heap. So such a heap swaps winning and losing."
                .to_owned(),
        );
    }
    steps.push(format!("{} {}", play_to(why, deciding), conclusion(why)));
    steps
}

/// How the game gets to the deciding heap, and what is done there.
fn play_to(why: &Explanation, deciding: usize) -> String {
    let (mover, first) = (why.mover, why.front_heap());
    let forced = deciding - first;
    let decider = mover.after(forced);
    let other = decider.opponent();
    let opening = match forced {
        0 => format!("{mover} moves next, at heap {first}."),
        1 => format!("{mover} has to take heap {first}, so {decider} starts heap {deciding}."),
        _ => format!(
            "{} are {forced} forced moves, starting with {mover}, so {decider} starts heap {deciding}.",
            numbered("Heap", first, forced)
        ),
    };
    let next = deciding + 1;
    let plan = match (why.starter_wins(next), why.session.game().rule, why.heaps(0)[forced]) {
        (None, Rule::Normal, _) => format!("It is the last heap, and {decider} takes all of it."),
        (None, Rule::Misere, 1) => {
            format!("It is the last heap, and {decider} has to take its one stone.")
        }
        (None, Rule::Misere, _) => {
            format!("It is the last heap, and {decider} leaves one stone for {other}.")
        }
        (Some(true), ..) => format!(
            "Whoever starts heap {next} wins, so {decider} leaves one stone, {other} has to take \
             it, and {decider} starts heap {next}."
        ),
        (Some(false), ..) => format!(
            "Whoever starts heap {next} loses, so {decider} takes all of heap {deciding}, and \
             {other} starts heap {next}."
        ),
    };
    format!("{opening} {plan}")
}

pub(super) fn for_sum(why: &Explanation) -> Vec<String> {
    let (winner, loser) = (why.winner(), why.winner().opponent());
    let layouts = || why.session.layouts().map(|layout| why.heaps(layout));
    let large_heaps = layouts().flatten().filter(|&&stones| stones > 1).count();
    let misere = why.session.game().rule == Rule::Misere;
    let terms = format!(
        "A layout's Grundy value is the least of 0, 1, 2, ... that none of its moves leads to. \
         Work backwards from 0: a heap of h stones gives h if h is above the value behind it, and \
         h - 1 otherwise.{} XOR has a 1 in each binary column that has an odd number of them.",
        worked_value(why).unwrap_or_default()
    );
    let argument = if misere && large_heaps == 0 {
        let stones = layouts().flatten().count();
        format!(
            "Here the values do not matter: every heap is a single stone, so every move takes one. \
             With {} left and {} to move, {loser} has to take the last.",
            count(stones as u64, "stone"),
            why.mover
        )
    } else if misere && large_heaps == 1 && layouts().any(|heaps| heaps.first() > Some(&1)) {
        format!(
            "Here the values do not matter: just one heap has several stones. By taking all of it \
             or all but one, {winner} leaves an odd number of single stones. Every move then takes \
             one, so {loser} has to take the last."
        )
    } else {
        let start = if winner == why.mover {
            format!(
                "The XOR is not 0. Some value has its leftmost 1, and a move can lower that value \
                 to any smaller one, so {winner} can make it 0."
            )
        } else {
            format!("The XOR is 0, with {loser} to move.")
        };
        let ending = if misere {
            format!(
                "Once only single stones would remain, {winner} leaves an odd number of them \
                 instead, and {loser} has to take the last."
            )
        } else {
            format!("Taking the last stone leaves 0 too, so only {winner} can do that.")
        };
        format!(
            "{start} Each move by {loser} raises or lowers one value and so spoils the 0, and \
             {winner} can restore it. {ending}"
        )
    };
    vec![terms, format!("{argument} {}", conclusion(why))]
}

/// The steps to the value of the first layout that is short enough, yet takes several.
fn worked_value(why: &Explanation) -> Option<String> {
    let is_handy =
        |heaps: &[u64]| (2..=4).contains(&heaps.len()) && heaps.iter().all(|&stones| stones < 100);
    let layout = why.session.layouts().find(|&layout| is_handy(why.heaps(layout)))?;
    let step = |(heap, stones): (usize, &u64)| {
        let value = why.session.game().value_without(layout, heap)?;
        Some(format!("{stones} gives {}", value.grundy(Rule::Normal)))
    };
    let steps: Vec<String> = why.heaps(layout).iter().enumerate().rev().filter_map(step).collect();
    Some(format!(" From the back of layout {layout}: {}.", steps.join(", ")))
}

fn conclusion(why: &Explanation) -> String {
    format!("So {} can force a win.", why.winner())
}
