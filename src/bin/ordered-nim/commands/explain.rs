use anstyle::Style;
use anyhow::Result;
use ordered_nim::{Move, Player, Rule};

use crate::args::Explain;
use crate::console::Console;
use crate::input::{self, Limits};
use crate::teach::{Board, picture, reason};
use crate::wording::{item, numbered, paragraph};

const MOST_STEPS: usize = 6;

pub fn run(args: &Explain, console: &mut Console) -> Result<()> {
    let position = input::read_words(&args.position, &Limits::TOOL)?;
    let rule = args.misere.rule;
    let board = Board::new(&position, rule);
    let winner = position.winner(rule);

    let verdict = console.paint(Style::new().bold(), format_args!("{winner} wins."));
    console.line(format_args!("{verdict} Alice moves first. {}\n", reason::rule(rule)))?;
    console.line(format_args!("{}\n", picture::draw(&board, true)))?;
    console.line(format_args!("{}\n", paragraph(&reason::why(&board))))?;
    console.line(reason::moves(&board))?;
    console.line("Best play:")?;
    for step in best_play(board, winner)? {
        console.line(item(&step))?;
    }
    console.line(format_args!("Grundy value: {}", position.grundy(rule)))
}

fn best_play(mut board: Board, winner: Player) -> Result<Vec<String>> {
    let last_mover = if board.rule == Rule::Normal { winner } else { winner.opponent() };
    let mut steps: Vec<String> = Vec::new();
    while let Some(mover) = board.mover() {
        if steps.len() == MOST_STEPS {
            steps.push(format!("... and so on, until {last_mover} takes the last stone."));
            break;
        }
        let heaps = board.game.heaps(0).filter(|_| !board.is_sum()).unwrap_or_default();
        // The last heap gets a step of its own, to show who takes the last stone.
        let forced = heaps.windows(2).take_while(|pair| pair[0] == 1).count();
        if forced > 2 {
            let heaps = numbered("heap", board.front_number(0), forced);
            steps.push(format!("{forced} forced moves, {mover}'s first, clear {heaps}."));
            board = board.after(&vec![Move { layout: 0, take: 1 }; forced])?;
        } else {
            let step = board.best_move();
            steps.push(format!("{mover} takes {}.", board.describe(step)));
            board.game.play(step)?;
        }
    }
    Ok(steps)
}
