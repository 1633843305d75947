//! All that is known of a solution once it is judged.

use super::advice::Advice;
use super::{CompileError, Diagnosis, Run, RunStats, SearchResult, Shape, Verdict};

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
    /// The one run, if only one layout was asked for.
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
