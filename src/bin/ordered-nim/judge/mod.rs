//! The offline judge: build a solution, run the cases, shrink the first failure.

pub mod advice;
mod adviser;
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
mod screen;
mod search;
mod shrink;
mod suite;
mod unjudged;

use anyhow::Result;

use advice::Advice;
pub use diagnosis::Diagnosis;
use language::{BuildError, Order, Purpose};
pub use language::{CompileError, Complaint, Shape, Solution, Standard, Survey, Toolchain};
use launcher::Launcher;
pub use launcher::Settings;
use plan::Plan;
use process::Meter;
pub use process::{Excess, MOST_OUTPUT_BYTES, Mishap, SCRATCH_PREFIX, with_scratch};
use progress::OnProgress;
pub use progress::Progress;
pub use run::{Run, Tally, Verdict};
use screen::Screen;
use search::Subject;
pub use search::{Failure, Finding};
pub use shrink::Stop;
pub use suite::{Cases, Suite};
pub use unjudged::{Lack, Unjudged};

#[derive(Default)]
pub struct Judgement {
    pub language: &'static str,
    /// It is not known if nothing was built.
    pub shape: Option<Shape>,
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
    with_scratch(|scratch| {
        let order =
            Order { scratch, memory: settings.memory, is_for_many_runs: !settings.only, progress };
        let executable = match solution.build(order) {
            Ok(executable) => executable,
            Err(BuildError::Solution(error)) => return Ok(not_built(solution, *error, cases)),
            Err(BuildError::Judge(error)) => return Err(error),
        };
        let meter = &Meter::default();
        let launcher = Launcher { executable: &executable, settings, scratch, meter };
        let suite = match cases {
            Cases::BuiltIn => &Suite::built_in(launcher.shape())?,
            Cases::Given(suite) => suite,
        };
        let mut judgement = try_cases(solution, &launcher, suite, progress)?;
        judgement.advice =
            adviser::advise(&launcher, solution, &judgement.finding, judgement.tally);
        judgement.has_played = match judgement.finding.failure() {
            Some(failure) => !settings.only && evidence::has_played(&launcher, failure)?,
            None => true,
        };
        if !judgement.has_played {
            judgement.version = solution.version(scratch);
        }
        // A full disk can explain any failure but the name of the wrong player.
        if judgement.finding.failure().is_some() && !judgement.advice.is_about_the_game {
            process::ensure_room(scratch)?;
        }
        Ok(judgement)
    })
}

fn not_built(solution: &Solution, error: CompileError, cases: &Cases) -> Judgement {
    Judgement {
        language: solution.language(),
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

fn try_cases(
    solution: &Solution,
    real: &Launcher,
    suite: &Suite,
    progress: OnProgress,
) -> Result<Judgement> {
    let plan = Plan::new(suite, real.shape(), real.executable.launch.shares_runs)?;
    let try_with = |subject: &dyn Subject| -> Result<Judgement> {
        let mut judgement = if real.settings.only {
            run_one_case(real, suite)?
        } else {
            let (mut finding, tally) = search::search(&plan, suite, subject, progress)?;
            if let Finding::Alone(failure) | Finding::Together(failure) = &mut finding {
                real.retrace(&mut failure.smallest);
            }
            Judgement { finding, tally, ..Judgement::default() }
        };
        let failed = judgement.finding.failure().map(|failure| &failure.smallest);
        let run = failed.or(judgement.only.as_ref());
        judgement.diagnosis = solution.path().and_then(|path| diagnosis::diagnose(real, path, run));
        Ok(Judgement {
            language: real.executable.clues.built_as.unwrap_or(solution.language()),
            shape: Some(real.shape()),
            total: plan.total,
            ..judgement
        })
    };
    let Some(executable) = &real.executable.quick else { return try_with(real) };
    let quick = Launcher { executable, ..*real };
    let screen = Screen::new(real, &quick);
    let judgement = try_with(&screen)?;
    // What code with a fault does may depend on how it is linked.
    let is_in_doubt = screen.builds_differ() || judgement.diagnosis.is_some();
    if is_in_doubt && judgement.verdict() == Verdict::Accepted {
        try_with(real)
    } else {
        Ok(judgement)
    }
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
