//! How a position is written on a line, from the smallest piece up.

mod cursor;
pub mod heap;
mod layout;
pub mod line;

pub use cursor::Cursor;
pub use layout::LayoutReader;

/// Whether a word is one of `names`, in any letter case.
pub fn is_among(word: impl AsRef<[u8]>, names: &[&str]) -> bool {
    names.iter().any(|name| word.as_ref().eq_ignore_ascii_case(name.as_bytes()))
}
