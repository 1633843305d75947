//! Copies one student's work to a scratch folder, within limits.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::archive::Kind;
use super::class_list::Student;
use super::contents::is_library;
use super::entry::{Entry, ZipBudget};
use super::error::{DownloadError, ReadError, SkippedPart};
use super::files::{self, Content, WorkFile};
use super::label::Origin;
use super::library;

/// Each is for one student's work, unpacked and without its libraries.
const MOST_BYTES: u64 = 512 << 20;
const MOST_FILES: usize = 10_000;
pub const MOST_ZIPS: usize = 100;
const MOST_FOLDER_DEPTH: usize = 40;
const MOST_ZIP_DEPTH: usize = 4;
/// A garbled name can be longer than a file system allows.
const MOST_NAME_BYTES: usize = 240;

pub struct Unpacked {
    /// The files to judge, in order of path.
    pub sources: Vec<WorkFile>,
    /// All other files, in order of path.
    pub others: Vec<WorkFile>,
    pub skipped: Vec<SkippedPart>,
    /// Where each file or folder of the download was put.
    pub origins: Vec<(PathBuf, Origin)>,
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
    left_out: Vec<WorkFile>,
    skipped: Vec<SkippedPart>,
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
        skipped: Vec::new(),
        has_garbled_names: false,
    };
    let mut origins: Vec<(PathBuf, Origin)> = Vec::new();
    for (number, uploads) in student.submissions().into_iter().enumerate() {
        // Each keeps its own helpers.
        let place = if number == 0 { PathBuf::new() } else { format!("other-{number}").into() };
        for upload in uploads {
            let path =
                if upload.is_a_wrapper() { place.clone() } else { place.join(short(&upload.name)) };
            origins.push((path.clone(), upload.origin.clone()));
            unpacking.add(Placement { entry: upload.entry.clone(), path, folders: 0, zips: 0 })?;
        }
    }
    let Unpacking { left_out, skipped, has_garbled_names, .. } = unpacking;
    let (sources, mut others) = files::sources_and_others(folder)?;
    others.extend(left_out);
    others.sort_by(|left, right| left.path.cmp(&right.path));
    Ok(Unpacked { sources, others, skipped, origins, has_garbled_names })
}

impl Unpacking<'_> {
    /// Adds a file, or all of a folder or a zip unless that is past a limit.
    fn add(&mut self, top: Placement) -> io::Result<()> {
        let path = top.path.clone();
        let files = match ReadError::split(self.admit(top))? {
            Ok(files) => files,
            Err(error) => {
                self.skipped.push(SkippedPart { path, error });
                return Ok(());
            }
        };
        for file in files {
            if file.entry.is_a_zip() {
                self.add(file)?;
            } else if let Err(error) = ReadError::split(self.write(&file))? {
                self.skipped.push(SkippedPart { path: file.path, error });
            }
        }
        Ok(())
    }

    /// The files in `top`, of which the zips are not opened yet, and so count for nothing.
    fn admit(&mut self, mut top: Placement) -> Result<Vec<Placement>, ReadError> {
        top.zips += usize::from(top.entry.is_a_zip());
        if top.zips > MOST_ZIP_DEPTH {
            return Err(DownloadError::ZipsTooDeep(MOST_ZIP_DEPTH).into());
        }
        let mut waiting = if top.entry.is_a_container() { self.children(&top)? } else { vec![top] };
        let mut admitted: Vec<Placement> = Vec::new();
        let mut bytes = self.bytes;
        let mut files = self.files;
        while let Some(next) = waiting.pop() {
            match next.entry.kind {
                Kind::Link => {
                    self.left_out.push(WorkFile { path: next.path, content: Content::Link })
                }
                Kind::Folder if is_library(next.entry.name.as_ref()) => {
                    self.left_out.extend(library::search(&next.entry, &next.path)?);
                }
                Kind::Folder if next.folders > MOST_FOLDER_DEPTH => {
                    return Err(DownloadError::FoldersTooDeep(MOST_FOLDER_DEPTH).into());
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
                return Err(DownloadError::TooManyBytes(MOST_BYTES).into());
            }
            if files > MOST_FILES {
                return Err(DownloadError::TooManyFiles(MOST_FILES).into());
            }
        }
        self.bytes = bytes;
        self.files = files;
        Ok(admitted)
    }

    /// The first comes last, to be popped first.
    fn children(&mut self, parent: &Placement) -> Result<Vec<Placement>, ReadError> {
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

    fn write(&self, file: &Placement) -> Result<(), ReadError> {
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
