use super::*;
use crate::homework::{Flaw, Other, OtherKind};
use crate::judge::advice::{Hint, Lead};
use crate::judge::{Judgement, Lack, Shape, Solution, Survey, Unjudged, fake};

fn source(path: &str, survey: Survey, judgement: Judgement) -> Source {
    // Each file has a text of its own, unless a test says otherwise.
    let digest =
        path.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let survey = Survey { digest, ..survey };
    Source {
        path: path.into(),
        solution: Solution::File(path.into()),
        survey,
        outcome: Ok(judgement),
    }
}

fn class(path: &str, judgement: Judgement) -> Source {
    source(
        path,
        Survey { holds_the_class: true, names_the_class: true, ..Survey::default() },
        judgement,
    )
}

fn right(path: &str) -> Source {
    class(path, fake::accepted(Shape::Class))
}

fn wrong(path: &str) -> Source {
    class(path, fake::answering(Shape::Class, "Bob"))
}

fn program(path: &str, judgement: Judgement) -> Source {
    source(path, Survey::default(), judgement)
}

fn helper(path: &str) -> Source {
    source(path, Survey::default(), fake::never_reading())
}

fn user_of_the_class(path: &str, judgement: Judgement) -> Source {
    source(path, Survey { names_the_class: true, ..Survey::default() }, judgement)
}

fn starter() -> Source {
    let mut starter = class("OrderedNim.py", fake::answering(Shape::Class, ""));
    starter.survey.is_a_starter = true;
    starter
}

fn work<const N: usize>(sources: [Source; N], others: &[&str]) -> Work {
    let others = others.iter().map(|path| Other { path: path.into(), kind: OtherKind::File });
    Work { sources: sources.into(), others: others.collect(), depth: Some(1), ..Work::default() }
}

#[track_caller]
fn assert_doubt(work: &Work, doubt: Doubt) {
    assert_eq!(mark(work).grade, Grade::Withheld(vec![doubt]));
}

fn attempts(work: &Work) -> Vec<&str> {
    mark(work).attempts.iter().map(|attempt| attempt.path.to_str().unwrap()).collect()
}

const SEVERAL: Doubt = Doubt::SeveralAttempts { depth: None };

#[test]
fn helpers_tests_demos_and_starters_are_no_attempts() {
    let company = [
        right("nim.py"),
        helper("rule.py"),
        starter(),
        user_of_the_class("test.py", fake::answering(Shape::Class, "Bob")),
        user_of_the_class("demo.py", fake::accepted(Shape::Program)),
        program("scratch.py", fake::answering(Shape::Program, "2")),
    ];
    let work = work(company, &["essay.pdf", "notes.txt", "play.ipynb"]);
    assert_eq!((mark(&work).grade, attempts(&work)), (Grade::Passed, vec!["nim.py"]));
}

#[test]
fn several_attempts_are_listed_with_the_best_class_first() {
    let right_program = program("a.py", fake::accepted(Shape::Program));
    let wrong_program = program("b.py", fake::answering(Shape::Program, "Second"));
    let mut work = work([wrong_program, right_program, wrong("c.py"), right("d.py")], &[]);
    work.depth = None;
    assert_doubt(&work, SEVERAL);
    assert_eq!(attempts(&work), ["d.py", "c.py", "a.py", "b.py"]);
}

#[test]
fn what_passes_beside_a_failing_class_is_an_attempt() {
    let driver = user_of_the_class("main.py", fake::accepted(Shape::Program));
    assert_doubt(&work([wrong("nim.py"), driver], &[]), SEVERAL);
}

#[test]
fn copies_are_one_unless_their_verdicts_differ() {
    let copy = |source: Source| Source { path: "a/nim.py".into(), ..source };
    assert_eq!(attempts(&work([copy(wrong("nim.py")), wrong("nim.py")], &[])), ["nim.py"]);
    assert_doubt(&work([copy(right("nim.py")), wrong("nim.py")], &[]), SEVERAL);
}

#[test]
fn a_depth_is_suggested_for_what_looks_like_several_people() {
    let at = |depth| Doubt::SeveralAttempts { depth: Some(depth) };
    assert_doubt(&work([right("a/nim.py"), wrong("b/nim.py")], &[]), at(2));
    assert_doubt(&work([right("x/a.py"), right("x/b.py"), right("x/c.py")], &[]), at(3));
    assert_doubt(&work([right("nim.py"), wrong("old/nim.py")], &[]), SEVERAL);
}

#[test]
fn without_an_attempt_only_a_lone_starter_gets_a_mark() {
    assert_eq!(mark(&work([starter()], &["README.md"])).grade, Grade::Failed);
    assert_doubt(&work([starter()], &["answer.pdf"]), Doubt::NoAttempt);
    assert_doubt(&work([starter(), helper("mine.py")], &[]), Doubt::NoAttempt);
    assert_doubt(&work([], &[]), Doubt::NoAttempt);
}

#[test]
fn a_failure_stands_unless_the_real_work_may_be_unread() {
    let harmless = work([wrong("nim.py")], &["essay.PDF", "README.txt", "pom.xml", "rule.h"]);
    assert_eq!(mark(&harmless).grade, Grade::Failed);
    for name in ["nim.ipynb", "final.rar", "nim.txt", "nim.js", "task.ipynb", "nim"] {
        assert_doubt(&work([wrong("nim.py")], &[name]), Doubt::OtherWork(vec![name.as_ref()]));
    }
}

#[test]
fn a_failure_is_doubted_beside_a_misnamed_class() {
    let near = Survey { resembles_the_class: true, names_a_player: true, ..Survey::default() };
    let work = work([wrong("draft.py"), source("final.py", near, fake::never_reading())], &[]);
    assert_doubt(&work, Doubt::OtherWork(vec!["final.py".as_ref()]));
}

#[test]
fn even_a_pass_is_doubted_beside_a_misspelt_class() {
    let misspelt = Survey { misspells_the_class: true, ..Survey::default() };
    let work = work([right("old.py"), source("final.py", misspelt, fake::never_reading())], &[]);
    assert_doubt(&work, Doubt::OtherWork(vec!["final.py".as_ref()]));
}

#[test]
fn a_failure_that_is_not_of_the_logic_gets_no_mark() {
    assert_doubt(&work([class("a.py", fake::unsteady())], &[]), Doubt::Unsteady);
    for (hint, obstacle) in [
        (Hint::Python2, Obstacle::Python2),
        (Hint::NotUtf8, Obstacle::Encoding),
        (Hint::MissingLibrary, Obstacle::MissingImport),
        (Hint::CappedStack(1), Obstacle::ThisMachine),
    ] {
        let mut judgement = fake::not_built(false);
        judgement.advice.hints.push(hint);
        assert_doubt(&work([class("a.py", judgement)], &[]), Doubt::HeldBack(obstacle));
    }
    let mut misnamed = fake::never_reading();
    misnamed.advice.lead = Some(Lead::NotTheClass { starter: "" });
    assert_doubt(&work([class("a.py", misnamed)], &[]), Doubt::HeldBack(Obstacle::Form));

    let lack = Lack::Toolchain("Java");
    let unjudged =
        Source { outcome: Err(Unjudged { lack, message: String::new() }), ..right("A.java") };
    assert_doubt(&work([unjudged], &[]), Doubt::HeldBack(Obstacle::Lacking(lack)));
}

#[test]
fn a_missing_definition_is_doubted_only_beside_another_source() {
    let unlinked = || class("nim.cpp", fake::not_built(true));
    let rule = || program("rule.cpp", fake::not_built(true));
    assert_doubt(&work([unlinked(), rule()], &[]), Doubt::HeldBack(Obstacle::SeveralFiles));
    assert_eq!(mark(&work([unlinked(), helper("plot.py")], &[])).grade, Grade::Failed);
    let typo = class("nim.cpp", fake::not_built(false));
    assert_eq!(mark(&work([typo, rule()], &[])).grade, Grade::Failed);
}

#[test]
fn what_was_not_unpacked_may_hide_an_attempt() {
    let problem = Problem { path: "final.zip".into(), flaw: Flaw::Encrypted };
    let work = Work { problems: vec![problem.clone()], ..work([right("nim.py")], &[]) };
    assert_doubt(&work, Doubt::NotUnpacked(&problem));
}
