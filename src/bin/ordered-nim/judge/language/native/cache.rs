//! Pairs of precompiled headers, kept between runs. Whatever goes wrong here only costs time.
//!
//! A header is named `KEY-PLACE-CHECKSUM.gch`, since GCC does not notice damage inside one. The
//! length of `KEY.missed` counts the judgings that had to do without that pair.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::hash::checksum;
use crate::judge::process::free_bytes;
use crate::judge::process::parallel::both;

const MOST_BYTES: u64 = 480_000_000;
/// Somewhat more than a pair takes with GCC 12.
const PAIR_BYTES: u64 = 230_000_000;
/// Making a pair takes as long as it saves in some three judgings, and most people make fewer. The
/// later tries are for when the first has failed.
const MISSES_THAT_FILL: [u64; 4] = [3, 12, 48, 192];
/// A pair that is in use is never removed, or several could push one another out in turn.
const STALE_AFTER: Duration = Duration::from_secs(7 * 24 * 60 * 60);

type Pair = [PathBuf; 2];

pub struct Cache {
    pub folder: PathBuf,
}

impl Cache {
    /// `None` if it is turned off.
    pub fn open() -> Option<Self> {
        let home = match env::var_os("ORDERED_NIM_CACHE").filter(|place| !place.is_empty()) {
            Some(place) if place == "off" => return None,
            Some(place) => std::path::absolute(place).ok()?,
            None => dirs::cache_dir()?.join("ordered-nim"),
        };
        Some(Self { folder: home.join("headers") })
    }

    /// The pair with this key. If it is missed often enough and there is space, `make` writes it.
    pub fn get(&self, key: u64, make: impl FnOnce(&Pair) -> bool) -> Option<Pair> {
        if let (Some(first), Some(second)) = both(|| self.find(key, 0), || self.find(key, 1)) {
            return Some([first, second]);
        }
        let missed = self.folder.join(format!("{key:016x}.missed"));
        let misses = self.count_a_miss(&missed).ok()?;
        if !MISSES_THAT_FILL.contains(&misses) {
            return None;
        }
        let pair = self.fill(key, make)?;
        let _ = fs::remove_file(missed);
        Some(pair)
    }

    fn find(&self, key: u64, place: usize) -> Option<PathBuf> {
        let start = format!("{key:016x}-{place}-");
        let has_key = |file: &PathBuf| {
            file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&start))
        };
        let file = self.files().map(|(file, _)| file).find(has_key)?;
        if self.name_for(&file, key, place).ok()? != file {
            let _ = fs::remove_file(file);
            return None;
        }
        let _ = File::open(&file).and_then(|used| used.set_modified(SystemTime::now()));
        Some(file)
    }

    fn count_a_miss(&self, missed: &Path) -> io::Result<u64> {
        fs::create_dir_all(&self.folder)?;
        let mut file = File::options().create(true).append(true).open(missed)?;
        file.write_all(b".")?;
        Ok(file.metadata()?.len())
    }

    fn fill(&self, key: u64, make: impl FnOnce(&Pair) -> bool) -> Option<Pair> {
        // One judge fills at a time, and the others do without.
        let lock = File::create(self.folder.join("lock")).ok()?;
        lock.try_lock().ok()?;
        // No other judge sees half a file.
        let parts = ["part-0.gch", "part-1.gch"].map(|name| self.folder.join(name));
        let remove_parts = || parts.iter().for_each(|part| _ = fs::remove_file(part));
        remove_parts();
        self.remove_stale_files();
        let has_space = self.bytes() + PAIR_BYTES <= MOST_BYTES
            && free_bytes(&self.folder).is_some_and(|free| free > 2 * PAIR_BYTES);
        let is_made = has_space && make(&parts);
        let is_kept = is_made && self.bytes() <= MOST_BYTES;
        let pair = is_kept.then(|| self.name_both(&parts, key).ok()).flatten();
        remove_parts();
        pair
    }

    fn name_both(&self, parts: &Pair, key: u64) -> io::Result<Pair> {
        let names = [self.name_for(&parts[0], key, 0)?, self.name_for(&parts[1], key, 1)?];
        parts.iter().zip(&names).try_for_each(|(part, name)| fs::rename(part, name))?;
        Ok(names)
    }

    fn name_for(&self, file: &Path, key: u64, place: usize) -> io::Result<PathBuf> {
        Ok(self.folder.join(format!("{key:016x}-{place}-{:08x}.gch", checksum(file)?)))
    }

    fn remove_stale_files(&self) {
        for (file, facts) in self.files() {
            let age = facts.modified().ok().and_then(|used| used.elapsed().ok());
            if age.is_some_and(|age| age > STALE_AFTER) {
                let _ = fs::remove_file(file);
            }
        }
    }

    fn bytes(&self) -> u64 {
        self.files().map(|(_, facts)| facts.len()).sum()
    }

    /// Only those that are the cache's own.
    fn files(&self) -> impl Iterator<Item = (PathBuf, fs::Metadata)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| {
            let file = entry.path();
            let facts = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            matches!(file.extension()?.to_str()?, "gch" | "missed").then_some((file, facts))
        })
    }
}
