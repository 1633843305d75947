//! The judge's progress on stderr: a bar on a terminal, and elsewhere a note if the wait is long.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::judge::Progress;
use crate::lock::locked;
use crate::phrase::count;

const FILLING: &str = "filling the cache for C++, which makes later verdicts faster";
/// A pace that is measured over less time says little.
const FIRST_ESTIMATE: Duration = Duration::from_secs(3);
/// Without a terminal, only a wait of over a minute is worth a line, and only now and then.
const FIRST_NOTE: Duration = Duration::from_secs(15);
const LONG_WAIT: Duration = Duration::from_secs(60);

/// How fast equal steps are getting done.
pub struct Pace {
    started: Instant,
    steps: usize,
    done: usize,
}

impl Pace {
    pub fn new(steps: usize) -> Self {
        Self { started: Instant::now(), steps, done: 0 }
    }

    /// Returns the time that is left, once that can be told.
    pub fn advance(&mut self, steps: usize) -> Option<Duration> {
        self.done += steps;
        estimate(self.started.elapsed(), self.done, self.steps)
    }
}

fn estimate(elapsed: Duration, done: usize, steps: usize) -> Option<Duration> {
    // The first few of many steps say little about the rest.
    let fewest = (steps / 100).max(1);
    let can_be_told = elapsed >= FIRST_ESTIMATE && (fewest..steps).contains(&done);
    can_be_told.then(|| elapsed.mul_f64((steps - done) as f64 / done as f64))
}

pub fn time_left(left: Duration) -> String {
    let seconds = left.as_secs().max(1);
    let time = match seconds {
        ..90 => count(seconds, "second"),
        _ => count((seconds + 30) / 60, "minute"),
    };
    format!("about {time} left")
}

/// The bar is cleared when the callback is dropped.
pub fn bar() -> Result<impl Fn(Progress) + Sync> {
    let style = ProgressStyle::with_template("{prefix:9} [{bar:30}] {msg}")?.progress_chars("=> ");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    bar.set_prefix("compiling");
    let pace = Mutex::new(Pace::new(0));
    let next_note = Mutex::new(FIRST_NOTE);
    Ok(move |progress| match progress {
        Progress::FillingTheCache => bar.suspend(|| note(FILLING)),
        Progress::Judging { steps } => {
            *locked(&pace) = Pace::new(steps);
            bar.reset();
            bar.set_length(steps as u64);
            bar.set_prefix("judging");
        }
        Progress::Passed { steps } => {
            bar.inc(steps as u64);
            let Some(left) = locked(&pace).advance(steps) else { return };
            bar.set_message(time_left(left));
            let mut next_note = locked(&next_note);
            if bar.is_hidden() && left > LONG_WAIT && bar.elapsed() > *next_note {
                *next_note = bar.elapsed() + LONG_WAIT;
                note(&format!("judging, with {}", time_left(left)));
            }
        }
        Progress::Shrinking => {
            bar.set_prefix("shrinking");
            bar.set_message("");
        }
    })
}

fn note(text: &str) {
    let _ = writeln!(io::stderr(), "note: {text}");
}

#[cfg(test)]
#[test]
fn the_time_that_is_left_follows_from_the_pace() {
    let left = |seconds, done| estimate(Duration::from_secs(seconds), done, 1000).map(time_left);
    assert_eq!(left(10, 20).unwrap(), "about 8 minutes left");
    assert_eq!(left(10, 500).unwrap(), "about 10 seconds left");
    assert_eq!(
        [left(1, 20), left(10, 3), left(10, 1000), left(10, 1001)],
        [None, None, None, None]
    );
}
