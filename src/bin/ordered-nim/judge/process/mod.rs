//! Runs one process under limits, and leaves nothing of its group behind.

mod capture;
pub mod confine;
mod group;
mod limits;
mod meter;
pub mod parallel;
mod scratch;
mod signals;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

use rustix::process::{self as os, Pid, Resource, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

use capture::{Capture, Pipes};
pub use limits::{ProcessLimits, cap_on_memory, ceiling_above};
pub use meter::TimeMeter;
use meter::TimeShare;
pub use scratch::{Folder, SCRATCH_PREFIX, ensure_free_space, free_bytes, with_scratch};
use signals::interrupted;

pub const MOST_OUTPUT_BYTES: u64 = 16 << 20;
/// A process can touch only tens of MB between two looks. Each look asks after every process.
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// A longer gap between two looks means that the judge itself was stopped.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// Says whether a run should be given up.
pub type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// A limit that was overstepped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExceededLimit {
    Memory(u64),
    Output,
    Cpu(Duration),
    Clock(Duration),
}

/// How a process ended, if not normally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbnormalExit {
    Limit(ExceededLimit),
    Signal(i32),
    ExitCode(i32),
}

/// Words that complete "it ...".
impl fmt::Display for ExceededLimit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Memory(bytes) => write!(out, "used over {} MB", bytes >> 20),
            Self::Output => write!(out, "wrote over {} MiB", MOST_OUTPUT_BYTES >> 20),
            Self::Cpu(time) => write!(out, "used over {} s of CPU time", time.as_secs_f64()),
            Self::Clock(time) => {
                write!(out, "was still waiting after {} s on the clock", time.as_secs_f64())
            }
        }
    }
}

impl fmt::Display for AbnormalExit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Limit(limit) => limit.fmt(out),
            Self::Signal(signal) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => write!(out, "was ended by {name}"),
                None => write!(out, "was ended by signal {signal}"),
            },
            Self::ExitCode(code) => write!(out, "exited with code {code}"),
        }
    }
}

#[derive(Clone, Default)]
pub struct ProcessResult {
    pub status: ExitStatus,
    pub exceeded: Option<ExceededLimit>,
    pub cpu: Duration,
    /// Peak resident bytes.
    pub memory: u64,
    /// If not, its clock could make no allowance for a busy machine.
    pub was_watched: bool,
    pub stdout: Capture,
    pub stderr: Capture,
}

impl ProcessResult {
    pub fn abnormal_exit(&self) -> Option<AbnormalExit> {
        let exceeded = self.exceeded.map(AbnormalExit::Limit);
        let signal = self.status.signal().map(AbnormalExit::Signal);
        let code = self.status.code().filter(|&code| code != 0).map(AbnormalExit::ExitCode);
        exceeded.or(signal).or(code)
    }

    /// How this machine could explain that the run failed, under a limit of `memory` bytes.
    pub fn machine_cause(&self, memory: u64) -> Option<String> {
        let stack = os::getrlimit(Resource::Stack).maximum.filter(|&cap| cap < memory);
        match (self.abnormal_exit(), stack) {
            (Some(AbnormalExit::Signal(libc::SIGKILL)), _) => {
                Some("the system may have killed it, for want of memory or under ulimit -t".into())
            }
            (Some(AbnormalExit::Signal(_)), Some(cap)) => {
                Some(format!("this system caps the stack at {} MB; see ulimit -Hs", cap >> 20))
            }
            (Some(AbnormalExit::Limit(ExceededLimit::Clock(_))), _) if !self.was_watched => {
                Some("this system cannot tell a busy machine from a solution that waits".into())
            }
            _ => cap_on_memory(),
        }
    }

    fn exceeded_so_far(&self, limits: ProcessLimits) -> Option<ExceededLimit> {
        let output = self.stdout.total_bytes + self.stderr.total_bytes;
        if self.memory > limits.memory {
            Some(ExceededLimit::Memory(limits.memory))
        } else if output > MOST_OUTPUT_BYTES || self.status.signal() == Some(libc::SIGXFSZ) {
            Some(ExceededLimit::Output)
        } else {
            (self.cpu > limits.cpu).then_some(ExceededLimit::Cpu(limits.cpu))
        }
    }
}

/// Runs `command` to its end or its limit. To be cancelled before then is an error.
pub fn run(
    mut command: Command,
    limits: ProcessLimits,
    meter: &TimeMeter,
    is_cancelled: IsCancelled,
) -> io::Result<ProcessResult> {
    let share = meter.join();
    limits.apply(&mut command);
    command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = signals::spawn(&mut command)?;
    let leader = Pid::from_child(&child);
    limits::sacrifice_first(leader);
    let mut pipes = Pipes::of(&mut child);
    let mut run = ProcessResult {
        stdout: Capture::new(limits.keeps_all),
        stderr: Capture::new(limits.keeps_all),
        ..ProcessResult::default()
    };
    let watched = watch(leader, &mut pipes, &mut run, limits, &share, is_cancelled);

    // The leader is not reaped yet, so its id cannot have passed to another process.
    let _ = os::kill_process_group(leader, Signal::KILL);
    let _ = os::kill_process(leader, Signal::KILL);
    signals::forget(leader);
    let ended = child.wait4()?;
    await_empty(leader);
    watched?;
    run.status = ended.status;
    let unseen = (ended.rusage.utime + ended.rusage.stime).saturating_sub(run.cpu);
    share.spend(unseen);
    run.cpu += unseen;
    // The system's figure starts from what the judge held, and that must earn no verdict.
    let peak = ended.rusage.maxrss;
    if peak <= limits.memory || peak > group::inherited_memory() {
        run.memory = run.memory.max(peak);
    }
    while run.exceeded_so_far(limits).is_none() {
        let got_more = pipes.read(&mut run, Duration::ZERO)?;
        if !got_more {
            break;
        }
    }
    run.exceeded = run.exceeded_so_far(limits).or(run.exceeded);
    Ok(run)
}

/// Returns once the leader has exited or overstepped.
fn watch(
    leader: Pid,
    pipes: &mut Pipes,
    run: &mut ProcessResult,
    limits: ProcessLimits,
    share: &TimeShare,
    is_cancelled: IsCancelled,
) -> io::Result<()> {
    let started = Instant::now();
    let mut last_look = started;
    let mut idle = Duration::ZERO;
    while !has_exited(leader)? {
        if interrupted() || is_cancelled() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if last_look.elapsed() >= LOOK_EVERY {
            let usage = group::usage(leader);
            let gap = last_look.elapsed().min(LONGEST_GAP);
            let slept = if usage.busy { Duration::ZERO } else { gap };
            last_look = Instant::now();
            idle += slept;
            share.spend(slept + usage.cpu.saturating_sub(run.cpu));
            run.cpu = run.cpu.max(usage.cpu);
            run.memory = run.memory.max(usage.memory);
            run.was_watched |= usage.alive;
            run.exceeded = (idle > limits.clock).then_some(ExceededLimit::Clock(limits.clock));
        }
        if run.exceeded.or(run.exceeded_so_far(limits)).is_some() {
            break;
        }
        if pipes.are_closed() {
            // An exit closes the pipes just before it can be seen.
            thread::sleep((started.elapsed() / 32).min(LOOK_EVERY / 4));
        } else {
            pipes.read(run, LOOK_EVERY)?;
        }
    }
    Ok(())
}

/// macOS reports a stopped child unasked. Asking for that everywhere keeps to one tested path.
fn has_exited(leader: Pid) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::STOPPED;
    let news =
        os::waitid(WaitId::Pid(leader), options | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT)?;
    Ok(news.is_some_and(|news| news.exited() || news.killed() || news.dumped()))
}

/// A killed process takes a moment to go.
fn await_empty(leader: Pid) {
    let started = Instant::now();
    while os::test_kill_process_group(leader).is_ok()
        && group::usage(leader).alive
        && started.elapsed() < Duration::from_secs(5)
    {
        thread::sleep(Duration::from_millis(1));
    }
}

#[cfg(test)]
#[test]
fn the_machine_could_explain_a_time_out_that_was_not_watched() {
    let exceeded = Some(ExceededLimit::Clock(Duration::from_secs(7)));
    let cause = |was_watched| {
        ProcessResult { exceeded, was_watched, ..Default::default() }.machine_cause(0)
    };
    assert!(cause(false).unwrap().contains("busy machine"));
    assert_eq!(cause(true), cap_on_memory());
}
