//! Picks the advice for a solution that was run. Each piece needs evidence.

use std::time::Duration;

use ordered_nim::Layout;

use super::{Advice, Given, Hint, MainHint, Warning};
use crate::generate::MOST_HEAPS;
use crate::input::{Limits, player_named};
use crate::judge::language::{Purpose, Shape, Solution, SourceFacts, hints_for};
use crate::judge::process::ExceededLimit;
use crate::judge::run::launcher::Launcher;
use crate::judge::run::{Run, RunStats, Verdict};
use crate::judge::search::{Runner, SearchResult, budget};

/// A heap beyond this is too large to search by hand or by a slow program.
const LARGE_HEAP: u64 = 100;
/// Even a search of every move ends at once on a layout of this many stones in all.
const TINY_STONES: u64 = 12;
const FEW_HEAPS: usize = 5;
const CODEFORCES_TIME: Duration = Duration::from_secs(1);

pub fn advise(
    launcher: &Launcher,
    solution: &Solution,
    result: &SearchResult,
    stats: RunStats,
) -> Advice {
    let notes = &launcher.executable.notes;
    let mut advice = Advice { warnings: notes.warnings.clone(), ..Advice::default() };
    let Some(failure) = result.failure() else {
        if launcher.shape() == Shape::Program && stats.cpu > CODEFORCES_TIME {
            advice.warnings.push(Warning::SlowForCodeforces(stats.cpu));
        }
        if stats.used_loose_words {
            advice.warnings.push(Warning::LooseWords);
        }
        return advice;
    };
    let run = &failure.smallest;
    advice.warnings.extend(notes.likely_bugs.clone());
    advice.hints = hints_for(&run.process.stderr.text(), notes.symptoms);
    advice.hints.truncate(1);
    let is_wrong = run.verdict == Verdict::WrongAnswer;
    let facts = solution.facts().unwrap_or_default();
    // A real program, too, may crash before it reads.
    let demo_crashed = run.verdict == Verdict::RuntimeError && facts.holds_the_class;
    if matches!(result, SearchResult::NotRepeatable(_)) {
        advice.hints.push(Hint::NotRepeatable);
    } else if run.ignored_its_input && (is_wrong || demo_crashed) {
        advice.main_hint = Some(why_unread(launcher, facts));
    } else if !is_wrong {
        let is_too_deep = advice.hints.contains(&Hint::PythonRecursion);
        advice.hints.extend(limit_hint(launcher, run, is_too_deep));
    } else if let Some(hint) = misunderstanding(launcher, run) {
        advice.hints.push(hint);
    } else {
        advice.is_about_the_game = run.input.len() == 1;
    }
    advice.hints.extend(notes.chosen_main.clone().map(Hint::SeveralMains));
    advice
}

fn why_unread(launcher: &Launcher, facts: SourceFacts) -> MainHint {
    let notes = &launcher.executable.notes;
    match notes.language.and_then(|language| language.starter) {
        _ if notes.reopens_streams => MainHint::ReopensStreams,
        Some(starter) if facts.resembles_the_class => MainHint::NotTheClass { starter },
        _ => MainHint::NeverRead,
    }
}

/// Why a wrong answer is not simply the other player's name.
fn misunderstanding(launcher: &Launcher, run: &Run) -> Option<Hint> {
    match run.shape {
        Shape::Class => unfit_result(run),
        Shape::Program => unfit_output(launcher, run),
    }
}

fn unfit_result(run: &Run) -> Option<Hint> {
    match run.received.as_deref() {
        Some(b"Alice" | b"Bob") => None,
        Some(b"First" | b"Second") => Some(Hint::TakenForTheClass),
        None => Some(Hint::NeverReturned),
        Some(b"" | b"None" | b"null") if printed_a_name(run) => {
            Some(Hint::PrintedInsteadOfReturning)
        }
        Some(b"") => Some(Hint::ReturnedEmptyText),
        Some(b"None") => Some(Hint::ReturnedNone),
        Some(_) => Some(Hint::ReturnedNoName),
    }
}

/// Perhaps among other words.
fn printed_a_name(run: &Run) -> bool {
    let mut words = run.process.stdout.words.split(|byte| !byte.is_ascii_alphabetic());
    words.any(|word| player_named(word).is_some())
}

fn unfit_output(launcher: &Launcher, run: &Run) -> Option<Hint> {
    let words: Vec<&[u8]> = run.process.stdout.words().collect();
    if words.is_empty() {
        let reopens_streams = launcher.executable.notes.reopens_streams;
        return Some(if reopens_streams { Hint::ReopensStreams } else { Hint::Silent });
    }
    if words.iter().any(|word| player_named(word).is_none()) {
        return Some(Hint::OtherText);
    }
    if let Some(hint) = miscount(run, Given::FailingInput) {
        return Some(hint);
    }
    // With one case, a program that does not loop over the cases looks like any other.
    let [case] = &run.input[..] else { return None };
    if 2 * case.heaps().len() > MOST_HEAPS {
        return None;
    }
    let twice = launcher.run(&[case.clone(), case.clone()], Purpose::Judge, &|| false).ok()?;
    miscount(&twice, Given::FailingCaseTwice)
}

fn miscount(run: &Run, given: Given) -> Option<Hint> {
    let answers = run.process.stdout.words().count();
    let cases = run.input.len();
    let ended_normally = run.process.abnormal_exit().is_none();
    (answers != cases && ended_normally).then_some(Hint::Miscount { answers, cases, given })
}

fn limit_hint(launcher: &Launcher, run: &Run, is_too_deep: bool) -> Option<Hint> {
    if let Some(stack) = run.process.capped_stack(launcher.settings.memory) {
        return Some(Hint::CappedStack(stack));
    }
    if matches!(run.process.exceeded, Some(ExceededLimit::Clock(_))) && !run.process.was_watched {
        return Some(Hint::Unwatched);
    }
    if run.hit_a_limit() && run.was_not_called {
        return Some(Hint::NeverCalled);
    }
    let [layout] = &run.input[..] else { return None };
    let heaps = layout.heaps();
    if !(run.hit_a_limit() || is_too_deep) || heaps.len() > Limits::STATEMENT.heaps {
        return None;
    }
    let is_slow = matches!(run.process.exceeded, Some(ExceededLimit::Cpu(_)));
    if heaps.iter().sum::<u64>() <= TINY_STONES {
        let deep = is_too_deep.then_some(Hint::DeepOnATinyLayout);
        return is_slow.then_some(Hint::SlowOnATinyLayout).or(deep);
    }
    if launcher.settings.only {
        return None;
    }
    let small: Vec<u64> = heaps.iter().map(|&stones| stones.min(2)).collect();
    if heaps.iter().any(|&stones| stones > LARGE_HEAP) && passes_soon(launcher, &small) {
        return Some(Hint::LargeHeaps);
    }
    let tiny = &small[..small.len().min(FEW_HEAPS)];
    (is_slow && passes_soon(launcher, tiny)).then_some(Hint::SearchesEveryMove)
}

fn passes_soon(launcher: &Launcher, heaps: &[u64]) -> bool {
    let Ok(layout) = Layout::new(heaps) else { return false };
    let too_late = budget(launcher, Duration::from_secs(1));
    launcher.run(&[layout], Purpose::Judge, &too_late).is_ok_and(|run| run.is_accepted())
}
