//! Confinement for other people's code. `process/confine/` says what that code may do.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{self, Component, Path, PathBuf};
use std::{env, io};

use anyhow::{Result, anyhow, bail};

use super::language::{BuildOptions, Confined, Installation, Language, Solution};
use super::process::confine::{self, Confinement};
use super::process::{ensure_free_space, with_scratch};
use super::{Judge, Judgement, NoVerdict, try_the_sample};
use crate::escape::escape_name;

pub const WAY_OUT: &str = "mark --unconfined, and judge without --confined, run the code with your own \
    rights; use them only in a container or an account that has nothing to lose";

pub struct Confiner {
    /// These must stay unreadable. They have no links in them.
    private: Vec<PathBuf>,
    /// By language. Each is found and tried when its first file comes.
    installations: RefCell<HashMap<&'static str, Result<Installation, NoVerdict>>>,
}

impl Confiner {
    /// Fails if this system cannot confine a process, or cannot hide one of the `private` paths.
    pub fn new(private: impl IntoIterator<Item = PathBuf>) -> Result<Self> {
        confine::check().map_err(|cause| {
            anyhow!("cannot confine the students' code: {cause:#}\nhelp: {WAY_OUT}")
        })?;
        let private = private.into_iter().chain(dirs::home_dir()).chain([env::temp_dir()]);
        let private = private.filter_map(|path| resolved(&path).ok()).collect();
        let judge = Self { private, installations: RefCell::default() };
        judge.ensure_hidden(&Confinement::new())?;
        Ok(judge)
    }

    /// An error is a [`NoVerdict`] unless the machine is at fault.
    pub(super) fn judge(
        &self,
        judge: Judge,
        file: &Solution,
        language: &Language,
    ) -> Result<Judgement> {
        let tools = Some(&self.installation(language)?);
        let error = match NoVerdict::catch(judge.in_its_shape(file, tools)) {
            Ok(judged) => return Ok(judged?),
            Err(error) => error,
        };
        // If the machine works again once this file's runs are gone, they were the cause.
        match with_scratch(ensure_free_space).and_then(|()| try_the_sample(language, tools)) {
            Ok(()) => Err(NoVerdict::error("it kept the judge from working", format!("{error:#}"))),
            Err(_) => Err(error),
        }
    }

    fn installation(&self, language: &Language) -> Result<Installation> {
        if let Some(known) = self.installations.borrow().get(language.name) {
            return Ok(known.clone()?);
        }
        let found = NoVerdict::catch(self.find_and_try(language))?;
        self.installations.borrow_mut().insert(language.name, found.clone());
        Ok(found?)
    }

    fn find_and_try(&self, language: &Language) -> Result<Installation> {
        let mut installation =
            with_scratch(|scratch| (language.locate)(BuildOptions::for_asking(scratch)))?;
        installation.add_search_paths();
        self.ensure_hidden(&installation.confinement())?;
        try_the_sample(language, Some(&installation))?;
        Ok(installation)
    }

    fn ensure_hidden(&self, confinement: &Confinement) -> Result<()> {
        for path in &self.private {
            if let Some(place) = confinement.place_holding(path) {
                bail!(
                    "the students' code could read {}, since it needs the programs in {}\n\
                     help: keep your files outside that folder",
                    escape_name(path),
                    escape_name(place)
                );
            }
        }
        Ok(())
    }
}

/// Without links and `..`, even where a part of it does not exist yet.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in path::absolute(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        if real.symlink_metadata().is_ok() {
            real = real.canonicalize()?;
        }
    }
    Ok(real)
}

/// Lets a solution read its `tools`, its `work`, and the `scratch` folder of its build.
pub fn around<'a>(
    solution: &Solution,
    work: &[PathBuf],
    scratch: &Path,
    tools: &'a Installation,
) -> Confined<'a> {
    let mut confinement = tools.confinement().also_reading([work, &[scratch.to_owned()]].concat());
    // Python finds a module only in a folder that it can list.
    let file = solution.path().and_then(|file| file.canonicalize().ok());
    confinement.listable.extend(file.map(|file| file.with_file_name("")));
    Confined { confinement, installation: tools }
}
