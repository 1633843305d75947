//! The files of a student's unpacked work: which are to be judged, and what each holds.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::contents::{Contents, OtherKind};
use super::entry::Entry;
use super::error::ReadError;
use super::{library, text};
use crate::judge::Solution;

/// A larger file is not read as text.
const MOST_TEXT_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkFile {
    /// Within the student's work.
    pub path: PathBuf,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Text with code that could be a solution.
    Code {
        /// The same for copies.
        checksum: u32,
        /// It calls the method `winner`, as a test or a demo does.
        calls_winner: bool,
    },
    /// Text without such code, or a header that is part of the class's file.
    OtherText,
    /// A file that is not text, or a folder that could not be searched.
    Unread,
    /// A link that was not followed, or a web page that has one.
    Link,
    /// A folder that a tool filled. Any code in it that could be a solution is listed by itself.
    Library,
}

impl Content {
    pub(super) fn of(bytes: &[u8]) -> Self {
        let Some(text) = text::decode(bytes) else { return Self::Unread };
        let page = text::of_a_page(&text);
        let shown = page.as_deref().unwrap_or(&text);
        if text::could_be_a_solution(shown) {
            let calls_winner = shown.contains(".winner(");
            Self::Code { checksum: crc32fast::hash(bytes), calls_winner }
        } else if page.is_some() && (shown.contains("://") || text.contains("href=\"http")) {
            Self::Link
        } else {
            Self::OtherText
        }
    }
}

/// An error is the machine's.
pub fn sources_and_others(folder: &Path) -> io::Result<(Vec<WorkFile>, Vec<WorkFile>)> {
    let contents = Contents::of(folder);
    let mut sources: Vec<WorkFile> = Vec::new();
    let mut others: Vec<WorkFile> = Vec::new();
    let mut includes: Vec<String> = Vec::new();
    for file in &contents.solutions {
        let bytes = read(file)?;
        if Solution::File(file.clone()).facts().is_ok_and(|facts| facts.holds_the_class) {
            includes.extend(text::included_names(&String::from_utf8_lossy(&bytes)));
        }
        let path = file.strip_prefix(folder).unwrap_or(file).to_owned();
        sources.push(WorkFile { path, content: content_of(&bytes) });
    }
    for other in contents.others {
        let (file, path) = (folder.join(&other.path), other.path);
        if other.kind == OtherKind::Library {
            let found = Entry::top(&file).and_then(|top| library::search(&top, &path));
            let unread = |_| vec![WorkFile { path, content: Content::Unread }];
            others.extend(ReadError::split(found)?.unwrap_or_else(unread));
        } else if Solution::is_header(&path) && includes.iter().any(|name| path.ends_with(name)) {
            others.push(WorkFile { path, content: Content::OtherText });
        } else {
            let list = if is_a_whole_class(&file) { &mut sources } else { &mut others };
            list.push(WorkFile { path, content: content_of(&read(&file)?) });
        }
    }
    sources.sort_by(|left, right| left.path.cmp(&right.path));
    Ok((sources, others))
}

fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(file)?.take(MOST_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn content_of(bytes: &[u8]) -> Content {
    if bytes.len() as u64 > MOST_TEXT_BYTES { Content::Unread } else { Content::of(bytes) }
}

fn is_a_whole_class(file: &Path) -> bool {
    let facts = || Solution::File(file.to_owned()).facts();
    Solution::is_header(file) && facts().is_ok_and(|text| text.holds_the_class && text.has_a_return)
}
