//! What a Java file declares, and the other sources that it may use.

use std::fs;
use std::io;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use crate::judge::language::tokens::tokens;

/// Folders of links, through which javac sees the files beside the solution and its package tree.
pub const MIRRORS: [&str; 2] = ["ordered-nim-beside", "ordered-nim-tree"];

#[derive(Default)]
pub struct Declarations<'a> {
    /// As a path, such as `a/b` for `a.b`.
    pub package: PathBuf,
    pub public: Option<&'a str>,
    /// The outermost types.
    pub types: Vec<&'a str>,
}

impl<'a> Declarations<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut found = Self::default();
        let (mut depth, mut previous): (isize, &str) = (0, "");
        let (mut is_public, mut in_package) = (false, false);
        for token in tokens(text) {
            depth += isize::from(token == "{") - isize::from(token == "}");
            match token {
                _ if depth != 0 => continue,
                ";" | "}" => (is_public, in_package) = (false, false),
                "public" => is_public = true,
                "package" => in_package = true,
                _ if !is_name(token) => {}
                _ if in_package => found.package.push(token),
                _ if ["class", "interface", "enum", "record"].contains(&previous) => {
                    found.types.push(token);
                    found.public = found.public.or(is_public.then_some(token));
                }
                _ => {}
            }
            previous = token;
        }
        found
    }
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| !first.is_numeric())
        && word.chars().all(|sign| sign.is_alphanumeric() || "_$".contains(sign))
        && word.len() < 200
}

/// The top of the package tree, if `folder` is where its package should be, or else `folder`.
pub fn tree_of<'a>(folder: &'a Path, package: &Path) -> &'a Path {
    let top = folder.ancestors().nth(package.components().count());
    top.filter(|_| folder.ends_with(package)).unwrap_or(folder)
}

/// Links to the sources and folders in `real`, and counts the sources.
pub fn mirror(real: &Path, links: &Path) -> io::Result<usize> {
    fs::create_dir_all(links)?;
    let mut sources = 0;
    for entry in fs::read_dir(real).into_iter().flatten().flatten() {
        let is_source = entry.path().extension().is_some_and(|ending| ending == "java");
        // With that file in sight, javac would build a module.
        if (is_source || entry.path().is_dir()) && entry.file_name() != "module-info.java" {
            symlink(entry.path(), links.join(entry.file_name()))?;
            sources += usize::from(is_source);
        }
    }
    Ok(sources)
}
