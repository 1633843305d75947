//! A failure may be the toolchain's. A trivial solution that goes the same way tells.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::language::{Language, Solution};
use super::process::with_scratch;
use super::{Cases, Judgement, Settings, Suite, Verdict};
use crate::escape::escape_lines;

/// The user's own limits could make even the sample fail.
const SETTINGS: Settings = Settings {
    cpu: Duration::from_secs(10),
    memory: 256 << 20,
    only: true,
    shape: None,
    checks: false,
    is_for_a_mark: false,
};

/// What went wrong with the language's sample, if anything. `judge` is also given its folder.
pub fn complaint(
    language: &Language,
    judge: impl Fn(&Solution, &Path, &Cases, Settings) -> Result<Judgement>,
) -> Result<Option<String>> {
    let mut suite = Suite::empty()?;
    suite.push(&[1])?;
    let judgement = with_scratch(|folder| {
        let file = folder.join("Main").with_extension(language.endings[0]);
        fs::write(&file, language.sample).context("cannot write to the scratch folder")?;
        judge(&Solution::File(file), folder, &Cases::Given(suite), SETTINGS)
    })?;
    // A broken compiler for C must not hide behind the one for C++.
    if judgement.verdict() == Verdict::Accepted && judgement.language == language.name {
        return Ok(None);
    }
    let said = match (judgement.compile_error, judgement.only) {
        (Some(error), _) => error.text,
        (_, Some(run)) => escape_lines(&run.process.stderr.kept(), 5),
        _ => String::new(),
    };
    let complaint = format!("even a trivial {} solution fails here\n{said}", language.name);
    Ok(Some(complaint.trim_end().to_owned()))
}
