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
mod plan;
mod process;
mod progress;
mod run;
mod search;
mod shrink;
mod suite;
mod unjudged;

use std::path::Path;

use anyhow::Result;

use advice::Advice;
pub use confined::ConfinedJudge;
pub use diagnosis::Diagnosis;
use language::{BuildError, Confined, Order, Purpose};
pub use language::{
    CompileError, Complaint, CrashCause, Shape, Solution, Standard, Survey, Toolchain,
};
use launcher::Launcher;
pub use launcher::Settings;
use plan::Plan;
use process::Meter;
pub use process::{Excess, MOST_OUTPUT_BYTES, Mishap, SCRATCH_PREFIX, with_scratch};
use progress::OnProgress;
pub use progress::Progress;
pub use run::{Run, Tally, Verdict};
use search::Subject;
pub use search::{Failure, Finding};
pub use shrink::Stop;
pub use suite::{Cases, Suite};
pub use unjudged::{Lack, Unjudged};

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
    pub finding: Finding,
    pub tally: Tally,
    /// The one run, if [`Settings::only`] is set.
    pub only: Option<Run>,
    pub diagnosis: Option<Diagnosis>,
    pub advice: Advice,
    /// Whether it named a player on some layout, or went over a limit.
    pub has_played: bool,
    /// The first line of what its compiler or interpreter calls itself, escaped. It is only asked
    /// for if the solution did not build, or did not play.
    pub version: Option<String>,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match (&self.compile_error, self.finding.failure()) {
            (Some(_), _) => Verdict::CompileError,
            (None, failure) => failure.map_or(Verdict::Accepted, |failure| failure.first.verdict),
        }
    }
}

/// An error is an [`Unjudged`] if it concerns just this solution.
pub fn judge(
    solution: &Solution,
    cases: &Cases,
    settings: Settings,
    progress: OnProgress,
) -> Result<Judgement> {
    with_scratch(|scratch| judge_in(scratch, None, solution, cases, settings, progress))
}

fn judge_in(
    scratch: &Path,
    confined: Option<&Confined>,
    solution: &Solution,
    cases: &Cases,
    settings: Settings,
    progress: OnProgress,
) -> Result<Judgement> {
    let order =
        Order { scratch, memory: settings.memory, shape: settings.shape, confined, progress };
    let executable = match solution.build(order) {
        Ok(executable) => executable,
        Err(BuildError::Solution(error)) => {
            return Ok(not_built(solution, *error, cases, settings));
        }
        Err(BuildError::Judge(error)) => return Err(error),
    };
    let meter = &Meter::default();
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
    let failure = judgement.finding.failure();
    let run = failure.map(|failure| &failure.smallest).or(judgement.only.as_ref());
    let diagnosis = solution.path().and_then(|path| diagnosis::diagnose(&launcher, path, run));
    let advice = adviser::advise(&launcher, solution, &judgement.finding, judgement.tally);
    let has_played = match failure {
        Some(failure) => evidence::has_played(&launcher, failure)?,
        None => true,
    };
    // A full disk can explain any failure but the name of the wrong player.
    if failure.is_some_and(|failure| !failure.smallest.names_the_loser()) {
        process::ensure_room(scratch)?;
    }
    Ok(Judgement {
        language: executable.clues.built_as.unwrap_or(solution.language()),
        shape: Some(launcher.shape()),
        shape_was_given: settings.shape.is_some(),
        skipped_main: executable.clues.skipped_main,
        total: plan.total,
        diagnosis,
        advice,
        has_played,
        version: if has_played { None } else { executable.version(order) },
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
            lead: error.lead.clone(),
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
    let (mut finding, tally) = search::search(plan, suite, launcher, progress)?;
    if let Finding::Alone(failure) | Finding::Together(failure) = &mut finding {
        launcher.retrace(&mut failure.smallest);
    }
    Ok(Judgement { finding, tally, ..Judgement::default() })
}

fn run_one_case(launcher: &Launcher, suite: &Suite) -> Result<Judgement> {
    let mut run = launcher.run(&[suite.get(0)?], Purpose::Judge, &|| false)?;
    launcher.retrace(&mut run);
    let finding = if run.is_accepted() {
        Finding::Passed
    } else {
        Finding::Alone(Failure::new(0, run.clone()))
    };
    Ok(Judgement { finding, tally: run.tally(), only: Some(run), ..Judgement::default() })
}
