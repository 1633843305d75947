//! Copies one student's work to a scratch folder, within limits.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};

use super::search::is_library;
use super::store::{Item, Kind, Store};
use crate::escape::escape_name;

/// Each is for one student's work, unpacked and without its libraries.
const MOST_BYTES: u64 = 512 << 20;
const MOST_FILES: usize = 10_000;
const MOST_FOLDER_DEPTH: usize = 40;
const MOST_ZIP_DEPTH: usize = 4;

pub struct Unpacking<'a> {
    folder: &'a Path,
    bytes: u64,
    files: usize,
    pub passed_over: Vec<String>,
    pub problems: Vec<String>,
}

impl<'a> Unpacking<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, bytes: 0, files: 0, passed_over: Vec::new(), problems: Vec::new() }
    }

    /// Adds what a folder of the download holds, or a file under its own name.
    pub fn add(&mut self, download: &mut Store, entry: &Path, own_name: &OsStr) {
        let place =
            |inner: &Path| if inner == Path::new("") { own_name.into() } else { inner.to_owned() };
        if let Err(error) = self.copy(download, entry, &place, 0) {
            self.problems
                .push(format!("cannot read the submission: {}", escape_name(error.to_string())));
        }
    }

    /// `place` turns a path under `top` into one in the scratch folder.
    fn copy(
        &mut self,
        store: &mut Store,
        top: &Path,
        place: &dyn Fn(&Path) -> PathBuf,
        zips: usize,
    ) -> Result<()> {
        // All is checked first, so that nothing is judged of what is refused.
        for (item, path) in self.admit(store, top, place)? {
            let mut target = self.folder.join(&path);
            fs::create_dir_all(target.with_file_name(""))?;
            while target.exists() {
                target.set_file_name(format!(
                    "other-{}",
                    escape_name(target.file_name().unwrap_or_default())
                ));
            }
            let copied = io::copy(&mut store.read(&item)?, &mut File::create_new(&target)?);
            if !copied.as_ref().is_ok_and(|&bytes| bytes == item.bytes) {
                fs::remove_file(&target)?;
                anyhow::bail!("{} is damaged", path.display());
            }
            if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
                && let Err(error) = self.unzip(&target, zips + 1)
            {
                let _ = fs::remove_dir_all(&target);
                self.problems
                    .push(escape_name(format!("cannot unpack {}: {error}", path.display())));
            }
        }
        Ok(())
    }

    /// A folder of the same name takes the zip's place.
    fn unzip(&mut self, zip: &Path, zips: usize) -> Result<()> {
        let opened = Store::open(zip);
        fs::remove_file(zip)?;
        ensure!(zips <= MOST_ZIP_DEPTH, "over {MOST_ZIP_DEPTH} zips lie inside one another");
        let folder = zip.strip_prefix(self.folder)?;
        self.copy(&mut opened?, Path::new(""), &|inner| folder.join(inner), zips)
    }

    /// The files to copy, and where each goes.
    fn admit(
        &mut self,
        store: &Store,
        top: &Path,
        place: &dyn Fn(&Path) -> PathBuf,
    ) -> Result<Vec<(Item, PathBuf)>> {
        let (mut admitted, mut bytes) = (Vec::new(), self.bytes);
        for item in store.list(top, MOST_FOLDER_DEPTH + 1) {
            let item = item?;
            let inner = item.path.strip_prefix(top)?;
            let stays = item.path.components().all(|part| matches!(part, Component::Normal(_)));
            ensure!(stays, "the path {} leaves its folder", inner.display());
            let depth = inner.components().count();
            ensure!(depth <= MOST_FOLDER_DEPTH, "its folders are over {MOST_FOLDER_DEPTH} deep");
            let folders = inner.ancestors().skip(usize::from(item.kind != Kind::Folder));
            match (
                folders.filter(|folder| folder.file_name().is_some_and(is_library)).last(),
                item.kind,
            ) {
                (Some(library), _) => self.passed_over.push(escape_name(place(library)) + "/"),
                (None, Kind::Folder) => {}
                (None, Kind::Other) => {
                    self.passed_over.push(escape_name(place(inner)) + " (a link, not followed)")
                }
                (None, Kind::File) => {
                    bytes = bytes.saturating_add(item.bytes);
                    admitted.push((item.clone(), place(inner)));
                }
            }
            ensure!(bytes <= MOST_BYTES, "it holds over {} MB", MOST_BYTES >> 20);
            ensure!(self.files + admitted.len() <= MOST_FILES, "it holds over {MOST_FILES} files");
        }
        self.passed_over.dedup();
        (self.bytes, self.files) = (bytes, self.files + admitted.len());
        Ok(admitted)
    }
}
