//! What a person may type during a game.

use ordered_nim::{Error, Move};

use super::Board;
use crate::escape::escape_start;
use crate::input;
use crate::wording::count;

pub enum Request {
    /// A legal move.
    Move(Move),
    Hint,
    Undo,
    Help,
    Quit,
}

pub fn help(board: &Board) -> &'static str {
    if board.is_sum() {
        "Type a layout's number, then how many stones to take from its first heap, or all: \
         \"0 1\" takes one stone from layout 0. Also: hint, undo, help, quit."
    } else {
        "Type how many stones to take from the first heap, or all. Also: hint, undo, help, quit."
    }
}

/// A reminder for the prompt.
pub fn choices(board: &Board) -> String {
    match board.front(0) {
        _ if board.is_sum() => "layout, then stones".to_owned(),
        1 => "1 only".to_owned(),
        2 => "1 or 2".to_owned(),
        stones => format!("1 to {stones}"),
    }
}

/// The error is a sentence for the person.
pub fn parse(line: &[u8], board: &Board) -> Result<Request, String> {
    let lowercase = String::from_utf8_lossy(line).to_lowercase();
    let words: Vec<&str> =
        lowercase.split_whitespace().skip_while(|&word| word == "take").take(3).collect();
    let unclear = || match line.trim_ascii() {
        [] => help(board).to_owned(),
        typed => format!("\"{}\" is not a move. {}", escape_start(typed, 20), help(board)),
    };
    let (layout, amount): (usize, &str) = match (&words[..], board.is_sum()) {
        (["hint"], _) => return Ok(Request::Hint),
        (["undo"], _) => return Ok(Request::Undo),
        (["help" | "?"], _) => return Ok(Request::Help),
        (["quit" | "q" | "exit"], _) => return Ok(Request::Quit),
        ([amount], false) => (0, amount),
        ([layout, amount], true) => (layout.parse().map_err(|_| unclear())?, amount),
        _ => return Err(unclear()),
    };
    let take = match amount {
        "all" => board.front(layout),
        "0" => 0,
        _ => input::read_heap(amount).ok_or_else(unclear)?,
    };
    let step = Move { layout, take };
    board.after(&[step]).map(|_| Request::Move(step)).map_err(|error| match error {
        Error::NoSuchLayout { .. } => {
            let last = board.start.layouts().len() - 1;
            format!("There is no layout {layout}: they are numbered from 0 to {last}.")
        }
        Error::EmptyLayout { .. } => format!("Layout {layout} is empty: choose another."),
        _ if take == 0 => "You cannot pass: take at least 1 stone.".to_owned(),
        _ => format!("That heap has only {}.", count(board.front(layout), "stone")),
    })
}
