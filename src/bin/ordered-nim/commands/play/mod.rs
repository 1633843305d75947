mod request;

use anyhow::Result;
use ordered_nim::teach::Session;
use ordered_nim::{Move, Player, Status};

use crate::args::PlayArgs;
use crate::input::{self, Limits};
use crate::output::{Console, Picture, Prompt, explanation};
use crate::random::{Random, fresh_seed};
use request::Request;

pub fn run(args: &PlayArgs, console: &mut Console) -> Result<()> {
    let person = if args.second { Player::Bob } else { Player::Alice };
    let order = if args.second { "second" } else { "first" };
    let rule = args.misere.rule;
    let session = if args.position.is_empty() {
        let mut random = Random::new(args.seed.unwrap_or_else(fresh_seed));
        Session::winnable(rule, person, |least, most| random.between(least, most))
    } else {
        Session::new(input::read_words(&args.position, &Limits::TOOL)?, rule, Some(person))
    };
    let [_, goal] = session.rules();
    console.say(&format!("You are {person} and move {order}. {goal}"))?;
    console.say(request::help(&session))?;

    let mut game =
        ConsoleGame { picture: Picture::new(&session), session, prompt: Prompt::new()?, console };
    game.play()?;
    while let Some(number) = game.offer_to_go_back()? {
        game.session.rewind(number);
        game.play()?;
    }
    Ok(())
}

struct ConsoleGame<'a> {
    session: Session,
    picture: Picture,
    prompt: Prompt,
    console: &'a mut Console,
}

impl ConsoleGame<'_> {
    fn play(&mut self) -> Result<()> {
        self.draw()?;
        while let Some(why) = self.session.explanation() {
            let request = match self.session.reply() {
                Some(reply) => Request::Move(reply),
                None => {
                    let question = format!("Your move ({}): ", request::choices(&self.session));
                    let answer = self.prompt.ask(&question, self.console)?;
                    answer.map_or(Request::Quit, |line| request::parse(&line, &self.session))
                }
            };
            match request {
                Request::Move(step) => self.make_move(step)?,
                Request::Hint => {
                    self.console.line(explanation::proof(&self.session, why, &self.picture))?;
                    if let Some(mistake) = self.session.lesson() {
                        self.console
                            .say(&format!("{mistake} Type undo to go back, a move at a time."))?;
                    }
                }
                Request::Undo => self.undo()?,
                Request::Help(sentence) => self.console.say(&sentence)?,
                Request::Quit => break,
            }
        }
        let lesson = self.session.lesson().unwrap_or_default();
        let Status::WonBy(winner) = self.session.game().status() else {
            return self.console.say(&format!("Game left unfinished. {lesson}"));
        };
        self.console.say(&format!("That was the last stone. {}", self.session.rules()[1]))?;
        self.console.line(format_args!("\n{}", explanation::winner_line(winner, self.console)))?;
        self.console.say(&lesson)
    }

    /// The number of the move that lost a finished game, if the person wants to try it again.
    fn offer_to_go_back(&mut self) -> Result<Option<usize>> {
        let Prompt::Terminal(_) = self.prompt else { return Ok(None) };
        let Status::WonBy(_) = self.session.game().status() else { return Ok(None) };
        let Some(number) = self.session.losing_move() else { return Ok(None) };
        let answer = self.prompt.ask("Go back to that move? (y/n): ", self.console)?;
        let agrees = matches!(answer.unwrap_or_default().trim_ascii(), [b'y' | b'Y', ..]);
        Ok(agrees.then_some(number))
    }

    fn make_move(&mut self, step: Move) -> Result<()> {
        let number = self.session.moves().len();
        let played = self.session.play(step);
        if let Err(error) = played {
            return self.console.say(&request::why_illegal(&error, &self.session));
        }
        let announcement = self.session.announcement(number).unwrap_or_default();
        self.console.say(&format!("Move {}: {announcement}", number + 1))?;
        self.draw()
    }

    fn undo(&mut self) -> Result<()> {
        let took_back = self.session.undo();
        if !took_back {
            return self.console.say("You have made no move to take back.");
        }
        self.console.say("Your last move and the reply are taken back.")?;
        self.draw()
    }

    fn draw(&mut self) -> Result<()> {
        let Status::ToMove(_) = self.session.game().status() else { return Ok(()) };
        self.console.line(format_args!("\n{}\n", self.picture.draw(&self.session, None)))
    }
}
