//! Temporary folders that are removed whatever a solution or the user does.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::signals;

pub const SCRATCH_PREFIX: &str = "ordered-nim-scratch-";

/// Does `work` in a new folder. A signal that comes meanwhile takes effect after the clean-up.
pub fn with_scratch<T>(work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    signals::deferred(|| work(&Folder::within(&std::env::temp_dir())?.path))?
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
}

impl Drop for Folder {
    fn drop(&mut self) {
        // A solution may have made folders read-only. This follows no link out of them.
        if fs::remove_dir_all(&self.path).is_err() {
            let _ = Command::new("chmod").args(["-R", "u+rwX"]).arg(&self.path).output();
            let _ = fs::remove_dir_all(&self.path);
        }
    }
}
