//! The explanations of the library's `teach`, laid out for a terminal.

use anstyle::Style;
use anyhow::Result;
use ordered_nim::Player;
use ordered_nim::teach::{Explanation, Session};

use super::wording::{bullet, item, paragraph};
use super::{Console, Picture};

/// About one screen. Best play gets the lines that the proof leaves.
const MOST_LINES: usize = 38;
const MOST_STEPS: usize = 6;

/// All that `explain` prints.
pub fn print(session: &Session, console: &mut Console) -> Result<()> {
    let Some(why) = session.explanation() else { return Ok(()) };
    let rules = paragraph(&format!("{} Alice moves first.", session.rules().join(" ")));
    let winner_line = winner_line(why.winner(), console);
    let proof = proof(session, why, &Picture::new(session));
    let text = format!("{rules}\n\n{winner_line}\n{proof}");
    let grundy = paragraph(&why.grundy_sentence());
    let used = text.lines().count() + grundy.lines().count() + 2;
    console.line(text)?;
    // A step in a sum may take two lines.
    let room = MOST_LINES.saturating_sub(used) / session.start().layouts().len().min(2);
    if room > 0 {
        console.line(list("Best play:", &why.best_play(room.min(MOST_STEPS))))?;
    }
    console.line(grundy)
}

/// The winning moves, the picture with its notes, and the argument.
pub fn proof(session: &Session, why: Explanation, picture: &Picture) -> String {
    let steps: Vec<String> = why.reason().iter().map(|step| bullet(step)).collect();
    let (heading, moves) = why.advice();
    let picture = picture.draw(session, Some(why));
    format!("{}\n\n{picture}\n\n{}\n", list(&heading, &moves), steps.join("\n"))
}

pub fn winner_line(winner: Player, console: &Console) -> String {
    console.paint(Style::new().bold(), format_args!("{winner} wins."))
}

fn list(heading: &str, entries: &[String]) -> String {
    entries.iter().fold(paragraph(heading), |text, entry| text + "\n" + &item(entry))
}
