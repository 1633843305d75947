//! A download as one tree, in which a zip is much like a folder.

mod archive;
mod error;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::escape::escape_name;
use crate::hash;
use crate::judge::folder::is_ignored;
pub use archive::Kind;
use archive::{Archive, Member};
pub use error::ReadError;

#[derive(Clone)]
pub struct Entry {
    /// From the top of the download, through any zips.
    pub path: PathBuf,
    /// Bytes that are not UTF-8 are spelled out, so names that differ still do.
    pub name: String,
    pub kind: Kind,
    pub bytes: u64,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk(PathBuf),
    Zip(Rc<Archive>, Member),
}

/// What lies directly in a folder or a zip.
#[derive(Default)]
pub struct Listing {
    /// In order of name, and without what is ignored.
    pub entries: Vec<Entry>,
    pub is_a_repository: bool,
}

/// Nothing that lies deeper in a download is looked into.
const MOST_DEPTH: usize = 60;

/// Bounds the work of opening zips, which may hold ever more of them.
pub struct ZipBudget {
    most_zips: usize,
    zips: usize,
    /// Of zips that had to be taken out of others.
    packed_bytes: u64,
}

const MOST_PACKED_BYTES: u64 = 8 << 30;

impl ZipBudget {
    pub fn new(most_zips: usize) -> Self {
        Self { most_zips, zips: 0, packed_bytes: 0 }
    }

    fn spend(&mut self, packed_bytes: u64) -> Result<(), ReadError> {
        if self.zips == self.most_zips {
            return Err(ReadError::because(format!("there are over {} zips", self.most_zips)));
        }
        if packed_bytes > MOST_PACKED_BYTES - self.packed_bytes {
            return Err(ReadError::because(format!(
                "it holds over {} GB",
                MOST_PACKED_BYTES >> 30
            )));
        }
        self.zips += 1;
        self.packed_bytes += packed_bytes;
        Ok(())
    }
}

impl Entry {
    /// The download itself. If it is a file, it is taken for a zip whatever its ending.
    pub fn top(download: &Path) -> Result<Self, ReadError> {
        let facts = download.metadata()?;
        if !facts.is_dir() && !facts.is_file() {
            return Err(ReadError::because("it is no ordinary file"));
        }
        let named =
            if download.file_name().is_some() { download } else { &download.canonicalize()? };
        Ok(Self {
            path: PathBuf::new(),
            name: text_of(named.file_name().unwrap_or_default()),
            kind: if facts.is_dir() { Kind::Folder } else { Kind::File },
            bytes: facts.len(),
            place: Place::Disk(download.to_owned()),
        })
    }

    pub fn is_a_file(&self) -> bool {
        self.kind == Kind::File
    }

    pub fn is_a_folder(&self) -> bool {
        self.kind == Kind::Folder
    }

    pub fn is_a_zip(&self) -> bool {
        let is_the_top = self.path.as_os_str().is_empty();
        self.is_a_file() && (is_the_top || is_a_zip(&self.name))
    }

    pub fn is_a_container(&self) -> bool {
        self.is_a_folder() || self.is_a_zip()
    }

    pub fn is_garbled(&self) -> bool {
        matches!(&self.place, Place::Zip(_, member) if member.is_garbled)
    }

    /// How many levels below the top it lies.
    pub fn depth(&self) -> usize {
        self.path.components().count()
    }

    pub fn list(&self, budget: &mut ZipBudget) -> Result<Listing, ReadError> {
        if self.depth() >= MOST_DEPTH {
            return Err(ReadError::because(format!("its folders are over {MOST_DEPTH} deep")));
        }
        let mut entries = match &self.place {
            _ if self.is_a_zip() => self.members(&Rc::new(self.open_zip(budget)?), Path::new("")),
            Place::Zip(archive, folder) => self.members(archive, &folder.path),
            Place::Disk(folder) => {
                let entries = fs::read_dir(folder)?.map(|entry| self.on_disk(&entry?));
                entries.collect::<io::Result<Vec<Self>>>()?
            }
        };
        let is_a_repository = entries.iter().any(|entry| entry.name == ".git");
        entries.retain(|entry| !is_ignored(entry.name.as_ref()));
        entries.sort_by(|left, right| left.name.cmp(&right.name));
        Ok(Listing { entries, is_a_repository })
    }

    /// `None` if it is no folder or zip that can be read. An error is the machine's.
    pub fn inside(&self, budget: &mut ZipBudget) -> io::Result<Option<Listing>> {
        if !self.is_a_container() {
            return Ok(None);
        }
        Ok(ReadError::split(self.list(budget))?.ok())
    }

    pub fn copy_to(&self, target: &mut impl Write) -> Result<(), ReadError> {
        match &self.place {
            Place::Disk(path) => Ok(io::copy(&mut File::open(path)?, target).map(drop)?),
            Place::Zip(archive, member) => archive.extract(member, target),
        }
    }

    /// The CRC-32 of a file. A zip states it, so nothing has to be unpacked.
    pub fn checksum(&self) -> Result<u32, ReadError> {
        match &self.place {
            Place::Disk(path) => Ok(hash::checksum(path)?),
            Place::Zip(_, member) => Ok(member.checksum),
        }
    }

    fn open_zip(&self, budget: &mut ZipBudget) -> Result<Archive, ReadError> {
        if let Place::Disk(path) = &self.place {
            budget.spend(0)?;
            return Archive::open(File::open(path)?);
        }
        budget.spend(self.bytes)?;
        let mut copy = tempfile::tempfile().map_err(ReadError::Machine)?;
        self.copy_to(&mut copy)?;
        Archive::open(copy)
    }

    fn members(&self, archive: &Rc<Archive>, folder: &Path) -> Vec<Self> {
        let entry = |member: Member| {
            let name = text_of(member.path.file_name().unwrap_or_default());
            self.child(name, member.kind, member.bytes, Place::Zip(archive.clone(), member))
        };
        archive.children(folder).into_iter().map(entry).collect()
    }

    fn on_disk(&self, found: &fs::DirEntry) -> io::Result<Self> {
        let facts = found.metadata()?;
        let kind = if facts.is_dir() {
            Kind::Folder
        } else if facts.is_file() {
            Kind::File
        } else {
            Kind::Link
        };
        Ok(self.child(text_of(&found.file_name()), kind, facts.len(), Place::Disk(found.path())))
    }

    fn child(&self, name: String, kind: Kind, bytes: u64, place: Place) -> Self {
        Self { path: self.path.join(&name), name, kind, bytes, place }
    }
}

fn text_of(name: &OsStr) -> String {
    name.to_str().map_or_else(|| escape_name(name), str::to_owned)
}

pub fn without_zip(name: &str) -> &str {
    let split = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("zip"));
    split.map_or(name, |(stem, _)| stem)
}

pub fn is_a_zip(name: &str) -> bool {
    without_zip(name) != name
}
