//! A folder of solutions: which files may be one, and which nobody wrote by hand.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::Solution;
use crate::escape::escape_name;

/// Folders of other people's code.
const PACKAGES: [&str; 4] = ["site-packages", "dist-packages", "node_modules", "vendor"];
/// Other folders that tools fill. So is any whose name starts with `cmake-build`.
const BUILDS: [&str; 7] = ["venv", "__pycache__", "build", "target", "dist", "out", "CMakeFiles"];
/// A folder with one of these is a virtual environment or a build, whatever it is called.
pub const MARKERS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];
/// Beside a marker, every folder but this one is a tool folder.
pub const OWN_CODE: &str = "src";
const SYSTEM_FILES: [&str; 4] = ["__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"];

#[derive(Default)]
pub struct SolutionFolder {
    /// In order of name.
    pub solutions: Vec<PathBuf>,
    /// The escaped names of all else that is not ignored.
    pub passed_over: Vec<String>,
}

impl SolutionFolder {
    /// What cannot be read counts as a solution, so that it gets its error and nothing goes missing.
    pub fn read(folder: &Path) -> Self {
        let name = |path: &Path| escape_name(path.strip_prefix(folder).unwrap_or(path));
        let mut found = Self::default();
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        let mut walk = walk.into_iter().filter_entry(|entry| !is_ignored(entry.file_name()));
        while let Some(entry) = walk.next() {
            match &entry {
                Ok(entry) if was_filled_by_a_tool(entry) => {
                    found.passed_over.push(name(entry.path()) + "/");
                    walk.skip_current_dir();
                }
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry)
                    if entry.file_type().is_file() && Solution::has_known_ending(entry.path()) =>
                {
                    found.solutions.push(entry.path().to_owned());
                }
                Ok(entry) => found.passed_over.push(name(entry.path())),
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => match error.path().unwrap_or(folder) {
                    path if path.is_dir() || Solution::has_known_ending(path) => {
                        found.solutions.push(path.to_owned());
                    }
                    path => found.passed_over.push(name(path)),
                },
            }
        }
        found
    }
}

fn was_filled_by_a_tool(entry: &DirEntry) -> bool {
    let is_marked = || MARKERS.iter().any(|name| entry.path().with_file_name(name).exists());
    let name = entry.file_name();
    entry.file_type().is_dir() && (is_a_tool_folder(name) || (name != OWN_CODE && is_marked()))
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

/// A folder that a tool filled, such as `venv` or `build`. No file in one is judged.
pub fn is_a_tool_folder(name: &OsStr) -> bool {
    is_for_packages(name)
        || BUILDS.iter().any(|folder| name == *folder)
        || name.as_encoded_bytes().starts_with(b"cmake-build")
}
