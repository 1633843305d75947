//! One student's files, from the download to the judge's verdict on each.

use std::path::Path;

use anyhow::{Context, Result};

use super::class::Student;
use super::rule::{self, JudgedFile, Work};
use super::submission::{Submission, Unpacked, WorkDigests, WorkFile};
use crate::judge::{Judge, Judgement, NoVerdict, Solution};

/// `folder` holds the `unpacked` work.
pub fn examine(student: &Student, unpacked: Unpacked, folder: &Path, judge: Judge) -> Result<Work> {
    let judge = Judge { work: &[folder.to_owned()], ..judge };
    let strictly = |file: &Path| judge.judge(&Solution::File(file.to_owned()));
    let mut work = judge_each_source(student, unpacked, folder, &strictly)?;
    let [only] = rule::assess(&work).attempts[..] else { return Ok(work) };
    let path = only.path.clone();
    if let Some(attempt) = work.sources.iter_mut().find(|source| source.path == path)
        && let Some(strict) = attempt.judgement().filter(|_| !attempt.is_an_untouched_starter())
    {
        match NoVerdict::catch(judge.forgive(&folder.join(path), strict))? {
            Ok(forgiven) => attempt.forgiven = forgiven,
            Err(no_verdict) => attempt.outcome = Err(no_verdict),
        }
    }
    Ok(work)
}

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
    judge: &dyn Fn(&Path) -> Result<Judgement>,
) -> Result<Work> {
    let mut sources: Vec<JudgedFile> = Vec::new();
    for (WorkFile { path, content }, facts) in unpacked.sources {
        let outcome = NoVerdict::catch(judge(&folder.join(&path)))?;
        sources.push(JudgedFile { path, content, facts, outcome, forgiven: None });
    }
    Ok(Work {
        student: student.name.clone(),
        sources,
        others: unpacked.others,
        skipped: unpacked.skipped,
        depth: student.depth(),
    })
}
