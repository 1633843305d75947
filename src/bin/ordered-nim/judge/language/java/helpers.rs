//! The other sources that a Java file uses. They are read just as it is, and javac gets copies.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::declarations::is_name;
use crate::judge::language::source::tokens::tokens;
use crate::judge::language::source::{SourceText, editor};

/// The folder that holds the copies, each in its package.
pub const COPIES: &str = "ordered-nim-helpers";
/// No package has more parts.
const MOST_PARTS: usize = 20;

/// Where a solution's helpers may lie.
pub struct Places {
    folder: PathBuf,
    package: PathBuf,
    /// The top of the package tree if `folder` is where its package should be, or else `folder`.
    tree: PathBuf,
}

pub struct Helper {
    pub own: PathBuf,
    /// Relative to the scratch folder.
    pub copy: PathBuf,
}

impl Places {
    pub fn new(folder: PathBuf, package: PathBuf) -> Self {
        let top = folder.ancestors().nth(package.components().count());
        let tree = top.filter(|_| folder.ends_with(&package)).unwrap_or(&folder).to_owned();
        Self { folder, package, tree }
    }

    pub fn find(&self, package: &Path, file: &str) -> Option<PathBuf> {
        let folder = self.folder_of(package);
        [folder.join(file), folder.join(format!("{file}.txt"))]
            .into_iter()
            .find(|path| path.is_file())
    }

    fn folder_of(&self, package: &Path) -> PathBuf {
        if package == self.package { self.folder.clone() } else { self.tree.join(package) }
    }

    /// Copies each file that `text` names, and each that those name. `file` is the solution's own.
    pub fn copy_helpers(&self, text: &str, file: &str, scratch: &Path) -> io::Result<Vec<Helper>> {
        let mut helpers: Vec<Helper> = Vec::new();
        let mut seen = BTreeSet::from_iter(self.find(&self.package, file));
        let mut waiting = self.named_in(text, &self.package);
        while let Some((package, own)) = waiting.pop() {
            let is_new = seen.insert(own.clone());
            let Some(Ok(source)) = is_new.then(|| SourceText::read(&own)) else { continue };
            let text = editor::strip_blocks(&source.text, "//");
            let folder = Path::new(COPIES).join(&package);
            let name = own.file_name().unwrap_or_default().to_string_lossy();
            let copy = folder.join(name.trim_end_matches(".txt"));
            fs::create_dir_all(scratch.join(folder))?;
            fs::write(scratch.join(&copy), &text)?;
            waiting.extend(self.named_in(&text, &package));
            helpers.push(Helper { own, copy });
        }
        Ok(helpers)
    }

    /// The package and path of each file that a name in `text` could mean.
    fn named_in(&self, text: &str, own_package: &Path) -> Vec<(PathBuf, PathBuf)> {
        let mut names: BTreeSet<&str> = BTreeSet::new();
        let mut packages = BTreeSet::from([own_package.to_owned()]);
        let mut dotted: Vec<&str> = Vec::new();
        let mut previous = "";
        for token in tokens(text) {
            if is_name(token) {
                if previous != "." {
                    dotted.clear();
                }
                dotted.push(token);
                names.insert(token);
            } else if token == "." && (1..=MOST_PARTS).contains(&dotted.len()) {
                packages.insert(dotted.iter().collect());
            }
            previous = token;
        }
        packages.retain(|package| self.folder_of(package).is_dir());
        let in_package = |package: &PathBuf| -> Vec<(PathBuf, PathBuf)> {
            let files = names.iter().filter_map(|name| self.find(package, &format!("{name}.java")));
            files.map(|file| (package.clone(), file)).collect()
        };
        packages.iter().flat_map(in_package).collect()
    }
}
