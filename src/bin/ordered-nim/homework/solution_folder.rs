//! A folder that is given to `judge`: the files that may be solutions, and all the others.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::names::{MARKERS, is_a_tool_folder, is_for_own_code, is_ignored};
use super::submission::{Content, WorkFile};
use crate::judge::Solution;

#[derive(Default)]
pub struct SolutionFolder {
    /// In order of name.
    pub solutions: Vec<PathBuf>,
    /// All else that is not ignored.
    pub others: Vec<WorkFile>,
}

impl SolutionFolder {
    /// What cannot be read counts as a solution, so that it gets its error and nothing goes missing.
    pub fn read(folder: &Path) -> Self {
        let other = |path: &Path, content: Content| WorkFile {
            path: path.strip_prefix(folder).unwrap_or(path).to_owned(),
            content,
        };
        let mut found = Self::default();
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        let mut walk = walk.into_iter().filter_entry(|entry| !is_ignored(entry.file_name()));
        while let Some(entry) = walk.next() {
            match &entry {
                Ok(entry) if was_filled_by_a_tool(entry) => {
                    found.others.push(other(entry.path(), Content::ToolFolder));
                    walk.skip_current_dir();
                }
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry)
                    if entry.file_type().is_file() && Solution::has_known_ending(entry.path()) =>
                {
                    found.solutions.push(entry.path().to_owned());
                }
                Ok(entry) => found.others.push(other(entry.path(), Content::Unread)),
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => match error.path().unwrap_or(folder) {
                    path if path.is_dir() || Solution::has_known_ending(path) => {
                        found.solutions.push(path.to_owned());
                    }
                    path => found.others.push(other(path, Content::Link)),
                },
            }
        }
        found
    }
}

fn was_filled_by_a_tool(entry: &DirEntry) -> bool {
    let is_marked = || MARKERS.iter().any(|name| entry.path().with_file_name(name).exists());
    let name = entry.file_name();
    entry.file_type().is_dir()
        && (is_a_tool_folder(name) || (!is_for_own_code(name) && is_marked()))
}
