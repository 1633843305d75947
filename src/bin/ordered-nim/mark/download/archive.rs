//! A zip, seen as folders and files.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::error::ReadError;

/// The whole index is held in memory.
const MOST_ENTRIES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    File,
    /// A link, a pipe or a device.
    Link,
    Folder,
}

#[derive(Clone)]
pub struct Member {
    pub path: PathBuf,
    pub kind: Kind,
    pub bytes: u64,
    /// The CRC-32 of its content, as the zip states it.
    pub checksum: u32,
    /// Whether its name is not UTF-8, and so was read in the zip format's own code page.
    pub is_garbled: bool,
    index: usize,
}

pub struct Archive {
    zip: RefCell<ZipArchive<BufReader<File>>>,
    /// In order of path.
    members: Vec<Member>,
}

impl Archive {
    pub fn open(file: File) -> Result<Self, ReadError> {
        let mut reader = BufReader::new(file);
        if lists_too_many(&mut reader)? {
            return Err(ReadError::because(format!("it lists over {MOST_ENTRIES} entries")));
        }
        let zip = ZipArchive::new(reader)?;
        let mut members: Vec<Member> = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            let is_garbled = str::from_utf8(entry.name_raw()).is_err();
            let name = with_slashes(&entry.name()?, is_garbled);
            let kind = if name.ends_with('/') {
                Kind::Folder
            } else if entry.is_symlink() {
                Kind::Link
            } else {
                Kind::File
            };
            // Without these parts, no path can leave the zip's own folder.
            let path = name.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
            let (bytes, checksum) = (entry.size(), entry.crc32());
            members.push(Member { path, kind, bytes, checksum, is_garbled, index });
        }
        members.sort_by(|left, right| (&left.path, left.kind).cmp(&(&right.path, right.kind)));
        let is_twice =
            |pair: &[Member]| pair[0].path == pair[1].path && pair[1].kind != Kind::Folder;
        if zip.has_duplicate_names() || members.windows(2).any(is_twice) {
            return Err(ReadError::because("it holds two files of the same name"));
        }
        Ok(Self { zip: zip.into(), members })
    }

    /// What lies directly in a folder. A zip need not list its folders, so some are made up.
    pub fn children(&self, folder: &Path) -> Vec<Member> {
        let depth = folder.components().count() + 1;
        let after = &self.members[self.members.partition_point(|member| member.path <= folder)..];
        let mut children: Vec<Member> = Vec::new();
        for member in after.iter().take_while(|member| member.path.starts_with(folder)) {
            let path: PathBuf = member.path.components().take(depth).collect();
            let kind = if path == member.path { member.kind } else { Kind::Folder };
            if children.last().is_none_or(|last| last.path != path || last.kind != kind) {
                let is_garbled = member.is_garbled && !path.as_os_str().is_ascii();
                children.push(Member { path, kind, is_garbled, ..*member });
            }
        }
        children
    }

    /// Whatever the zip holds, this ends at the size that it stated.
    pub fn extract(&self, member: &Member, target: &mut impl Write) -> Result<(), ReadError> {
        let mut zip = self.zip.borrow_mut();
        let entry = zip.by_index_data(member.index)?;
        if entry.encrypted() {
            return Err(ReadError::because("it is encrypted"));
        }
        let method = entry.compression();
        if !SUPPORTED_COMPRESSION_METHODS.contains(&method) {
            let cause =
                format!("it is packed with {method}, and only Deflate and Deflate64 are read");
            return Err(ReadError::because(cause));
        }
        // One more byte lets the reader reach the end, where it checks the sum.
        let mut reader = zip.by_index(member.index)?.take(member.bytes.saturating_add(1));
        if io::copy(&mut reader, target)? != member.bytes {
            return Err(ReadError::because("it is damaged: its size is not what the zip states"));
        }
        Ok(())
    }
}

/// A zip's own count cannot be trusted: bytes after its end may state another.
fn lists_too_many(reader: impl Read + Seek) -> Result<bool, ReadError> {
    let mut counter = EntryCounter { reader, entries: 0 };
    match ZipArchive::new(&mut counter).map(|zip| zip.len()) {
        _ if counter.is_far_over_the_limit() => Ok(true),
        entries => Ok(entries? > MOST_ENTRIES),
    }
}

/// Stops the zip reader before a huge index fills the memory. That reader asks for each
/// entry by itself, so they can be counted.
struct EntryCounter<R> {
    reader: R,
    entries: usize,
}

impl<R> EntryCounter<R> {
    /// A few entries are read twice, in the search for the index.
    fn is_far_over_the_limit(&self) -> bool {
        self.entries > MOST_ENTRIES + 1000
    }
}

impl<R: Read> Read for EntryCounter<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const START_OF_AN_ENTRY: &[u8] = b"PK\x01\x02";
        if self.is_far_over_the_limit() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let length = self.reader.read(buffer)?;
        self.entries += usize::from(buffer[..length].starts_with(START_OF_AN_ENTRY));
        Ok(length)
    }
}

impl<R: Seek> Seek for EntryCounter<R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.reader.seek(position)
    }
}

/// Some tools write backslashes. In an unknown code page, one may also be the second half of a letter.
fn with_slashes(name: &str, is_garbled: bool) -> String {
    let mut slashed = String::new();
    for character in name.chars() {
        let may_be_a_half = is_garbled && slashed.ends_with(|last: char| !last.is_ascii());
        slashed.push(if character == '\\' && !may_be_a_half { '/' } else { character });
    }
    slashed
}
