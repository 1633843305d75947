//! One student's files, from the download to the judge's verdict on each.

use std::path::Path;

use anyhow::{Context, Result};

use super::class::Student;
use super::rule::{JudgedFile, Work};
use super::submission::{Submission, Unpacked, WorkDigests, WorkFile};
use crate::judge::{Judgement, NoVerdict, Solution};

/// Takes a source file, and the folder that holds all of that student's work.
pub type Judge<'a> = &'a dyn Fn(&Solution, &Path) -> Result<Judgement>;

/// `folder` must be empty.
pub fn unpack(student: &Student, folder: &Path) -> Result<(WorkDigests, Unpacked)> {
    const CANNOT: &str = "cannot unpack into the scratch folder; free some space, or set TMPDIR";
    let submission = Submission::of(student).context(CANNOT)?;
    let unpacked = submission.unpack(folder).context(CANNOT)?;
    Ok((submission.digests()?, unpacked))
}

pub fn judge_each_source(
    student: &Student,
    unpacked: Unpacked,
    folder: &Path,
    judge: Judge,
) -> Result<Work> {
    let mut sources: Vec<JudgedFile> = Vec::new();
    for (WorkFile { path, content }, facts) in unpacked.sources {
        let solution = Solution::File(folder.join(&path));
        let outcome = NoVerdict::catch(judge(&solution, folder))?;
        sources.push(JudgedFile { path, content, solution, facts, outcome });
    }
    Ok(Work {
        student: student.name.clone(),
        sources,
        others: unpacked.others,
        skipped: unpacked.skipped,
        origins: unpacked.origins,
        depth: student.depth(),
        has_garbled_names: unpacked.has_garbled_names,
    })
}
