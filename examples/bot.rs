//! A bot that knows only the rules and searches, against the library's perfect opponent.
//!
//! Run it with `cargo run --example bot`.

use std::collections::HashMap;

use ordered_nim::{Error, Game, Move, Player, Rule, Status};

/// The winning move, if any, of each game that it has seen.
#[derive(Default)]
struct Bot(HashMap<Game, Option<Move>>);

impl Bot {
    fn winning_move(&mut self, game: &Game) -> Option<Move> {
        if let Some(&known) = self.0.get(game) {
            return known;
        }
        let found = game.legal_moves().find(|&step| {
            let mut after = game.clone();
            match after.play(step) {
                Ok(Status::ToMove(_)) => self.winning_move(&after).is_none(),
                // The move took the last stone.
                _ => game.rule() == Rule::Normal,
            }
        });
        self.0.insert(game.clone(), found);
        found
    }
}

fn main() -> Result<(), Error> {
    let mut game = Game::new(&"{1,2} + {3,1} + {2}".parse()?, Rule::Misere);
    let mut bot = Bot::default();
    while let (Status::ToMove(player), Some(position)) = (game.status(), game.position()) {
        let choice = match player {
            Player::Alice => bot.winning_move(&game).or(game.legal_moves().next()),
            Player::Bob => game.best_move(),
        };
        let step = choice.ok_or(Error::GameOver)?;
        println!("Left: {position}. {player}: {step}.");
        game.play(step)?;
    }
    assert_eq!(game.status(), Status::WonBy(Player::Alice));
    println!("The bot wins as Alice, after searching {} games.", bot.0.len());
    Ok(())
}
