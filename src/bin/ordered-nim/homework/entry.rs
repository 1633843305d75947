//! A download as one tree, in which a zip is much like a folder.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::archive::{Archive, Kind, Member};
use super::contents::is_litter;
use super::flaw::{Flaw, Trouble};
use crate::escape::escape_name;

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
    /// In order of name, and without litter.
    pub entries: Vec<Entry>,
    pub is_a_repository: bool,
}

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

    fn spend(&mut self, packed_bytes: u64) -> Result<(), Flaw> {
        if self.zips == self.most_zips {
            return Err(Flaw::TooManyZips(self.most_zips));
        }
        if packed_bytes > MOST_PACKED_BYTES - self.packed_bytes {
            return Err(Flaw::TooManyBytes(MOST_PACKED_BYTES));
        }
        self.zips += 1;
        self.packed_bytes += packed_bytes;
        Ok(())
    }
}

impl Entry {
    /// The download itself. If it is a file, it is taken for a zip whatever its ending.
    pub fn top(download: &Path) -> Result<Self, Trouble> {
        let facts = download.metadata()?;
        if !facts.is_dir() && !facts.is_file() {
            return Err(Flaw::Unreadable("it is no ordinary file".to_owned()).into());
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

    pub fn is_a_zip(&self) -> bool {
        let is_the_top = self.path.as_os_str().is_empty();
        self.kind == Kind::File && (is_the_top || without_zip(&self.name) != self.name)
    }

    pub fn is_a_container(&self) -> bool {
        self.kind == Kind::Folder || self.is_a_zip()
    }

    pub fn is_garbled(&self) -> bool {
        matches!(&self.place, Place::Zip(_, member) if member.is_garbled)
    }

    /// How many levels below the top it lies.
    pub fn depth(&self) -> usize {
        self.path.components().count()
    }

    pub fn list(&self, budget: &mut ZipBudget) -> Result<Listing, Trouble> {
        let mut entries = match &self.place {
            _ if self.is_a_zip() => self.members(&Rc::new(self.open_zip(budget)?), Path::new("")),
            Place::Zip(archive, folder) => self.members(archive, &folder.path),
            Place::Disk(folder) => {
                let entries = fs::read_dir(folder)?.map(|entry| self.on_disk(&entry?));
                entries.collect::<io::Result<Vec<Self>>>()?
            }
        };
        let is_a_repository = entries.iter().any(|entry| entry.name == ".git");
        entries.retain(|entry| !is_litter(entry.name.as_ref()));
        entries.sort_by(|left, right| left.name.cmp(&right.name));
        Ok(Listing { entries, is_a_repository })
    }

    pub fn copy_to(&self, target: &mut File) -> Result<(), Trouble> {
        match &self.place {
            Place::Disk(path) => Ok(io::copy(&mut File::open(path)?, target).map(drop)?),
            Place::Zip(archive, member) => archive.extract(member, target),
        }
    }

    fn open_zip(&self, budget: &mut ZipBudget) -> Result<Archive, Trouble> {
        if let Place::Disk(path) = &self.place {
            budget.spend(0)?;
            return Archive::open(File::open(path)?);
        }
        budget.spend(self.bytes)?;
        let mut copy = tempfile::tempfile().map_err(Trouble::Machine)?;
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

pub fn without_zip(name: &str) -> &str {
    let split = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("zip"));
    split.map_or(name, |(stem, _)| stem)
}

fn text_of(name: &OsStr) -> String {
    name.to_str().map_or_else(|| escape_name(name), str::to_owned)
}
