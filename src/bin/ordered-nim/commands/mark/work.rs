//! Unpacks one student's files, and has each source file judged.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::homework::{self, Contents, Flaw, Other, Problem, Student};
use crate::judge::{Judgement, Solution, Unjudged};
use crate::marking::{Source, Work};

/// Each takes seconds, and no homework has nearly as many.
const MOST_SOURCES: usize = 100;

pub type Judge<'a> = &'a dyn Fn(&Solution) -> Result<Judgement>;

/// `folder` must be empty. An error is the machine's.
pub fn gather(student: &Student, folder: &Path, judge: Judge) -> Result<Work> {
    let unpacked = homework::unpack(student, folder)
        .context("cannot unpack into the scratch folder; make room there, or set TMPDIR")?;
    let Contents { mut solutions, others } = unpacked.contents;
    let (headers, others): (Vec<Other>, Vec<Other>) =
        others.into_iter().partition(|other| is_a_whole_class(&folder.join(&other.path)));
    solutions.extend(headers.iter().map(|header| folder.join(&header.path)));
    let mut problems = unpacked.problems;
    if solutions.len() > MOST_SOURCES {
        problems.push(Problem { path: PathBuf::new(), flaw: Flaw::TooManySources(MOST_SOURCES) });
        solutions.clear();
    }
    let judged = |file: PathBuf| -> Result<Source> {
        let path = file.strip_prefix(folder)?.to_owned();
        let solution = Solution::File(file);
        // If it cannot be read, the judge says why.
        let survey = solution.survey().unwrap_or_default();
        let outcome = Unjudged::sift(judge(&solution))?;
        Ok(Source { path, solution, survey, outcome })
    };
    Ok(Work {
        sources: solutions.into_iter().map(judged).collect::<Result<_>>()?,
        others,
        problems,
        depth: student.depth(),
        student: student.name.clone(),
        has_garbled_names: unpacked.has_garbled_names,
    })
}

fn is_a_whole_class(file: &Path) -> bool {
    let survey = || Solution::File(file.to_owned()).survey();
    Solution::is_header(file)
        && survey().is_ok_and(|text| text.holds_the_class && text.has_a_return)
}
