//! Why a position is won or lost, in plain sentences.

use super::Explanation;
use super::words::{count, numbered};
use crate::Rule;

pub(super) fn for_layout(why: &Explanation, heap: usize) -> String {
    let (mover, first, heaps) = (why.mover, why.front_heap(), why.heaps(0));
    let forced = heap - first;
    let decider = mover.after(forced);
    let other = decider.opponent();
    let opening = match forced {
        0 => format!("{decider} starts at heap {heap}"),
        1 => format!(
            "Heap {first} holds one stone, so {mover} has to take it. \
             That brings {decider} to heap {heap}"
        ),
        _ => format!(
            "{} hold one stone each, so the next {forced} moves are forced. \
             That is an {} number, which brings {decider} to heap {heap}",
            numbered("Heap", first, forced),
            if decider == mover { "even" } else { "odd" },
        ),
    };
    let rest = crate::Layout::new(&heaps[forced + 1..]);
    let plan = match (rest, why.session.game().rule, heaps[forced]) {
        (Err(_), Rule::Normal, 1) => format!("the last stone. {decider} takes it, and that wins."),
        (Err(_), Rule::Misere, 1) => {
            format!("the last stone. {decider} has to take it, and that loses.")
        }
        (Err(_), Rule::Normal, _) => {
            format!("the last heap. {decider} can take all of it at once.")
        }
        (Err(_), Rule::Misere, _) => format!(
            "the last heap. {decider} can leave one stone of it, which {other} has to take."
        ),
        (Ok(rest), rule, _) => {
            let (fate, choice) = if rest.grundy(rule) == 0 {
                ("lose", "takes the whole heap".to_owned())
            } else {
                ("win", format!("leaves one stone for {other}"))
            };
            format!(
                "the first with a choice. By taking all of it or all but one, {decider} picks who \
                 starts on heap {}. That player will {fate}, so {decider} {choice}.",
                heap + 1
            )
        }
    };
    format!("{opening}, {plan}")
}

pub(super) fn for_sum(why: &Explanation) -> String {
    let mover = why.mover;
    let heaps = || why.session.layouts().flat_map(|layout| why.heaps(layout));
    let misere = why.session.game().rule == Rule::Misere;
    if misere && heaps().all(|&stones| stones == 1) {
        let stones = heaps().count();
        let last = mover.after(stones - 1);
        let parity = if last == mover { "odd" } else { "even" };
        return format!(
            "Every heap is a single stone, so only their number matters. With {} left, an {parity} \
             number, {last} has to take the last. Here the misere value is the XOR with 0 and 1 \
             swapped.",
            count(stones as u64, "stone")
        );
    }
    let other = mover.opponent();
    let outlook = if why.winner() == other {
        format!(
            "is 0. Any move by {mover} changes exactly one value and so spoils that, and {other} \
             can bring it back to 0 every time."
        )
    } else {
        format!("is not 0, so {mover} can make it 0, and can do so again after every reply.")
    };
    let ending = if misere {
        "The exception is a move that leaves only heaps of one stone: it must leave an odd number."
    } else {
        "The move that takes the last stone also leaves 0."
    };
    format!("The XOR of the layouts' values {outlook} {ending}")
}
