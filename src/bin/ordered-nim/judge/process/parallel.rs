//! Numbered jobs on several cores, with the same result however they are scheduled.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use anyhow::{Result, ensure};

use super::{Unwanted, interrupted};

/// Each run may use the whole memory limit.
const MOST_WORKERS: usize = 4;

/// One more than the cores, since a short run is partly spent waiting.
pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get() + 1).min(MOST_WORKERS)
}

/// The number and finding, or the error, of the lowest job that has one. Jobs below it finish, and
/// those above it are told that they are unwanted.
pub fn first_finding<Job: Sync, T: Send>(
    jobs: &[Job],
    workers: usize,
    job: impl Fn(&Job, Unwanted) -> Result<Option<T>> + Sync,
) -> Result<Option<(usize, T)>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(jobs.len()));
    let work = || loop {
        let number = next.fetch_add(1, SeqCst);
        let unwanted = || number >= end.load(SeqCst) || interrupted();
        if unwanted() {
            return None;
        }
        if let Some(finding) = job(&jobs[number], &unwanted).transpose() {
            end.fetch_min(number, SeqCst);
            return Some((number, finding));
        }
    };
    let lowest = thread::scope(|scope| {
        // Should the system refuse a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work);
        let helpers: Vec<_> = (1..workers.min(jobs.len())).flat_map(spawn).collect();
        let own = work();
        let others = helpers.into_iter().filter_map(|helper| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        others.chain(own).min_by_key(|&(number, _)| number)
    });
    ensure!(!interrupted(), "interrupted");
    lowest.map(|(number, finding)| Ok((number, finding?))).transpose()
}

/// Side by side or, should the system refuse a thread, in turn.
pub fn both<First, Second: Send>(
    first: impl FnOnce() -> First,
    second: impl Fn() -> Second + Sync,
) -> (First, Second) {
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &second);
        (first(), helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_else(&second))
    })
}
