//! The offline judge: build a solution, run the cases, shrink the first failure.

pub mod advice;
mod adviser;
mod diagnosis;
mod language;
mod launcher;
mod plan;
mod process;
mod progress;
mod run;
mod search;
mod shrink;
mod suite;

use anyhow::Result;

use advice::Advice;
pub use diagnosis::Diagnosis;
use language::{BuildError, Purpose};
pub use language::{CompileError, Complaint, Shape, Solution, Standard, Toolchain};
use launcher::Launcher;
pub use launcher::Settings;
use plan::Plan;
use process::Meter;
pub use process::{Excess, MOST_OUTPUT_BYTES, Mishap, SCRATCH_PREFIX, with_scratch};
pub use progress::Progress;
pub use run::{Run, Tally, Verdict};
use search::Subject;
pub use search::{Failure, Finding};
pub use shrink::Stop;
pub use suite::Suite;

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
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match (&self.compile_error, self.finding.failure()) {
            (Some(_), _) => Verdict::CompileError,
            (None, failure) => failure.map_or(Verdict::Accepted, |failure| failure.first.verdict),
        }
    }
}

pub fn judge(
    solution: &Solution,
    suite: &Suite,
    settings: Settings,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Judgement> {
    with_scratch(|scratch| match solution.build(scratch, settings.memory) {
        Ok(executable) => {
            let meter = &Meter::default();
            let launcher = Launcher { executable: &executable, settings, scratch, meter };
            try_cases(solution, &launcher, suite, progress)
        }
        Err(BuildError::Solution(error)) => Ok(Judgement {
            language: solution.language(),
            total: suite.common_count(),
            advice: Advice {
                lead: error.lead.clone(),
                hints: error.hints.clone(),
                ..Advice::default()
            },
            compile_error: Some(*error),
            ..Judgement::default()
        }),
        Err(BuildError::Judge(error)) => Err(error),
    })
}

fn try_cases(
    solution: &Solution,
    launcher: &Launcher,
    suite: &Suite,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Judgement> {
    let executable = launcher.executable;
    let plan = Plan::new(suite, launcher.shape(), executable.launch.shares_runs)?;
    progress(Progress::Judging { cases: plan.total });
    let mut judgement = Judgement {
        language: executable.clues.built_as.unwrap_or(solution.language()),
        shape: Some(launcher.shape()),
        total: plan.total,
        ..Judgement::default()
    };
    if launcher.settings.only {
        let mut run = launcher.run(&[suite.get(0)?], Purpose::Judge, &|| false)?;
        launcher.retrace(&mut run);
        if !run.is_accepted() {
            judgement.finding = Finding::Alone(Failure::new(0, run.clone()));
        }
        judgement.tally = run.tally();
        judgement.only = Some(run);
    } else {
        (judgement.finding, judgement.tally) = search::search(&plan, suite, launcher, progress)?;
        if let Finding::Alone(failure) | Finding::Together(failure) = &mut judgement.finding {
            launcher.retrace(&mut failure.smallest);
        }
    }
    if let Some(path) = solution.path() {
        let failed = judgement.finding.failure().map(|failure| &failure.smallest);
        judgement.diagnosis =
            diagnosis::diagnose(launcher, path, failed.or(judgement.only.as_ref()));
    }
    judgement.advice = adviser::advise(launcher, solution, &judgement.finding, judgement.tally);
    Ok(judgement)
}
