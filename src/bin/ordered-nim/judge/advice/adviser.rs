//! Picks the advice for a solution that was run. Each piece needs evidence.

use std::time::Duration;

use ordered_nim::Layout;

use super::{Advice, Hint, INPUT_FORMAT, Topic, compare_with};
use crate::generate::MOST_HEAPS;
use crate::input::{Limits, player_named};
use crate::judge::language::{Purpose, Shape, Solution, SourceFacts, hints_for};
use crate::judge::process::ExceededLimit;
use crate::judge::run::launcher::Launcher;
use crate::judge::run::{Run, RunStats, Verdict};
use crate::judge::search::{Runner, SearchResult, budget};
use crate::phrase::count;

/// A heap beyond this is too large to search by hand or by a slow program.
const LARGE_HEAP: u64 = 100;
/// Even a search of every move ends at once on a layout of this many stones in all.
const TINY_STONES: u64 = 12;
const FEW_HEAPS: usize = 5;
const CODEFORCES_TIME: Duration = Duration::from_secs(1);
const REOPENS: &str = "It calls freopen, but the judge uses stdin and stdout. Remove the calls, or \
    put them between #ifndef ONLINE_JUDGE and #endif.";

pub fn advise(
    launcher: &Launcher,
    solution: &Solution,
    result: &SearchResult,
    stats: RunStats,
) -> Advice {
    let notes = &launcher.executable.notes;
    let mut advice = Advice { warnings: notes.warnings.clone(), ..Advice::default() };
    let Some(failure) = result.failure() else {
        let mut warn = |text: &str| advice.warnings.push(Topic::Programs.hint(text));
        if launcher.shape() == Shape::Program && stats.cpu > CODEFORCES_TIME {
            let seconds = stats.cpu.as_secs_f64();
            warn(&format!("Codeforces allows 1 s, and one run took {seconds:.2} s here."));
        }
        if stats.used_loose_words {
            warn("Codeforces takes only the words First and Second, spelled so.");
        }
        return advice;
    };
    let run = &failure.smallest;
    advice.warnings.extend(notes.likely_bugs.clone());
    let mut hints = hints_for(&run.process.stderr.text(), notes.symptoms);
    hints.truncate(1);
    let is_wrong = run.verdict == Verdict::WrongAnswer;
    let facts = solution.facts().unwrap_or_default();
    // A real program, too, may crash before it reads.
    let demo_crashed = run.verdict == Verdict::RuntimeError && facts.holds_the_class;
    if matches!(result, SearchResult::NotRepeatable(_)) {
        hints.push(Topic::Code.hint(
            "The failure does not repeat: that case passed when it was run again. Look for an \
             uninitialised variable, a read out of bounds, chance, or a run close to a limit.",
        ));
    } else if run.ignored_its_input() && (is_wrong || demo_crashed) {
        hints.extend(why_unread(launcher, facts));
    } else if run.shape == Shape::Class && !run.had_its_layout && hints.is_empty() {
        hints.push(Topic::Code.hint(
            "It failed before winner was called. Look for a test, a demo or other work that runs \
             when the file is loaded. In Python, put that under if __name__ == \"__main__\":",
        ));
    } else if !is_wrong {
        let is_too_deep = hints.iter().any(|hint| hint.topic == Topic::Depth);
        hints.extend(limit_hint(launcher, run, is_too_deep).map(|text| Topic::Code.hint(text)));
    } else if run.shape == Shape::Class && !run.returned_a_player() {
        hints.push(Topic::Code.hint(
            "The method winner has to return exactly the text Alice or Bob, on every path. It is \
             not enough to print it.",
        ));
    } else if let Some(text) = unfit_output(launcher, run) {
        hints.push(Topic::Programs.hint(text));
    } else {
        advice.is_about_the_game = run.input.len() == 1;
    }
    hints.extend(notes.chosen_main.clone());
    Advice { hints, ..advice }
}

fn why_unread(launcher: &Launcher, facts: SourceFacts) -> Vec<Hint> {
    let notes = &launcher.executable.notes;
    let unread = |more: &str| Topic::Programs.hint(format!("It never read its input. {more}"));
    match notes.language.and_then(|language| language.starter) {
        _ if notes.reopens_streams => vec![Topic::Programs.hint(REOPENS)],
        Some(starter) if facts.resembles_the_class => {
            vec![unread("By its names, it may be meant as the class."), compare_with(starter)]
        }
        _ => vec![unread(INPUT_FORMAT)],
    }
}

/// Why a program's wrong answer is not simply the other player's name.
fn unfit_output(launcher: &Launcher, run: &Run) -> Option<String> {
    const SILENT: &str = "It read its input, but nothing arrived on stdout. If it does print, flush \
        or close its output before it ends.";
    const OTHER_TEXT: &str = "It printed text that is no answer. Print just First or Second for \
        each case, with no prompts or labels. Debug prints can go to stderr.";
    if run.shape == Shape::Class {
        return None;
    }
    let words: Vec<&[u8]> = run.process.stdout.words().collect();
    if words.is_empty() {
        return Some(
            if launcher.executable.notes.reopens_streams { REOPENS } else { SILENT }.into(),
        );
    }
    if words.iter().any(|word| player_named(word).is_none()) {
        return Some(OTHER_TEXT.into());
    }
    if let Some(hint) = miscount(run, "that input") {
        return Some(hint);
    }
    // With one case, a program that does not loop over the cases looks like any other.
    let [case] = &run.input[..] else { return None };
    if 2 * case.heaps().len() > MOST_HEAPS {
        return None;
    }
    let twice = launcher.run(&[case.clone(), case.clone()], Purpose::Judge, &|| false).ok()?;
    miscount(&twice, "that case twice")
}

fn miscount(run: &Run, given: &str) -> Option<String> {
    let answers = run.process.stdout.words().count();
    let cases = run.input.len();
    let ended_normally = run.process.abnormal_exit().is_none();
    (answers != cases && ended_normally).then(|| {
        format!(
            "Given {given}, it prints {}, not {cases}. {INPUT_FORMAT}",
            count(answers, "answer")
        )
    })
}

fn limit_hint(launcher: &Launcher, run: &Run, is_too_deep: bool) -> Option<&'static str> {
    const SLOW: &str = "It is slow even on a tiny layout. Look for a loop that never ends, or for \
        heavy work that is done whatever the layout.";
    const DEEP: &str =
        "Its calls nest that deeply even on a tiny layout. Look for a recursion that never ends.";
    const LARGE_HEAPS: &str = "It passes with smaller heaps, but heaps reach 10^9, so no search or \
        table over their sizes can work. Look for a pattern in the answers to small layouts.";
    const EVERY_MOVE: &str = "It passes a tiny layout, but is too slow on this one. Look for a \
        search whose work doubles with each heap, or with each stone.";
    let [layout] = &run.input[..] else { return None };
    let heaps = layout.heaps();
    if !(run.hit_a_limit() || is_too_deep) || heaps.len() > Limits::STATEMENT.heaps {
        return None;
    }
    let is_slow = matches!(run.process.exceeded, Some(ExceededLimit::Cpu(_)));
    if heaps.iter().sum::<u64>() <= TINY_STONES {
        return is_slow.then_some(SLOW).or(is_too_deep.then_some(DEEP));
    }
    if launcher.settings.only {
        return None;
    }
    let small: Vec<u64> = heaps.iter().map(|&stones| stones.min(2)).collect();
    if heaps.iter().any(|&stones| stones > LARGE_HEAP) && passes_soon(launcher, &small) {
        return Some(LARGE_HEAPS);
    }
    let tiny = &small[..small.len().min(FEW_HEAPS)];
    (is_slow && passes_soon(launcher, tiny)).then_some(EVERY_MOVE)
}

fn passes_soon(launcher: &Launcher, heaps: &[u64]) -> bool {
    let Ok(layout) = Layout::new(heaps) else { return false };
    let too_late = budget(launcher, Duration::from_secs(1));
    launcher.run(&[layout], Purpose::Judge, &too_late).is_ok_and(|run| run.is_accepted())
}
