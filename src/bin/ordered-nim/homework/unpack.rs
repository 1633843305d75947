//! Copies one student's work to a scratch folder, within limits.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::archive::Kind;
use super::canvas::before_numbering;
use super::contents::{Contents, Other, OtherKind, is_library};
use super::entry::{Entry, ZipBudget};
use super::flaw::{Flaw, Problem, Trouble};
use super::label::{Label, Origin};
use super::roll::Student;
use crate::judge::Solution;

/// Each is for one student's work, unpacked and without its libraries.
const MOST_BYTES: u64 = 512 << 20;
const MOST_FILES: usize = 10_000;
const MOST_ZIPS: usize = 100;
const MOST_FOLDER_DEPTH: usize = 40;
const MOST_ZIP_DEPTH: usize = 4;
/// A garbled name can be longer than a file system allows.
const MOST_NAME_BYTES: usize = 240;

pub struct Unpacked {
    pub contents: Contents,
    pub problems: Vec<Problem>,
    pub has_garbled_names: bool,
}

/// An entry, where it goes, and how deep that is.
struct Placement {
    entry: Entry,
    path: PathBuf,
    folders: usize,
    zips: usize,
}

struct Unpacking<'a> {
    folder: &'a Path,
    budget: ZipBudget,
    bytes: u64,
    files: usize,
    left_out: Vec<Other>,
    problems: Vec<Problem>,
    has_garbled_names: bool,
}

/// `folder` must be empty. An error is the machine's.
pub fn unpack(student: &Student, folder: &Path) -> io::Result<Unpacked> {
    let mut unpacking = Unpacking {
        folder,
        budget: ZipBudget::new(MOST_ZIPS),
        bytes: 0,
        files: 0,
        left_out: Vec::new(),
        problems: Vec::new(),
        has_garbled_names: false,
    };
    for (number, parts) in submissions(student).into_iter().enumerate() {
        // Each keeps its own helpers.
        let place = if number == 0 { PathBuf::new() } else { format!("other-{number}").into() };
        for (entry, name) in own_names(&parts) {
            let is_all = entry.kind == Kind::Folder || entry.depth() == 0;
            let path = if is_all { place.clone() } else { place.join(short(&name)) };
            unpacking.add(Placement { entry: entry.clone(), path, folders: 0, zips: 0 })?;
        }
    }
    let Unpacking { left_out, problems, has_garbled_names, .. } = unpacking;
    let mut contents = Contents::of(folder);
    contents.others.extend(left_out);
    Ok(Unpacked { contents, problems, has_garbled_names })
}

/// The parts that were handed in together.
fn submissions(student: &Student) -> Vec<Vec<&(Label, Entry)>> {
    let mut submissions: BTreeMap<_, Vec<&(Label, Entry)>> = BTreeMap::new();
    for part @ (label, entry) in &student.parts {
        submissions.entry((entry.path.parent(), &label.submission)).or_default().push(part);
    }
    submissions.into_values().collect()
}

/// Imports still use the first name of a file that Canvas has numbered.
fn own_names<'a>(parts: &[&'a (Label, Entry)]) -> Vec<(&'a Entry, String)> {
    let mut taken: HashSet<String> =
        parts.iter().filter_map(|(label, _)| label.own_name.clone()).collect();
    let mut named: Vec<(&Entry, String)> = Vec::new();
    // Of several numbers, the highest is the latest.
    for (label, entry) in parts.iter().rev() {
        let Some(name) = &label.own_name else { continue };
        let is_canvas = matches!(label.origin, Origin::Canvas { .. });
        let first_name = before_numbering(name).filter(|first| is_canvas && !taken.contains(first));
        taken.extend(first_name.clone());
        named.push((entry, first_name.unwrap_or_else(|| name.clone())));
    }
    named.reverse();
    named
}

impl Unpacking<'_> {
    /// Adds a file, or all of a folder or a zip unless that is past a limit.
    fn add(&mut self, top: Placement) -> io::Result<()> {
        let path = top.path.clone();
        let files = match Trouble::sift(self.admit(top))? {
            Ok(files) => files,
            Err(flaw) => {
                self.problems.push(Problem { path, flaw });
                return Ok(());
            }
        };
        for file in files {
            if file.entry.is_a_zip() {
                self.add(file)?;
            } else if let Err(flaw) = Trouble::sift(self.write(&file))? {
                self.problems.push(Problem { path: file.path, flaw });
            }
        }
        Ok(())
    }

    /// The files in `top`, of which the zips are not opened yet, and so count for nothing.
    fn admit(&mut self, mut top: Placement) -> Result<Vec<Placement>, Trouble> {
        top.zips += usize::from(top.entry.is_a_zip());
        if top.zips > MOST_ZIP_DEPTH {
            return Err(Flaw::ZipsTooDeep(MOST_ZIP_DEPTH).into());
        }
        let mut waiting = if top.entry.is_a_container() { self.children(&top)? } else { vec![top] };
        let mut admitted: Vec<Placement> = Vec::new();
        let mut bytes = self.bytes;
        let mut files = self.files;
        while let Some(next) = waiting.pop() {
            match next.entry.kind {
                Kind::Link => self.left_out.push(Other { path: next.path, kind: OtherKind::Link }),
                Kind::Folder if is_library(next.entry.name.as_ref()) => {
                    let kind = self.kind_of_library(&next.entry)?;
                    self.left_out.push(Other { path: next.path, kind });
                }
                Kind::Folder if next.folders > MOST_FOLDER_DEPTH => {
                    return Err(Flaw::FoldersTooDeep(MOST_FOLDER_DEPTH).into());
                }
                Kind::Folder => waiting.extend(self.children(&next)?),
                Kind::File if next.entry.is_a_zip() => admitted.push(next),
                Kind::File => {
                    bytes = bytes.saturating_add(next.entry.bytes);
                    files += 1;
                    admitted.push(next);
                }
            }
            if bytes > MOST_BYTES {
                return Err(Flaw::TooManyBytes(MOST_BYTES).into());
            }
            if files > MOST_FILES {
                return Err(Flaw::TooManyFiles(MOST_FILES).into());
            }
        }
        self.bytes = bytes;
        self.files = files;
        Ok(admitted)
    }

    fn kind_of_library(&mut self, folder: &Entry) -> Result<OtherKind, Trouble> {
        let entries = folder.list(&mut self.budget)?.entries;
        let has_sources = entries.iter().any(|entry| Solution::has_known_ending(&entry.path));
        Ok(if has_sources { OtherKind::LibraryWithSources } else { OtherKind::Library })
    }

    /// The first comes last, to be popped first.
    fn children(&mut self, parent: &Placement) -> Result<Vec<Placement>, Trouble> {
        let entries = parent.entry.list(&mut self.budget)?.entries;
        self.has_garbled_names |= entries.iter().any(Entry::is_garbled);
        let child = |entry: Entry| Placement {
            path: parent.path.join(short(&entry.name)),
            folders: parent.folders + usize::from(entry.kind == Kind::Folder),
            zips: parent.zips,
            entry,
        };
        Ok(entries.into_iter().rev().map(child).collect())
    }

    fn write(&self, file: &Placement) -> Result<(), Trouble> {
        let mut target = self.folder.join(&file.path);
        fs::create_dir_all(target.with_file_name(""))?;
        while target.exists() {
            let name = target.file_name().unwrap_or_default().to_string_lossy();
            target = target.with_file_name(format!("other-{name}"));
        }
        let copied = file.entry.copy_to(&mut File::create_new(&target)?);
        if copied.is_err() {
            fs::remove_file(&target)?;
        }
        copied
    }
}

/// Keeps the end, and so the ending. A name that could mean another folder gets a mark in front.
fn short(name: &str) -> String {
    let mut ends = name.char_indices().map(|(at, _)| &name[at..]);
    let end = ends.find(|end| end.len() <= MOST_NAME_BYTES).unwrap_or_default();
    if end.is_empty() || end.starts_with('.') { format!("_{end}") } else { end.to_owned() }
}
