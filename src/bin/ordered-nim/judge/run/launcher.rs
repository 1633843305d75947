//! Starts a built solution on an input, under the limits.

use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result};
use ordered_nim::Layout;
use tempfile::NamedTempFile;

use super::names::forgiven_report;
use super::{Run, Verdict};
use crate::generate::{self, MOST_HEAPS};
use crate::judge::language::{Executable, OUT_OF_MEMORY, Purpose, Shape};
use crate::judge::process::confine::Confinement;
use crate::judge::process::{
    self, ExceededLimit, Folder, IsCancelled, MOST_OUTPUT_BYTES, ProcessLimits, TimeMeter,
    ceiling_above, parallel,
};
use crate::judge::progress::{OnProgress, Progress};
use crate::judge::search::{Runner, SearchResult};

const LONGEST_SHORT_RUN: Duration = Duration::from_millis(700);
/// Far more than a harness writes for a thousand cases.
const MOST_REPORT_BYTES: u64 = 8 << 20;
const CANNOT_WRITE: &str = "cannot write to the scratch folder";

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub cpu: Duration,
    /// In bytes.
    pub memory: u64,
    /// Run just the first case, and keep all its output.
    pub only: bool,
    /// What to judge a file as. Without it, the file decides.
    pub shape: Option<Shape>,
    /// Look for faults with a checked build, in a language that has one.
    pub checks: bool,
    /// Make more runs, if need be, to see whether a solution plays at all.
    pub is_for_a_mark: bool,
    /// Call the class as `forgiving.rs` says.
    pub forgives: bool,
}

#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    pub executable: &'a Executable,
    pub settings: Settings,
    pub scratch: &'a Path,
    pub confinement: Option<&'a Confinement>,
    pub meter: &'a TimeMeter,
    pub progress: OnProgress<'a>,
    /// Whether the kernel caps the memory of its runs.
    pub has_a_ceiling: bool,
}

impl Runner for Launcher<'_> {
    fn workers(&self) -> usize {
        let could_clash = self.executable.launch.is_command;
        let could_take_all_memory = !self.has_a_ceiling;
        if could_clash || could_take_all_memory { 1 } else { parallel::workers() }
    }

    fn time_spent(&self) -> Duration {
        self.meter.spent()
    }

    fn run(&self, input: &[Layout], purpose: Purpose, is_cancelled: IsCancelled) -> Result<Run> {
        let launch = &self.executable.launch;
        let is_large = input.iter().map(|case| case.heaps().len()).sum::<usize>() > MOST_HEAPS / 2;
        if purpose == Purpose::Judge && launch.short_run_flag.is_some() && is_large {
            let short_run = self.run(input, Purpose::Short, is_cancelled)?;
            if short_run.verdict != Verdict::TimeLimit {
                return Ok(short_run);
            }
        }
        // With a folder for each run, no file can carry anything from one run to another.
        let folder = Folder::within(self.scratch)?;
        // The report lies outside that folder, which a solution may tidy.
        let report = NamedTempFile::new_in(self.scratch).context(CANNOT_WRITE)?;
        let mut command = launch.command(purpose, &folder.path, report.path());
        let mut stdin: Option<File> = None;
        if launch.shape == Shape::Class {
            command.args(input.iter().map(generate::spaced)).stdin(Stdio::null());
        } else {
            let file = input_file(input, &folder).context(CANNOT_WRITE)?;
            command.stdin(file.try_clone()?);
            stdin = Some(file);
        }
        if let Some(confinement) = self.confinement {
            confinement.apply(&mut command, &folder.path, Some(report.path()))?;
        }
        let limits = self.limits(purpose);
        let started = process::run(command, limits, self.meter, is_cancelled);
        let mut process = started.map_err(|error| launch.cannot_run(&error))?;

        let mut reported: Vec<u8> = Vec::new();
        report.take(MOST_REPORT_BYTES).read_to_end(&mut reported)?;
        let crashed = process.exceeded.is_none() && !process.status.success();
        let read_crash = self.executable.notes.read_crash.as_ref().filter(|_| crashed);
        let crash = read_crash.and_then(|read| read(&process.stderr.text()));
        // Some runtimes ignore the signal for a file that is too large, and then crash or loop.
        let filled_a_file =
            || limits.file_bytes.is_some() && folder.holds_a_file_of(MOST_OUTPUT_BYTES);
        let before_running_out = reported.strip_suffix(OUT_OF_MEMORY);
        if before_running_out.is_some()
            || matches!(process.exceeded, Some(ExceededLimit::Memory(_)))
        {
            process.exceeded = Some(ExceededLimit::Memory(self.settings.memory));
        } else if process.abnormal_exit().is_some() && filled_a_file() {
            process.exceeded = Some(ExceededLimit::Output);
        }
        let reported = before_running_out.unwrap_or(&reported);
        let answers = match launch.shape {
            Shape::Class if self.settings.forgives => forgiven_report(reported),
            Shape::Class => reported.to_vec(),
            Shape::Program => process.stdout.words.trim_ascii().to_vec(),
        };
        let mut run = Run { crash, ..Run::graded(launch.shape, input, &answers, process) };
        run.had_its_layout &= !stdin.is_some_and(|file| is_unread(&file).unwrap_or(false));
        let before_the_last = if run.shape == Shape::Class { run.index } else { 0 };
        (self.progress)(Progress::Passed {
            steps: before_the_last + usize::from(run.is_accepted()),
        });
        Ok(run)
    }
}

impl Launcher<'_> {
    pub fn shape(&self) -> Shape {
        self.executable.launch.shape
    }

    /// Repeats a run that ended badly, for the line at fault or for what was printed but not yet written.
    pub fn rerun_with_tracing(&self, run: &mut Run) {
        let has_line = run.crash.as_ref().is_some_and(|crash| crash.line > 0);
        if has_line
            || self.executable.launch.tracing.is_none()
            || run.process.abnormal_exit().is_none()
        {
            return;
        }
        let Ok(again) = self.run(&run.input, run.trace(), &|| false) else {
            return;
        };
        if again.verdict == run.verdict && run.crash.is_some() {
            run.crash = again.crash;
        } else if again.verdict == run.verdict {
            run.process.stdout = again.process.stdout;
            run.process.stderr = again.process.stderr;
        }
    }

    /// The ceiling counts memory that is asked for, and the limit only what is used. A refusal can
    /// lead to any failure, so none counts until it repeats without the ceiling.
    pub fn is_the_ceiling_to_blame(&self, result: &SearchResult) -> Result<bool> {
        let Some(failed) = result.failure().map(|failure| &failure.first) else { return Ok(false) };
        let repeats =
            |purpose| self.run(&failed.input, purpose, &|| false).map(|run| run.ends_like(failed));
        // A time-out is slow to repeat, so the search's own repeat was the one without the ceiling.
        let was_repeated = failed.verdict == Verdict::TimeLimit && !self.settings.only;
        Ok(match result {
            SearchResult::NotRepeatable(_) => was_repeated && repeats(Purpose::Judge)?,
            _ if failed.verdict == Verdict::MemoryLimit
                && failed.process.memory > self.settings.memory =>
            {
                false
            }
            _ => !was_repeated && !repeats(Purpose::Repeat)?,
        })
    }

    fn limits(&self, purpose: Purpose) -> ProcessLimits {
        let Settings { cpu, memory, only, .. } = self.settings;
        let cpu = match purpose {
            Purpose::Short => cpu.min(LONGEST_SHORT_RUN),
            // To see where it hangs, there is no need to wait out the limit again.
            Purpose::Trace { hangs: true } => cpu / 4,
            _ => cpu,
        };
        let launch = &self.executable.launch;
        let allowed = memory + launch.spare_memory.map_or(0, |spare| spare(memory));
        ProcessLimits {
            cpu,
            clock: cpu * 3 + Duration::from_secs(1),
            memory: allowed,
            ceiling: (self.has_a_ceiling && !launch.has_own_ceiling && purpose != Purpose::Repeat)
                .then(|| ceiling_above(allowed)),
            stack: 2 * memory,
            keeps_all: only,
            // A command may be a build tool, which writes large files.
            file_bytes: (!launch.is_command).then_some(MOST_OUTPUT_BYTES),
        }
    }
}

/// Unlike a pipe, a file cannot block the judge when the solution does not read.
fn input_file(input: &[Layout], folder: &Folder) -> io::Result<File> {
    let mut file = tempfile::tempfile_in(&folder.path)?;
    file.write_all(generate::codeforces_input(input).as_bytes())?;
    file.rewind()?;
    file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))?;
    Ok(file)
}

/// Mapping the file, or opening `/dev/stdin` anew, shows only in the time of access.
fn is_unread(mut input: &File) -> io::Result<bool> {
    Ok(input.stream_position()? == 0 && input.metadata()?.accessed()? == UNIX_EPOCH)
}
