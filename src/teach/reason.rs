//! The proof of who wins, a paragraph for each step. The last one ends in the conclusion.

use super::Explanation;
use super::words::{count, numbered};
use crate::{Move, Rule};

pub(super) fn for_layout(why: &Explanation, deciding: usize) -> Vec<String> {
    let first = why.front_heap();
    let heaps = why.heaps(0);
    let last = first + heaps.len() - 1;
    let earlier = &heaps[..heaps.len() - 1];
    let ending = match (why.session.game().rule(), heaps[last - first]) {
        (Rule::Normal, _) => "takes all of it, and wins",
        (Rule::Misere, 1) => "has to take the last stone, and loses",
        (Rule::Misere, _) => "leaves the other player the last stone, and wins",
    };
    let mut steps: Vec<String> = Vec::new();
    if !earlier.is_empty() {
        steps.push(format!("Work backwards. Whoever starts heap {last}, the last, {ending}."));
    }
    // These two also cover the front heap, which may be partly taken. So they say "faces".
    if earlier.iter().any(|&stones| stones > 1) {
        steps.push(
            "Whoever faces an earlier heap of two stones or more always wins. If starting the \
             next heap loses, they take all, so the other player starts it. Otherwise they leave \
             one stone for the other player, and start it themselves."
                .to_owned(),
        );
    }
    if earlier.contains(&1) {
        steps.push(
            "Whoever faces an earlier heap of one stone is forced to take it, and the other \
             player starts the next heap. So such a heap swaps winning and losing."
                .to_owned(),
        );
    }
    steps.push(format!("{} {}", play_to(why, deciding), conclusion(why)));
    steps
}

/// How the game gets to the deciding heap, and what is done there.
fn play_to(why: &Explanation, deciding: usize) -> String {
    let mover = why.mover;
    let first = why.front_heap();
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
    let plan = match (why.starter_wins(next), why.session.game().rule(), why.heaps(0)[forced]) {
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
    let game = why.session.game();
    let winning = game.winning_moves().first().copied();
    let opening = winning.map_or(String::new(), |step| {
        format!("{} wins by taking {}. ", why.mover, why.session.describe(step))
    });
    if let Some(heaps) = why.heaps_to_count() {
        let loser = why.winner().opponent();
        return vec![format!(
            "{opening}{loser} {} just {} of one stone, an odd number. Each move takes one heap, \
             so {loser} has to take the last. {}",
            if winning.is_some() { "then faces" } else { "faces" },
            count(heaps, "heap"),
            conclusion(why)
        )];
    }
    let moves = "A move in the layout always changes its value, and can lower it to any smaller \
                 number, down to 0.";
    let method = "To find it, work backwards. Under the last heap, write its size. Under each \
                  earlier heap, write its size, but take off 1 if the next heap's number is that \
                  big or bigger. The front heap's number is the value.";
    let xor = "Write the values in binary. Their XOR has a 1 in each column with an odd number of \
               1s. If the XOR is 0, every move changes it. If not, some move makes it 0. So \
               whoever makes it 0 can do so on every turn.";
    let effect = match winning {
        Some(step) => effect(why, step),
        None => format!("The XOR is 0, and {} has to move and change it.", why.mover),
    };
    let application = format!("{opening}{effect} {}", conclusion(why));
    match game.rule() {
        Rule::Normal => vec![
            format!("Each layout has a number called its value. {moves}"),
            method.to_owned(),
            format!("{xor} In the end they take the last stone."),
            application,
        ],
        // The exception is first, or a reader who stops early follows the values and loses.
        Rule::Misere => vec![
            "In misère, once you can leave only heaps of one stone, leave an odd number."
                .to_owned(),
            format!("Until then, go by each layout's value, a number. {moves}"),
            method.to_owned(),
            xor.to_owned(),
            application,
        ],
    }
}

/// How a winning move makes the XOR 0.
fn effect(why: &Explanation, step: Move) -> String {
    let before = why.value(step.layout);
    let after = why.session.game().value_after(step).grundy(Rule::Normal);
    let change = if after > before { "uncovers the next heap, and so raises" } else { "lowers" };
    format!(
        "That {change} the value of layout {} from {before} to {after}. The rest of the sum has \
         XOR {after} too, so the whole XOR becomes 0.",
        step.layout
    )
}

fn conclusion(why: &Explanation) -> String {
    format!("So {} can force a win.", why.winner())
}
