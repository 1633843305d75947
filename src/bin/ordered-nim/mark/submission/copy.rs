//! Copies one file, and learns on the way all that is needed of it.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use sha2::{Digest, Sha256};

use super::{Content, text};
use crate::hash;
use crate::judge::{MOST_SOURCE_BYTES, Solution, SourceFacts};
use crate::mark::download::{Entry, ReadError};

pub struct Copied {
    pub checksum: u32,
    pub hash: String,
    pub content: Content,
    /// All false unless it is a source file or a header.
    pub facts: SourceFacts,
    /// The headers that it includes, if it is a source file with the class.
    pub includes: Vec<String>,
}

impl Copied {
    /// `path` is what the copy is called.
    pub fn to(target: File, entry: &Entry, path: &Path) -> Result<Self, ReadError> {
        let mut copier = Copier {
            target,
            checksum: crc32fast::Hasher::new(),
            hash: Sha256::new(),
            start: Vec::new(),
        };
        entry.copy_to(&mut copier)?;
        let bytes = &copier.start;
        let is_a_source = Solution::has_known_ending(path);
        let has_facts = is_a_source || Solution::is_header(path);
        let facts =
            if has_facts { SourceFacts::of_file(path, bytes) } else { SourceFacts::default() };
        let mut includes: Vec<String> = Vec::new();
        if is_a_source && facts.holds_the_class {
            includes = text::included_names(&String::from_utf8_lossy(bytes));
        }
        Ok(Self {
            checksum: copier.checksum.finalize(),
            hash: hash::text(&copier.hash.finalize()),
            content: Content::of(bytes),
            facts,
            includes,
        })
    }
}

struct Copier {
    target: File,
    checksum: crc32fast::Hasher,
    hash: Sha256,
    /// The whole file, or enough to show that it is too large to be source code.
    start: Vec<u8>,
}

impl Write for Copier {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.target.write_all(bytes)?;
        self.checksum.update(bytes);
        self.hash.update(bytes);
        if self.start.len() <= MOST_SOURCE_BYTES {
            self.start.extend_from_slice(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.target.flush()
    }
}
