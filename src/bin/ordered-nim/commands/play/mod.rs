mod request;

use std::path::Path;

use anyhow::Result;
use ordered_nim::teach::Session;
use ordered_nim::{Layout, Move, Player, Position, Rule, Status};

use crate::args::Play;
use crate::escape::escape_start;
use crate::input::{self, Limits, Source, Text};
use crate::output::{Console, lesson};
use crate::random::{Random, fresh_seed};
use request::Request;

pub fn run(args: &Play, console: &mut Console) -> Result<()> {
    let person = if args.second { Player::Bob } else { Player::Alice };
    let rule = args.misere.rule;
    let position = match args.position[..] {
        [] => winnable_position(args.seed.unwrap_or_else(fresh_seed), person, rule)?,
        _ => input::read_words(&args.position, &Limits::TOOL)?,
    };
    let mut session = Session::new(position, rule, Some(person));
    let mut commands = Text::new(Source::open(Path::new("-"))?);

    let order = if args.second { "second" } else { "first" };
    console.say(&format!("You are {person} and move {order}. {}", session.rules()))?;
    console.say(request::help(&session))?;
    lesson::board(&session, None, console)?;
    while let Status::ToMove(_) = session.game().status() {
        let request = match session.reply() {
            Some(reply) => Request::Move(reply),
            None => ask(&session, &mut commands, console)?,
        };
        match request {
            Request::Move(step) => make(step, &mut session, console)?,
            Request::Hint => lesson::hint(&session, console)?,
            Request::Undo => undo(&mut session, console)?,
            Request::Help(sentence) => console.say(&sentence)?,
            Request::Quit => break,
        }
    }
    let lesson = session.lesson().unwrap_or_default();
    let Status::WonBy(winner) = session.game().status() else {
        return console.say(&format!("Game left unfinished. {lesson}"));
    };
    console.line(format_args!("\n{}", lesson::verdict(winner, console)))?;
    console.say(&lesson)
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

fn ask(session: &Session, commands: &mut Text, console: &mut Console) -> Result<Request> {
    console.pending.extend(format!("Your move ({}): ", request::choices(session)).bytes());
    console.flush()?;
    let echoed = commands.source.is_terminal;
    let Some(line) = commands.line(|| Ok(()))? else {
        console.line("")?;
        return Ok(Request::Quit);
    };
    if !echoed {
        console.line(escape_start(line.text, 20))?;
    }
    Ok(request::parse(line.text, session))
}

fn make(step: Move, session: &mut Session, console: &mut Console) -> Result<()> {
    let number = session.moves().len();
    if let Err(error) = session.play(step) {
        return console.say(&request::objection(&error, session));
    }
    console.say(&session.announcement(number).unwrap_or_default())?;
    lesson::board(session, None, console)
}

fn undo(session: &mut Session, console: &mut Console) -> Result<()> {
    if !session.undo() {
        return console.say("You have made no move to take back.");
    }
    console.say("Your last move and the reply are taken back.")?;
    lesson::board(session, None, console)
}
