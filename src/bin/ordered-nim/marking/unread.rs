//! How much it matters that a file was not judged.

use std::ffi::OsStr;

use crate::homework::{Other, OtherKind};
use crate::judge::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// It comes with any project.
    Furniture,
    /// It is the student's, and goes with the code rather than in its place, as an essay does.
    Companion,
    /// A notebook, an archive, a text, a link, or anything unknown.
    MayHoldWork,
}

/// In lower case, and whatever their endings.
const FURNITURE_NAMES: [&str; 11] = [
    "readme",
    "license",
    "licence",
    "task",
    "makefile",
    "cmakelists",
    "requirements",
    "gradlew",
    "mvnw",
    "pyvenv",
    "cachedir",
];
const FURNITURE_ENDINGS: [&str; 18] = [
    "xml",
    "json",
    "toml",
    "yml",
    "yaml",
    "cfg",
    "ini",
    "lock",
    "gradle",
    "properties",
    "iml",
    "sln",
    "vcxproj",
    "cbp",
    "bluej",
    "ctxt",
    "mod",
    "sum",
];
const COMPANION_ENDINGS: [&str; 23] = [
    "pdf", "doc", "docx", "odt", "pptx", "xlsx", "csv", "png", "jpg", "jpeg", "gif", "heic", "svg",
    "class", "o", "obj", "exe", "pyc", "out", "in", "ans", "log", "sh",
];

pub fn weight(other: &Other) -> Weight {
    let lower = |part: Option<&OsStr>| part.unwrap_or_default().to_ascii_lowercase();
    let stem = lower(other.path.file_stem());
    let ending = lower(other.path.extension());
    let is_among = |part: &OsStr, words: &[&str]| words.iter().any(|word| part == *word);
    let is_plain_text = is_among(&ending, &["", "md", "txt", "tag", "cfg", "bat", "cmd"]);
    match other.kind {
        OtherKind::EmptyFile => Weight::Furniture,
        OtherKind::Library => Weight::Companion,
        OtherKind::Link | OtherKind::LibraryWithSources => Weight::MayHoldWork,
        OtherKind::File if is_plain_text && is_among(&stem, &FURNITURE_NAMES) => Weight::Furniture,
        OtherKind::File if is_among(&ending, &FURNITURE_ENDINGS) => Weight::Furniture,
        OtherKind::File if is_among(&ending, &COMPANION_ENDINGS) => Weight::Companion,
        OtherKind::File if Solution::is_header(&other.path) => Weight::Companion,
        OtherKind::File => Weight::MayHoldWork,
    }
}
