use std::path::Path;

use anstyle::Style;
use anyhow::Result;
use ordered_nim::{Layout, Move, Player, Position, Rule, Status};

use crate::args::Play;
use crate::console::Console;
use crate::escape::escape_start;
use crate::input::{self, Limits, Source, Text};
use crate::random::{Random, fresh_seed};
use crate::teach::request::{self, Request};
use crate::teach::{Board, picture, reason};
use crate::wording::paragraph;

pub fn run(args: &Play, console: &mut Console) -> Result<()> {
    let person = if args.second { Player::Bob } else { Player::Alice };
    let rule = args.misere.rule;
    let position = match args.position[..] {
        [] => winnable_position(args.seed.unwrap_or_else(fresh_seed), person, rule)?,
        _ => input::read_words(&args.position, &Limits::TOOL)?,
    };
    let board = Board::new(&position, rule);
    let mut table = Table { board, person, moves: Vec::new(), slip: None, commands: None, console };
    table.play()
}

fn winnable_position(seed: u64, person: Player, rule: Rule) -> Result<Position> {
    let mut random = Random::new(seed);
    loop {
        // Ones are twice as likely as any other size, since they make the game.
        let heaps: Vec<u64> =
            (0..random.between(4, 6)).map(|_| random.between(0, 5).max(1)).collect();
        let choices = heaps.iter().filter(|&&stones| stones > 1).count();
        let position = Position::from(Layout::new(heaps)?);
        if choices > 1 && position.winner(rule) == person {
            return Ok(position);
        }
    }
}

struct Table<'a> {
    board: Board<'a>,
    person: Player,
    moves: Vec<Move>,
    /// The person's move that threw a win away: its place in `moves`, and what to say of it.
    slip: Option<(usize, String)>,
    /// Opened at the first prompt, since opening waits for a byte.
    commands: Option<Text>,
    console: &'a mut Console,
}

impl Table<'_> {
    fn play(&mut self) -> Result<()> {
        let order = if self.person == Player::Alice { "first" } else { "second" };
        let rule = reason::rule(self.board.rule);
        self.say(&format!("You are {} and move {order}. {rule}", self.person))?;
        self.say(request::help(&self.board))?;
        self.draw()?;
        while let Some(mover) = self.board.mover() {
            if mover != self.person {
                self.make(mover, self.board.best_move())?;
                continue;
            }
            match self.ask()? {
                Ok(Request::Move(step)) => self.make(mover, step)?,
                Ok(Request::Hint) => self.hint()?,
                Ok(Request::Undo) => self.undo()?,
                Ok(Request::Help) => self.say(request::help(&self.board))?,
                Ok(Request::Quit) => break,
                Err(mistake) => self.say(&mistake)?,
            }
        }
        self.finish()
    }

    fn ask(&mut self) -> Result<Result<Request, String>> {
        let prompt = format!("Your move ({}): ", request::choices(&self.board));
        self.console.pending.extend_from_slice(prompt.as_bytes());
        self.console.flush()?;
        let commands = match &mut self.commands {
            Some(commands) => commands,
            none => none.insert(Text::new(Source::open(Path::new("-"))?)?),
        };
        let echoed = commands.is_terminal();
        let Some(line) = commands.line(|| Ok(()))? else {
            self.console.line("")?;
            return Ok(Ok(Request::Quit));
        };
        if !echoed {
            self.console.line(escape_start(line.text, 20))?;
        }
        Ok(request::parse(line.text, &self.board))
    }

    fn make(&mut self, mover: Player, step: Move) -> Result<()> {
        let taken = self.board.describe(step);
        let winning = self.board.game.winning_moves();
        if let Some(&better) = winning.first().filter(|_| !winning.contains(&step)) {
            let lesson = format!(
                "Your move {} threw the win away: you took {taken}. \
                 The way to keep it was to take {}.",
                self.moves.len() / 2 + 1,
                self.board.describe(better)
            );
            self.slip = Some((self.moves.len(), lesson));
        }
        self.board.game.play(step)?;
        self.moves.push(step);
        let subject =
            if mover == self.person { "You take".into() } else { format!("{mover} takes") };
        self.say(&format!("{subject} {taken}."))?;
        if self.board.mover().is_some() { self.draw() } else { Ok(()) }
    }

    fn hint(&mut self) -> Result<()> {
        self.console.line(format_args!("\n{}\n", picture::draw(&self.board, true)))?;
        self.say(&reason::why(&self.board))?;
        self.console.line(reason::moves(&self.board))
    }

    fn undo(&mut self) -> Result<()> {
        let Some(kept) = self.moves.len().checked_sub(2) else {
            return self.say("You have made no move to take back.");
        };
        self.moves.truncate(kept);
        self.slip.take_if(|(place, _)| *place == kept);
        self.board = Board::new(self.board.start, self.board.rule).after(&self.moves)?;
        self.say("Your last move and the reply are taken back.")?;
        self.draw()
    }

    fn finish(&mut self) -> Result<()> {
        let lesson = self.slip.take().map(|(_, lesson)| lesson);
        let Status::WonBy(winner) = self.board.game.status() else {
            return self.say(&format!("Game left unfinished. {}", lesson.unwrap_or_default()));
        };
        let verdict = self.console.paint(Style::new().bold(), format_args!("{winner} wins."));
        self.console.line(format_args!("\n{verdict}"))?;
        self.say(lesson.as_deref().unwrap_or(if winner == self.person {
            "Well played: you never let the win slip."
        } else {
            "You made no mistake: against perfect play this game was lost from the start."
        }))
    }

    fn draw(&mut self) -> Result<()> {
        self.console.line(format_args!("\n{}\n", picture::draw(&self.board, false)))
    }

    fn say(&mut self, text: &str) -> Result<()> {
        self.console.line(paragraph(text))
    }
}
