//! The sheet as a workbook, which opens rightly with a double click in any country.

mod read;
mod write;

pub use read::{read, unpacked};
pub use write::write;

/// A hidden tab, by which `choice.rs` tells an edit from what `mark` wrote.
const FINGERPRINTS_TAB: &str = "fingerprints";
