//! What a confined process, and all that it starts, may do. Anything else is denied.
//!
//! ```text
//! read and run    the system's programs and libraries, and the places that it is given
//! change          plain files and folders in its own folder, and the files that it is given
//! start           threads and processes, which stay in its group and so end with it
//! signal          its first process, or its whole group
//! ```
//!
//! Landlock guards the files, and a seccomp filter lists the system calls. Root gets no more than
//! anyone else. Every kernel that is accepted gets the same rules, so there is one path to test.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod system;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "elsewhere.rs"]
mod system;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

pub use system::check;

/// `/proc` stays closed, since it shows other processes' commands. `/etc` holds secrets.
const SYSTEM: [&str; 28] = [
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/bin",
    "/usr/sbin",
    "/usr/lib",
    "/usr/lib32",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/libexec",
    "/usr/local/include",
    "/nix/store",
    "/etc/clang",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    "/etc/ld.so.preload",
    "/etc/localtime",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];
const NOWHERE: &str = "/dev/null";

#[derive(Clone)]
pub struct Confinement {
    readable: Vec<PathBuf>,
    /// Only the names in these folders can be seen.
    pub listable: Vec<PathBuf>,
}

impl Confinement {
    /// Lets a process read the system alone.
    pub fn new() -> Self {
        Self { readable: SYSTEM.map(PathBuf::from).into(), listable: Vec::new() }
    }

    pub fn also_reading(mut self, places: impl IntoIterator<Item = PathBuf>) -> Self {
        self.readable.extend(places);
        self
    }

    /// The readable place that holds `path`, which must have no links in it.
    pub fn place_holding(&self, path: &Path) -> Option<PathBuf> {
        let mut places = self.readable.iter().filter_map(|place| place.canonicalize().ok());
        places.find(|place| path.starts_with(place))
    }

    /// `folder` becomes the command's own, and it may also write to `file`.
    pub fn apply(&self, command: &mut Command, folder: &Path, file: Option<&Path>) -> Result<()> {
        command
            .env("USER", "student")
            .env("HOME", folder)
            .env("XDG_CACHE_HOME", folder)
            .env_remove("GOCACHE");
        if command.get_current_dir().is_none() {
            command.current_dir(folder);
        }
        let writable: Vec<&Path> = [folder, Path::new(NOWHERE)].into_iter().chain(file).collect();
        system::confine(command, self, &writable).context("cannot confine a process")
    }
}
