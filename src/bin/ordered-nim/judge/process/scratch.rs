//! Temporary folders that are removed whatever a solution or the user does.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::signals;
use crate::escape::escape_name;

pub const SCRATCH_PREFIX: &str = "ordered-nim-scratch-";
/// Enough for a build, or for a file of the largest size from each of several runs.
const NEEDED_BYTES: u64 = 64 << 20;

/// Does `work` in a new folder. A signal that comes meanwhile takes effect after the clean-up.
pub fn with_scratch<T>(work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    signals::deferred(|| work(&Folder::within(&std::env::temp_dir())?.path))?
}

/// With too little space, the disk may be to blame for a failure, so that earns no verdict.
pub fn ensure_free_space(folder: &Path) -> Result<()> {
    let full = || {
        format!(
            "the scratch folder {} has less than {} MB free, which may be why a solution failed\n\
             help: make room there, or set TMPDIR to another folder",
            escape_name(std::env::temp_dir()),
            NEEDED_BYTES >> 20
        )
    };
    ensure!(free_bytes(folder).is_none_or(|free| free >= NEEDED_BYTES), full());
    // A quota, or a disk that has no space for one more name, shows only in a write.
    tempfile::tempfile_in(folder)
        .and_then(|mut file| file.write_all(&[0; 64 << 10]))
        .with_context(full)
}

pub fn free_bytes(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

pub struct Folder {
    pub path: PathBuf,
}

impl Folder {
    pub fn within(parent: &Path) -> Result<Self> {
        let folder = TempDir::with_prefix_in(SCRATCH_PREFIX, parent)
            .context("cannot make a scratch folder; set TMPDIR to a writable one")?;
        Ok(Self { path: folder.keep() })
    }

    pub fn holds_a_file_of(&self, bytes: u64) -> bool {
        let entries = WalkDir::new(&self.path).into_iter().flatten();
        entries.filter_map(|entry| entry.metadata().ok()).any(|facts| facts.len() >= bytes)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Unlike `remove_dir_all`, this does not recurse, so no depth can overflow the stack.
        let walk = WalkDir::new(&self.path).follow_root_links(false).contents_first(true);
        for entry in walk.into_iter().flatten() {
            let is_a_folder = entry.file_type().is_dir();
            let _ = if is_a_folder {
                fs::remove_dir(entry.path())
            } else {
                fs::remove_file(entry.path())
            };
        }
        // What is left is locked, or too deep for a path. These follow no link out of it.
        if self.path.exists() {
            let _ = Command::new("chmod").args(["-R", "u+rwX"]).arg(&self.path).output();
            let _ = Command::new("rm").arg("-rf").arg(&self.path).output();
        }
    }
}
