//! Playing and explaining, for any front end to draw.
//!
//! A [`Session`] is a game against a perfect opponent, or between two people. An [`Explanation`]
//! says who wins from where it stands, and why. Both give facts as data, and sentences that are not
//! wrapped. The facts are promised; the wording may change in any release.
//!
//! ```
//! use ordered_nim::teach::Session;
//! use ordered_nim::{Move, Player, Rule};
//!
//! let mut session = Session::new("{2,1}".parse()?, Rule::Normal, Some(Player::Alice));
//! session.play(Move { layout: 0, take: 2 })?;
//! assert_eq!(session.explanation().map(|why| why.winner()), Some(Player::Bob));
//!
//! while let Some(reply) = session.reply() {
//!     session.play(reply)?;
//! }
//! assert_eq!(session.losing_move(), Some(0));
//! # Ok::<(), ordered_nim::Error>(())
//! ```

mod explanation;
mod reason;
mod session;
mod words;

pub use explanation::Explanation;
pub use session::Session;
