//! A process's limits, and those that the kernel holds even if the judge is starved or killed.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::process::{self as os, Pid, Resource, Rlimit};

use super::signals;

/// The C library gives each thread a stack of this size too, which the system must grant.
const MOST_STACK_BYTES: u64 = 4 << 30;

#[derive(Clone, Copy)]
pub struct ProcessLimits {
    pub cpu: Duration,
    /// For the time in which none of its threads is running or ready to run.
    pub clock: Duration,
    /// Resident bytes. The judge watches these, since the kernel has no limit for them.
    pub memory: u64,
    /// The bytes that each process may ask for, used or not. Only Linux holds it to this.
    pub ceiling: Option<u64>,
    /// Should be beyond the memory limit, so that endless recursion is MLE rather than a crash.
    pub stack: u64,
    /// Whether all its output is kept, rather than the start and the end.
    pub keeps_all: bool,
    /// For each file that it writes.
    pub file_bytes: Option<u64>,
}

/// A refusal of memory can lead to any failure, and under the system's own cap nothing shows it.
pub fn cap_on_memory() -> Option<String> {
    let caps = [os::getrlimit(Resource::As).current, os::getrlimit(Resource::Data).maximum];
    let cap = caps.into_iter().flatten().min().filter(|_| cfg!(target_os = "linux"))?;
    Some(format!("this system caps memory at {} MB; see ulimit -v and -d", cap >> 20))
}

/// The judge watches a run's memory. This ceiling protects the machine if the judge is starved or
/// killed. A table that doubles asks for three times what it uses, and each thread for a whole stack.
pub fn ceiling_above(memory: u64) -> u64 {
    4 * memory + (512 << 20)
}

impl ProcessLimits {
    pub(super) fn apply(self, command: &mut Command) {
        let wishes = [
            (Resource::Stack, Some(self.stack.clamp(8 << 20, MOST_STACK_BYTES))),
            (Resource::Core, Some(0)),
            (Resource::Cpu, Some(self.cpu.as_secs() + 2)),
            (Resource::Fsize, self.file_bytes),
            // Unlike a cap on addresses, this leaves out what Java and Go only reserve.
            (Resource::Data, self.ceiling.filter(|_| cfg!(target_os = "linux"))),
        ];
        let limits = wishes.map(|(resource, wish)| {
            let Rlimit { current, maximum } = os::getrlimit(resource);
            let granted = wish.map(|wish| wish.min(maximum.unwrap_or(wish)));
            // A solution may ask for more stack, as contestants do, but not for more of these.
            let is_final = matches!(resource, Resource::Fsize | Resource::Data);
            let maximum = if is_final { granted.or(maximum) } else { maximum };
            (resource, Rlimit { current: granted.or(current), maximum })
        });
        let hook = move || {
            // The limits act through these.
            [libc::SIGXFSZ, libc::SIGXCPU].into_iter().for_each(signals::restore_default);
            #[cfg(target_os = "linux")]
            os::set_parent_process_death_signal(Some(os::Signal::KILL))?;
            limits.iter().try_for_each(|&(resource, limit)| Ok(os::setrlimit(resource, limit)?))
        };
        // A hook also makes this a true fork. Otherwise the child's peak starts from the judge's.
        #[expect(unsafe_code)]
        // SAFETY: the hook only makes system calls; it neither allocates nor locks.
        unsafe {
            command.pre_exec(hook);
        }
    }
}

/// Should the machine run out of memory all the same, Linux then ends this process before others.
pub(super) fn sacrifice_first(process: Pid) {
    let _ = fs::write(format!("/proc/{}/oom_score_adj", process.as_raw_nonzero()), "1000");
}
