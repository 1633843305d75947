//! The library's `teach`, for the page's script. Stones travel as text, which keeps them exact.

use ordered_nim::teach::{Explanation, Session};
use ordered_nim::{Error, Layout, Move, Player, Position, Rule, Status};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

const MOST_HEAPS: usize = 500;
/// Room for that many of the largest heaps.
const MOST_TEXT_BYTES: usize = 30 * MOST_HEAPS;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

#[wasm_bindgen]
pub struct Engine(Session);

#[wasm_bindgen]
impl Engine {
    /// `side` is `first`, `second` or `both`. An error is a sentence for the person.
    #[wasm_bindgen(constructor)]
    pub fn new(position: &str, misere: bool, side: &str) -> Result<Engine, String> {
        let too_large = || format!("That is too large: the board holds {MOST_HEAPS} heaps.");
        if position.len() > MOST_TEXT_BYTES {
            return Err(too_large());
        }
        let start: Position = position.parse().map_err(|error| objection(position, &error))?;
        if start.layouts().iter().map(|layout| layout.heaps().len()).sum::<usize>() > MOST_HEAPS {
            return Err(too_large());
        }
        Ok(Self(Session::new(start, rule(misere), person(side))))
    }

    /// A small position that `side` can win.
    pub fn winnable(misere: bool, side: &str, sum: bool) -> String {
        let (rule, player) = (rule(misere), person(side).unwrap_or(Player::Alice));
        let between = |least: u64, most: u64| least + (random() * (most - least + 1) as f64) as u64;
        loop {
            let mut start = Session::winnable(rule, player, between).start().clone();
            if sum {
                let (front, back) = start.layouts()[0].heaps().split_at(2);
                let halves: Vec<Layout> = [front, back].into_iter().flat_map(Layout::new).collect();
                start = Position::new(halves).unwrap_or(start);
            }
            if start.winner(rule) == player {
                return start.to_string();
            }
        }
    }

    pub fn play(&mut self, layout: usize, take: &str) -> Result<(), String> {
        let digits = Some(take.trim()).filter(|take| !take.starts_with('+'));
        let take = digits.and_then(|take| take.parse().ok());
        let take = take.ok_or("Type a whole number in plain digits, no more than the heap has.")?;
        self.0.play(Move { layout, take }).map(drop).map_err(|error| sentence(&error))
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn rewind(&mut self, number: usize) {
        self.0.rewind(number);
    }

    /// All that there is to draw, as JSON. `page/types.d.ts` describes it.
    pub fn view(&self) -> String {
        let session = &self.0;
        let layouts = session.start().layouts().iter().enumerate().map(|(layout, start)| {
            let heaps: Vec<String> = start.heaps().iter().map(u64::to_string).collect();
            let (front, stones) = session.front(layout).unwrap_or((heaps.len(), 0));
            json!({"heaps": heaps, "front": front, "stones": stones.to_string()})
        });
        let (mover, winner) = match session.game().status() {
            Status::ToMove(player) => (Some(player.to_string()), None),
            Status::WonBy(player) => (None, Some(player.to_string())),
        };
        let words = (0..session.moves().len()).map(|number| session.announcement(number));
        let view = json!({
            "rules": session.rules(),
            "layouts": layouts.collect::<Value>(),
            "moves": session.moves().map(step).collect::<Value>(),
            "announcements": words.collect::<Value>(),
            "mover": mover,
            "reply": session.reply().map(step),
            "why": session.explanation().map(|why| explanation(session, why)),
            "winner": winner,
            "lesson": session.lesson(),
            "losingMove": session.losing_move(),
        });
        view.to_string()
    }
}

fn explanation(session: &Session, why: Explanation) -> Value {
    let layouts = session.start().layouts();
    let starters = (0..layouts[0].heaps().len()).map(|heap| why.starter_wins(heap));
    let (advice, entries) = why.advice();
    json!({
        "winner": why.winner().to_string(),
        "starterWins": starters.collect::<Value>(),
        "decidingHeap": why.deciding_heap(),
        "values": (0..layouts.len()).map(|layout| why.value(layout).to_string()).collect::<Value>(),
        "xor": why.xor().to_string(),
        "winningMoves": session.game().winning_moves().into_iter().map(step).collect::<Value>(),
        "reason": why.reason(),
        "advice": ([vec![advice], entries].concat().join(" ")),
    })
}

fn step(Move { layout, take }: Move) -> Value {
    json!({"layout": layout, "take": take.to_string()})
}

fn rule(misere: bool) -> Rule {
    if misere { Rule::Misere } else { Rule::Normal }
}

fn person(side: &str) -> Option<Player> {
    match side {
        "first" => Some(Player::Alice),
        "second" => Some(Player::Bob),
        _ => None,
    }
}

/// Names the word at fault, where a single one is.
fn objection(text: &str, error: &Error) -> String {
    let mut words = text.split(|sign: char| sign.is_whitespace() || "{}[](),;+".contains(sign));
    match words.find(|word| !word.is_empty() && word.parse::<Layout>().is_err()) {
        Some(word) => format!(
            "“{}” is not a heap. Write a whole number from 1 to {}, in plain digits.",
            word.chars().take(24).collect::<String>(),
            u64::MAX
        ),
        None if *error == Error::Notation => {
            "Write heaps like 1 3 2, with one kind of separator, or a sum like {1,2} + {3}.".into()
        }
        None => sentence(error),
    }
}

fn sentence(error: &Error) -> String {
    let mut text = format!("{error}.");
    text[..1].make_ascii_uppercase();
    text
}
