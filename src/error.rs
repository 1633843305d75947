use std::fmt;

/// Why a position cannot be built or a move cannot be played.
///
/// ```
/// use ordered_nim::Error;
///
/// let error = ordered_nim::winner(&[3, 0]).unwrap_err();
/// assert_eq!(error, Error::EmptyHeap { heap: 1 });
/// assert_eq!(error.to_string(), "heap 1 has no stones");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A layout or a position was given no heaps at all.
    NoHeaps,
    /// A layout was given a heap of 0 stones.
    EmptyHeap {
        /// The first such heap, counted from 0.
        heap: usize,
    },
    /// The text is not written like `1 2`, `{1,2}` or `{1,2} + {3}`, or a heap is over [`u64::MAX`].
    Notation,
    /// A move came after the last stone was taken.
    GameOver,
    /// A move named a layout that the game or the position does not have.
    NoSuchLayout {
        /// The layout that the move named.
        layout: usize,
    },
    /// A move named a layout that has no stones left.
    EmptyLayout {
        /// The layout that the move named.
        layout: usize,
    },
    /// A move took no stones, or more than the front heap holds.
    IllegalTake {
        /// The stones that the move asked for.
        take: u64,
        /// The stones in the front heap.
        stones: u64,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHeaps => f.write_str("at least one heap is needed"),
            Self::EmptyHeap { heap } => write!(f, "heap {heap} has no stones"),
            Self::Notation => f.write_str("expected heaps below 2^64, such as 1 2 or {1,2} + {3}"),
            Self::GameOver => f.write_str("the game is over"),
            Self::NoSuchLayout { layout } => write!(f, "there is no layout {layout}"),
            Self::EmptyLayout { layout } => write!(f, "layout {layout} is empty"),
            Self::IllegalTake { take: 0, .. } => f.write_str("a move takes at least one stone"),
            Self::IllegalTake { take, stones } => {
                write!(f, "cannot take {take} stones from a heap of {stones}")
            }
        }
    }
}

impl std::error::Error for Error {}
