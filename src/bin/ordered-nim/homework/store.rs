//! A folder or a zip, listed and read in the same way.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use super::search::{is_hidden, is_library};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// A link, a pipe or a device.
    Other,
}

#[derive(Clone)]
pub struct Item {
    /// Within the store. In a zip, it may try to leave it.
    pub path: PathBuf,
    pub kind: Kind,
    pub bytes: u64,
    zip_index: usize,
}

pub enum Store {
    Folder(PathBuf),
    /// The items are in order of path, and none is hidden.
    Zip(ZipArchive<BufReader<File>>, Vec<Item>),
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        if path.metadata()?.is_dir() {
            return Ok(Self::Folder(path.to_owned()));
        }
        ensure!(path.is_file(), "it is no ordinary file");
        let archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
        let mut items: Vec<Item> = Vec::new();
        for zip_index in 0..archive.len() {
            let entry = archive.by_index_data(zip_index)?;
            let name = entry.name()?.replace('\\', "/");
            let kind = if entry.is_symlink() { Kind::Other } else { Kind::File };
            let kind = if name.ends_with('/') { Kind::Folder } else { kind };
            let path = PathBuf::from(name.trim_start_matches("./"));
            let hides =
                |part: Component| matches!(part, Component::Normal(name) if is_hidden(name));
            if !path.components().any(hides) {
                items.push(Item { path, kind, bytes: entry.size(), zip_index });
            }
        }
        items.sort_by(|left, right| left.path.cmp(&right.path));
        Ok(Self::Zip(archive, items))
    }

    /// What lies directly in a folder of the store.
    pub fn children(&self, folder: &Path) -> Result<Vec<Item>> {
        let depth = folder.components().count() + 1;
        let mut children: Vec<Item> = Vec::new();
        for item in self.list(folder, 1) {
            let item = item?;
            // A zip need not list its folders.
            let path: PathBuf = item.path.components().take(depth).collect();
            let kind = if path == item.path { item.kind } else { Kind::Folder };
            if path != folder && children.last().is_none_or(|last| last.path != path) {
                children.push(Item { path, kind, ..item });
            }
        }
        Ok(children)
    }

    /// `top`, and what lies under it to at least this depth. A folder's libraries are left out.
    pub fn list<'a>(
        &'a self,
        top: &'a Path,
        depth: usize,
    ) -> Box<dyn Iterator<Item = Result<Item>> + 'a> {
        let root = match self {
            Self::Folder(root) => root,
            Self::Zip(_, items) => {
                let from_top = items[items.partition_point(|item| item.path < top)..].iter();
                return Box::new(
                    from_top.take_while(move |item| item.path.starts_with(top)).cloned().map(Ok),
                );
            }
        };
        let walk = WalkDir::new(root.join(top)).follow_root_links(false).max_depth(depth);
        let is_wanted = |entry: &DirEntry| {
            let folder = entry.path().parent().and_then(Path::file_name);
            let in_library = entry.depth() > 1 && folder.is_some_and(is_library);
            entry.depth() == 0 || !(in_library || is_hidden(entry.file_name()))
        };
        Box::new(walk.sort_by_file_name().into_iter().filter_entry(is_wanted).map(move |entry| {
            // The error of the walk itself would name the teacher's folders.
            let entry = entry.map_err(|error| {
                error.into_io_error().unwrap_or(std::io::ErrorKind::Other.into())
            })?;
            let kind = if entry.file_type().is_file() { Kind::File } else { Kind::Other };
            let kind = if entry.file_type().is_dir() { Kind::Folder } else { kind };
            let (path, bytes) = (
                entry.path().strip_prefix(root)?.to_owned(),
                entry.path().symlink_metadata()?.len(),
            );
            Ok(Item { path, kind, bytes, zip_index: 0 })
        }))
    }

    /// Whatever a zip holds, this ends at the size that it stated.
    pub fn read(&mut self, item: &Item) -> Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::Folder(root) => Box::new(File::open(root.join(&item.path))?),
            Self::Zip(archive, _) => {
                ensure!(!archive.by_index_data(item.zip_index)?.encrypted(), "it is encrypted");
                // One more byte lets the reader reach the end, where it checks the sum.
                Box::new(archive.by_index(item.zip_index)?.take(item.bytes + 1))
            }
        })
    }
}
