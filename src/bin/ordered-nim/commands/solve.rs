use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use fearless_simd::Level;
use ordered_nim::{Layout, Player, Position, Rule};
use serde::Serialize;

use crate::args::Solve;
use crate::input::{self, Answered, Case, Count, FastPath, Format, Options, Sink, Source};
use crate::output::wording::codeforces_name;
use crate::output::{self, Console};

pub fn run(args: &Solve, console: &mut Console) -> Result<()> {
    let options = Options { format: args.format, limits: args.strict.limits, needs_answers: false };
    let answer_line = |winner: Player| match args.format {
        Some(Format::Codeforces) => format!("{}\n", codeforces_name(winner)),
        _ => format!("{winner}\n"),
    };
    let mut solver = Solver {
        rule: args.misere.rule,
        json: args.json,
        answers: [Player::Alice, Player::Bob].map(answer_line),
        fast: FastPath::new(Level::new(), args.misere.rule, answer_line)?,
        console,
    };

    let stdin = Path::new("-");
    match &args.position[..] {
        [] if !args.inputs.is_empty() => {}
        [] => {
            if io::stdin().is_terminal() {
                output::tell("note", "type one position per line, such as 1 2; Ctrl-C stops");
            }
            input::read(Source::open(stdin)?, options, &mut solver)?;
        }
        [word] if word == stdin => input::read(Source::open(stdin)?, options, &mut solver)?,
        words => solver.answer(&input::read_words(words, options.limits)?)?,
    }
    args.inputs.iter().try_for_each(|path| input::read(Source::open(path)?, options, &mut solver))
}

struct Solver<'a> {
    rule: Rule,
    json: bool,
    /// The lines that say Alice wins and Bob wins.
    answers: [String; 2],
    fast: FastPath,
    console: &'a mut Console,
}

impl Solver<'_> {
    fn answer(&mut self, position: &Position) -> Result<()> {
        if self.json {
            return self.console.line(serde_json::to_string(&Analysis::of(position, self.rule))?);
        }
        let answer = &self.answers[usize::from(position.winner(self.rule) == Player::Bob)];
        self.console.pending.extend_from_slice(answer.as_bytes());
        Ok(())
    }
}

impl Sink for Solver<'_> {
    fn case(&mut self, case: &Case) -> Result<()> {
        self.answer(&case.position)
    }

    fn plain_lines(&mut self, text: &[u8], count: Count) -> Answered {
        if self.json {
            Answered::default()
        } else {
            self.fast.answer(text, count, &mut self.console.pending)
        }
    }

    fn flush(&mut self) -> Result<()> {
        self.console.flush()
    }
}

#[derive(Serialize)]
struct Analysis<'a> {
    position: Vec<&'a [u64]>,
    winner: String,
    grundy: u64,
    winning_moves: Vec<WinningMove>,
}

#[derive(Serialize)]
struct WinningMove {
    layout: usize,
    take: u64,
    leave: u64,
}

impl<'a> Analysis<'a> {
    fn of(position: &'a Position, rule: Rule) -> Self {
        let layouts: Vec<&[u64]> = position.layouts().iter().map(Layout::heaps).collect();
        let moves = position.winning_moves(rule).into_iter().map(|step| WinningMove {
            layout: step.layout,
            take: step.take,
            leave: layouts[step.layout][0] - step.take,
        });
        Self {
            winning_moves: moves.collect(),
            position: layouts,
            winner: position.winner(rule).to_string(),
            grundy: position.grundy(rule),
        }
    }
}
