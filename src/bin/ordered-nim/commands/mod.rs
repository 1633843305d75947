//! One file per command.

pub mod check;
pub mod explain;
pub mod play;
pub mod solve;
