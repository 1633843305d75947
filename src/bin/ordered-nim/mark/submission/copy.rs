//! All that is needed of one file that was unpacked.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Content, text};
use crate::hash;
use crate::judge::{MOST_SOURCE_BYTES, Solution, SourceFacts};

pub struct Copied {
    /// Differs for another content. Beyond the size of any source code, a checksum does.
    pub hash: String,
    pub content: Content,
    /// All false unless it is a source file or a header.
    pub facts: SourceFacts,
    /// The headers that it includes, if it is a source file with the class.
    pub includes: Vec<String>,
}

impl Copied {
    pub fn read(path: &Path) -> io::Result<Self> {
        // One more byte shows that it is too large to be source code.
        let bytes = &mut Vec::new();
        File::open(path)?.take(MOST_SOURCE_BYTES as u64 + 1).read_to_end(bytes)?;
        let is_a_source = Solution::has_known_ending(path);
        let has_facts = is_a_source || Solution::is_header(path);
        let facts =
            if has_facts { SourceFacts::of_file(path, bytes) } else { SourceFacts::default() };
        let mut includes: Vec<String> = Vec::new();
        if is_a_source && facts.holds_the_class {
            includes = text::included_names(&String::from_utf8_lossy(bytes));
        }
        let hash = format!("{} {}", hash::of(&bytes), hash::checksum(path)?);
        Ok(Self { hash, content: Content::of(bytes), facts, includes })
    }
}
