use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

use crate::value::{self, Front, Value};
use crate::{Error, Layout, Move, Player, Position, Rule};

/// Whether a [`Game`] goes on.
///
/// ```
/// use ordered_nim::{Game, Move, Player, Rule, Status};
///
/// let mut game = Game::new(&"{2}".parse()?, Rule::Misere);
/// assert_eq!(game.play(Move { layout: 0, take: 2 })?, Status::WonBy(Player::Bob));
/// # Ok::<(), ordered_nim::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Stones are left, and it is this player's turn.
    ToMove(Player),
    /// The last stone is gone, and this player has won.
    WonBy(Player),
}

/// A position being played out, one checked move at a time.
///
/// No step depends on the number of heaps, so a long game costs time in proportion to its moves.
///
/// Games are equal, and hash alike, when the rule, the turn and the heaps left under each layout's
/// number are the same. How they got there does not count, so a game can key a search's table.
///
/// ```
/// use ordered_nim::{Game, Player, Rule, Status};
///
/// let mut game = Game::new(&"{1,9,4}".parse()?, Rule::Normal);
/// while let Some(best) = game.best_move() {
///     game.play(best)?;
/// }
/// assert_eq!(game.status(), Status::WonBy(Player::Bob));
/// # Ok::<(), ordered_nim::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    layouts: Vec<LayoutState>,
    unfinished_layouts: usize,
    rule: Rule,
    turn: Player,
}

#[derive(Clone, Debug)]
struct LayoutState {
    heaps: Vec<u64>,
    /// The value behind each remaining heap, as a stack with the front heap's on top.
    rests: Vec<Value>,
}

impl LayoutState {
    fn new(heaps: &[u64]) -> Self {
        let rests = heaps.iter().rev().scan(Value::EMPTY, |rest, &stones| {
            Some(std::mem::replace(rest, rest.with_front_heap(stones)))
        });
        Self { heaps: heaps.to_vec(), rests: rests.collect() }
    }

    fn front_heap(&self) -> usize {
        self.heaps.len() - self.rests.len()
    }

    fn front(&self, layout: usize) -> Option<Front> {
        let &rest = self.rests.last()?;
        Some(Front { layout, stones: self.heaps[self.front_heap()], rest })
    }
}

impl Game {
    /// Starts a game with Alice to move. O(heaps).
    ///
    /// ```
    /// use ordered_nim::{Game, Player, Rule, Status};
    ///
    /// let game = Game::new(&"{1,2}".parse()?, Rule::Normal);
    /// assert_eq!(game.status(), Status::ToMove(Player::Alice));
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn new(position: &Position, rule: Rule) -> Self {
        let layouts: Vec<LayoutState> =
            position.layouts().iter().map(|layout| LayoutState::new(layout.heaps())).collect();
        Self { unfinished_layouts: layouts.len(), layouts, rule, turn: Player::Alice }
    }

    /// What taking the last stone means in this game. O(1).
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// What is left to play, or `None` once the game is over. O(heaps).
    ///
    /// A position has no empty layout, so those after one get lower numbers than in the game. Its
    /// Alice is whoever is to move here.
    pub fn position(&self) -> Option<Position> {
        let layouts = self.left().flat_map(|(_, heaps)| Layout::new(heaps));
        Position::new(layouts.collect::<Vec<Layout>>()).ok()
    }

    /// Whose turn it is, or who has won. O(1).
    ///
    /// ```
    /// use ordered_nim::{Game, Move, Player, Rule, Status};
    ///
    /// let mut game = Game::new(&"{1}".parse()?, Rule::Normal);
    /// game.play(Move { layout: 0, take: 1 })?;
    /// assert_eq!(game.status(), Status::WonBy(Player::Alice));
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn status(&self) -> Status {
        match (self.unfinished_layouts, self.rule) {
            (0, Rule::Normal) => Status::WonBy(self.turn.opponent()),
            (0, Rule::Misere) => Status::WonBy(self.turn),
            _ => Status::ToMove(self.turn),
        }
    }

    /// The heaps that are left in a layout, front first. O(1).
    ///
    /// A layout keeps its number when it empties. `None` means that there is no such layout.
    ///
    /// ```
    /// use ordered_nim::{Game, Move, Rule};
    ///
    /// let mut game = Game::new(&"{1} + {5,2}".parse()?, Rule::Normal);
    /// game.play(Move { layout: 0, take: 1 })?;
    /// assert_eq!(game.heaps(0), Some(&[][..]));
    /// assert_eq!(game.heaps(1), Some(&[5, 2][..]));
    /// assert_eq!(game.heaps(2), None);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn heaps(&self, layout: usize) -> Option<&[u64]> {
        self.layouts.get(layout).map(|state| &state.heaps[state.front_heap()..])
    }

    /// Every move that can be played now, by layout and then by stones taken.
    ///
    /// A heap may allow 2^64 - 1 moves, so each is made only when it is asked for.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.fronts().flat_map(|front| Move::all_in(front.layout, front.stones))
    }

    /// Every move that wins for the player to move, by layout: at most one in each.
    ///
    /// There is none in a lost position or a finished game. O(layouts).
    ///
    /// ```
    /// use ordered_nim::{Game, Move, Rule};
    ///
    /// let mut game = Game::new(&"{1,2}".parse()?, Rule::Normal);
    /// assert_eq!(game.winning_moves(), []);
    /// game.play(Move { layout: 0, take: 1 })?;
    /// assert_eq!(game.winning_moves(), [Move { layout: 0, take: 2 }]);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn winning_moves(&self) -> Vec<Move> {
        value::winning_moves(&self.fronts().collect::<Vec<Front>>(), self.rule)
    }

    /// The perfect opponent's choice, or `None` once the game is over. O(layouts).
    ///
    /// That is the first winning move or, if none wins, one that invites a mistake.
    pub fn best_move(&self) -> Option<Move> {
        self.winning_moves().first().copied().or_else(|| {
            let largest = self.fronts().min_by_key(|front| Reverse(front.stones))?;
            // Halving keeps a choice in the heap, yet ends a game of 10^9 stones in 30 rounds.
            Some(Move { layout: largest.layout, take: (largest.stones / 2).max(1) })
        })
    }

    /// Makes a move for the player whose turn it is, and returns the new status. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], [`Error::NoSuchLayout`], [`Error::EmptyLayout`] or
    /// [`Error::IllegalTake`], the first that applies. The game is then unchanged.
    ///
    /// ```
    /// use ordered_nim::{Error, Game, Move, Rule};
    ///
    /// let mut game = Game::new(&"{2,9}".parse()?, Rule::Normal);
    /// let too_many = game.play(Move { layout: 0, take: 3 });
    /// assert_eq!(too_many, Err(Error::IllegalTake { take: 3, stones: 2 }));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn play(&mut self, step: Move) -> Result<Status, Error> {
        if self.unfinished_layouts == 0 {
            return Err(Error::GameOver);
        }
        let layout = step.layout;
        let state = self.layouts.get_mut(layout).ok_or(Error::NoSuchLayout { layout })?;
        let front_heap = state.front_heap();
        let stones = state.heaps.get_mut(front_heap).ok_or(Error::EmptyLayout { layout })?;
        *stones = step.stones_left(*stones)?;
        if *stones == 0 {
            state.rests.pop();
            self.unfinished_layouts -= usize::from(state.rests.is_empty());
        }
        self.turn = self.turn.opponent();
        Ok(self.status())
    }

    fn fronts(&self) -> impl Iterator<Item = Front> {
        self.layouts.iter().enumerate().filter_map(|(layout, state)| state.front(layout))
    }

    /// The number and the heaps of each layout that is not empty.
    pub(crate) fn left(&self) -> impl Iterator<Item = (usize, &[u64])> {
        self.fronts().filter_map(|Front { layout, .. }| Some((layout, self.heaps(layout)?)))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.rule, self.turn) == (other.rule, other.turn) && self.left().eq(other.left())
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rule, self.turn, self.unfinished_layouts).hash(state);
        self.left().for_each(|layout| layout.hash(state));
    }
}

/// What `teach` needs beyond the public API.
impl Game {
    /// Undoes the last move, which was made in this heap.
    pub(crate) fn take_back(&mut self, Move { layout, take }: Move, heap: usize) {
        let rest = self.value(layout);
        let state = &mut self.layouts[layout];
        if state.heaps[heap] == 0 {
            self.unfinished_layouts += usize::from(state.rests.is_empty());
            state.rests.push(rest);
        }
        state.heaps[heap] += take;
        self.turn = self.turn.opponent();
    }

    pub(crate) fn value(&self, layout: usize) -> Value {
        self.value_after(Move { layout, take: 0 })
    }

    /// The value that a legal move gives its layout.
    pub(crate) fn value_after(&self, Move { layout, take }: Move) -> Value {
        let front = self.layouts.get(layout).and_then(|state| state.front(layout));
        front.map_or(Value::EMPTY, |front| Front { stones: front.stones - take, ..front }.value())
    }

    /// The value of a layout without so many of its front heaps, if it has more than that.
    pub(crate) fn value_without(&self, layout: usize, heaps: usize) -> Option<Value> {
        let rests = &self.layouts.get(layout)?.rests;
        let left = rests.len().checked_sub(heaps).filter(|&left| left > 0)?;
        Some(rests.get(left).copied().unwrap_or_else(|| self.value(layout)))
    }

    pub(crate) fn total(&self) -> Value {
        (0..self.layouts.len()).map(|layout| self.value(layout)).fold(Value::EMPTY, Value::plus)
    }

    /// Who wins from here when both play perfectly.
    pub(crate) fn winner(&self) -> Player {
        if self.total().grundy(self.rule) == 0 { self.turn.opponent() } else { self.turn }
    }
}
