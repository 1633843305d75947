//! A student's row in the sheet. Columns keep their names and order, and new ones go last.

use anyhow::Result;

use super::report::without_scratch;
use super::words::{self, NOT_JUDGED};
use crate::escape::escape_name;
use crate::homework::Student;
use crate::marking::{Grade, Mark, Source, Work};
use crate::output::judgement::{report, table};

/// Without the byte order mark, Excel garbles accents.
pub const HEADER: &str =
    "\u{feff}student,id,verdict,file,language,smallest,reason,report,passed,check,late\n";
/// Each file of a zip may have its problem. The report lists them all.
const MOST_PHRASES: usize = 5;

pub struct Row {
    student: String,
    id: String,
    pub verdict: String,
    file: String,
    language: String,
    smallest: String,
    reason: String,
    report: String,
    passed: &'static str,
    pub check: String,
    late: &'static str,
}

impl Row {
    pub fn new(student: &Student, work: &Work, mark: &Mark, report: &str) -> Self {
        let cells = mark.shown.map(|source| {
            table::cells(&source.solution, source.judgement().ok_or(""), table::CSV_LAYOUT_WIDTH)
        });
        let [_, language, _, smallest] = cells.unwrap_or_default();
        Self {
            student: escape_name(&student.name),
            id: escape_name(&student.id),
            verdict: mark.shown.map_or(NOT_JUDGED, words::verdict).to_owned(),
            file: mark.shown.map(|source| escape_name(&source.path)).unwrap_or_default(),
            language,
            smallest,
            reason: reason(work, mark.shown),
            report: report.to_owned(),
            passed: match mark.grade {
                Grade::Passed => "1",
                Grade::Failed => "0",
                Grade::Withheld(_) => "",
            },
            check: check(work, mark),
            late: if student.is_late() { "1" } else { "" },
        }
    }

    pub fn record(&self) -> Result<Vec<u8>> {
        let cells: [&str; 11] = [
            &self.student,
            &self.id,
            &self.verdict,
            &self.file,
            &self.language,
            &self.smallest,
            &self.reason,
            &self.report,
            self.passed,
            &self.check,
            self.late,
        ];
        crate::output::spreadsheet::csv_record(&cells.map(str::to_owned))
    }
}

fn reason(work: &Work, shown: Option<&Source>) -> String {
    let mut phrases: Vec<String> = match shown {
        Some(source) if source.survey.is_a_starter => {
            vec!["the starter was not filled in".to_owned()]
        }
        Some(Source { outcome: Ok(judgement), .. }) => report::in_brief(judgement),
        Some(Source { outcome: Err(unjudged), .. }) => vec![unjudged.message.clone()],
        None => Vec::from_iter(words::no_sources(work)),
    };
    phrases.extend(work.problems.iter().take(MOST_PHRASES).map(words::problem));
    let first_lines: Vec<&str> =
        phrases.iter().filter_map(|phrase| phrase.lines().next()).collect();
    without_scratch(&first_lines.join("; "))
}

fn check(work: &Work, mark: &Mark) -> String {
    let Grade::Withheld(doubts) = &mark.grade else { return String::new() };
    let phrases = doubts
        .iter()
        .take(MOST_PHRASES)
        .flat_map(|doubt| [Some(words::doubt(doubt, work, mark)), words::remedy(doubt)]);
    phrases.flatten().collect::<Vec<String>>().join("; ")
}
