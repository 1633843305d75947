//! How large a line and a position may be.

pub const MAX_LINE_BYTES: usize = 32 << 20;
/// In a row of a table: enough for the most heaps, and for other columns beside them.
pub const MOST_CELLS: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct Limits {
    /// In a whole position.
    pub heaps: usize,
    /// In one heap.
    pub stones: u64,
    pub sums: bool,
    /// Whose limits these are, as a message names them.
    pub set_by: &'static str,
    pub help: &'static str,
}

impl Limits {
    pub const TOOL: Self = Self {
        heaps: 1_000_000,
        stones: u64::MAX,
        sums: true,
        set_by: "ordered-nim",
        help: "make the position smaller, or check for a missing separator or line break",
    };

    pub const STATEMENT: Self = Self {
        heaps: 50,
        stones: 1_000_000_000,
        sums: false,
        set_by: "the statement",
        help: "change or remove this case: the solution does not have to handle it",
    };

    pub const CODEFORCES: Self = Self { heaps: 100_000, set_by: "Codeforces", ..Self::STATEMENT };

    pub const STRICT: Self =
        Self { help: "change the position, or leave out --strict", ..Self::STATEMENT };
}
