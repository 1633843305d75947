//! Why a mark is withheld, in words for the teacher.

use super::scratch::without_scratch;
use super::{findings, words};
use crate::escape::escape_name;
use crate::gradebook::StudentResult;
use crate::marking::{Doubt, Source, depth_that_parts};
use crate::output::wording::listing;

pub const MOST_NAMES: usize = 5;
pub const MOST_FILES: usize = 100;

/// The same for all who are withheld for this doubt.
pub fn cause(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::DoesNotBuild => "does not build",
        Doubt::NeverPlayed => "never names a player",
        Doubt::PassedWithFault => "passes, but has a fault",
        Doubt::Unsteady => "its failure does not repeat",
        Doubt::NotJudged => "could not be judged",
        Doubt::OtherWork => "another file could hold the real work",
        Doubt::SeveralAttempts => "several attempts",
        Doubt::NoAttempt => "no attempt",
        Doubt::NotUnpacked => "cannot be unpacked",
        Doubt::NamedLikeTheClass => "a file's name, not a student's",
    }
}

pub fn cause_and_facts(doubt: Doubt, result: &StudentResult) -> String {
    format!("{}: {}", cause(doubt), facts(doubt, result))
}

/// What the teacher needs to settle it for this student.
pub fn facts(doubt: Doubt, result: &StudentResult) -> String {
    let StudentResult { work, mark, .. } = result;
    let facts = match doubt {
        Doubt::DoesNotBuild
        | Doubt::NeverPlayed
        | Doubt::PassedWithFault
        | Doubt::Unsteady
        | Doubt::NotJudged => mark.attempts.iter().map(|attempt| of_an_attempt(attempt)).collect(),
        Doubt::OtherWork => {
            listing(&mark.other_work.iter().map(escape_name).collect::<Vec<String>>(), MOST_NAMES)
        }
        Doubt::SeveralAttempts => {
            let each = |attempt: &&Source| {
                format!("{} ({})", escape_name(&attempt.path), findings::verdict(attempt))
            };
            let attempts: Vec<String> = mark.attempts.iter().map(each).collect();
            let remedy = depth_that_parts(&mark.attempts, work)
                .map(|depth| format!("; if they are several people's, try --depth {depth}"));
            listing(&attempts, MOST_FILES) + &remedy.unwrap_or_default()
        }
        Doubt::NoAttempt => match &words::all_files(work)[..] {
            [] => "no files".to_owned(),
            files => format!("only {}", listing(files, MOST_NAMES)),
        },
        Doubt::NotUnpacked => {
            listing(&work.skipped.iter().map(words::skipped).collect::<Vec<String>>(), MOST_NAMES)
        }
        Doubt::NamedLikeTheClass => "if the download is one student's, use --depth 0".to_owned(),
    };
    without_scratch(&facts)
}

fn of_an_attempt(attempt: &Source) -> String {
    match &attempt.outcome {
        Ok(_) if attempt.was_taken_for_a_program() => findings::NOT_THE_CLASS.to_owned(),
        Ok(judgement) => findings::with_version(judgement),
        Err(unjudged) => findings::why_not_judged(unjudged.lack),
    }
}
