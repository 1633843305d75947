//! Unpacks one student's files, and has each source file judged.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::homework::{self, DownloadError, SkippedPart, Student, WorkFile};
use crate::judge::{Judgement, NoVerdict, Solution};
use crate::marking::{Source, Work};

/// Each takes seconds, and no homework has nearly as many.
const MOST_SOURCES: usize = 100;

pub type Judge<'a> = &'a dyn Fn(&Solution) -> Result<Judgement>;

/// `folder` must be empty. An error is the machine's.
pub fn gather(student: &Student, folder: &Path, judge: Judge) -> Result<Work> {
    let mut unpacked = homework::unpack(student, folder)
        .context("cannot unpack into the scratch folder; make room there, or set TMPDIR")?;
    if unpacked.sources.len() > MOST_SOURCES {
        let error = DownloadError::TooManySources(MOST_SOURCES);
        unpacked.skipped.push(SkippedPart { path: PathBuf::new(), error });
        unpacked.sources.clear();
    }
    let judged = |WorkFile { path, content }| -> Result<Source> {
        let solution = Solution::File(folder.join(&path));
        // If it cannot be read, the judge says why.
        let facts = solution.facts().unwrap_or_default();
        let outcome = NoVerdict::catch(judge(&solution))?;
        Ok(Source { path, content, solution, facts, outcome })
    };
    Ok(Work {
        student: student.name.clone(),
        sources: unpacked.sources.into_iter().map(judged).collect::<Result<_>>()?,
        others: unpacked.others,
        skipped: unpacked.skipped,
        origins: unpacked.origins,
        depth: student.depth(),
        has_garbled_names: unpacked.has_garbled_names,
    })
}
