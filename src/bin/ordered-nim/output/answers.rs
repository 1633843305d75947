//! What `solve` prints: a winner or a line of JSON for each position.

use std::io::Write;

use anyhow::Result;
use ordered_nim::{Layout, Player, Position, Rule};
use serde::Serialize;

use super::Console;
use crate::input::{Case, CaseSink, Format};
use crate::phrase::codeforces_name;

/// Every answer is copied as this many bytes, which is quicker than copying its own length.
const PADDED: usize = 8;

pub struct AnswerPrinter<'a, Stream> {
    rule: Rule,
    json: bool,
    /// Alice's line and Bob's, padded, with their lengths.
    lines: [([u8; PADDED], usize); 2],
    console: &'a mut Console<Stream>,
}

impl<'a, Stream: Write> AnswerPrinter<'a, Stream> {
    pub fn new(
        rule: Rule,
        format: Option<Format>,
        json: bool,
        console: &'a mut Console<Stream>,
    ) -> Self {
        Self { rule, json, lines: lines(format), console }
    }

    pub fn position(&mut self, position: &Position) -> Result<()> {
        if self.json {
            self.console.line(serde_json::to_string(&json_answer(position, self.rule))?)
        } else {
            self.winners(&[position.winner(self.rule)])
        }
    }
}

fn lines(format: Option<Format>) -> [([u8; PADDED], usize); 2] {
    [Player::Alice, Player::Bob].map(|winner| {
        let line = match format {
            Some(Format::Codeforces) => format!("{}\n", codeforces_name(winner)),
            _ => format!("{winner}\n"),
        };
        (std::array::from_fn(|at| line.as_bytes().get(at).copied().unwrap_or(0)), line.len())
    })
}

impl<Stream: Write> CaseSink for AnswerPrinter<'_, Stream> {
    fn start(&mut self, format: Format) {
        self.lines = lines(Some(format));
    }

    fn case(&mut self, case: &Case) -> Result<()> {
        self.position(&case.position)
    }

    #[inline]
    fn winners(&mut self, winners: &[Player]) -> Result<()> {
        let out = &mut self.console.pending;
        let mut end = out.len();
        out.resize(end + PADDED * winners.len(), 0);
        let slots = &mut out[..];
        let lines = self.lines;
        for &winner in winners {
            let (line, length) = lines[usize::from(winner == Player::Bob)];
            slots[end..end + PADDED].copy_from_slice(&line);
            end += length;
        }
        out.truncate(end);
        Ok(())
    }

    fn note(&mut self, text: String) -> Result<()> {
        self.console.note(text)
    }

    fn flush(&mut self) -> Result<()> {
        self.console.flush()
    }
}

#[derive(Serialize)]
struct JsonAnswer<'a> {
    position: Vec<&'a [u64]>,
    winner: String,
    grundy: u64,
    winning_moves: Vec<JsonMove>,
}

#[derive(Serialize)]
struct JsonMove {
    layout: usize,
    take: u64,
    leave: u64,
}

fn json_answer(position: &Position, rule: Rule) -> JsonAnswer<'_> {
    let layouts: Vec<&[u64]> = position.layouts().iter().map(Layout::heaps).collect();
    let moves = position.winning_moves(rule).into_iter().map(|step| JsonMove {
        layout: step.layout,
        take: step.take,
        leave: layouts[step.layout][0] - step.take,
    });
    let winning_moves = moves.collect();
    let winner = position.winner(rule).to_string();
    JsonAnswer { position: layouts, winner, grundy: position.grundy(rule), winning_moves }
}
