//! The judge for other people's code. `process/confine/` says what that code may do.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};

use super::language::{CompileErrorKind, Confined, Installation, Language, Solution};
use super::no_verdict::{NoVerdict, NoVerdictKind};
use super::process::confine::{self, Confinement};
use super::process::{ensure_room, with_scratch};
use super::progress::OnProgress;
use super::{Cases, Judgement, Settings, Suite, Verdict, in_its_shape, judge_in};
use crate::escape::{escape_lines, escape_name};

const WAY_OUT: &str = "--unconfined runs the code with your own rights; use it only in a container \
    or an account that has nothing to lose";
/// The user's own limits could make even the sample fail.
const SAMPLE_SETTINGS: Settings = Settings {
    cpu: Duration::from_secs(10),
    memory: 256 << 20,
    only: true,
    shape: None,
    is_for_a_mark: false,
};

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
        let private = private.filter_map(|path| nearest_real_path(&path)).collect();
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
        let outcome = judge_with(&installation, file, work, cases, settings, progress);
        match NoVerdict::catch(outcome) {
            Ok(judged) => Ok(judged?),
            // If the machine works again once this file's runs are gone, they were the cause.
            Err(error) => match try_the_sample(language, &installation) {
                Ok(()) => Err(NoVerdictKind::BrokeTheJudge.error(format!("{error:#}"))),
                Err(_) => Err(error),
            },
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
        let mut installation = with_scratch(language.locate)?;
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

/// Of `path` or, if that does not exist yet, of the folder that it will be in.
fn nearest_real_path(path: &Path) -> Option<PathBuf> {
    path::absolute(path).ok()?.ancestors().find_map(|above| above.canonicalize().ok())
}

fn judge_with(
    installation: &Installation,
    file: &Path,
    work: &Path,
    cases: &Cases,
    settings: Settings,
    progress: OnProgress,
) -> Result<Judgement> {
    let solution = &Solution::File(file.to_owned());
    in_its_shape(solution, settings, |settings| {
        with_scratch(|scratch| {
            let own = [work, scratch].map(Path::to_owned);
            let confinement = installation.confinement().also_reading(own);
            let confined = Confined { confinement, installation };
            judge_in(scratch, Some(&confined), solution, cases, settings, progress)
        })
    })
}

/// No failure is believed unless a trivial program builds and runs in the same way.
fn try_the_sample(language: &Language, installation: &Installation) -> Result<()> {
    let mut suite = Suite::empty()?;
    suite.push(&[1])?;
    let judgement = with_scratch(|work| {
        ensure_room(work)?;
        let file = work.join("Main").with_extension(language.endings[0]);
        fs::write(&file, language.sample).context("cannot write to the scratch folder")?;
        judge_with(installation, &file, work, &Cases::Given(suite), SAMPLE_SETTINGS, &|_| ())
    })?;
    if judgement.verdict() == Verdict::Accepted {
        return Ok(());
    }
    let said = match (judgement.compile_error.map(|error| error.kind), judgement.only) {
        (Some(CompileErrorKind::Messages(errors)), _) => errors.text,
        (_, Some(run)) => escape_lines(&run.process.stderr.kept(), 5),
        _ => String::new(),
    };
    Err(NoVerdictKind::NoToolchain(language.name).error(format!(
        "even a trivial {} program fails when it is confined\n{said}\n\
         help: install its tools in the system's folders; or {WAY_OUT}",
        language.name
    )))
}
