//! Numbered jobs on several cores, with the same result however they are scheduled.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use anyhow::{Result, ensure};

use super::{Unwanted, interrupted};
use crate::lock::locked;

/// Each run may use the whole memory limit.
const MOST_WORKERS: usize = 4;

/// One more than the cores, since a short run is partly spent waiting.
pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get() + 1).min(MOST_WORKERS)
}

/// Does two jobs side by side or, should the system refuse a thread, in turn.
pub fn both<First, Second: Send>(
    first: impl FnOnce() -> First,
    second: impl Fn() -> Second + Sync,
) -> (First, Second) {
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &second);
        let first = first();
        let second = helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_else(&second);
        (first, second)
    })
}

/// The number and finding, or the error, of the lowest job that has one. Jobs below it finish, and
/// those above it are told that they are unwanted.
pub fn first_finding<Job: Sync, T: Send>(
    jobs: &[Job],
    workers: usize,
    job: impl Fn(&Job, Unwanted) -> Result<Option<T>> + Sync,
) -> Result<Option<(usize, T)>> {
    let next = AtomicUsize::new(0);
    let findings = Mutex::new(BTreeMap::new());
    let work = || loop {
        let number = next.fetch_add(1, SeqCst);
        let unwanted = || locked(&findings).range(..number).next().is_some() || interrupted();
        let Some(next_job) = jobs.get(number).filter(|_| !unwanted()) else { return };
        if let Some(finding) = job(next_job, &unwanted).transpose() {
            locked(&findings).insert(number, finding);
        }
    };
    thread::scope(|scope| {
        for _ in 1..workers.min(jobs.len()) {
            // Should the system refuse a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    ensure!(!interrupted(), "interrupted");
    locked(&findings).pop_first().map(|(number, finding)| Ok((number, finding?))).transpose()
}
