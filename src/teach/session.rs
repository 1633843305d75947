use super::{Explanation, words};
use crate::{Error, Game, Layout, Move, Player, Position, Rule, Status};

/// A game with its history, in which heaps keep their numbers.
///
/// Moves are numbered from 0, both players' together. Making one or taking one back is O(1).
#[derive(Clone, Debug)]
pub struct Session {
    start: Position,
    person: Option<Player>,
    game: Game,
    turns: Vec<Turn>,
}

/// A move, with the front heap as its player found it.
#[derive(Clone, Copy, Debug)]
struct Turn {
    step: Move,
    heap: usize,
    stones: u64,
}

impl Session {
    /// `person` plays the perfect opponent; with `None`, people play both sides. O(heaps).
    pub fn new(start: Position, rule: Rule, person: Option<Player>) -> Self {
        Self { game: Game::new(&start, rule), start, person, turns: Vec::new() }
    }

    /// A small game that `person` can win, and that takes some thought.
    ///
    /// `between` must give a random number from its first argument to its second.
    pub fn winnable(rule: Rule, person: Player, mut between: impl FnMut(u64, u64) -> u64) -> Self {
        loop {
            // Ones are twice as likely as any other size, since they make the game.
            let heaps: Vec<u64> = (0..between(4, 6)).map(|_| between(0, 5).max(1)).collect();
            let choices = heaps.iter().filter(|&&stones| stones > 1).count();
            if let Ok(start) = Layout::new(heaps).map(Position::from)
                && choices > 1
                && start.winner(rule) == person
            {
                return Self::new(start, rule, Some(person));
            }
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves so far, Alice's first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.turns.iter().map(|turn| turn.step)
    }

    /// The number of a layout's front heap, and its stones. `None` if the layout has no heap.
    pub fn front(&self, layout: usize) -> Option<(usize, u64)> {
        let left = self.game.heaps(layout)?;
        Some((self.start.layouts()[layout].heaps().len() - left.len(), *left.first()?))
    }

    /// Makes a move for whoever is to move.
    ///
    /// # Errors
    ///
    /// As [`Game::play`]. The session is then unchanged.
    pub fn play(&mut self, step: Move) -> Result<Status, Error> {
        let turn = self.turn(step);
        let status = self.game.play(step)?;
        self.turns.push(turn);
        Ok(status)
    }

    /// The perfect opponent's move, if it is the opponent's turn. O(layouts).
    pub fn reply(&self) -> Option<Move> {
        let opponent = self.person?.opponent();
        (self.game.status() == Status::ToMove(opponent)).then(|| self.game.best_move())?
    }

    /// Takes back the last move that a person made, and any reply. False if there is none.
    pub fn undo(&mut self) -> bool {
        let last = (0..self.turns.len()).rfind(|&number| self.is_by_person(number));
        if let Some(number) = last {
            self.rewind(number);
        }
        last.is_some()
    }

    /// Takes back the move of this number, and all after it.
    pub fn rewind(&mut self, number: usize) {
        for turn in self.turns.drain(number.min(self.turns.len())..).rev() {
            self.game.take_back(turn.step, turn.heap);
        }
    }

    /// The number of the last move that threw a win away, if one did. O(heaps + moves * layouts).
    pub fn losing_move(&self) -> Option<usize> {
        self.before_losing_move().map(|earlier| earlier.turns.len())
    }

    /// Who wins from here, and why. `None` once the game is over.
    pub fn explanation(&self) -> Option<Explanation<'_>> {
        match self.game.status() {
            Status::ToMove(mover) => Some(Explanation { session: self, mover }),
            Status::WonBy(_) => None,
        }
    }

    /// The rules in two parts: what a move is, and who wins.
    pub fn rules(&self) -> [&'static str; 2] {
        let moving = if self.is_sum() {
            "Players take turns to pick a row of heaps, called a layout, and take one or more \
             stones from its front heap: the first that is not empty."
        } else {
            "Players take turns to take one or more stones from the front heap: the first that is \
             not empty."
        };
        match self.game.rule() {
            Rule::Normal => [moving, "Whoever takes the last stone wins."],
            Rule::Misere => [moving, "Whoever takes the last stone loses (misère)."],
        }
    }

    /// The move of this number in words, such as `Bob takes both stones from heap 1.`
    pub fn announcement(&self, number: usize) -> Option<String> {
        let taken = self.describe_turn(*self.turns.get(number)?);
        Some(match Player::Alice.after(number) {
            player if Some(player) == self.person => format!("You take {taken}."),
            player => format!("{player} takes {taken}."),
        })
    }

    /// What to learn from the moves so far, if anything. O(heaps + moves * layouts).
    ///
    /// The sentence counts both players' moves from 1, as a list of them would.
    pub fn lesson(&self) -> Option<String> {
        let Some(earlier) = self.before_losing_move() else {
            let Status::WonBy(winner) = self.game.status() else { return None };
            // Mistakes may have been taken back, so these do not claim that there were none.
            return Some(match self.person {
                Some(person) if person == winner => "Well played: you found a way to win.".into(),
                Some(_) => "Against perfect play, this game was lost from the start.".into(),
                None => format!("{winner} could force a win from the start, and did."),
            });
        };
        let number = earlier.turns.len();
        let who = match Player::Alice.after(number) {
            player if Some(player) == self.person => "you".to_owned(),
            player => player.to_string(),
        };
        Some(format!(
            "Move {} threw the win away: {who} took {}. The way to keep it was to take {}.",
            number + 1,
            self.describe_turn(self.turns[number]),
            earlier.describe(earlier.game.best_move()?)
        ))
    }

    pub(super) fn is_sum(&self) -> bool {
        self.start.layouts().len() > 1
    }

    /// What a legal move would take now.
    pub(super) fn describe(&self, step: Move) -> String {
        self.describe_turn(self.turn(step))
    }

    fn describe_turn(&self, Turn { step, heap, stones }: Turn) -> String {
        let source = if self.is_sum() {
            format!("the front heap of layout {}", step.layout)
        } else {
            format!("heap {heap}")
        };
        words::taking(step.take, stones, &source)
    }

    fn turn(&self, step: Move) -> Turn {
        let (heap, stones) = self.front(step.layout).unwrap_or_default();
        Turn { step, heap, stones }
    }

    fn is_by_person(&self, number: usize) -> bool {
        self.person.is_none_or(|person| person == Player::Alice.after(number))
    }

    /// The latest earlier state whose winner is not the winner from here.
    fn before_losing_move(&self) -> Option<Self> {
        let mut earlier = self.clone();
        while earlier.game.winner() == self.game.winner() {
            earlier.rewind(earlier.turns.len().checked_sub(1)?);
        }
        Some(earlier)
    }
}
