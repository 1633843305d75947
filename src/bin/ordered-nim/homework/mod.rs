//! A download to its students, and a student to their files. It knows no verdicts.

mod address;
mod archive;
mod canvas;
mod contents;
mod entry;
mod flaw;
mod label;
mod platform;
mod roll;
mod unpack;

pub use address::BulkUpload;
pub use contents::{Contents, Other, OtherKind};
pub use flaw::{Flaw, Problem, Trouble};
pub use label::Origin;
pub use roll::{FoundBy, Roll, Student};
pub use unpack::unpack;
