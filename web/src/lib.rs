//! The library's `teach`, for the page's script. Stones travel as text, which keeps them exact.

mod position_error;

use ordered_nim::teach::{Explanation, Session};
use ordered_nim::{Error, Layout, Move, Player, Position, Rule, Status};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::position_error::PositionError;

const MOST_HEAPS: usize = 500;
/// Room for that many of the largest heaps.
const MOST_TEXT_BYTES: usize = 30 * MOST_HEAPS;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

#[wasm_bindgen]
pub struct BoardEngine(Session);

#[wasm_bindgen]
impl BoardEngine {
    /// `side` is `first`, `second` or `both`. An error is a sentence for the person.
    #[wasm_bindgen(constructor)]
    pub fn new(position: &str, misere: bool, side: &str) -> Result<BoardEngine, String> {
        let start = read_position(position).map_err(|error| error.to_string())?;
        Ok(Self(Session::new(start, rule(misere), person(side))))
    }

    /// What to type instead of a position that is refused, or nothing.
    pub fn remedy(position: &str) -> String {
        read_position(position).err().and_then(|error| error.remedy()).unwrap_or_default()
    }

    /// A small position that `side` can win.
    pub fn winnable(misere: bool, side: &str, sum: bool) -> String {
        let rule = rule(misere);
        let player = person(side).unwrap_or(Player::Alice);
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
        let (mover, winner) = match session.game().status() {
            Status::ToMove(player) => (Some(player.to_string()), None),
            Status::WonBy(player) => (None, Some(player.to_string())),
        };
        let words = (0..session.moves().len()).map(|number| session.announcement(number));
        let view = json!({
            "rules": session.rules(),
            "now": scene(session),
            "review": winner.is_some().then(|| scene(&turning_point(session))),
            "moves": session.moves().map(step).collect::<Value>(),
            "announcements": words.collect::<Value>(),
            "mover": mover,
            "reply": session.reply().map(step),
            "isForced": session.game().legal_moves().nth(1).is_none(),
            "winner": winner,
            "lesson": session.lesson(),
            "losingMove": session.losing_move(),
        });
        view.to_string()
    }
}

fn read_position(text: &str) -> Result<Position, PositionError> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(PositionError::TooLarge);
    }
    let position: Position = text.parse().map_err(|_| PositionError::find(text))?;
    let heaps: usize = position.layouts().iter().map(|layout| layout.heaps().len()).sum();
    if heaps > MOST_HEAPS {
        return Err(PositionError::TooLarge);
    }
    Ok(position)
}

fn sentence(error: &Error) -> String {
    let mut text = format!("{error}.");
    text[..1].make_ascii_uppercase();
    text
}

/// Where the game was decided: before the move that lost it, or else at its start.
fn turning_point(session: &Session) -> Session {
    let mut earlier = session.clone();
    earlier.rewind(session.losing_move().unwrap_or(0));
    earlier
}

fn scene(session: &Session) -> Value {
    let layouts = session.start().layouts().iter().enumerate().map(|(layout, start)| {
        let heaps: Vec<String> = start.heaps().iter().map(u64::to_string).collect();
        let (front, stones) = session.front(layout).unwrap_or((heaps.len(), 0));
        json!({"heaps": heaps, "front": front, "stones": stones.to_string()})
    });
    json!({
        "layouts": layouts.collect::<Value>(),
        "why": session.explanation().map(|why| explanation(session, why)),
    })
}

fn explanation(session: &Session, why: Explanation) -> Value {
    let game = session.game();
    let layouts = session.start().layouts();
    let starters = (0..layouts[0].heaps().len()).map(|heap| why.starter_wins(heap));
    let values = (0..layouts.len()).map(|layout| values(game.heaps(layout).unwrap_or_default()));
    let (advice, entries) = why.advice();
    json!({
        "winner": why.winner().to_string(),
        "starterWins": starters.collect::<Value>(),
        "decidingHeap": why.deciding_heap(),
        "values": why.uses_values().then(|| values.collect::<Value>()),
        "xor": why.xor().to_string(),
        "winningMoves": game.winning_moves().into_iter().map(step).collect::<Value>(),
        "reason": why.reason(),
        "advice": ([vec![advice], entries].concat().join(" ")),
    })
}

/// The value of the heaps from each one on.
fn values(heaps: &[u64]) -> Vec<String> {
    let rests = (0..heaps.len()).flat_map(|heap| Layout::new(&heaps[heap..]));
    rests.map(|rest| rest.grundy(Rule::Normal).to_string()).collect()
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
