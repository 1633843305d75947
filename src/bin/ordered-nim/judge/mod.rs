//! The offline judge: compile, run the cases, shrink the first failure.

mod capture;
mod cases;
mod compile;
mod diagnosis;
mod group;
pub mod json;
mod process;
pub mod report;
mod scratch;
mod shrink;
mod solution;
mod source;
mod trial;
mod verdict;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use cases::Cases;
use compile::Compiler;
use diagnosis::CompileError;
use process::Allowance;
use scratch::with_scratch;
use solution::{Kind, Solution};
use trial::Trial;
pub use verdict::Verdict;

use crate::args::Judge;

pub struct Judgement {
    kind: Kind,
    allowance: Allowance,
    total: usize,
    outcome: Result<Trial, CompileError>,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Err(_) => Verdict::CompileError,
            Ok(Trial { failure: Some(failure), .. }) => failure.first.verdict,
            Ok(_) => Verdict::Accepted,
        }
    }

    fn passed(&self) -> usize {
        let failure = self.outcome.as_ref().map(|trial| &trial.failure);
        failure.map_or(0, |failure| failure.as_ref().map_or(self.total, |failure| failure.case))
    }

    fn hints(&self) -> &[&'static str] {
        match &self.outcome {
            Err(error) => &error.hints,
            // A misnamed class with a main of its own fails at once.
            Ok(_) if self.kind == Kind::Program && self.passed() == 0 => {
                &[diagnosis::NOT_THE_CLASS]
            }
            Ok(_) => &[],
        }
    }
}

pub fn judge(args: &Judge) -> Result<Judgement> {
    let compiler = args.file.as_deref().map(Compiler::for_file).transpose()?;
    let (kind, unreadable) = match &compiler {
        None => (Kind::Command, None),
        Some(compiler) => match with_scratch(|scratch| compiler.defines_class(scratch))? {
            Ok(true) => (Kind::Class, None),
            defined => (Kind::Program, defined.err()),
        },
    };
    // Reading may wait on a terminal, so it happens while Ctrl-C has nothing to clean up.
    let cases = Cases::load(&args.cases, args.format, kind == Kind::Class)?;
    let allowance = Allowance {
        cpu: args.time_limit,
        clock: args.time_limit * 3 + Duration::from_secs(1),
        memory: args.memory_limit << 20,
        // A command may be a build tool, which writes large files.
        caps_files: kind != Kind::Command,
    };
    let build_and_try = |scratch: &Path| {
        let progress = progress_bar(cases.count())?;
        let (program, arguments) = match &compiler {
            None => (PathBuf::from(&args.command[0]), &args.command[1..]),
            Some(compiler) => {
                progress.set_message("compiling");
                match compiler.compile(scratch, kind == Kind::Class)? {
                    Ok(executable) => (executable, &[][..]),
                    Err(error) => return Ok(Err(error)),
                }
            }
        };
        let solution = Solution { kind, program, arguments, allowance, scratch };
        Trial::hold(&solution, &cases, &progress).map(Ok)
    };
    let outcome = match unreadable {
        Some(error) => Err(error),
        None => with_scratch(build_and_try)?,
    };
    Ok(Judgement { kind, allowance, total: cases.count(), outcome })
}

/// Drawn on stderr, and only if that is a terminal.
fn progress_bar(cases: usize) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{msg:9} [{bar:30}] {pos}/{len}")?.progress_chars("=> ");
    Ok(ProgressBar::new(cases as u64).with_style(style).with_finish(ProgressFinish::AndClear))
}
