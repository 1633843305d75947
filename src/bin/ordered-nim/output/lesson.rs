//! Explanations and verdicts of the library's `teach`, laid out for a terminal.

use anstyle::Style;
use anyhow::Result;
use ordered_nim::Player;
use ordered_nim::teach::{Explanation, Session};

use super::wording::item;
use super::{Console, picture};

/// All that `explain` prints.
pub fn explanation(session: &Session, grundy: u64, console: &mut Console) -> Result<()> {
    let Some(why) = session.explanation() else { return Ok(()) };
    let verdict = verdict(why.winner(), console);
    console.line(format_args!("{verdict} Alice moves first. {}", session.rules()))?;
    board(session, Some(why), console)?;
    console.say(&format!("{}\n", why.reason()))?;
    list(why.advice(), console)?;
    list(("Best play:".to_owned(), why.best_play()), console)?;
    console.line(format_args!("Grundy value: {grundy}"))
}

pub fn hint(session: &Session, console: &mut Console) -> Result<()> {
    let Some(why) = session.explanation() else { return Ok(()) };
    board(session, Some(why), console)?;
    console.say(&why.reason())?;
    list(why.advice(), console)
}

/// A finished game has nothing to draw.
pub fn board(session: &Session, notes: Option<Explanation>, console: &mut Console) -> Result<()> {
    let Some(_) = session.explanation() else { return Ok(()) };
    console.line(format_args!("\n{}\n", picture::draw(session, notes)))
}

pub fn verdict(winner: Player, console: &Console) -> String {
    console.paint(Style::new().bold(), format_args!("{winner} wins."))
}

fn list((heading, entries): (String, Vec<String>), console: &mut Console) -> Result<()> {
    console.say(&heading)?;
    entries.iter().try_for_each(|entry| console.line(item(entry)))
}
