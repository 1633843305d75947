//! One file per command.

pub mod cases;
pub mod check;
pub mod explain;
#[cfg(unix)]
pub mod judge;
pub mod play;
pub mod solve;
