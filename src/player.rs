use std::fmt;

/// One of the two players. Displays as `Alice` or `Bob`.
///
/// ```
/// assert_eq!(ordered_nim::Player::Alice.to_string(), "Alice");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first.
    Alice,
    /// Moves second.
    Bob,
}

impl Player {
    /// The other player. O(1).
    ///
    /// ```
    /// use ordered_nim::Player;
    ///
    /// assert_eq!(Player::Alice.opponent(), Player::Bob);
    /// ```
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Alice => Self::Bob,
            Self::Bob => Self::Alice,
        }
    }

    /// Whose turn it is after so many moves, the first of them this player's.
    pub(crate) const fn after(self, moves: usize) -> Self {
        if moves.is_multiple_of(2) { self } else { self.opponent() }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Alice => "Alice",
            Self::Bob => "Bob",
        })
    }
}
