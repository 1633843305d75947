//! One run of a solution on one input.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow};
use ordered_nim::{Layout, Player};

use super::language::{Runnable, Shape};
use super::process::{self, Allowance, Run};
use super::verdict::{self, Verdict, is_right};
use crate::escape::escape_name;
use crate::generate;

pub struct Runner<'a> {
    pub runnable: &'a Runnable,
    pub shape: Shape,
    pub allowance: Allowance,
    pub scratch: &'a Path,
}

#[derive(Clone)]
pub struct Attempt {
    pub verdict: Verdict,
    /// The cases that were given together. A class gets one.
    pub input: Vec<Layout>,
    /// The first of them without a right answer, or else the last.
    pub index: usize,
    pub expected: Player,
    pub received: Option<Vec<u8>>,
    pub run: Run,
}

impl Runner<'_> {
    /// `None` means that the run became `unwanted`, or that the user interrupted it.
    pub fn attempt(
        &self,
        input: Vec<Layout>,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Attempt>> {
        // With a folder for each run, no file can carry anything from one case to another.
        let folder = tempfile::tempdir_in(self.scratch).context("cannot make a scratch folder")?;
        let result_file = folder.path().join("ordered-nim-result");
        let mut command = Command::new(&self.runnable.start[0]);
        command.args(&self.runnable.start[1..]).env("TMPDIR", folder.path());
        if !self.runnable.shares_folder {
            command.current_dir(&folder);
        }
        if self.shape == Shape::Class {
            command
                .arg(&result_file)
                .args(input[0].heaps().iter().map(u64::to_string))
                .stdin(Stdio::null());
        } else {
            command.stdin(self.input_file(&input).context("cannot write to the scratch folder")?);
        }
        let ran = process::run(command, self.allowance, unwanted);
        let Some(run) = ran.map_err(|error| self.cannot_run(&error))? else { return Ok(None) };

        let winners: Vec<Player> = input.iter().map(generate::winner).collect();
        let result = fs::read(result_file).unwrap_or_default();
        let answers = match self.shape {
            Shape::Class => vec![&result[..]],
            Shape::Program => verdict::answers(run.stdout.words.trim_ascii(), b' ', input.len()),
        };
        let wrong = (0..input.len()).find(|&at| !is_right(answers[at], winners[at], self.shape));
        let index = wrong.unwrap_or(input.len() - 1);
        // What a run had printed when it was cut short is a matter of timing.
        let received =
            Some(answers[index].to_vec()).filter(|text| !text.is_empty() && run.excess.is_none());
        let verdict = Verdict::of(&run, wrong.is_none());
        Ok(Some(Attempt { verdict, input, index, expected: winners[index], received, run }))
    }

    /// Unlike a pipe, a file cannot block the judge when the solution does not read.
    fn input_file(&self, input: &[Layout]) -> std::io::Result<File> {
        let mut file = tempfile::tempfile_in(self.scratch)?;
        file.write_all(generate::codeforces_input(input).as_bytes())?;
        file.rewind()?;
        Ok(file)
    }

    fn cannot_run(&self, error: &std::io::Error) -> anyhow::Error {
        let remedy = if self.runnable.shares_folder {
            "check that it is installed; a program in this folder needs ./ in front"
        } else {
            "set TMPDIR to a folder in which programs may run"
        };
        anyhow!("cannot run {}: {error}\nhelp: {remedy}", escape_name(&self.runnable.start[0]))
    }
}
