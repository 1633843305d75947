//! What a person may type during a game.

use ordered_nim::teach::Session;
use ordered_nim::{Error, Move};

use crate::escape::escape_start;
use crate::input;
use crate::phrase::count;

pub enum Request {
    Move(Move),
    Hint,
    Undo,
    /// What to tell a person who asked for help, or typed something unclear.
    Help(String),
    Quit,
}

pub fn help(session: &Session) -> &'static str {
    if is_sum(session) {
        "Pick a row of heaps, called a layout. Type its number, then how many stones to take from \
         its front heap, or all: \"0 1\" takes one stone from layout 0. Also: hint, undo, help, \
         quit."
    } else {
        "Type how many stones to take from the front heap, or all. Also: hint, undo, help, quit."
    }
}

/// A reminder for the prompt.
pub fn choices(session: &Session) -> String {
    match front_stones(session, 0) {
        _ if is_sum(session) => "layout, then stones".to_owned(),
        1 => "1 only".to_owned(),
        2 => "1 or 2".to_owned(),
        stones => format!("1 to {stones}"),
    }
}

pub fn parse(line: &[u8], session: &Session) -> Request {
    let lowercase = String::from_utf8_lossy(line).to_lowercase();
    let words: Vec<&str> =
        lowercase.split_whitespace().skip_while(|&word| word == "take").take(3).collect();
    let step = match (&words[..], is_sum(session)) {
        (["hint"], _) => return Request::Hint,
        (["undo"], _) => return Request::Undo,
        (["help" | "?"], _) => return Request::Help(help(session).to_owned()),
        (["quit" | "q" | "exit"], _) => return Request::Quit,
        ([amount], false) => parse_move("0", amount, session),
        ([layout, amount], true) => parse_move(layout, amount, session),
        _ => None,
    };
    step.map(Request::Move).unwrap_or_else(|| {
        Request::Help(match line.trim_ascii() {
            [] => help(session).to_owned(),
            typed => format!("\"{}\" is not a move. {}", escape_start(typed, 20), help(session)),
        })
    })
}

fn parse_move(layout: &str, amount: &str, session: &Session) -> Option<Move> {
    let layout = layout.parse().ok()?;
    let take = match amount {
        "all" => front_stones(session, layout),
        "0" => 0,
        _ => input::read_heap(amount)?,
    };
    Some(Move { layout, take })
}

pub fn why_illegal(error: &Error, session: &Session) -> String {
    match *error {
        Error::NoSuchLayout { layout } => {
            let last = session.start().layouts().len() - 1;
            format!("There is no layout {layout}: they are numbered from 0 to {last}.")
        }
        Error::EmptyLayout { layout } => format!("Layout {layout} is empty: choose another."),
        Error::IllegalTake { take: 1.., stones } => {
            format!("That heap has only {}.", count(stones, "stone"))
        }
        _ => "You cannot pass: take at least 1 stone.".to_owned(),
    }
}

fn is_sum(session: &Session) -> bool {
    session.start().layouts().len() > 1
}

fn front_stones(session: &Session, layout: usize) -> u64 {
    session.front(layout).map_or(0, |(_, stones)| stones)
}
