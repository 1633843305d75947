//! The offline judge: build a solution, run the cases, shrink the first failure.

pub mod advice;
mod cases;
mod confined;
#[cfg(test)]
pub mod fake;
pub mod folder;
mod forgiving;
mod judgement;
mod language;
mod no_verdict;
mod process;
mod progress;
pub mod report;
mod run;
mod search;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::escape::escape_lines;
use advice::Advice;
use cases::Plan;
pub use cases::{Cases, Suite};
pub use confined::{Confiner, resolved};
pub use forgiving::Forgiven;
pub use judgement::Judgement;
use language::{BuildError, BuildOptions, Installation, Language, Purpose};
pub use language::{
    CompileError, CompileErrorKind, MOST_SOURCE_BYTES, Shape, Solution, SourceFacts,
};
pub use no_verdict::NoVerdict;
use process::TimeMeter;
pub use process::{SCRATCH_PREFIX, with_scratch};
pub use run::diagnosis::{Diagnosis, SourceLine};
use run::launcher::Launcher;
pub use run::launcher::Settings;
pub use run::{Run, RunStats, Verdict};
use run::{diagnosis, evidence};
use search::Runner;
pub use search::{Failure, SearchResult};

/// What a solution is held to.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub cases: &'a Cases,
    pub settings: Settings,
    /// Without it, a solution has the user's rights.
    pub confiner: Option<&'a Confiner>,
    /// The files and folders of its own that a confined solution may read.
    pub work: &'a [PathBuf],
}

impl Judge<'_> {
    /// An error is a [`NoVerdict`] if it concerns just this solution.
    pub fn judge(self, solution: &Solution) -> Result<Judgement> {
        let language = solution.path().map(Language::of);
        if let Some(confiner) = self.confiner {
            return confiner.judge(
                self,
                solution,
                language.context("a command cannot be confined")?,
            );
        }
        let judgement = self.in_its_shape(solution, None)?;
        let has_built =
            judgement.compile_error.is_none() && judgement.language == solution.language();
        if let Some(language) = language.filter(|_| !has_built) {
            try_the_sample(language, None)?;
        }
        Ok(judgement)
    }

    /// What looks like the class may be a program's helper of that name. It is one if it cannot
    /// answer the first case, and the program is seen to play. With `tools`, it is confined.
    fn in_its_shape(self, solution: &Solution, tools: Option<&Installation>) -> Result<Judgement> {
        let guessed = with_scratch(|scratch| self.once(solution, tools, scratch))?;
        let cannot_answer = match (&guessed.compile_error, guessed.result.failure()) {
            (Some(error), _) => error.kind == CompileErrorKind::Uncallable,
            (None, Some(failure)) => failure.case == 0 && !failure.first.returned_a_player(),
            (None, None) => false,
        };
        let is_a_guess = self.settings.shape.is_none() && guessed.shape == Some(Shape::Class);
        if !(is_a_guess && cannot_answer && guessed.may_be_a_program) {
            return Ok(guessed);
        }
        let settings =
            Settings { shape: Some(Shape::Program), is_for_a_mark: true, ..self.settings };
        // One case shows whether it plays, and most such files are no program at all.
        let glance = Judge {
            cases: &Cases::just(&[1])?,
            settings: Settings { only: true, ..settings },
            ..self
        };
        if !with_scratch(|scratch| glance.once(solution, tools, scratch))?.has_played {
            return Ok(guessed);
        }
        let program =
            with_scratch(|scratch| Self { settings, ..self }.once(solution, tools, scratch))?;
        Ok(if program.has_played {
            Judgement { shape_was_given: false, ..program }
        } else {
            guessed
        })
    }

    fn once(
        self,
        solution: &Solution,
        tools: Option<&Installation>,
        scratch: &Path,
    ) -> Result<Judgement> {
        let Self { settings, cases, .. } = self;
        let progress = &report::progress::bar()?;
        let confined = tools.map(|tools| confined::around(solution, self.work, scratch, tools));
        let confined = confined.as_ref();
        let Settings { memory, shape, checks, forgives, .. } = settings;
        let options = BuildOptions { scratch, memory, shape, checks, forgives, confined, progress };
        let executable = &match solution.build(options) {
            Ok(executable) => executable,
            Err(BuildError::Solution(error)) => return Ok(self.not_built(solution, *error)),
            Err(BuildError::Judge(error)) => return Err(error),
        };
        let meter = &TimeMeter::default();
        let confinement = confined.map(|confined| &confined.confinement);
        let mut launcher = Launcher {
            executable,
            settings,
            scratch,
            confinement,
            meter,
            progress,
            has_a_ceiling: true,
        };
        let suite = match cases {
            Cases::BuiltIn => &Suite::built_in(launcher.shape())?,
            Cases::Given(suite) => suite,
        };
        let mut judgement = run_the_cases(&launcher, suite)?;
        if launcher.is_the_ceiling_to_blame(&judgement.result)? {
            launcher.has_a_ceiling = false;
            judgement = run_the_cases(&launcher, suite)?;
        }
        if let Some(path) = solution.path() {
            diagnosis::look_for_a_fault(&launcher, path, &mut judgement)?;
        }
        let failure = judgement.result.failure();
        let advice = advice::advise(&launcher, solution, &judgement.result, judgement.stats);
        let has_played = match failure {
            Some(failure) => settings.is_for_a_mark && evidence::has_played(&launcher, failure)?,
            None => true,
        };
        // A full disk can explain any failure but the name of the wrong player.
        if failure.is_some_and(|failure| !failure.smallest.names_the_loser()) {
            process::ensure_free_space(scratch)?;
        }
        let notes = &executable.notes;
        let needs_the_version = settings.is_for_a_mark && !has_played;
        Ok(Judgement {
            language: notes.language.map_or(solution.language(), |language| language.name),
            shape: Some(launcher.shape()),
            shape_was_given: shape.is_some(),
            skipped_main: notes.skipped_main,
            may_be_a_program: notes.may_be_a_program,
            machine_cause: failure.and_then(|failure| failure.first.process.machine_cause(memory)),
            advice,
            has_played,
            version: notes
                .language
                .filter(|_| needs_the_version)
                .and_then(|own| own.version(options)),
            ..judgement
        })
    }

    fn not_built(self, solution: &Solution, error: CompileError) -> Judgement {
        Judgement {
            language: solution.language(),
            shape: error.shape,
            shape_was_given: self.settings.shape.is_some(),
            may_be_a_program: error.may_be_a_program,
            total: self.cases.count(),
            advice: Advice { hints: error.hints.clone(), ..Advice::default() },
            version: Some(error.toolchain.clone()),
            machine_cause: process::cap_on_memory(),
            compile_error: Some(error),
            ..Judgement::default()
        }
    }
}

fn run_the_cases(launcher: &Launcher, suite: &Suite) -> Result<Judgement> {
    let plan = Plan::new(suite, launcher.shape())?;
    if launcher.settings.only {
        return run_one_case(launcher, suite);
    }
    let (mut result, stats) = search::search(&plan, suite, launcher, launcher.progress)?;
    if let SearchResult::Failed(failure) = &mut result {
        launcher.rerun_with_tracing(&mut failure.smallest);
    }
    Ok(Judgement { total: plan.total, result, stats, ..Judgement::default() })
}

fn run_one_case(launcher: &Launcher, suite: &Suite) -> Result<Judgement> {
    let mut run = launcher.run(&[suite.get(0)?], Purpose::Judge, &|| false)?;
    launcher.rerun_with_tracing(&mut run);
    let result = if run.is_accepted() {
        SearchResult::Passed
    } else {
        SearchResult::Failed(Failure::new(0, run.clone()))
    };
    Ok(Judgement { total: 1, result, stats: run.stats(), only: Some(run), ..Judgement::default() })
}

/// A failure may be the toolchain's. A trivial solution that goes the same way tells.
fn try_the_sample(language: &Language, tools: Option<&Installation>) -> Result<()> {
    // The user's own limits could make even the sample fail.
    let settings = Settings {
        cpu: Duration::from_secs(10),
        memory: 256 << 20,
        only: true,
        ..Settings::default()
    };
    let cases = &Cases::just(&[1])?;
    let judgement = with_scratch(|folder| {
        let file = folder.join("Main").with_extension(language.endings[0]);
        fs::write(&file, language.sample).context("cannot write to the scratch folder")?;
        let judge = Judge { cases, settings, confiner: None, work: &[folder.to_owned()] };
        judge.in_its_shape(&Solution::File(file), tools)
    })?;
    // A broken compiler for C must not hide behind the one for C++.
    if judgement.verdict() == Verdict::Accepted && judgement.language == language.name {
        return Ok(());
    }
    let said = match (judgement.compile_error, judgement.only) {
        (Some(error), _) => error.text,
        (_, run) => run.map(|run| escape_lines(&run.process.stderr.kept(), 5)).unwrap_or_default(),
    };
    let complaint = format!("even a trivial {} solution fails here\n{said}", language.name);
    Err(language.no_toolchain(match tools {
        Some(_) => {
            format!("when it is confined, {}\nhelp: {}", complaint.trim_end(), confined::WAY_OUT)
        }
        None => complaint.trim_end().to_owned(),
    }))
}
