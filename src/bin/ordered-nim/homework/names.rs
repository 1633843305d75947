//! What the name of a file or folder says about it.

use std::ffi::OsStr;
use std::path::Path;

use crate::judge::Solution;

/// Folders of other people's code.
const PACKAGES: [&str; 4] = ["site-packages", "dist-packages", "node_modules", "vendor"];
/// Other folders that tools fill. So is any whose name starts with `cmake-build`.
const BUILDS: [&str; 7] = ["venv", "__pycache__", "build", "target", "dist", "out", "CMakeFiles"];
/// A folder with one of these is a virtual environment or a build, whatever it is called.
pub const MARKERS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];
const SYSTEM_FILES: [&str; 4] = ["__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"];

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

/// Beside a marker, every other folder is a tool folder.
pub fn is_for_own_code(name: &OsStr) -> bool {
    name == "src"
}

pub fn without_zip(name: &str) -> &str {
    let split = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("zip"));
    split.map_or(name, |(stem, _)| stem)
}

pub fn is_a_zip(name: &str) -> bool {
    without_zip(name) != name
}

pub fn is_source_or_zip(name: &str) -> bool {
    Solution::has_known_ending(Path::new(name)) || is_a_zip(name)
}
