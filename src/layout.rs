use crate::value::Value;
use crate::{Error, Player, Rule};

/// Who wins these heaps when Alice starts, both play perfectly, and the last stone wins.
///
/// O(heaps), with no allocation.
///
/// # Errors
///
/// [`Error::NoHeaps`] for an empty slice, [`Error::EmptyHeap`] for a heap of 0.
///
/// ```
/// use ordered_nim::{Player, winner};
///
/// assert_eq!(winner(&[1, 2])?, Player::Bob);
/// assert_eq!(winner(&[2, 1])?, Player::Alice);
/// # Ok::<(), ordered_nim::Error>(())
/// ```
pub fn winner(heaps: &[u64]) -> Result<Player, Error> {
    validate(heaps)?;
    // Each heap before the deciding one is a single forced move.
    Ok(Player::Alice.after(deciding_heap(heaps)))
}

pub(crate) fn deciding_heap(heaps: &[u64]) -> usize {
    heaps.iter().position(|&stones| stones > 1).unwrap_or(heaps.len() - 1)
}

fn validate(heaps: &[u64]) -> Result<(), Error> {
    if heaps.is_empty() {
        return Err(Error::NoHeaps);
    }
    let empty = heaps.iter().position(|&stones| stones == 0);
    empty.map_or(Ok(()), |heap| Err(Error::EmptyHeap { heap }))
}

/// A row of one or more heaps, none of them empty, played from the front.
///
/// A layout displays as `{1,2}` and parses from that, or from `1 2` or `1,2`.
///
/// ```
/// let layout: ordered_nim::Layout = "{1, 2}".parse()?;
/// assert_eq!(layout.to_string(), "{1,2}");
/// # Ok::<(), ordered_nim::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    heaps: Vec<u64>,
}

impl Layout {
    /// A layout of these heaps, front first. O(heaps).
    ///
    /// # Errors
    ///
    /// [`Error::NoHeaps`] for no heaps, [`Error::EmptyHeap`] for a heap of 0.
    ///
    /// ```
    /// use ordered_nim::{Error, Layout};
    ///
    /// assert!(Layout::new([1, u64::MAX]).is_ok());
    /// assert_eq!(Layout::new([]), Err(Error::NoHeaps));
    /// ```
    pub fn new(heaps: impl Into<Vec<u64>>) -> Result<Self, Error> {
        let heaps = heaps.into();
        validate(&heaps)?;
        Ok(Self { heaps })
    }

    /// The stones in each heap, front first. O(1).
    ///
    /// ```
    /// assert_eq!(ordered_nim::Layout::new([4, 1])?.heaps(), [4, 1]);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The number of the first heap with more than one stone, or of the last heap if none has.
    ///
    /// All moves before it are forced. When the layout is played alone, whoever faces this heap
    /// wins, unless it is a single stone and the rule is misère. O(leading ones).
    ///
    /// ```
    /// assert_eq!(ordered_nim::Layout::new([1, 1, 7, 1])?.deciding_heap(), 2);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn deciding_heap(&self) -> usize {
        deciding_heap(&self.heaps)
    }

    /// The Grundy value of this layout alone: 0 exactly when the player to move loses.
    ///
    /// O(length of the leading run of equal heaps).
    ///
    /// ```
    /// use ordered_nim::{Layout, Rule};
    ///
    /// assert_eq!(Layout::new([4, 4, 3])?.grundy(Rule::Normal), 3);
    /// # Ok::<(), ordered_nim::Error>(())
    /// ```
    pub fn grundy(&self, rule: Rule) -> u64 {
        Value::of(&self.heaps).grundy(rule)
    }
}
