//! All that judging found in one student's work, in finished words.
//!
//! Nothing that the teacher typed is in it, so it can be stored and used for a later marking.

pub mod cache;
mod cells;
mod paragraphs;
mod scratch;
pub mod withheld;

use serde::{Deserialize, Serialize};

use crate::escape::escape_name;
use crate::mark::rule::{Assessment, Mark, WithholdReason, Work};

#[derive(Serialize, Deserialize)]
pub struct Findings {
    /// The judge's mark, unless it is withheld.
    pub passed: Option<bool>,
    pub cells: cells::JudgedCells,
    /// The chief reason why the mark is withheld.
    pub withheld: Option<WithholdReason>,
    /// That reason's facts, and then whatever else the teacher should check.
    pub to_check: Vec<String>,
    /// Paragraphs of the report that are about no single file.
    pub about_the_work: Vec<String>,
    pub attempts: Vec<paragraphs::AboutAnAttempt>,
    pub all_files: Vec<String>,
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
        let mut to_check = Vec::from_iter(withheld.first().map(|(_, facts)| facts.clone()));
        for (reason, facts) in withheld.iter().skip(1) {
            to_check.push(format!("{}: {facts}", withheld::cause(*reason)));
        }
        to_check
            .extend(attempts.iter().filter_map(|attempt| withheld::apart_from_its_form(attempt)));
        let about_the_work = withheld
            .iter()
            .filter_map(|(reason, facts)| paragraphs::about_the_work(*reason, facts));
        Self {
            passed,
            cells: cells::JudgedCells::of(attempts),
            about_the_work: about_the_work.collect(),
            withheld: reasons.first().copied(),
            to_check,
            attempts: attempts
                .iter()
                .map(|attempt| paragraphs::AboutAnAttempt::of(attempt))
                .collect(),
            all_files: all_files(work),
        }
    }
}

fn all_files(work: &Work) -> Vec<String> {
    let sources = work.sources.iter().map(|source| escape_name(&source.path));
    sources.chain(work.others.iter().map(|file| file.describe())).collect()
}
