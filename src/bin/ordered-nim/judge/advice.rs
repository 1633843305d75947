//! Hints and warnings. Each needs evidence from a run.

use std::time::Duration;

use ordered_nim::Layout;

use super::process::{self, Excess};
use super::{Failure, Finding, Launcher, Peaks, Purpose, Run, Shape, Subject, language};
use crate::input::{Limits, player_named};

const CODEFORCES_TIME: Duration = Duration::from_secs(1);
/// A heap beyond this is too large to search by hand or by a slow program.
const LARGE_HEAP: u64 = 100;

#[derive(Default)]
pub struct Advice {
    pub warnings: Vec<String>,
    pub hints: Vec<String>,
}

impl Advice {
    pub fn new(launcher: &Launcher, finding: &Finding, peaks: Peaks) -> Self {
        if let Some(failure) = finding.failure() {
            let hints = hints(launcher, failure, matches!(finding, Finding::Unsteady(_)));
            return Self { warnings: launcher.executable.warnings.clone(), hints };
        }
        let mut warnings: Vec<String> = Vec::new();
        if launcher.executable.shape == Shape::Program && peaks.cpu > CODEFORCES_TIME {
            let time = peaks.cpu.as_secs_f64();
            warnings.push(format!("Codeforces allows 1 s, and one run took {time:.2} s here."));
        }
        if peaks.other_words {
            warnings.push("Codeforces takes only the words First and Second, spelled so.".into());
        }
        Self { warnings, hints: Vec::new() }
    }
}

fn hints(launcher: &Launcher, failure: &Failure, unsteady: bool) -> Vec<String> {
    let run = &failure.smallest;
    let mut hints = language::hints_for(&run.process.stderr.text(), launcher.executable.signs);
    let mut words = run.process.stdout.words.split(|&byte| byte == b' ');
    if !words.any(|word| player_named(word).is_some()) && failure.case == 0 {
        hints.extend(launcher.executable.if_silent.map(str::to_owned));
    }
    if unsteady {
        hints.push(
            "The failure does not repeat: that case passed when it was run again. Look for \
             an uninitialised variable, a read out of bounds, chance, or a run close to a limit."
                .to_owned(),
        );
    } else if fails_on_large_heaps_only(launcher, run) {
        hints.push(
            "It passes with smaller heaps, but heaps reach 10^9, so no search or table over their \
             sizes can work. Look for a pattern in the answers to small layouts."
                .to_owned(),
        );
    }
    if matches!(run.process.excess, Some(Excess::Clock(_))) && !run.process.was_watched {
        hints.push("This system cannot tell a busy machine from a waiting solution.".to_owned());
    }
    if let Some(stack) = run.process.capped_stack(launcher.settings.memory) {
        hints.push(format!(
            "This system caps the stack at {} MB, below the memory limit, and the run filled it. \
             The real judge may allow deeper recursion; see ulimit -Hs.",
            stack >> 20
        ));
    }
    hints
}

fn fails_on_large_heaps_only(launcher: &Launcher, run: &Run) -> bool {
    let heaps = run.layout().heaps();
    let passes_with_small_heaps = || {
        let small = Layout::new(heaps.iter().map(|&stones| stones.min(2)).collect::<Vec<u64>>());
        let too_late = process::budget(Duration::from_secs(1));
        small.is_ok_and(|small| {
            launcher.run(&[small], Purpose::Judge, &too_late).is_ok_and(|run| run.is_accepted())
        })
    };
    run.verdict.is_at_a_limit()
        && !launcher.settings.only
        && run.input.len() == 1
        && heaps.len() <= Limits::STATEMENT.heaps
        && heaps.iter().any(|&stones| stones > LARGE_HEAP)
        && passes_with_small_heaps()
}
