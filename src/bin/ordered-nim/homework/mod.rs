//! A download to its students, and a student to their files. It knows no verdicts.

mod archive;
mod canvas;
mod contents;
mod entry;
mod flaw;
mod label;
mod platform;
mod roll;
mod unpack;

pub use contents::{Contents, Other, OtherKind};
pub use flaw::{Flaw, Problem, Trouble};
pub use label::Origin;
pub use roll::{Roll, Rule, Student};
pub use unpack::unpack;
