//! The `work` of the sheet: a digest of who a student is, and of their files.
//!
//! Teachers keep sheets, so the same work must give the same digest in every release. A digest does
//! not depend on dates, on compression, or on the folders and zips that wrap the work.

use std::collections::BTreeSet;
use std::{fmt, io};

use unicode_normalization::UnicodeNormalization;

use super::{CACHE, Item, MOST_ZIPS, Submission};
use crate::hash;
use crate::judge::folder::is_a_tool_folder;
use crate::mark::class::{Origin, Student, Upload, stem};
use crate::mark::download::{ReadError, without_zip};

/// With a letter in front, no spreadsheet takes it for a number or a date.
const LETTER: char = 'w';
const DIGITS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WorkDigest(String);

pub struct WorkDigests {
    /// The one to write.
    pub own: WorkDigest,
    /// The same work under each of [`Student::other_ids`].
    pub under_other_ids: Vec<WorkDigest>,
}

/// An item, and what the student called it.
type Named<'a> = (&'a str, &'a Item);

impl Submission<'_> {
    /// An error is the machine's.
    pub fn digests(&self) -> io::Result<WorkDigests> {
        let mut reader = FolderReader { zips: 0 };
        let mut files: Vec<String> = Vec::new();
        for uploads in &self.uploads {
            let items = reader.unwrapped(uploads);
            files.extend(reader.hash_of(items)?.map(|hash| format!("files {hash}")));
        }
        let digest = |names: &[&str]| {
            let names = names.iter().map(|name| format!("student {name}"));
            let hash = hash_of_lines(names.chain(files.clone()));
            WorkDigest(format!("{LETTER}{}", &hash[..DIGITS]))
        };
        Ok(WorkDigests {
            own: digest(&names_of(self.student)),
            under_other_ids: self.student.other_ids.iter().map(|id| digest(&[id])).collect(),
        })
    }
}

/// Brightspace's entries count under their whole names, just as plain ones do.
fn names_of(student: &Student) -> Vec<&str> {
    let names = student.parts.iter().map(|(label, entry)| match label.origin {
        Origin::Brightspace => stem(entry),
        _ if student.id.is_empty() => &student.name,
        _ => &student.id,
    });
    names.collect()
}

impl WorkDigest {
    /// `None` if the text is no digest.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let digits = text.strip_prefix(LETTER)?;
        let is_one = digits.len() == DIGITS && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_one.then_some(Self(text))
    }

    /// Each that is a word of the text.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        let words = text.split(|next: char| !next.is_ascii_alphanumeric());
        words.filter(|word| word.len() == 1 + DIGITS).filter_map(Self::parse)
    }
}

impl fmt::Display for WorkDigest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

struct FolderReader {
    /// So many were looked into. Past the limit, a zip counts as a plain file.
    zips: usize,
}

impl FolderReader {
    /// What was handed in, below any folders and zips that only wrap it.
    fn unwrapped<'a>(&mut self, uploads: &'a [(Upload, Item)]) -> Vec<Named<'a>> {
        let mut items: Vec<Named> = Vec::new();
        for (upload, item) in uploads {
            let is_plain = matches!(upload.label.origin, Origin::Plain | Origin::Brightspace);
            let name = if is_plain { &item.entry.name } else { &upload.name };
            let inner = if is_plain || upload.is_a_wrapper() { self.inside(item) } else { None };
            items.extend(inner.unwrap_or_else(|| vec![(name, item)]));
        }
        while let [(name, only)] = items[..]
            && !is_a_tool_folder(name.as_ref())
            && let Some(inner) = self.inside(only)
        {
            items = inner;
        }
        items
    }

    /// `None` if it is no folder or zip that could be read.
    fn inside<'a>(&mut self, item: &'a Item) -> Option<Vec<Named<'a>>> {
        self.zips += usize::from(item.entry.is_a_zip());
        let is_open = item.entry.is_a_folder() || (item.entry.is_a_zip() && self.zips <= MOST_ZIPS);
        let children = item.children.as_ref().ok().filter(|_| is_open)?;
        let named = children.iter().map(|child| (&*child.entry.name, child));
        Some(named.filter(|(name, _)| *name != CACHE).collect())
    }

    /// `None` if there are no files, since some zips leave such folders out.
    fn hash_of(&mut self, folder: Vec<Named>) -> io::Result<Option<String>> {
        let mut lines: Vec<String> = Vec::new();
        for (name, item) in folder {
            let content = match self.inside(item) {
                Some(inner) => self.hash_of(inner)?,
                None if item.entry.is_a_file() => {
                    let checksum = ReadError::split(item.entry.checksum())?.unwrap_or_default();
                    Some(format!("{}:{checksum}", item.entry.bytes))
                }
                None => Some("unread".to_owned()),
            };
            lines.extend(content.map(|content| format!("{content} {}", without_zip(name))));
        }
        Ok((!lines.is_empty()).then(|| hash_of_lines(lines)))
    }
}

/// Their order does not count, and neither does a repeat.
fn hash_of_lines(lines: impl IntoIterator<Item = String>) -> String {
    // A Mac writes an accent as a character of its own.
    let lines: BTreeSet<String> = lines.into_iter().map(|line| line.nfc().collect()).collect();
    hash::of(lines.into_iter().map(|line| line + "\0").collect::<String>())
}
