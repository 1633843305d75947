//! All that judging found in one student's work, in finished words.
//!
//! Nothing that the teacher typed is in it, so it can be stored and used for a later marking.

pub mod cache;
mod cells;
mod paragraphs;
mod scratch;
pub mod withheld;

use serde::{Deserialize, Serialize};

use super::class::Origin;
use crate::escape::escape_name;
use crate::mark::rule::{Assessment, Mark, WithholdReason, Work};

#[derive(Serialize, Deserialize)]
pub struct Findings {
    /// The judge's mark, unless it is withheld.
    pub passed: Option<bool>,
    /// Of the upload that holds the first attempt.
    pub origin: Option<Origin>,
    pub cells: cells::JudgedCells,
    /// Each reason with its facts. The chief one comes first.
    pub withheld: Vec<(WithholdReason, String)>,
    /// Paragraphs of the report that are about no single file.
    pub about_the_work: Vec<String>,
    pub attempts: Vec<paragraphs::AboutAnAttempt>,
    pub all_files: Vec<String>,
    pub has_garbled_names: bool,
}

impl Findings {
    pub fn of(work: &Work, assessment: &Assessment) -> Self {
        let (passed, reasons) = match &assessment.mark {
            Mark::Passed => (Some(true), &[][..]),
            Mark::Failed => (Some(false), &[][..]),
            Mark::Withheld(reasons) => (None, &reasons[..]),
        };
        let with_facts = |&reason| (reason, withheld::facts(reason, work, assessment));
        let withheld: Vec<(WithholdReason, String)> = reasons.iter().map(with_facts).collect();
        let attempts = &assessment.attempts;
        let upload = attempts.first().and_then(|attempt| {
            work.origins.iter().find(|(upload, _)| attempt.path.starts_with(upload))
        });
        let about_the_work = withheld
            .iter()
            .filter_map(|(reason, facts)| paragraphs::about_the_work(*reason, facts));
        Self {
            passed,
            origin: upload.map(|(_, origin)| origin.clone()),
            cells: cells::JudgedCells::of(attempts),
            about_the_work: about_the_work.collect(),
            withheld,
            attempts: attempts
                .iter()
                .map(|attempt| paragraphs::AboutAnAttempt::of(attempt))
                .collect(),
            all_files: all_files(work),
            has_garbled_names: work.has_garbled_names,
        }
    }
}

fn all_files(work: &Work) -> Vec<String> {
    let sources = work.sources.iter().map(|source| escape_name(&source.path));
    sources.chain(work.others.iter().map(|file| file.describe())).collect()
}
