//! Large files kept between runs. Whatever goes wrong here only costs time.
//!
//! A file is named `KEY-CHECKSUM.gch`, since GCC does not notice damage inside one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;
use std::{cmp, env};

use crate::lock::locked;

const MOST_BYTES: u64 = 480_000_000;

pub struct Cache {
    folder: PathBuf,
    /// Held while a file is added, against other threads and other judges.
    lock: Mutex<io::Result<File>>,
}

impl Cache {
    /// `None` if it is turned off.
    pub fn open() -> Option<Self> {
        let home = match env::var_os("ORDERED_NIM_CACHE").filter(|place| !place.is_empty()) {
            Some(place) if place == "off" => return None,
            Some(place) => std::path::absolute(place).ok()?,
            None => dirs::cache_dir()?.join("ordered-nim"),
        };
        let folder = home.join("headers");
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        Some(Self { folder, lock: lock.into() })
    }

    /// The sound file with this key, or else the one that `make` returns, of which it keeps a copy.
    pub fn get(&self, key: u64, make: impl FnOnce() -> Option<PathBuf>) -> Option<PathBuf> {
        let start = format!("{key:016x}-");
        let name_for = |file: &Path| {
            Some(self.folder.join(format!("{start}{:08x}.gch", checksum(file).ok()?)))
        };
        for (_, _, file) in self.files() {
            if !file.file_name()?.to_string_lossy().starts_with(&start) {
                continue;
            }
            if name_for(&file).as_ref() == Some(&file) {
                let _ = File::open(&file).and_then(|used| used.set_modified(SystemTime::now()));
                return Some(file);
            }
            let _ = fs::remove_file(file);
        }
        // Making one pays only if it can be kept.
        locked(&self.lock).as_ref().ok()?;
        let made = make()?;
        let _ = self.keep(&made, &name_for(&made)?);
        Some(made)
    }

    fn keep(&self, made: &Path, name: &Path) -> Option<()> {
        let lock = locked(&self.lock);
        lock.as_ref().ok()?.try_lock().ok()?;
        let mut bytes = made.metadata().ok().filter(|made| made.len() < MOST_BYTES)?.len();
        for (_, length, file) in self.files() {
            bytes += length;
            if bytes > MOST_BYTES {
                fs::remove_file(file).ok()?;
            }
        }
        // No other judge sees half a file, and what a killed one leaves is overwritten.
        let part = self.folder.join("part.gch");
        fs::copy(made, &part)
            .and_then(|_| fs::rename(&part, name))
            .or_else(|_| fs::remove_file(&part))
            .ok()
    }

    /// With their times of use and their lengths, the latest first.
    fn files(&self) -> Vec<(cmp::Reverse<SystemTime>, u64, PathBuf)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let described = entries.filter_map(|entry| {
            let facts = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            let is_ours = entry.path().extension()? == "gch";
            is_ours.then_some((cmp::Reverse(facts.modified().ok()?), facts.len(), entry.path()))
        });
        let mut files: Vec<_> = described.collect();
        files.sort();
        files
    }
}

fn checksum(file: &Path) -> io::Result<u32> {
    let (mut file, mut sum, mut buffer) =
        (File::open(file)?, crc32fast::Hasher::new(), [0; 64 << 10]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(sum.finalize()),
            length => sum.update(&buffer[..length]),
        }
    }
}
