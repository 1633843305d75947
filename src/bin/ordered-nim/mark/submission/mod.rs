//! All that one student handed in. It is walked once, here. The digest, the unpacking and the
//! search of tool folders then go through what that walk found.

mod content;
mod copy;
mod digest;
mod search;
mod text;
mod unpack;

use std::io;
use std::path::PathBuf;

use super::class::{Student, Upload};
use super::download::{Entry, ReadError, ZipBudget};
use crate::judge::folder::is_a_tool_folder;
pub use content::{Content, DOCUMENT_ENDINGS, WorkFile, has_an_ending_among};
pub use digest::{WorkDigest, WorkDigests};
pub use unpack::Unpacked;

/// Python writes this when a teacher tries a file by hand, so the digest leaves it out.
const CACHE: &str = "__pycache__";
const MOST_ZIPS: usize = 100;
/// Once so many files and folders are known, no more folders are listed. They are held in memory,
/// and the judge's memory counts towards each solution's.
const MOST_ENTRIES: usize = 150_000;

pub struct Submission<'a> {
    student: &'a Student,
    /// Grouped as they were handed in.
    uploads: Vec<Vec<(Upload<'a>, Item)>>,
}

/// A file, or a folder or zip with all that is in it.
struct Item {
    entry: Entry,
    /// In order of name, or why they cannot be listed. A plain file has none.
    children: Result<Vec<Item>, String>,
}

/// A file that the teacher may need at hand.
pub struct FileToCopy {
    /// Within the student's work.
    pub path: PathBuf,
    pub entry: Entry,
}

struct Walk {
    entries: usize,
    own_zips: ZipBudget,
    /// However many there are, they must not keep the student's own zips from being opened.
    zips_in_tool_folders: ZipBudget,
}

impl<'a> Submission<'a> {
    /// An error is the machine's.
    pub fn of(student: &'a Student) -> io::Result<Self> {
        let mut walk = Walk {
            entries: 0,
            own_zips: ZipBudget::new(MOST_ZIPS),
            zips_in_tool_folders: ZipBudget::new(MOST_ZIPS),
        };
        let mut uploads = Vec::new();
        for group in student.uploads() {
            let mut walked: Vec<(Upload, Item)> = Vec::new();
            for upload in group {
                let item = walk.item(upload.entry.clone(), false)?;
                walked.push((upload, item));
            }
            uploads.push(walked);
        }
        Ok(Self { student, uploads })
    }
}

impl Walk {
    fn item(&mut self, entry: Entry, is_in_a_tool_folder: bool) -> io::Result<Item> {
        let children = ReadError::split(self.children(&entry, is_in_a_tool_folder))?;
        Ok(Item { entry, children })
    }

    fn children(
        &mut self,
        parent: &Entry,
        is_in_a_tool_folder: bool,
    ) -> Result<Vec<Item>, ReadError> {
        // Nothing looks into these zips, so they must not use up the number that may be opened.
        let is_in_a_cache = is_in_a_tool_folder && parent.path.iter().any(|name| name == CACHE);
        if !parent.is_a_container() || (parent.is_a_zip() && is_in_a_cache) {
            return Ok(Vec::new());
        }
        if self.entries > MOST_ENTRIES {
            return Err(ReadError::because(format!("it lists over {MOST_ENTRIES} entries")));
        }
        let budget =
            if is_in_a_tool_folder { &mut self.zips_in_tool_folders } else { &mut self.own_zips };
        let entries = parent.list(budget)?.entries;
        self.entries += entries.len();
        let mut children: Vec<Item> = Vec::with_capacity(entries.len());
        for entry in entries {
            let is_from_a_tool = is_in_a_tool_folder || is_a_tool_folder(entry.name.as_ref());
            children.push(self.item(entry, is_from_a_tool).map_err(ReadError::Machine)?);
        }
        Ok(children)
    }
}
