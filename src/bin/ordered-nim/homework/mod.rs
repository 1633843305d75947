//! A download to its students, and a student to their files. It knows no verdicts.

mod address;
mod archive;
mod canvas;
mod class_list;
mod contents;
mod digest;
mod entry;
mod error;
mod files;
mod label;
mod library;
mod platform;
mod similar;
mod text;
mod unpack;

pub use address::Addresses;
pub use class_list::{ClassList, FoundBy, Student};
pub use contents::{Contents, Other, OtherKind};
pub use digest::WorkDigest;
pub use error::{DownloadError, ReadError, SkippedPart};
pub use files::{Content, WorkFile};
pub use label::Origin;
pub use unpack::unpack;
