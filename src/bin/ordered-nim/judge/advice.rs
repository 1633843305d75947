//! Hints and warnings. Each needs evidence from a run.

use std::time::Duration;

use ordered_nim::Layout;

use super::language::{hints_for, shape};
use super::process::{self, Excess};
use super::{Finding, Launcher, Peaks, Purpose, Run, Shape, Solution, Subject, Verdict};
use crate::generate::MOST_HEAPS;
use crate::input::{Limits, player_named};
use crate::phrase::count;

/// A heap beyond this is too large to search by hand or by a slow program.
const LARGE_HEAP: u64 = 100;

const UNSTEADY: &str = "The failure does not repeat: that case passed when it was run again. Look \
    for an uninitialised variable, a read out of bounds, chance, or a run close to a limit.";
const LARGE_HEAPS: &str = "It passes with smaller heaps, but heaps reach 10^9, so no search or \
    table over their sizes can work. Look for a pattern in the answers to small layouts.";
const UNWATCHED: &str = "This system cannot tell a busy machine from a solution that waits.";

#[derive(Default)]
pub struct Advice {
    /// A cause that makes the details of the failure beside the point.
    pub lead: Option<String>,
    /// Whether it understood the task, and only got the game wrong.
    pub is_about_the_game: bool,
    pub warnings: Vec<String>,
    pub hints: Vec<String>,
}

impl Advice {
    pub fn new(launcher: &Launcher, solution: &Solution, finding: &Finding, peaks: Peaks) -> Self {
        let executable = launcher.executable;
        let mut advice = Self { warnings: executable.warnings.clone(), ..Self::default() };
        let Some(run) = finding.failure().map(|failure| &failure.smallest) else {
            let time = peaks.cpu.as_secs_f64();
            let slow = format!("Codeforces allows 1 s, and one run took {time:.2} s here.");
            let is_slow = executable.shape == Shape::Program && time > 1.0;
            advice.warnings.extend(is_slow.then_some(slow));
            advice.warnings.extend(peaks.other_words.then(|| shape::OTHER_WORDS.to_owned()));
            return advice;
        };
        advice.warnings.extend(executable.likely_bugs.clone());
        advice.hints = hints_for(&run.process.stderr.text(), executable.signs);
        let is_wrong = run.verdict == Verdict::WrongAnswer;
        // A real program, too, may crash before it reads.
        let demo_crashed = || run.verdict == Verdict::RuntimeError && solution.declares_the_class();
        if matches!(finding, Finding::Unsteady(_)) {
            advice.hints.push(UNSTEADY.to_owned());
        } else if run.ignored_its_input && (is_wrong || demo_crashed()) {
            advice.lead = Some(executable.if_unread.clone());
        } else if !is_wrong {
            advice.hints.extend(limit_hint(launcher, run));
        } else if let Some(hint) = misunderstanding(launcher, run) {
            advice.hints.push(hint);
        } else {
            advice.is_about_the_game = run.input.len() == 1;
        }
        advice.hints.extend(executable.entry.clone());
        advice
    }
}

/// Why a wrong answer is not simply the other player's name.
fn misunderstanding(launcher: &Launcher, run: &Run) -> Option<String> {
    if run.shape == Shape::Class {
        return shape::hint_for_result(run.received.as_deref()).map(str::to_owned);
    }
    let words: Vec<&[u8]> = run.process.stdout.words().collect();
    if words.is_empty() {
        return Some(launcher.executable.if_silent.to_owned());
    }
    if words.iter().any(|word| player_named(word).is_none()) {
        return Some(shape::OTHER_TEXT.to_owned());
    }
    // With one case, a program that does not loop over the cases looks like any other.
    let has_room = run.input.len() == 1 && 2 * run.layout().heaps().len() <= MOST_HEAPS;
    let twice = || launcher.run(&[&run.input[..]; 2].concat(), Purpose::Judge, &|| false).ok();
    miscount(run, "that input").or_else(|| miscount(&has_room.then(twice)??, "that case twice"))
}

fn miscount(run: &Run, given: &str) -> Option<String> {
    let (answers, cases) = (run.process.stdout.words().count(), run.input.len());
    let printed = count(answers, "answer");
    (answers != cases && run.process.mishap().is_none())
        .then(|| format!("Given {given}, it prints {printed}, not {cases}. {}", shape::PROGRAM))
}

fn limit_hint(launcher: &Launcher, run: &Run) -> Option<String> {
    if let Some(stack) = run.process.capped_stack(launcher.settings.memory) {
        return Some(format!(
            "This system caps the stack at {} MB, below the memory limit, and the run filled it. \
             The real judge may allow deeper recursion; see ulimit -Hs.",
            stack >> 20
        ));
    }
    if matches!(run.process.excess, Some(Excess::Clock(_))) && !run.process.was_watched {
        return Some(UNWATCHED.to_owned());
    }
    let heaps = run.layout().heaps();
    let is_small_but_for_its_heaps = run.hit_a_limit()
        && !launcher.settings.only
        && run.input.len() == 1
        && heaps.len() <= Limits::STATEMENT.heaps
        && heaps.iter().any(|&stones| stones > LARGE_HEAP);
    let small = heaps.iter().map(|&stones| stones.min(2)).collect::<Vec<u64>>();
    let small = Layout::new(small).ok().filter(|_| is_small_but_for_its_heaps)?;
    let again = launcher.run(&[small], Purpose::Judge, &process::budget(Duration::from_secs(1)));
    again.ok()?.is_accepted().then(|| LARGE_HEAPS.to_owned())
}
