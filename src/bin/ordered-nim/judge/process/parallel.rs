//! Numbered jobs on several cores, with the same result however they are scheduled.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use anyhow::{Result, ensure};

use super::{IsCancelled, interrupted};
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

/// The number and result, or the error, of the lowest job that has one. Jobs below it finish, and
/// those above it are cancelled.
pub fn first_result<Job: Sync, T: Send>(
    jobs: &[Job],
    workers: usize,
    job: impl Fn(&Job, IsCancelled) -> Result<Option<T>> + Sync,
) -> Result<Option<(usize, T)>> {
    let next = AtomicUsize::new(0);
    let findings = Mutex::new(BTreeMap::new());
    let work = || loop {
        let number = next.fetch_add(1, SeqCst);
        let is_cancelled = || locked(&findings).range(..number).next().is_some() || interrupted();
        let Some(next_job) = jobs.get(number).filter(|_| !is_cancelled()) else { return };
        if let Some(result) = job(next_job, &is_cancelled).transpose() {
            locked(&findings).insert(number, result);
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
    locked(&findings).pop_first().map(|(number, result)| Ok((number, result?))).transpose()
}
