//! Hints and warnings. Each needs evidence from a run.

use std::sync::atomic::Ordering;
use std::time::Duration;

use ordered_nim::Layout;

use super::attempt::{Attempt, Runner};
use super::failure::{Failure, Search};
use super::trial::Peaks;
use super::{Shape, language, process};
use crate::input::{Limits, player_named};

const CODEFORCES_TIME: Duration = Duration::from_secs(1);
/// A heap beyond this is too large to search by hand or by a slow program.
const LARGE_HEAP: u64 = 100;

pub fn hints(runner: &Runner, failure: &Failure) -> Vec<String> {
    let attempt = &failure.smallest;
    let mut hints = language::hints_for(&attempt.run.stderr.text(), runner.runnable.signs);
    let mut words = attempt.run.stdout.words.split(|&byte| byte == b' ');
    if !words.any(|word| player_named(word).is_some()) && failure.case == 0 {
        hints.extend(runner.runnable.if_silent.map(str::to_owned));
    }
    if failure.search == Search::Unsteady {
        hints.push(
            "The failure does not repeat: the same input passed when it was run again. Look for \
             an uninitialised variable, a read out of bounds, chance, or a run close to a limit."
                .to_owned(),
        );
    } else if fails_on_large_heaps_only(runner, attempt) {
        hints.push(
            "It passes with smaller heaps, but heaps reach 10^9, so no search or table over their \
             sizes can work. Look for a pattern in the answers to small layouts."
                .to_owned(),
        );
    }
    if let Some(stack) = attempt.run.capped_stack(runner.settings.memory) {
        hints.push(format!(
            "This system caps the stack at {} MB, below the memory limit, and the run filled it. \
             The real judge may allow deeper recursion; see ulimit -Hs.",
            stack >> 20
        ));
    }
    hints
}

fn fails_on_large_heaps_only(runner: &Runner, attempt: &Attempt) -> bool {
    let heaps = attempt.layout().heaps();
    let passes_with_small_heaps = || {
        let small = Layout::new(heaps.iter().map(|&stones| stones.min(2)).collect::<Vec<u64>>());
        let deadline = process::time_awake() + Duration::from_secs(1);
        let too_late = || process::time_awake() > deadline;
        small.is_ok_and(|small| {
            runner.attempt(&[small], &too_late).is_ok_and(|run| run.is_accepted())
        })
    };
    attempt.verdict.is_at_a_limit()
        && !runner.settings.only
        && attempt.input.len() == 1
        && heaps.len() <= Limits::STATEMENT.heaps
        && heaps.iter().any(|&stones| stones > LARGE_HEAP)
        && passes_with_small_heaps()
}

/// What could still go wrong for a solution that was accepted.
pub fn warnings(runner: &Runner, peaks: Peaks) -> Vec<String> {
    let mut warnings: Vec<String> = Vec::new();
    if runner.runnable.shape == Shape::Program && peaks.cpu > CODEFORCES_TIME {
        let time = peaks.cpu.as_secs_f64();
        warnings.push(format!("Codeforces allows 1 s, and one run took {time:.2} s here."));
    }
    if peaks.other_words {
        warnings.push("Codeforces takes only the words First and Second, spelled so.".to_owned());
    }
    if runner.unconfirmed.load(Ordering::SeqCst) {
        warnings.push(
            "A case failed among others, but the failure does not repeat in a run of its own. \
             Look for anything that depends on chance or the clock."
                .to_owned(),
        );
    }
    warnings
}
