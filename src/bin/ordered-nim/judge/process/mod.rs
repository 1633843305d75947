//! Runs one process under limits, and leaves nothing of its group behind.

mod capture;
mod group;
pub mod parallel;
mod scratch;
mod signals;

use std::fmt::{self, Display};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{self as os, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

use capture::{Capture, Pipes};
pub use scratch::{Folder, SCRATCH_PREFIX, with_scratch};
pub use signals::budget;
use signals::interrupted;

const MOST_OUTPUT_BYTES: u64 = 16 << 20;
/// A process can touch only some MB between two looks this far apart.
const LOOK_EVERY: Duration = Duration::from_millis(5);
/// A longer gap between two looks means that the judge itself was stopped.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// The C library gives each thread a stack of this size too, which the system must grant.
const MOST_STACK_BYTES: u64 = 4 << 30;

/// Says whether a run should be given up.
pub type Unwanted<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy)]
pub struct Allowance {
    pub cpu: Duration,
    /// For the time in which none of its threads is running or ready to run.
    pub clock: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// It should be beyond the memory limit, so that endless recursion is MLE rather than a crash.
    pub stack: u64,
    /// Whether all its output is kept, rather than the start and the end.
    pub keeps_all: bool,
    /// Whether a file that it writes is capped like its output.
    pub caps_files: bool,
}

/// A limit that was overstepped. It displays as what follows "it".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Memory(u64),
    Output,
    Cpu(Duration),
    Clock(Duration),
}

impl Display for Excess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory(bytes) => write!(f, "used over {} MB", bytes >> 20),
            Self::Output => write!(f, "wrote over {} MiB", MOST_OUTPUT_BYTES >> 20),
            Self::Cpu(time) => write!(f, "used over {} s of CPU time", time.as_secs_f64()),
            Self::Clock(time) => {
                write!(f, "was still waiting after {} s on the clock", time.as_secs_f64())
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct Finished {
    pub status: ExitStatus,
    pub excess: Option<Excess>,
    pub cpu: Duration,
    /// Peak resident bytes.
    pub memory: u64,
    /// If not, its clock could make no allowance for a busy machine.
    pub was_watched: bool,
    pub stdout: Capture,
    pub stderr: Capture,
}

impl Finished {
    /// What went wrong, if it did not end normally. It completes "it ...".
    pub fn mishap(&self) -> Option<String> {
        Some(match (self.excess, self.status.signal()) {
            (Some(excess), _) => excess.to_string(),
            (None, Some(signal)) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => format!("was ended by {name}"),
                None => format!("was ended by signal {signal}"),
            },
            _ => format!("exited with code {}", self.status.code().filter(|&code| code != 0)?),
        })
    }

    /// The system's cap on the stack, if it is below `memory` and this run crashed into it.
    pub fn capped_stack(&self, memory: u64) -> Option<u64> {
        let crashed = matches!(self.status.signal(), Some(libc::SIGSEGV | libc::SIGBUS));
        let cap = os::getrlimit(Resource::Stack).maximum?;
        (crashed && cap < memory && self.memory >= cap / 10 * 9).then_some(cap)
    }

    fn measured_excess(&self, allowance: Allowance) -> Option<Excess> {
        let output = self.stdout.total_bytes + self.stderr.total_bytes;
        if self.memory > allowance.memory {
            Some(Excess::Memory(allowance.memory))
        } else if output > MOST_OUTPUT_BYTES || self.status.signal() == Some(libc::SIGXFSZ) {
            Some(Excess::Output)
        } else {
            (self.cpu > allowance.cpu).then_some(Excess::Cpu(allowance.cpu))
        }
    }
}

/// Runs `command` to its end or its limit. It is an error if it is `unwanted` before then.
pub fn run(mut command: Command, allowance: Allowance, unwanted: Unwanted) -> io::Result<Finished> {
    restrict(&mut command, allowance);
    command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = signals::spawn(&mut command)?;
    let leader = Pid::from_child(&child);
    let mut pipes = Pipes::of(&mut child);
    let (stdout, stderr) = (Capture::new(allowance.keeps_all), Capture::new(allowance.keeps_all));
    let mut run = Finished { stdout, stderr, ..Finished::default() };
    let watched = watch(leader, &mut pipes, &mut run, allowance, unwanted);

    // The leader is not reaped yet, so its id cannot have passed to another process.
    let _ = os::kill_process_group(leader, Signal::KILL);
    let _ = os::kill_process(leader, Signal::KILL);
    signals::forget(leader);
    let ended = child.wait4()?;
    await_empty(leader);
    watched?;
    run.status = ended.status;
    let unseen = (ended.rusage.utime + ended.rusage.stime).saturating_sub(run.cpu);
    signals::spend(unseen);
    run.cpu += unseen;
    run.memory = run.memory.max(ended.rusage.maxrss);
    while run.measured_excess(allowance).is_none() && pipes.read(&mut run, Duration::ZERO)? {}
    run.excess = run.measured_excess(allowance).or(run.excess);
    Ok(run)
}

/// Memory is watched, not capped: a cap on address space would break Java and sanitizers.
fn restrict(command: &mut Command, allowance: Allowance) {
    let wishes = [
        (Resource::Stack, Some(allowance.stack.clamp(8 << 20, MOST_STACK_BYTES))),
        (Resource::Core, Some(0)),
        // Ends an endless loop even if the judge itself is killed.
        (Resource::Cpu, Some(allowance.cpu.as_secs() + 2)),
        (Resource::Fsize, allowance.caps_files.then_some(MOST_OUTPUT_BYTES)),
    ];
    let limits = wishes.map(|(resource, wish)| {
        let Rlimit { current, maximum } = os::getrlimit(resource);
        let granted = wish.map(|wish| wish.min(maximum.unwrap_or(wish)));
        (resource, Rlimit { current: granted.or(current), maximum })
    });
    let apply = move || {
        // The limits act through these.
        [libc::SIGXFSZ, libc::SIGXCPU].into_iter().for_each(signals::restore_default);
        limits.iter().try_for_each(|&(resource, limit)| Ok(os::setrlimit(resource, limit)?))
    };
    // A hook also makes this a true fork. Otherwise the child's peak starts from the judge's.
    #[expect(unsafe_code)]
    // SAFETY: the hook only makes system calls; it neither allocates nor locks.
    unsafe {
        command.pre_exec(apply);
    }
}

/// Returns once the leader has exited or overstepped.
fn watch(
    leader: Pid,
    pipes: &mut Pipes,
    run: &mut Finished,
    allowance: Allowance,
    unwanted: Unwanted,
) -> io::Result<()> {
    let started = Instant::now();
    let (mut last_look, mut idle) = (started, Duration::ZERO);
    while !has_exited(leader)? {
        if interrupted() || unwanted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if last_look.elapsed() >= LOOK_EVERY {
            let (usage, gap) = (group::usage(leader), last_look.elapsed().min(LONGEST_GAP));
            let slept = if usage.busy { Duration::ZERO } else { gap };
            (last_look, idle) = (Instant::now(), idle + slept);
            signals::spend(slept + usage.cpu.saturating_sub(run.cpu));
            (run.cpu, run.memory) = (run.cpu.max(usage.cpu), run.memory.max(usage.memory));
            run.was_watched |= usage.alive;
            run.excess = (idle > allowance.clock).then_some(Excess::Clock(allowance.clock));
        }
        if run.excess.or(run.measured_excess(allowance)).is_some() {
            break;
        }
        if pipes.are_closed() {
            // An exit closes the pipes just before it can be seen.
            thread::sleep((started.elapsed() / 32).min(LOOK_EVERY));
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
