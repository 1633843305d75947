//! How large a line and a position may be.

pub const MAX_LINE_BYTES: usize = 32 << 20;
/// In a row of a table: room for the most heaps, and for other columns beside them.
pub const MOST_CELLS: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct Limits {
    /// In a whole position.
    pub heaps: usize,
    /// In one heap.
    pub stones: u64,
    pub sums: bool,
    pub authority: &'static str,
    pub remedy: &'static str,
}

impl Limits {
    pub const TOOL: Self = Self {
        heaps: 1_000_000,
        stones: u64::MAX,
        sums: true,
        authority: "ordered-nim",
        remedy: "make the position smaller, or check for a missing separator or line break",
    };

    pub const STATEMENT: Self = Self {
        heaps: 50,
        stones: 1_000_000_000,
        sums: false,
        authority: "the statement",
        remedy: "change or remove this case: the solution does not have to handle it",
    };

    pub const CODEFORCES: Self =
        Self { heaps: 100_000, authority: "Codeforces", ..Self::STATEMENT };

    pub const STRICT: Self =
        Self { remedy: "change the position, or leave out --strict", ..Self::STATEMENT };
}
