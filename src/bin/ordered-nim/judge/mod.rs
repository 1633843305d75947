//! The offline judge: build a solution, run the cases, shrink the first failure.

pub mod advice;
mod cases;
mod confined;
#[cfg(test)]
pub mod fake;
pub mod folder;
mod language;
mod no_verdict;
mod process;
mod progress;
pub mod report;
mod run;
mod sample;
mod search;

use std::path::Path;

use anyhow::Result;

use advice::Advice;
use cases::Plan;
pub use cases::{Cases, Suite};
pub use confined::{ConfinedJudge, resolved};
use language::{BuildError, BuildOptions, Confined, Language, Purpose};
pub use language::{
    CompileError, CompileErrorKind, MOST_SOURCE_BYTES, Shape, Solution, SourceFacts,
};
pub use no_verdict::NoVerdict;
use process::TimeMeter;
pub use process::{SCRATCH_PREFIX, with_scratch};
use progress::OnProgress;
pub use progress::Progress;
use run::diagnosis::{self, Check};
pub use run::diagnosis::{Diagnosis, SourceLine};
use run::evidence;
use run::launcher::Launcher;
pub use run::launcher::Settings;
pub use run::{Run, RunStats, Verdict};
use search::Runner;
pub use search::{Failure, SearchResult};

#[derive(Default)]
pub struct Judgement {
    pub language: &'static str,
    /// A file that does not build may have none.
    pub shape: Option<Shape>,
    /// The user chose the shape, so it says nothing of the file.
    pub shape_was_given: bool,
    /// The file was judged as the class, and has a `main` that was not run.
    pub skipped_main: bool,
    /// The file has somewhere to start, so its class may only be a program's helper.
    pub may_be_a_program: bool,
    pub total: usize,
    /// If there is one, nothing was run.
    pub compile_error: Option<CompileError>,
    pub result: SearchResult,
    pub stats: RunStats,
    /// The one run, if [`Settings::only`] is set.
    pub only: Option<Run>,
    pub diagnosis: Option<Diagnosis>,
    /// Why a solution that is accepted could not be searched for faults.
    pub unchecked: Option<String>,
    /// How this machine could explain the failure.
    pub machine_cause: Option<String>,
    pub advice: Advice,
    /// Whether it is accepted or, for a mark, was seen to play as `run/evidence.rs` says.
    pub has_played: bool,
    /// The first line of what its compiler or interpreter calls itself, escaped. Only set if
    /// the solution did not build or, for a mark, did not play.
    pub version: Option<String>,
}

impl Judgement {
    /// The first run that failed.
    pub fn failed_run(&self) -> Option<&Run> {
        Some(&self.result.failure()?.first)
    }

    pub fn verdict(&self) -> Verdict {
        match (&self.compile_error, self.failed_run()) {
            (Some(_), _) => Verdict::CompileError,
            (None, run) => run.map_or(Verdict::Accepted, |run| run.verdict),
        }
    }
}

/// An error is a [`NoVerdict`] if it concerns just this solution.
pub fn judge(
    solution: &Solution,
    cases: &Cases,
    settings: Settings,
    progress: OnProgress,
) -> Result<Judgement> {
    let judge = |solution: &Solution, cases: &Cases, settings: Settings| {
        with_scratch(|scratch| judge_in(scratch, None, solution, cases, settings, progress))
    };
    let judgement = in_its_shape(settings, |settings| judge(solution, cases, settings))?;
    let has_built = judgement.compile_error.is_none() && judgement.language == solution.language();
    if !has_built && let Some(language) = solution.path().map(Language::of) {
        let judge = |sample: &Solution, _: &Path, cases: &Cases, settings: Settings| {
            judge(sample, cases, settings)
        };
        if let Some(complaint) = sample::complaint(language, judge)? {
            return Err(language.no_toolchain(complaint));
        }
    }
    Ok(judgement)
}

/// What looks like the class may be a program's helper of that name. It is one if it cannot answer
/// the first case, and the program is seen to play.
fn in_its_shape(
    settings: Settings,
    judge: impl Fn(Settings) -> Result<Judgement>,
) -> Result<Judgement> {
    let guessed = judge(settings)?;
    let cannot_answer = match (&guessed.compile_error, guessed.result.failure()) {
        (Some(error), _) => error.kind == CompileErrorKind::Uncallable,
        (None, Some(failure)) => failure.case == 0 && !failure.first.returned_a_player(),
        (None, None) => false,
    };
    let is_a_guess = settings.shape.is_none() && guessed.shape == Some(Shape::Class);
    if !(is_a_guess && cannot_answer && guessed.may_be_a_program) {
        return Ok(guessed);
    }
    let program = judge(Settings { shape: Some(Shape::Program), is_for_a_mark: true, ..settings })?;
    Ok(if program.has_played { Judgement { shape_was_given: false, ..program } } else { guessed })
}

fn judge_in(
    scratch: &Path,
    confined: Option<&Confined>,
    solution: &Solution,
    cases: &Cases,
    settings: Settings,
    progress: OnProgress,
) -> Result<Judgement> {
    let Settings { memory, shape, checks, .. } = settings;
    let options = BuildOptions { scratch, memory, shape, checks, confined, progress };
    let executable = &match solution.build(options) {
        Ok(executable) => executable,
        Err(BuildError::Solution(error)) => {
            return Ok(not_built(solution, *error, cases, settings));
        }
        Err(BuildError::Judge(error)) => return Err(error),
    };
    let meter = &TimeMeter::default();
    let confinement = confined.map(|confined| &confined.confinement);
    let mut launcher =
        Launcher { executable, settings, scratch, confinement, meter, has_a_ceiling: true };
    let suite = match cases {
        Cases::BuiltIn => &Suite::built_in(launcher.shape())?,
        Cases::Given(suite) => suite,
    };
    let mut judgement = run_the_cases(&launcher, suite, progress)?;
    if let SearchResult::Alone(failure) | SearchResult::Together(failure) = &judgement.result
        && launcher.is_the_ceiling_to_blame(&failure.first)?
    {
        launcher.has_a_ceiling = false;
        judgement = run_the_cases(&launcher, suite, progress)?;
    }
    if let Some(path) = solution.path() {
        look_for_a_fault(&launcher, path, &mut judgement)?;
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
        version: notes.language.filter(|_| needs_the_version).and_then(|own| own.version(options)),
        ..judgement
    })
}

fn not_built(
    solution: &Solution,
    error: CompileError,
    cases: &Cases,
    settings: Settings,
) -> Judgement {
    Judgement {
        language: solution.language(),
        shape: error.shape,
        shape_was_given: settings.shape.is_some(),
        may_be_a_program: error.may_be_a_program,
        total: cases.count(),
        advice: Advice { hints: error.hints.clone(), ..Advice::default() },
        version: Some(error.toolchain.clone()),
        machine_cause: process::cap_on_memory(),
        compile_error: Some(error),
        ..Judgement::default()
    }
}

fn run_the_cases(launcher: &Launcher, suite: &Suite, progress: OnProgress) -> Result<Judgement> {
    let plan = Plan::new(suite, launcher.shape())?;
    if launcher.settings.only {
        return run_one_case(launcher, suite);
    }
    let (mut result, stats) = search::search(&plan, suite, launcher, progress)?;
    if let SearchResult::Alone(failure) | SearchResult::Together(failure) = &mut result {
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
        SearchResult::Alone(Failure::new(0, run.clone()))
    };
    Ok(Judgement { total: 1, result, stats: run.stats(), only: Some(run), ..Judgement::default() })
}

fn look_for_a_fault(launcher: &Launcher, file: &Path, judgement: &mut Judgement) -> Result<()> {
    if let Some(failure) = judgement.result.failure() {
        judgement.diagnosis = diagnosis::of_a_failure(launcher, file, &failure.smallest);
        return Ok(());
    }
    match diagnosis::check(launcher, file, judgement.only.as_ref().map(Run::layout))? {
        Check::NoFault => {}
        Check::Fault(diagnosis) => judgement.diagnosis = Some(diagnosis),
        Check::Unchecked(why) => judgement.unchecked = Some(why),
    }
    Ok(())
}
