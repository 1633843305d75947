//! The search against a solution that is only a function.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use super::*;
use crate::generate;
use crate::judge::process::{ExceededLimit, ProcessResult};
use crate::random::Random;

const CASES: usize = 600;
const BOTH_SHAPES: [Shape; 2] = [Shape::Class, Shape::Program];

#[derive(Clone, Copy)]
enum Act {
    Right,
    Wrong,
    /// A program loses the answers that it had given.
    Crash,
    Hang,
    /// The solution answers, and its use of memory is only seen when the run ends.
    Hoard,
    CannotStart,
}

/// What it does for a case, given the input and the case's place in it.
type Script<'a> = &'a (dyn Fn(&[Layout], usize) -> Act + Sync);

struct Fake<'a> {
    shape: Shape,
    workers: usize,
    script: Script<'a>,
    delays: Mutex<Random>,
    cases_run: AtomicUsize,
}

impl Runner for Fake<'_> {
    fn workers(&self) -> usize {
        self.workers
    }

    fn time_spent(&self) -> Duration {
        Duration::ZERO
    }

    fn run(&self, input: &[Layout], _: Purpose, is_cancelled: IsCancelled) -> Result<Run> {
        if self.workers > 1 && locked(&self.delays).between(0, 20) == 0 {
            thread::sleep(Duration::from_micros(300));
        }
        anyhow::ensure!(!is_cancelled(), "interrupted");
        self.cases_run.fetch_add(input.len(), SeqCst);
        let mut answers = Vec::new();
        let mut process = ProcessResult::default();
        let mut hoarded = None;
        for (index, layout) in input.iter().enumerate() {
            match (self.script)(input, index) {
                Act::Right => answers.push(generate::winner(layout).to_string()),
                Act::Wrong => answers.push(generate::winner(layout).opponent().to_string()),
                Act::Hoard => {
                    answers.push(generate::winner(layout).to_string());
                    hoarded = Some(ExceededLimit::Memory(0));
                }
                Act::CannotStart => anyhow::bail!("cannot run it"),
                Act::Crash => process.status = ExitStatus::from_raw(11),
                Act::Hang => process.exceeded = Some(ExceededLimit::Cpu(Duration::ZERO)),
            }
            if process.abnormal_exit().is_some() {
                answers.truncate(if self.shape == Shape::Class { index } else { 0 });
                answers.push(String::new());
                break;
            }
        }
        process.exceeded = hoarded.or(process.exceeded);
        if self.shape == Shape::Class {
            answers
                .iter_mut()
                .filter(|name| !name.is_empty())
                .for_each(|name| name.insert_str(0, ">="));
        }
        let answers = answers.join(if self.shape == Shape::Class { "\0" } else { " " });
        Ok(Run::graded(self.shape, input, answers.as_bytes(), process))
    }
}

/// Case k is {k + 5, 1}. Returns the result in words, and how many cases were run in all.
fn search_once(shape: Shape, workers: usize, script: Script) -> (String, usize) {
    let mut suite = Suite::empty().unwrap();
    (0..CASES).for_each(|case| suite.push(&[case as u64 + 5, 1]).unwrap());
    let delays = Random::new(workers as u64).into();
    let fake = Fake { shape, workers, script, delays, cases_run: 0.into() };
    let plan = Plan::new(&suite, shape).unwrap();
    let words = |kind, failure: Failure| {
        let smallest: String = failure.smallest.input.iter().map(Layout::to_string).collect();
        let early = if failure.cut_short.is_some() { " cut short" } else { "" };
        format!("{kind} {:?} at {} {smallest}{early}", failure.first.verdict, failure.case)
    };
    let result = match search(&plan, &suite, &fake, &|_| ()).unwrap().0 {
        SearchResult::Passed => "passed".to_owned(),
        SearchResult::Failed(failure) if failure.first.input.len() == 1 => words("alone", failure),
        SearchResult::Failed(failure) => words("together", failure),
        SearchResult::NotRepeatable(Failure { first, case, .. }) => {
            format!("unsteady {:?} at {case}", first.verdict)
        }
    };
    (result, fake.cases_run.into_inner())
}

#[track_caller]
fn assert_finds(shapes: &[Shape], expected: &str, script: Script) {
    for (&shape, workers) in
        shapes.iter().flat_map(|shape| [1, 2, 4].map(|workers| (shape, workers)))
    {
        assert_eq!(search_once(shape, workers, script).0, expected, "{shape:?}, {workers} at once");
    }
}

fn when(condition: bool, act: Act) -> Act {
    if condition { act } else { Act::Right }
}

fn front(layout: &Layout) -> u64 {
    layout.heaps()[0]
}

#[test]
fn a_right_solution_meets_every_case_and_passes() {
    assert_finds(&BOTH_SHAPES, "passed", &|_, _| Act::Right);
    for shape in BOTH_SHAPES {
        let met = Mutex::new(std::collections::HashSet::new());
        search_once(shape, 2, &|input, at| {
            when(locked(&met).insert(front(&input[at])), Act::Right)
        });
        assert_eq!(locked(&met).len(), CASES);
    }
}

#[test]
fn the_lowest_case_is_blamed_even_if_a_crash_loses_the_answers() {
    for (act, verdict) in
        [(Act::Wrong, "WrongAnswer"), (Act::Crash, "RuntimeError"), (Act::Hang, "TimeLimit")]
    {
        let expected = format!("alone {verdict} at 272 {{277}}");
        assert_finds(&BOTH_SHAPES, &expected, &|input, at| when(front(&input[at]) >= 277, act));
    }
}

#[test]
fn a_program_may_fail_only_together_and_a_class_may_not() {
    let stale: Script = &|_, at| when(at == 2, Act::Wrong);
    assert_finds(&[Shape::Program], "together WrongAnswer at 2 {1}{1}{1}", stale);
    assert_finds(&[Shape::Class], "passed", stale);
}

#[test]
fn a_class_that_cannot_share_has_its_cases_run_alone_in_linear_time() {
    for act in [Act::Wrong, Act::Crash, Act::Hang] {
        let (result, cases) = search_once(Shape::Class, 2, &|input, _| when(input.len() > 1, act));
        assert!(result == "passed" && cases < 10 * CASES, "{result} after {cases}");
        assert_finds(&[Shape::Class], "alone WrongAnswer at 100 {105}", &|input, at| match input
            .len()
        {
            1 => when(front(&input[at]) == 105, Act::Wrong),
            _ => act,
        });
    }
}

#[test]
fn a_limit_that_the_cases_of_a_class_only_add_up_to_hides_nothing() {
    assert_finds(&[Shape::Class], "passed", &|_, at| when(at == 40, Act::Hang));
    assert_finds(&[Shape::Class], "alone WrongAnswer at 100 {105}", &|input, at| match at {
        40 => Act::Hang,
        _ => when(front(&input[at]) == 105, Act::Wrong),
    });
}

#[test]
fn an_excess_that_is_seen_late_is_traced_to_its_case() {
    let script: Script = &|input, at| when(input[at].heaps() == [105, 1], Act::Hoard);
    assert_finds(&BOTH_SHAPES, "alone MemoryLimit at 100 {105,1}", script);
}

#[test]
fn a_fault_that_company_hides_is_shrunk_alone() {
    assert_finds(&BOTH_SHAPES, "alone WrongAnswer at 0 {1}", &|input, _| {
        when(input.len() == 1, Act::Wrong)
    });
}

#[test]
fn a_fault_in_the_first_case_of_an_input_is_found_among_the_built_in_cases() {
    let suite = Suite::built_in(Shape::Program).unwrap();
    let script: Script = &|input, at| when(at == 0 && input[at].heaps() == [1; 4], Act::Wrong);
    let delays = Random::new(0).into();
    let fake = Fake { shape: Shape::Program, workers: 1, script, delays, cases_run: 0.into() };
    let plan = Plan::new(&suite, Shape::Program).unwrap();
    let (result, _) = search(&plan, &suite, &fake, &|_| ()).unwrap();
    assert_eq!(result.failure().unwrap().smallest.layout().heaps(), [1; 4]);
}

#[test]
fn a_failure_that_was_seen_once_is_a_failure() {
    for (shape, workers) in BOTH_SHAPES.into_iter().flat_map(|shape| [(shape, 1), (shape, 4)]) {
        for (act, verdict) in [(Act::Wrong, "WrongAnswer"), (Act::Crash, "RuntimeError")] {
            let seen = AtomicUsize::new(0);
            let once = |input: &[Layout], at: usize| match at {
                // A later limit must not hide it either.
                200 if shape == Shape::Class => Act::Hang,
                _ => when(front(&input[at]) == 105 && seen.fetch_add(1, SeqCst) == 0, act),
            };
            let result = search_once(shape, workers, &once).0;
            assert!(result.starts_with(&format!("unsteady {verdict}")), "{shape:?}: {result}");
        }
    }
}

#[test]
fn chance_that_strikes_every_shared_run_of_a_class_is_not_steady() {
    let runs = AtomicUsize::new(0);
    let wandering = |input: &[Layout], at: usize| {
        let run = runs.fetch_add(usize::from(at == 0 && input.len() > 1), SeqCst);
        when(at == run + 10, Act::Wrong)
    };
    assert_eq!(search_once(Shape::Class, 1, &wandering).0, "unsteady WrongAnswer at 11");
}

#[test]
fn a_smaller_case_that_fails_by_chance_is_not_called_the_smallest() {
    let seen = AtomicUsize::new(0);
    let script = |input: &[Layout], at: usize| {
        let by_chance = input[at].heaps() == [2] && seen.fetch_add(1, SeqCst) < 2;
        when(by_chance || input[at].heaps() == [7, 1], Act::Wrong)
    };
    assert_eq!(search_once(Shape::Class, 1, &script).0, "alone WrongAnswer at 2 {7,1} cut short");
}

#[test]
fn a_run_that_cannot_start_while_shrinking_leaves_the_verdict_standing() {
    let script: Script = &|input, at| match front(&input[at]) {
        ..5 => Act::CannotStart,
        stones => when(stones == 7, Act::Wrong),
    };
    assert_finds(&BOTH_SHAPES, "alone WrongAnswer at 2 {7,1} cut short", script);
}
