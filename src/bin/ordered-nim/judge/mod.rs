//! The offline judge: build a solution, run the cases, shrink the first failure.

pub mod advice;
mod adviser;
mod confined;
mod diagnosis;
mod evidence;
#[cfg(test)]
pub mod fake;
mod language;
mod launcher;
mod no_verdict;
mod plan;
mod process;
mod progress;
mod run;
mod search;
mod shrink;
mod suite;

use std::path::Path;

use anyhow::Result;

use advice::Advice;
pub use confined::ConfinedJudge;
pub use diagnosis::Diagnosis;
use language::{BuildError, BuildOptions, Confined, Purpose};
pub use language::{
    CompileError, CompileErrorKind, CrashCause, Shape, Solution, SourceFacts, Standard, Toolchain,
};
use launcher::Launcher;
pub use launcher::Settings;
pub use no_verdict::{NoVerdict, NoVerdictKind};
use plan::Plan;
use process::TimeMeter;
pub use process::{AbnormalExit, ExceededLimit, MOST_OUTPUT_BYTES, SCRATCH_PREFIX, with_scratch};
use progress::OnProgress;
pub use progress::Progress;
pub use run::{Run, RunStats, Verdict};
use search::Runner;
pub use search::{Failure, SearchResult};
pub use shrink::ShrinkStop;
pub use suite::{Cases, Suite};

#[derive(Default)]
pub struct Judgement {
    pub language: &'static str,
    /// A file that does not build may have none.
    pub shape: Option<Shape>,
    /// The user chose the shape, so it says nothing of the file.
    pub shape_was_given: bool,
    /// It was judged as the class, and has a `main` that was not run.
    pub skipped_main: bool,
    pub total: usize,
    /// If there is one, nothing was run.
    pub compile_error: Option<CompileError>,
    pub result: SearchResult,
    pub stats: RunStats,
    /// The one run, if [`Settings::only`] is set.
    pub only: Option<Run>,
    pub diagnosis: Option<Diagnosis>,
    pub advice: Advice,
    /// Whether it named a player on some layout, or went over a limit.
    pub has_played: bool,
    /// The first line of what its compiler or interpreter calls itself, escaped. It is only asked
    /// for if the solution did not build or, for a mark, did not play.
    pub version: Option<String>,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match (&self.compile_error, self.result.failure()) {
            (Some(_), _) => Verdict::CompileError,
            (None, failure) => failure.map_or(Verdict::Accepted, |failure| failure.first.verdict),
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
    in_its_shape(solution, settings, |settings| {
        with_scratch(|scratch| judge_in(scratch, None, solution, cases, settings, progress))
    })
}

/// What looks like the class may be a program's helper of that name. It is one if it cannot answer
/// the first case, and the program is accepted.
fn in_its_shape(
    solution: &Solution,
    settings: Settings,
    judge: impl Fn(Settings) -> Result<Judgement>,
) -> Result<Judgement> {
    let guessed = judge(settings)?;
    let cannot_answer = |failure: &Failure| failure.case == 0 && !failure.first.names_the_loser();
    let may_be_a_helper = settings.shape.is_none()
        && guessed.shape == Some(Shape::Class)
        && guessed.result.failure().is_some_and(cannot_answer)
        && solution.facts()?.reads_input;
    if !may_be_a_helper {
        return Ok(guessed);
    }
    let program = judge(Settings { shape: Some(Shape::Program), ..settings })?;
    let is_accepted = program.verdict() == Verdict::Accepted;
    Ok(if is_accepted { Judgement { shape_was_given: false, ..program } } else { guessed })
}

fn judge_in(
    scratch: &Path,
    confined: Option<&Confined>,
    solution: &Solution,
    cases: &Cases,
    settings: Settings,
    progress: OnProgress,
) -> Result<Judgement> {
    let options = BuildOptions {
        scratch,
        memory: settings.memory,
        shape: settings.shape,
        confined,
        progress,
    };
    let executable = match solution.build(options) {
        Ok(executable) => executable,
        Err(BuildError::Solution(error)) => {
            return Ok(not_built(solution, *error, cases, settings));
        }
        Err(BuildError::Judge(error)) => return Err(error),
    };
    let meter = &TimeMeter::default();
    let confinement = confined.map(|confined| &confined.confinement);
    let launcher = Launcher { executable: &executable, settings, scratch, confinement, meter };
    let suite = match cases {
        Cases::BuiltIn => &Suite::built_in(launcher.shape())?,
        Cases::Given(suite) => suite,
    };
    let plan = Plan::new(suite, launcher.shape())?;
    let judgement = if settings.only {
        run_one_case(&launcher, suite)?
    } else {
        run_the_plan(&launcher, &plan, suite, progress)?
    };
    let failure = judgement.result.failure();
    let run = failure.map(|failure| &failure.smallest).or(judgement.only.as_ref());
    let diagnosis = solution.path().and_then(|path| diagnosis::diagnose(&launcher, path, run));
    let advice = adviser::advise(&launcher, solution, &judgement.result, judgement.stats);
    let has_played = match failure {
        Some(failure) => evidence::has_played(&launcher, failure)?,
        None => true,
    };
    let needs_the_version = settings.is_for_a_mark && !has_played;
    // A full disk can explain any failure but the name of the wrong player.
    if failure.is_some_and(|failure| !failure.smallest.names_the_loser()) {
        process::ensure_room(scratch)?;
    }
    Ok(Judgement {
        language: executable.notes.built_as.unwrap_or(solution.language()),
        shape: Some(launcher.shape()),
        shape_was_given: settings.shape.is_some(),
        skipped_main: executable.notes.skipped_main,
        total: plan.total,
        diagnosis,
        advice,
        has_played,
        version: if needs_the_version { executable.version(options) } else { None },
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
        total: cases.count(),
        advice: Advice {
            main_hint: error.main_hint.clone(),
            hints: error.hints.clone(),
            ..Advice::default()
        },
        version: Some(error.toolchain.version.clone()),
        compile_error: Some(error),
        ..Judgement::default()
    }
}

fn run_the_plan(
    launcher: &Launcher,
    plan: &Plan,
    suite: &Suite,
    progress: OnProgress,
) -> Result<Judgement> {
    let (mut result, stats) = search::search(plan, suite, launcher, progress)?;
    if let SearchResult::Alone(failure) | SearchResult::Together(failure) = &mut result {
        launcher.rerun_with_tracing(&mut failure.smallest);
    }
    Ok(Judgement { result, stats, ..Judgement::default() })
}

fn run_one_case(launcher: &Launcher, suite: &Suite) -> Result<Judgement> {
    let mut run = launcher.run(&[suite.get(0)?], Purpose::Judge, &|| false)?;
    launcher.rerun_with_tracing(&mut run);
    let result = if run.is_accepted() {
        SearchResult::Passed
    } else {
        SearchResult::Alone(Failure::new(0, run.clone()))
    };
    Ok(Judgement { result, stats: run.stats(), only: Some(run), ..Judgement::default() })
}
