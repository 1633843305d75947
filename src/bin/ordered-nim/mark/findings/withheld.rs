//! Why a mark is withheld, in words for the teacher.

use super::cells;
use super::scratch::without_scratch;
use crate::escape::escape_name;
use crate::generate;
use crate::judge::Forgiven;
use crate::judge::Verdict;
use crate::judge::report::facts::{self, LAYOUT_WIDTH, what_it_did};
use crate::mark::rule::{Assessment, JudgedFile, WithholdReason, Work, depth_to_suggest};
use crate::output::wording::{brief_layout, listing};

const MOST_NAMES: usize = 5;
pub const MOST_FILES: usize = 100;

/// The same for all who are withheld for this reason.
pub fn cause(reason: WithholdReason) -> &'static str {
    match reason {
        WithholdReason::PassesApartFromItsForm => "Apart from its form, it passes",
        WithholdReason::DoesNotBuild => "does not build",
        WithholdReason::BuildStopped => "its build went over a limit",
        WithholdReason::CannotBeCalled => "cannot be called as the starter can",
        WithholdReason::EndsBadly => "does not end normally",
        WithholdReason::AnswersOtherwise => "does not answer in the form that was set",
        WithholdReason::PassedWithFault => "passes, but has a fault",
        WithholdReason::PassedUnchecked => "passes, but was not fully checked for faults",
        WithholdReason::NotRepeatable => "its failure does not repeat",
        WithholdReason::MachineCouldExplain => "this machine could explain its failure",
        WithholdReason::NotJudged => "could not be judged",
        WithholdReason::OtherWork => "another file could hold the real work",
        WithholdReason::SeveralAttempts => "several attempts",
        WithholdReason::NoAttempt => "no attempt",
        WithholdReason::NotUnpacked => "cannot be unpacked",
        WithholdReason::NamedLikeTheClass => "a file's name, not a student's",
    }
}

/// What the teacher needs to settle it for this student.
pub fn facts(reason: WithholdReason, work: &Work, assessment: &Assessment) -> String {
    let facts = match reason {
        WithholdReason::OtherWork => listing(
            &assessment.other_work.iter().map(escape_name).collect::<Vec<String>>(),
            MOST_NAMES,
        ),
        WithholdReason::SeveralAttempts => {
            let each = |attempt: &&JudgedFile| {
                format!("{} ({})", escape_name(&attempt.path), cells::verdict(attempt))
            };
            let attempts: Vec<String> = assessment.attempts.iter().map(each).collect();
            let remedy = depth_to_suggest(&assessment.attempts, work)
                .map(|depth| format!("; if they are several people's, try --depth {depth}"));
            listing(&attempts, MOST_FILES) + &remedy.unwrap_or_default()
        }
        WithholdReason::NoAttempt => match &super::all_files(work)[..] {
            [] => "no files".to_owned(),
            files => format!("only {}", listing(files, MOST_NAMES)),
        },
        WithholdReason::NotUnpacked => listing(&work.skipped, MOST_NAMES),
        WithholdReason::NamedLikeTheClass => {
            "if the download is one student's, use --depth 0".to_owned()
        }
        _ => assessment.attempts.iter().map(|attempt| of_an_attempt(attempt)).collect(),
    };
    without_scratch(&facts)
}

/// In the fewest words, with the toolchain where another might do better.
fn of_an_attempt(attempt: &JudgedFile) -> String {
    let judgement = match &attempt.outcome {
        Ok(judgement) => judgement,
        Err(no_verdict) => return no_verdict.summary.clone(),
    };
    if let Some(Forgiven { slip, judgement }) = attempt.passes_apart_from_its_form() {
        let fault = facts::fault(judgement).map(|fault| format!("{fault}; and "));
        return fault.unwrap_or_default() + slip;
    }
    let did = || Some(format!("it {}", what_it_did(&judgement.result.failure()?.smallest)));
    let error = judgement.unchecked.clone().or(cells::first_error(judgement)).or_else(did);
    let error = error.unwrap_or_default();
    match (&judgement.machine_cause, &judgement.version, judgement.verdict()) {
        (Some(cause), ..) => format!("{error}, but {cause}"),
        _ if attempt.was_taken_for_a_program() => cells::NOT_THE_CLASS.to_owned(),
        (_, Some(version), Verdict::CompileError | Verdict::RuntimeError) => {
            format!("{error} (with {version})")
        }
        _ => error,
    }
}

/// The layout that it gets wrong even when its form is forgiven. A student may read this too.
pub fn apart_from_its_form(attempt: &JudgedFile) -> Option<String> {
    let judgement = &attempt.forgiven.as_ref()?.judgement;
    let run = &judgement.result.failure()?.smallest;
    let fault = facts::fault(judgement).map(|fault| format!(" ({})", without_scratch(&fault)));
    let did = match &run.received {
        _ if run.verdict != Verdict::WrongAnswer => what_it_did(run) + &fault.unwrap_or_default(),
        Some(player) => format!("named {}", String::from_utf8_lossy(player)),
        None => "named no single player".to_owned(),
    };
    let cause = judgement.machine_cause.iter().map(|cause| format!(", though {cause}"));
    Some(format!(
        "apart from its form, it fails on {}: expected {}, but it {did}{}",
        brief_layout(run.layout().heaps(), LAYOUT_WIDTH),
        generate::winner(run.layout()),
        cause.collect::<String>()
    ))
}
