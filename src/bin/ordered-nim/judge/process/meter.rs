//! The time that runs have taken, counted so that a busy machine does not add to it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::Duration;

use crate::lock::locked;

#[derive(Default)]
pub struct TimeMeter {
    spent: Mutex<Duration>,
    running: AtomicU32,
}

/// One run's share in a meter.
pub struct TimeShare<'a>(&'a TimeMeter);

impl TimeMeter {
    /// The runs' CPU time and sleep so far. Runs side by side count once.
    pub fn spent(&self) -> Duration {
        *locked(&self.spent)
    }

    pub(super) fn join(&self) -> TimeShare<'_> {
        self.running.fetch_add(1, SeqCst);
        TimeShare(self)
    }
}

impl TimeShare<'_> {
    pub fn spend(&self, time: Duration) {
        *locked(&self.0.spent) += time / self.0.running.load(SeqCst);
    }
}

impl Drop for TimeShare<'_> {
    fn drop(&mut self) {
        self.0.running.fetch_sub(1, SeqCst);
    }
}
