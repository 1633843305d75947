//! Looks for a solution in a folder that a tool filled, such as `out` or `venv`.

use std::path::{Path, PathBuf};

use super::{Content, FileToCopy, Item, WorkFile};
use crate::judge::Solution;
use crate::judge::folder::is_for_packages;
use crate::mark::download::{Entry, Kind, ReadError};

/// No solution is larger, and most of what a build makes is.
const MOST_FILE_BYTES: u64 = 256 << 10;
const MOST_BYTES: u64 = 512 << 20;

/// The folder, which is called `path` in the work, and each file in it that could hold a solution.
pub fn search(
    folder: &Item,
    path: &Path,
    to_copy: &mut Vec<FileToCopy>,
) -> Result<Vec<WorkFile>, ReadError> {
    let mut found = vec![WorkFile { path: path.to_owned(), content: Content::ToolFolder }];
    let mut waiting: Vec<(&Item, PathBuf)> = vec![(folder, path.to_owned())];
    let mut bytes_read = 0;
    while let Some((Item { entry, children, .. }, path)) = waiting.pop() {
        let is_in_a_package = path.iter().any(is_for_packages);
        let is_passed_over = is_in_a_package && !Solution::has_known_ending(&path);
        let content = match entry.kind {
            Kind::Folder => match children {
                Ok(children) => {
                    waiting
                        .extend(children.iter().map(|child| (child, path.join(&child.entry.name))));
                    None
                }
                Err(_) => Some(Content::Unread),
            },
            Kind::File if is_passed_over => None,
            Kind::File if entry.is_a_zip() => Some(Content::Unread),
            Kind::File if entry.bytes <= MOST_FILE_BYTES => {
                bytes_read += entry.bytes;
                code_in(entry, is_in_a_package)?
            }
            Kind::File | Kind::Link => None,
        };
        if matches!(content, Some(Content::Code { .. })) {
            to_copy.push(FileToCopy { path: path.clone(), entry: entry.clone() });
        }
        found.extend(content.map(|content| WorkFile { path, content }));
        if bytes_read > MOST_BYTES {
            found[0].content = Content::Unread;
            break;
        }
    }
    Ok(found)
}

fn code_in(file: &Entry, is_in_a_package: bool) -> Result<Option<Content>, ReadError> {
    let mut bytes: Vec<u8> = Vec::new();
    if ReadError::split(file.copy_to(&mut bytes))?.is_err() {
        return Ok(Some(Content::Unread));
    }
    // Other people's code has its own Alice and Bob.
    if is_in_a_package && memchr::memmem::find(&bytes, b"OrderedNim").is_none() {
        return Ok(None);
    }
    Ok(Some(Content::of(&bytes)).filter(|content| matches!(content, Content::Code { .. })))
}
