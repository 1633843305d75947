//! The files in a folder that may be solutions, and all the others.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::judge::Solution;

/// Folders of other people's code.
const PACKAGES: [&str; 4] = ["site-packages", "dist-packages", "node_modules", "vendor"];
/// Other folders that tools fill. So is any whose name starts with `cmake-build`.
const BUILDS: [&str; 7] = ["venv", "__pycache__", "build", "target", "dist", "out", "CMakeFiles"];
/// Beside one of these, every folder but `src` is part of a virtual environment or a build.
const MARKERS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];

const SYSTEM_FILES: [&str; 4] = ["__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"];

#[derive(Default)]
pub struct Contents {
    /// In order of name.
    pub solutions: Vec<PathBuf>,
    /// All else that is not ignored.
    pub others: Vec<Other>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Other {
    /// Relative to the folder.
    pub path: PathBuf,
    pub kind: OtherKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherKind {
    File,
    /// A folder that a tool filled.
    Library,
    /// It was not followed.
    Link,
}

/// Nobody hands these in on purpose.
pub fn is_ignored(name: &OsStr) -> bool {
    // A platform may write a full stop for a student's missing first name.
    let is_hidden = matches!(name.as_encoded_bytes(), [b'.', next, ..] if *next != b' ');
    is_hidden || SYSTEM_FILES.iter().any(|file| name == *file)
}

pub fn is_for_packages(name: &OsStr) -> bool {
    PACKAGES.iter().any(|folder| name == *folder)
}

/// Nothing in such a folder is run.
pub fn is_library(name: &OsStr) -> bool {
    is_for_packages(name)
        || BUILDS.iter().any(|folder| name == *folder)
        || name.as_encoded_bytes().starts_with(b"cmake-build")
}

impl Contents {
    /// What cannot be read counts as a solution, so that it gets its error and nothing goes missing.
    pub fn of(folder: &Path) -> Self {
        let other = |path: &Path, kind: OtherKind| Other {
            path: path.strip_prefix(folder).unwrap_or(path).to_owned(),
            kind,
        };
        let mut found = Self::default();
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        let mut walk = walk.into_iter().filter_entry(|entry| !is_ignored(entry.file_name()));
        while let Some(entry) = walk.next() {
            match &entry {
                Ok(entry) if is_a_library_folder(entry) => {
                    found.others.push(other(entry.path(), OtherKind::Library));
                    walk.skip_current_dir();
                }
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry)
                    if entry.file_type().is_file() && Solution::has_known_ending(entry.path()) =>
                {
                    found.solutions.push(entry.path().to_owned());
                }
                Ok(entry) => found.others.push(other(entry.path(), OtherKind::File)),
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => match error.path().unwrap_or(folder) {
                    path if path.is_dir() || Solution::has_known_ending(path) => {
                        found.solutions.push(path.to_owned());
                    }
                    path => found.others.push(other(path, OtherKind::Link)),
                },
            }
        }
        found
    }
}

fn is_a_library_folder(entry: &DirEntry) -> bool {
    let is_marked = || MARKERS.iter().any(|name| entry.path().with_file_name(name).exists());
    let name = entry.file_name();
    entry.file_type().is_dir() && (is_library(name) || (name != "src" && is_marked()))
}
