//! One student's work, from the download to what was found in it.

use std::path::Path;

use anyhow::{Context, Result};

use super::cache::{self, Cache};
use crate::homework::{Student, Submission, Unpacked, WorkDigests, WorkFile};
use crate::judge::{Judgement, NoVerdict, Solution, with_scratch};
use crate::marking::{JudgedFile, Work};
use crate::output::marks::Findings;

/// Takes a source file, and the folder that holds all of that student's work.
pub type Judge<'a> = &'a dyn Fn(&Solution, &Path) -> Result<Judgement>;

/// An error is the machine's.
pub fn examine(student: &Student, judge: Judge, cache: &Cache) -> Result<(WorkDigests, Findings)> {
    // Ctrl-C ends the process as this returns, so nothing is kept of a run that it cut short.
    let (digests, findings, key) = with_scratch(|folder| {
        let (digests, unpacked) = unpack(student, folder)?;
        let key = cache.key(student, &unpacked);
        if let Some(findings) = cache.load(&key) {
            return Ok((digests, findings, Some(key)));
        }
        let work = judge_each_source(student, unpacked, folder, judge)?;
        let key = cache::would_be_found_again(&work).then_some(key);
        Ok((digests, Findings::of(&work), key))
    })?;
    if let Some(key) = key {
        cache.store(&key, &findings)?;
    }
    Ok((digests, findings))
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
