//! Where a language's tools really lie, so that a confined process can be let in there alone.
//!
//! The command on the `PATH` is often a stand-in, which needs the home folder to find the real one.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use super::environment::clean_command;
use crate::escape::escape_lines;
use crate::judge::language::{BuildOptions, Language};
use crate::judge::process::ProcessResult;
use crate::judge::process::confine::Confinement;

/// What holds the tools in a folder such as `~/.local` or a virtual environment. The rest of it may
/// be the user's own.
const PARTS: [&str; 7] = ["bin", "lib", "lib32", "lib64", "libexec", "include", "pyvenv.cfg"];
const SEARCH_PATHS: [&str; 5] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"];

#[derive(Clone, Default)]
pub struct Installation {
    /// The real program for each command's name.
    pub programs: Vec<(&'static str, PathBuf)>,
    pub places: Vec<PathBuf>,
}

/// What a confined build or run is held to, and the tools that work within that.
pub struct Confined<'a> {
    pub confinement: Confinement,
    pub installation: &'a Installation,
}

impl Installation {
    pub fn program(&self, name: &str) -> Option<&Path> {
        self.programs.iter().find(|(known, _)| *known == name).map(|(_, path)| &**path)
    }

    /// Lets a process read the system and these tools.
    pub fn confinement(&self) -> Confinement {
        Confinement::new().also_reading(self.places.clone())
    }

    /// A folder that holds one toolchain and nothing else. Systems keep parts of it elsewhere, as
    /// a JDK's settings in `/etc`, so what its links lead to belongs to it.
    pub fn add_whole(&mut self, folder: &Path) {
        let Ok(folder) = folder.canonicalize() else { return };
        let target =
            |entry: &DirEntry| entry.path_is_symlink().then(|| entry.path().canonicalize());
        let leads_above =
            |entry: &DirEntry| matches!(target(entry), Some(Ok(to)) if folder.starts_with(&to));
        let walk = WalkDir::new(&folder).follow_links(true).into_iter();
        let entries = walk.filter_entry(|entry| !leads_above(entry)).flatten();
        for place in entries.filter_map(|entry| target(&entry)?.ok()) {
            if !place.starts_with(&folder) && !self.places.contains(&place) {
                self.places.push(place);
            }
        }
        // The packages of conda share their libraries, and so do those of Homebrew.
        if let Some(shared) = folder.ancestors().find(|above| above.join("conda-meta").is_dir()) {
            self.add_parts(shared);
        }
        if let Some(cellar) = homebrew_cellar(&folder) {
            self.places.push(cellar.to_owned());
            self.add_parts(&cellar.with_file_name(""));
        }
        self.places.push(folder);
    }

    /// The tools in a folder that may hold other things too.
    pub fn add_parts(&mut self, prefix: &Path) {
        let Ok(prefix) = &prefix.canonicalize() else { return };
        // What lies in `~/bin` is rarely a toolchain.
        if dirs::home_dir().and_then(|home| home.canonicalize().ok()).as_ref() == Some(prefix) {
            return;
        }
        if homebrew_cellar(prefix).is_some() {
            return self.add_whole(prefix);
        }
        self.places.extend(PARTS.map(|part| prefix.join(part)));
        // A compiler may keep headers and libraries in a folder such as `x86_64-conda-linux-gnu`.
        let start = format!("{}-", env::consts::ARCH);
        let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
        let targets =
            entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&start));
        self.places.extend(targets.map(|entry| entry.path()));
    }

    /// The folders in which the user's variables have the tools look for headers and libraries.
    pub fn add_search_paths(&mut self) {
        for value in SEARCH_PATHS.iter().filter_map(env::var_os) {
            self.places.extend(env::split_paths(&value).filter(|folder| folder.is_absolute()));
        }
    }

    /// A program that is run by its name, if there is one.
    pub fn add_from_path(&mut self, name: &str) {
        let search = env::var_os("PATH").unwrap_or_default();
        let mut candidates = env::split_paths(&search).map(|folder| folder.join(name));
        let found = candidates.find(|candidate| candidate.is_file());
        let Some(program) = found.and_then(|program| program.canonicalize().ok()) else { return };
        let bin = program.parent().filter(|folder| folder.ends_with("bin"));
        if let Some(prefix) = bin.and_then(Path::parent) {
            self.add_parts(prefix);
        }
        self.places.push(program);
    }
}

/// The folder of all Homebrew's packages, if `real_path` lies in one.
fn homebrew_cellar(real_path: &Path) -> Option<&Path> {
    real_path.ancestors().find(|above| above.ends_with("Cellar"))
}

impl Language {
    /// Asks one of its tools about itself.
    pub(in crate::judge::language) fn ask(
        &self,
        words: &[&str],
        options: BuildOptions,
    ) -> Result<ProcessResult> {
        let mut command = clean_command(words[0]);
        command.args(&words[1..]);
        let run = self.run_tool(command, options)?;
        if !run.status.success() {
            let said = escape_lines(&run.stderr.kept(), 5);
            return Err(self.no_toolchain(format!("{} does not work\n{said}", words[0])));
        }
        Ok(run)
    }
}
