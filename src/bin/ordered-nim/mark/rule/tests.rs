use super::*;
use crate::judge::advice::Topic;
use crate::judge::{Judgement, NoVerdict, Shape, SourceFacts, fake};
use crate::mark::submission::{Content, WorkFile};

const CODE: Content = Content::Code { checksum: 1, calls_winner: false };

fn source(path: &str, facts: SourceFacts, judgement: Judgement) -> JudgedFile {
    // Each file has a text of its own, unless a test says otherwise.
    let digest =
        path.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let facts = SourceFacts { digest, ..facts };
    JudgedFile {
        path: path.into(),
        content: Content::OtherText,
        facts,
        outcome: Ok(judgement),
        forgiven: None,
    }
}

fn class(path: &str, judgement: Judgement) -> JudgedFile {
    source(
        path,
        SourceFacts { holds_the_class: true, names_the_class: true, ..SourceFacts::default() },
        judgement,
    )
}

fn right(path: &str) -> JudgedFile {
    class(path, fake::accepted(Shape::Class))
}

fn wrong(path: &str) -> JudgedFile {
    class(path, fake::answering(Shape::Class, "Bob"))
}

fn program(path: &str, judgement: Judgement) -> JudgedFile {
    source(path, SourceFacts::default(), judgement)
}

fn helper(path: &str) -> JudgedFile {
    source(path, SourceFacts::default(), fake::never_reading(""))
}

fn user_of_the_class(path: &str, judgement: Judgement) -> JudgedFile {
    source(path, SourceFacts { names_the_class: true, ..SourceFacts::default() }, judgement)
}

fn starter() -> JudgedFile {
    let mut starter = class("OrderedNim.py", fake::answering(Shape::Class, ""));
    starter.facts.is_a_starter = true;
    starter
}

fn work<const N: usize>(sources: [JudgedFile; N], others: &[(&str, Content)]) -> Work {
    let others = others.iter().map(|&(path, content)| WorkFile { path: path.into(), content });
    Work { sources: sources.into(), others: others.collect(), depth: Some(1), ..Work::default() }
}

#[track_caller]
fn assert_withheld(work: &Work, reason: WithholdReason) {
    assert_eq!(assess(work).mark, Mark::Withheld(vec![reason]));
}

#[track_caller]
fn assert_other_work(work: &Work, path: &str) {
    assert_withheld(work, WithholdReason::OtherWork);
    assert_eq!(assess(work).other_work, [Path::new(path)]);
}

fn attempts(work: &Work) -> Vec<&str> {
    assess(work).attempts.iter().map(|attempt| attempt.path.to_str().unwrap()).collect()
}

#[test]
fn a_mark_needs_evidence() {
    let withheld = |reason| Mark::Withheld(vec![reason]);
    for (judgement, mark) in [
        (fake::accepted(Shape::Class), Mark::Passed),
        (fake::answering(Shape::Class, "Bob"), Mark::Failed),
        (fake::answering(Shape::Class, "alice"), Mark::Failed),
        (fake::answering(Shape::Class, "True"), withheld(WithholdReason::AnswersOtherwise)),
        (fake::never_reading("Bob"), withheld(WithholdReason::CannotBeCalled)),
        (fake::answering(Shape::Class, "Bob wins"), withheld(WithholdReason::AnswersOtherwise)),
        (
            Judgement { unchecked: Some(String::new()), ..fake::accepted(Shape::Class) },
            withheld(WithholdReason::PassedUnchecked),
        ),
        (fake::not_built(), withheld(WithholdReason::DoesNotBuild)),
        (fake::lucky(), withheld(WithholdReason::PassedWithFault)),
        (fake::unsteady(), withheld(WithholdReason::NotRepeatable)),
    ] {
        assert_eq!(assess(&work([class("nim.py", judgement)], &[])).mark, mark);
    }
    let outcome = Err(NoVerdict { summary: String::new(), message: String::new() });
    assert_withheld(
        &work([JudgedFile { outcome, ..right("A.java") }], &[]),
        WithholdReason::NotJudged,
    );
}

#[test]
fn advice_changes_no_mark() {
    let mut judgement = fake::answering(Shape::Class, "Bob");
    judgement.advice.hints = vec![Topic::Code.hint("Python 2"), Topic::Missing.hint("numpy")];
    assert_eq!(assess(&work([class("nim.py", judgement)], &[])).mark, Mark::Failed);
}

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
    let work = work(company, &[("essay.pdf", Content::Unread), ("play.ipynb", CODE)]);
    assert_eq!((assess(&work).mark, attempts(&work)), (Mark::Passed, vec!["nim.py"]));
}

#[test]
fn whatever_plays_is_an_attempt() {
    for second in [
        wrong("b.py"),
        program("b.py", fake::accepted(Shape::Program)),
        program("b.py", fake::answering(Shape::Program, "Second")),
    ] {
        assert_withheld(&work([right("a.py"), second], &[]), WithholdReason::SeveralAttempts);
    }
}

#[test]
fn a_text_may_withhold_a_0_but_never_gives_one_or_denies_a_1() {
    let class_that_does_not_build = || class("old.py", fake::not_built());
    let script = || JudgedFile {
        content: CODE,
        ..program("ask.py", fake::answering(Shape::Program, "First heap? Bob"))
    };
    assert_eq!(
        assess(&work([right("a.py"), class_that_does_not_build(), script()], &[])).mark,
        Mark::Passed
    );
    assert_withheld(
        &work([wrong("a.py"), class_that_does_not_build()], &[]),
        WithholdReason::SeveralAttempts,
    );
    assert_other_work(&work([wrong("a.py"), script()], &[]), "ask.py");
    assert_withheld(&work([script(), helper("rule.py")], &[]), WithholdReason::AnswersOtherwise);
}

#[test]
fn what_passes_beside_a_failing_class_is_an_attempt() {
    let driver = user_of_the_class("main.py", fake::accepted(Shape::Program));
    assert_withheld(&work([wrong("nim.py"), driver], &[]), WithholdReason::SeveralAttempts);
}

#[test]
fn copies_are_one_unless_their_verdicts_differ() {
    let copy = |source: JudgedFile| JudgedFile { path: "a/nim.py".into(), ..source };
    assert_eq!(attempts(&work([copy(wrong("nim.py")), wrong("nim.py")], &[])), ["nim.py"]);
    assert_withheld(
        &work([copy(right("nim.py")), wrong("nim.py")], &[]),
        WithholdReason::SeveralAttempts,
    );
}

#[test]
fn a_depth_is_suggested_for_what_looks_like_several_people() {
    let depth = |work: Work| depth_to_suggest(&assess(&work).attempts, &work);
    assert_eq!(depth(work([right("a/nim.py"), wrong("b/nim.py")], &[])), Some(2));
    assert_eq!(depth(work([right("x/a.py"), right("x/b.py"), right("x/c.py")], &[])), Some(3));
    assert_eq!(depth(work([right("nim.py"), wrong("old/nim.py")], &[])), None);
}

#[test]
fn an_untouched_starter_fails_if_only_plain_text_is_beside_it() {
    assert_eq!(assess(&work([starter()], &[("README.md", Content::OtherText)])).mark, Mark::Failed);
    assert_other_work(&work([starter()], &[("answer.pdf", Content::Unread)]), "answer.pdf");
    assert_other_work(&work([starter(), helper("mine.py")], &[]), "mine.py");
    assert_withheld(
        &work([JudgedFile { content: CODE, ..starter() }], &[]),
        WithholdReason::AnswersOtherwise,
    );
    assert_withheld(&work([], &[]), WithholdReason::NoAttempt);
}

#[test]
fn a_failure_stands_unless_another_file_could_hold_the_work() {
    let calls = Content::Code { checksum: 2, calls_winner: true };
    let test =
        JudgedFile { content: calls, ..user_of_the_class("test.py", fake::never_reading("")) };
    let harmless = [
        ("essay.PDF", Content::Unread),
        ("nim.txt", Content::OtherText),
        ("out", Content::ToolFolder),
        ("out/copy.py", CODE),
    ];
    let failure = JudgedFile { content: CODE, ..wrong("nim.py") };
    assert_eq!(assess(&work([failure, test], &harmless)).mark, Mark::Failed);

    for other in [("README.md", CODE), ("final.rar", Content::Unread), ("link", Content::Link)] {
        assert_other_work(&work([wrong("nim.py")], &[other]), other.0);
    }
    let function = JudgedFile { content: CODE, ..helper("final.py") };
    assert_other_work(&work([wrong("draft.py"), function], &[]), "final.py");
}

#[test]
fn what_was_not_unpacked_may_hide_an_attempt() {
    let skipped = vec!["final.zip: it is encrypted".to_owned()];
    assert_withheld(&Work { skipped, ..work([right("nim.py")], &[]) }, WithholdReason::NotUnpacked);
}
