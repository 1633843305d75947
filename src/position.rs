use crate::value::{self, Front, Value};
use crate::{Error, Layout, Player};

/// What taking the last stone means.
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

/// Taking stones from the front heap of one layout. [`Game::play`](crate::Game::play) checks it.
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

/// One layout, or a sum of several, with Alice to move. In a sum, each move is in any one layout.
///
/// It displays as `{1,2} + {3}` and parses from that, with each layout in any form that
/// [`Layout`] reads.
///
/// ```
/// use ordered_nim::{Layout, Position};
///
/// assert_eq!("{1, 2}".parse(), Ok(Position::from(Layout::new([1, 2])?)));
/// # Ok::<(), ordered_nim::Error>(())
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
}

impl From<Layout> for Position {
    fn from(layout: Layout) -> Self {
        Self { layouts: vec![layout] }
    }
}
