//! The `work` of the sheet: a digest of who a student is, and of their files.
//!
//! Teachers keep sheets, so the same work must give the same digest in every release. It does not
//! depend on dates, on compression, or on the folders and zips that wrap the work.

use std::collections::BTreeSet;
use std::{fmt, io};

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::archive::Kind;
use super::class_list::{Student, Upload};
use super::contents::is_library;
use super::entry::{Entry, ZipBudget, without_zip};
use super::error::ReadError;
use super::label::Origin;
use super::unpack::MOST_ZIPS;

/// With a letter in front, no spreadsheet takes it for a number or a date.
const LETTER: char = 'w';
const DIGITS: usize = 12;
/// Python writes this when a teacher tries a file by hand.
const CACHE: &str = "__pycache__";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WorkDigest(String);

/// An entry, and what the student called it.
type Named = (String, Entry);

impl WorkDigest {
    /// An error is the machine's.
    pub fn of(student: &Student) -> io::Result<Self> {
        let budget = &mut ZipBudget::new(MOST_ZIPS);
        let who = if student.id.is_empty() { &student.name } else { &student.id };
        let mut lines = BTreeSet::from([format!("student {who}")]);
        for uploads in student.submissions() {
            let entries = unwrapped(uploads, budget)?;
            lines.extend(of_folder(entries, budget)?.map(|files| format!("files {files}")));
        }
        Ok(Self(format!("{LETTER}{}", &hash(&lines)[..DIGITS])))
    }

    /// `None` if the text is no digest.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let digits = text.strip_prefix(LETTER)?;
        let is_one = digits.len() == DIGITS && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_one.then_some(Self(text))
    }
}

impl fmt::Display for WorkDigest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// What lies in a submission, below any folders and zips that only wrap it.
fn unwrapped(uploads: Vec<Upload>, budget: &mut ZipBudget) -> io::Result<Vec<Named>> {
    let mut entries: Vec<Named> = Vec::new();
    for upload in uploads {
        let wraps = upload.is_a_wrapper() || *upload.origin == Origin::Plain;
        let inner = if wraps { children(upload.entry, budget)? } else { None };
        entries.extend(inner.unwrap_or_else(|| vec![(upload.name, upload.entry.clone())]));
    }
    while let [(name, only)] = &entries[..]
        && !is_library(name.as_ref())
        && let Some(inner) = children(only, budget)?
    {
        entries = inner;
    }
    Ok(entries)
}

fn children(entry: &Entry, budget: &mut ZipBudget) -> io::Result<Option<Vec<Named>>> {
    let Some(listing) = entry.inside(budget)? else { return Ok(None) };
    let entries = listing.entries.into_iter().filter(|child| child.name != CACHE);
    Ok(Some(entries.map(|child| (child.name.clone(), child)).collect()))
}

/// `None` if it holds no files, since some zips leave such folders out.
fn of_folder(entries: Vec<Named>, budget: &mut ZipBudget) -> io::Result<Option<String>> {
    let mut lines: BTreeSet<String> = BTreeSet::new();
    for (name, entry) in entries {
        let content = match children(&entry, budget)? {
            Some(inner) => of_folder(inner, budget)?,
            None if entry.kind == Kind::File => {
                let checksum = ReadError::split(entry.checksum())?.unwrap_or_default();
                Some(format!("{}:{checksum}", entry.bytes))
            }
            None => Some("unread".to_owned()),
        };
        lines.extend(content.map(|content| format!("{content} {}", without_zip(&name))));
    }
    Ok((!lines.is_empty()).then(|| hash(&lines)))
}

fn hash(lines: &BTreeSet<String>) -> String {
    // A Mac writes an accent as a character of its own.
    let lines: BTreeSet<String> = lines.iter().map(|line| line.nfc().collect()).collect();
    let mut hasher = Sha256::new();
    for line in lines {
        hasher.update(line + "\0");
    }
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
