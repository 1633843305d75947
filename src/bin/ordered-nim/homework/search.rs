//! The files in a folder that may be solutions.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::escape::escape_name;
use crate::judge::Solution;

/// Folders that tools fill. So is any whose name starts with `cmake-build`.
const LIBRARIES: [&str; 11] = [
    "venv",
    "site-packages",
    "dist-packages",
    "__pycache__",
    "node_modules",
    "vendor",
    "build",
    "target",
    "dist",
    "out",
    "CMakeFiles",
];
/// Beside one of these, every folder is part of a virtual environment or a build.
const MARKERS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];

#[derive(Default)]
pub struct Contents {
    /// In order of name.
    pub solutions: Vec<PathBuf>,
    /// All else that is not hidden, escaped and relative to the folder.
    pub passed_over: Vec<String>,
}

/// Nobody hands these in on purpose.
pub fn is_hidden(name: &OsStr) -> bool {
    // A platform may write a full stop for a student's missing first name.
    matches!(name.as_encoded_bytes(), [b'.', next, ..] if *next != b' ')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|litter| name == *litter)
}

pub fn is_library(name: &OsStr) -> bool {
    LIBRARIES.iter().any(|library| name == *library)
        || name.as_encoded_bytes().starts_with(b"cmake-build")
}

/// What cannot be read counts as a solution, so that it gets its error and nothing goes missing.
pub fn search(folder: &Path) -> Contents {
    let shown = |path: &Path| escape_name(path.strip_prefix(folder).unwrap_or(path));
    let mut libraries: Vec<String> = Vec::new();
    let is_own = |entry: &DirEntry| {
        let is_marked = || MARKERS.iter().any(|name| entry.path().with_file_name(name).exists());
        let hidden = is_hidden(entry.file_name());
        if !hidden && entry.file_type().is_dir() && (is_library(entry.file_name()) || is_marked()) {
            libraries.push(shown(entry.path()) + "/");
            return false;
        }
        !hidden
    };
    let mut found = Contents::default();
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    for entry in entries.into_iter().filter_entry(is_own) {
        let (path, may_be_read) = match &entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => (entry.path(), entry.file_type().is_file()),
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => (error.path().unwrap_or(folder), true),
        };
        if path.is_dir() || (may_be_read && Solution::has_known_ending(path)) {
            found.solutions.push(path.to_owned());
        } else {
            found.passed_over.push(shown(path));
        }
    }
    found.passed_over.extend(libraries);
    found
}
