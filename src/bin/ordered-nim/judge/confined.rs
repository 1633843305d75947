//! The judge for other people's code. `process/confine/` says what that code may do.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{self, Component, Path, PathBuf};
use std::{env, io};

use anyhow::{Result, anyhow, bail};

use super::language::{BuildOptions, Confined, Installation, Language, Solution};
use super::no_verdict::NoVerdict;
use super::process::confine::{self, Confinement};
use super::process::{ensure_free_space, with_scratch};
use super::progress::OnProgress;
use super::{Cases, Judgement, Settings, in_its_shape, judge_in, sample};
use crate::escape::escape_name;

const WAY_OUT: &str = "--unconfined runs the code with your own rights; use it only in a container \
    or an account that has nothing to lose";

pub struct ConfinedJudge {
    /// These must stay unreadable. They have no links in them.
    private: Vec<PathBuf>,
    /// By language. Each is found and tried when its first file comes.
    installations: RefCell<HashMap<&'static str, Result<Installation, NoVerdict>>>,
}

impl ConfinedJudge {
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

    /// `file` can read all of `work`. An error is a [`NoVerdict`] unless the machine is at fault.
    pub fn judge(
        &self,
        file: &Path,
        work: &Path,
        cases: &Cases,
        settings: Settings,
        progress: OnProgress,
    ) -> Result<Judgement> {
        let language = Language::of(file);
        let installation = self.installation(language)?;
        let solution = &Solution::File(file.to_owned());
        let outcome = in_its_shape(settings, |settings| {
            judge_with(&installation, solution, work, cases, settings, progress)
        });
        match NoVerdict::catch(outcome) {
            Ok(judged) => Ok(judged?),
            // If the machine works again once this file's runs are gone, they were the cause.
            Err(error)
                if with_scratch(ensure_free_space).is_ok()
                    && try_the_sample(language, &installation).is_ok() =>
            {
                Err(NoVerdict::error("it kept the judge from working", format!("{error:#}")))
            }
            Err(error) => Err(error),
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
        try_the_sample(language, &installation)?;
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

fn judge_with(
    installation: &Installation,
    solution: &Solution,
    work: &Path,
    cases: &Cases,
    settings: Settings,
    progress: OnProgress,
) -> Result<Judgement> {
    with_scratch(|scratch| {
        let own = [work, scratch].map(Path::to_owned);
        let confinement = installation.confinement().also_reading(own);
        let confined = Confined { confinement, installation };
        judge_in(scratch, Some(&confined), solution, cases, settings, progress)
    })
}

fn try_the_sample(language: &Language, installation: &Installation) -> Result<()> {
    let judge = |sample: &Solution, work: &Path, cases: &Cases, settings: Settings| {
        judge_with(installation, sample, work, cases, settings, &|_| ())
    };
    let Some(complaint) = sample::complaint(language, judge)? else { return Ok(()) };
    let remedy =
        format!("if the tools are installed, put them in the system's folders, or {WAY_OUT}");
    Err(language.no_toolchain(format!("when it is confined, {complaint}\nhelp: {remedy}")))
}
