//! Why a position is won or lost, in plain sentences.

use ordered_nim::{Layout, Move, Player, Rule};

use super::Board;
use super::picture::{normal_value, runs};
use crate::wording::{count, item, numbered, paragraph};

pub fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Normal => "Whoever takes the last stone wins.",
        Rule::Misere => "Whoever takes the last stone loses (misere).",
    }
}

/// Why the game goes as it does from here. Empty once it is over.
pub fn why(board: &Board) -> String {
    match (board.mover(), Layout::new(board.game.heaps(0).unwrap_or_default())) {
        (Some(mover), _) if board.is_sum() => why_sum(board, mover),
        (Some(mover), Ok(layout)) => why_layout(board, &layout, mover),
        _ => String::new(),
    }
}

fn why_layout(board: &Board, layout: &Layout, mover: Player) -> String {
    let (first, forced) = (board.front_number(0), layout.deciding_heap());
    let (heap, stones) = (first + forced, layout.heaps()[forced]);
    let decider = if forced.is_multiple_of(2) { mover } else { mover.opponent() };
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
    let rest = Layout::new(&layout.heaps()[forced + 1..]);
    let plan = match (rest, board.rule, stones) {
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

fn why_sum(board: &Board, mover: Player) -> String {
    let only_ones = board.layouts().flatten().all(|&stones| stones == 1);
    let misere = board.rule == Rule::Misere;
    if misere && only_ones {
        let stones = board.layouts().flatten().count();
        let (parity, last) =
            if stones.is_multiple_of(2) { ("even", mover.opponent()) } else { ("odd", mover) };
        return format!(
            "Every heap is a single stone, so only their number matters. With {} left, an {parity} \
             number, {last} has to take the last. Here the misere value is the XOR with 0 and 1 \
             swapped.",
            count(stones, "stone")
        );
    }
    let other = mover.opponent();
    let outlook = if board.game.winning_moves().is_empty() {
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

/// Every winning move, or why there is none.
pub fn moves(board: &Board) -> String {
    let moves = board.game.winning_moves();
    let alike = |left: &Move, right: &Move| {
        left.layout + 1 == right.layout
            && board.game.heaps(left.layout) == board.game.heaps(right.layout)
    };
    let entries = runs(&moves, alike).map(|run| {
        let layouts = numbered("layout", run[0].layout, run.len());
        let source = if run.len() > 1 { format!("one of {layouts}") } else { layouts };
        let mut heaps = board.game.heaps(run[0].layout).unwrap_or_default().to_vec();
        let before = normal_value(&heaps);
        heaps[0] -= run[0].take;
        let after = normal_value(heaps.strip_prefix(&[0]).unwrap_or(&heaps));
        let taken = board.describe_from(run[0], &source);
        item(&format!("Take {taken}: value {before} becomes {after}."))
    });
    match (&moves[..], board.is_sum()) {
        ([], true) => "No move wins: each one has a winning reply.".to_owned(),
        ([], false) => {
            format!("No move wins: the only one is to take {}.", board.describe(board.best_move()))
        }
        ([only], false) => paragraph(&format!("Winning move: take {}.", board.describe(*only))),
        _ => {
            let entries: Vec<String> = entries.collect();
            format!("{}:\n{}", count(moves.len(), "winning move"), entries.join("\n"))
        }
    }
}
