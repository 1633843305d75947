//! Exact answers for Ordered Nim.
//!
//! Heaps of stones stand in a row. Alice, then Bob, and so on in turn, take one or more stones
//! from the first heap that is not empty. Whoever takes the last stone wins.
//!
//! [`winner`] answers that question. A [`Position`] adds sums of several [`Layout`]s, the misère
//! [`Rule`], Grundy values and winning moves, and a [`Game`] plays one out with checked moves.
//! To search for yourself, see [`Position`](Position#writing-a-search). [`teach`] adds a perfect
//! opponent and explanations. Nothing here searches, overflows or panics, whatever the size of a
//! heap.
//!
//! ```
//! use ordered_nim::{Game, Move, Player, Position, Rule, Status};
//!
//! assert_eq!(ordered_nim::winner(&[1, 2])?, Player::Bob);
//!
//! let position: Position = "{1} + {2}".parse()?;
//! let best = Move { layout: 1, take: 1 };
//! assert_eq!(position.winning_moves(Rule::Normal), [best]);
//!
//! let mut game = Game::new(&position, Rule::Normal);
//! assert_eq!(game.play(best)?, Status::ToMove(Player::Bob));
//! # Ok::<(), ordered_nim::Error>(())
//! ```
//!
//! With `default-features = false` the crate has no dependencies.

#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

mod error;
mod game;
mod layout;
mod notation;
mod player;
mod position;
pub mod teach;
mod value;

pub use error::Error;
pub use game::{Game, Status};
pub use layout::{Layout, winner};
pub use player::Player;
pub use position::{Move, Position, Rule};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
