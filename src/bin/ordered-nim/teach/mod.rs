//! The pictures and sentences that `explain`, `play` and the judge's report share.

mod board;
pub mod picture;
pub mod reason;
pub mod request;

pub use board::Board;
