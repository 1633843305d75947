//! A download to its students, and a student to their files. Nothing here knows a verdict.
//!
//! ```text
//! download/     the download as one tree, zips included
//! platform/     whose an entry is, by the name that a learning platform gave it
//! class/        who the students are, and which names reach them
//! submission/   one student's files: their digest, their copy, and what each holds
//! ```

mod class;
mod download;
mod names;
mod platform;
mod solution_folder;
mod submission;

pub use class::{Address, Addresses, ClassList, FoundBy, Student};
pub use download::{DownloadError, ReadError};
pub use platform::Origin;
pub use solution_folder::SolutionFolder;
pub use submission::{
    Content, SkippedPart, Submission, Unpacked, WorkDigest, WorkDigests, WorkFile,
};
