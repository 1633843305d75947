//! Temporary folders that are removed whatever a solution or the user does.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::signals;
use crate::escape::escape_name;

/// No folder of a student could be taken for one of these.
const PREFIX: &str = "ordered-nim-scratch-";
const RANDOM_LETTERS: usize = 6;

/// Does `work` in a new folder. A signal that comes meanwhile takes effect after the clean-up.
pub fn with_scratch<T>(work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    signals::deferred(|| work(&Folder::within(&std::env::temp_dir())?.path))?
}

/// Makes each path that leads into a scratch folder start from there.
pub fn without_scratch(text: &str) -> String {
    let temporary = std::path::absolute(std::env::temp_dir()).unwrap_or_default();
    let mut text = text.to_owned();
    for folder in temporary.canonicalize().into_iter().chain([temporary]) {
        text = text.replace(&escape_name(folder.join(PREFIX)), PREFIX);
    }
    let mut pieces = text.split(PREFIX);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| match piece.split_once('/') {
        Some((letters, rest)) if letters.len() == RANDOM_LETTERS => text + rest,
        _ => text + PREFIX + piece,
    })
}

pub struct Folder {
    pub path: PathBuf,
}

impl Folder {
    pub fn within(parent: &Path) -> Result<Self> {
        let folder =
            tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS).tempdir_in(parent);
        let folder =
            folder.context("cannot make a scratch folder; set TMPDIR to a writable one")?;
        Ok(Self { path: folder.keep() })
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.path).is_ok() {
            return;
        }
        let mut folders = vec![self.path.clone()];
        while let Some(folder) = folders.pop() {
            // A link is not a folder here, so nothing outside is touched.
            if folder.symlink_metadata().is_ok_and(|found| found.is_dir()) {
                let _ = fs::set_permissions(&folder, Permissions::from_mode(0o700));
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                folders.extend(entries.map(|entry| entry.path()));
            }
        }
        let _ = fs::remove_dir_all(&self.path);
    }
}
