use std::fmt;

use crate::value::{self, Front, Value};
use crate::{Error, Layout, Player};

/// What taking the last stone means. Displays as `normal` or `misère`.
///
/// ```
/// use ordered_nim::{Player, Position, Rule};
///
/// let position: Position = "{1}".parse()?;
/// assert_eq!(position.winner(Rule::Normal), Player::Alice);
/// assert_eq!(position.winner(Rule::Misere), Player::Bob);
/// # Ok::<(), ordered_nim::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Whoever takes the last stone wins.
    Normal,
    /// Whoever takes the last stone loses.
    Misere,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Normal => "normal",
            Self::Misere => "misère",
        })
    }
}

/// Taking stones from the front heap of one layout. Displays as `take 5 from layout 0`.
///
/// [`Position::after`] and [`Game::play`](crate::Game::play) check that it is legal.
///
/// ```
/// use ordered_nim::{Move, Position, Rule};
///
/// let position: Position = "{5}".parse()?;
/// assert_eq!(position.winning_moves(Rule::Normal), [Move { layout: 0, take: 5 }]);
/// # Ok::<(), ordered_nim::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The layout to move in, counted from 0.
    pub layout: usize,
    /// How many stones to take.
    pub take: u64,
}

impl Move {
    /// Every move in a layout whose front heap has so many stones.
    pub(crate) fn all_in(layout: usize, stones: u64) -> impl Iterator<Item = Self> {
        (1..=stones).map(move |take| Self { layout, take })
    }

    /// What this move leaves of a front heap of so many stones.
    pub(crate) fn stones_left(self, stones: u64) -> Result<u64, Error> {
        if self.take == 0 || self.take > stones {
            return Err(Error::IllegalTake { take: self.take, stones });
        }
        Ok(stones - self.take)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("take {} from layout {}", self.take, self.layout))
    }
}

/// One layout, or a sum of several, with Alice to move. In a sum, each move is in any one layout.
///
/// A position displays as `{1,2} + {3}` and parses from that, with each layout in any form that
/// [`Layout`] reads.
///
/// ```
/// use ordered_nim::{Layout, Position};
///
/// assert_eq!("{1, 2}".parse(), Ok(Position::from(Layout::new([1, 2])?)));
/// # Ok::<(), ordered_nim::Error>(())
/// ```
///
/// # Writing a search
///
/// [`legal_moves`](Self::legal_moves) and [`after`](Self::after) are all that a search needs. A
/// position holds no turn and no rule, so both players can share one table of results.
///
/// ```
/// use std::collections::HashMap;
///
/// use ordered_nim::{Error, Position, Rule};
///
/// /// Whether the player to move wins.
/// fn wins(position: &Position, rule: Rule, known: &mut HashMap<Position, bool>) -> Result<bool, Error> {
///     if let Some(&result) = known.get(position) {
///         return Ok(result);
///     }
///     let mut result = false;
///     for step in position.legal_moves() {
///         result |= match position.after(step)? {
///             Some(next) => !wins(&next, rule, known)?,
///             // The move took the last stone.
///             None => rule == Rule::Normal,
///         };
///     }
///     known.insert(position.clone(), result);
///     Ok(result)
/// }
///
/// let twins: Position = "{1} + {1}".parse()?;
/// assert!(!wins(&twins, Rule::Normal, &mut HashMap::new())?);
/// assert!(wins(&twins, Rule::Misere, &mut HashMap::new())?);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    layouts: Vec<Layout>,
}

impl Position {
    /// The sum of these layouts. O(layouts).
    ///
    /// # Errors
    ///
    /// [`Error::NoHeaps`] if there is no layout.
    ///
    /// ```
    /// use ordered_nim::{Layout, Position};
    ///
    /// let sum = Position::new([Layout::new([1, 2])?, Layout::new([3])?])?;
    /// assert_eq!(sum.to_string(), "{1,2} + {3}");
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn new(layouts: impl Into<Vec<Layout>>) -> Result<Self, Error> {
        let layouts = layouts.into();
        if layouts.is_empty() { Err(Error::NoHeaps) } else { Ok(Self { layouts }) }
    }

    /// The layouts, in order: at least one. O(1).
    ///
    /// ```
    /// let sum: ordered_nim::Position = "{1,2} + {3}".parse()?;
    /// assert_eq!(sum.layouts()[1].heaps(), [3]);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn layouts(&self) -> &[Layout] {
        &self.layouts
    }

    /// Who wins when both play perfectly. O(heaps) at worst.
    ///
    /// ```
    /// use ordered_nim::{Player, Position, Rule};
    ///
    /// let twins: Position = "{3,1} + {3,1}".parse()?;
    /// assert_eq!(twins.winner(Rule::Normal), Player::Bob);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn winner(&self, rule: Rule) -> Player {
        if self.grundy(rule) == 0 { Player::Bob } else { Player::Alice }
    }

    /// The Grundy value: the least number that is not the value of a position one move away.
    ///
    /// The finished game counts as 0, or as 1 under [`Rule::Misere`]. O(heaps) at worst.
    ///
    /// ```
    /// use ordered_nim::{Position, Rule};
    ///
    /// let sum: Position = "{4,4,3} + {4,4,4}".parse()?;
    /// assert_eq!(sum.grundy(Rule::Normal), 3 ^ 4);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn grundy(&self, rule: Rule) -> u64 {
        let values = self.layouts.iter().map(|layout| Value::of(layout.heaps()));
        values.fold(Value::EMPTY, Value::plus).grundy(rule)
    }

    /// Every move with which Alice wins, by layout: at most one in each, and none if Bob wins.
    ///
    /// O(heaps) at worst.
    ///
    /// ```
    /// use ordered_nim::{Move, Position, Rule};
    ///
    /// let sum: Position = "{1} + {2}".parse()?;
    /// assert_eq!(sum.winning_moves(Rule::Misere), [Move { layout: 1, take: 2 }]);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn winning_moves(&self, rule: Rule) -> Vec<Move> {
        let fronts: Vec<Front> = (self.layouts.iter().map(Layout::heaps).enumerate())
            .map(|(layout, heaps)| Front { layout, stones: heaps[0], rest: Value::of(&heaps[1..]) })
            .collect();
        value::winning_moves(&fronts, rule)
    }

    /// Every move that can be played, by layout and then by stones taken: at least one.
    ///
    /// A heap may allow 2^64 - 1 moves, so each is made only when it is asked for, in O(1).
    ///
    /// ```
    /// let sum: ordered_nim::Position = "{1,9} + {2}".parse()?;
    /// let moves: Vec<String> = sum.legal_moves().map(|step| step.to_string()).collect();
    /// assert_eq!(moves, ["take 1 from layout 0", "take 1 from layout 1", "take 2 from layout 1"]);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let front_heaps = self.layouts.iter().map(|layout| layout.heaps()[0]);
        front_heaps.enumerate().flat_map(|(layout, stones)| Move::all_in(layout, stones))
    }

    /// The position that a move leaves, or `None` if it takes the last stone. O(heaps).
    ///
    /// The player to move is always called Alice, so in the new position that is the opponent.
    /// After `None`, the player who moved has won under [`Rule::Normal`] and lost under
    /// [`Rule::Misere`].
    ///
    /// A layout that the move empties is dropped, and the number of each later one falls by 1. A
    /// [`Game`](crate::Game) keeps the players' names and the layouts' numbers, and moves in O(1).
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchLayout`] or [`Error::IllegalTake`], the first that applies.
    ///
    /// ```
    /// use ordered_nim::{Error, Move, Position};
    ///
    /// let sum: Position = "{1} + {2}".parse()?;
    /// let rest: Position = "{2}".parse()?;
    /// assert_eq!(sum.after(Move { layout: 0, take: 1 })?, Some(rest.clone()));
    ///
    /// // Layout 1 has become layout 0.
    /// assert_eq!(rest.after(Move { layout: 1, take: 2 }), Err(Error::NoSuchLayout { layout: 1 }));
    /// assert_eq!(rest.after(Move { layout: 0, take: 2 })?, None);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn after(&self, step: Move) -> Result<Option<Self>, Error> {
        let layout = step.layout;
        let heaps = self.layouts.get(layout).ok_or(Error::NoSuchLayout { layout })?.heaps();
        let heaps_left = match step.stones_left(heaps[0])? {
            0 => heaps[1..].to_vec(),
            stones => [&[stones], &heaps[1..]].concat(),
        };
        let mut layouts = self.layouts[..layout].to_vec();
        if !heaps_left.is_empty() {
            layouts.push(Layout::new(heaps_left)?);
        }
        layouts.extend_from_slice(&self.layouts[layout + 1..]);
        Ok(if layouts.is_empty() { None } else { Some(Self { layouts }) })
    }
}

impl From<Layout> for Position {
    fn from(layout: Layout) -> Self {
        Self { layouts: vec![layout] }
    }
}
