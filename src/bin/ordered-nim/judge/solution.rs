//! One run of a solution on one input.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow};
use ordered_nim::{Player, winner};

use super::process::{self, Allowance, Run};
use super::verdict::{self, Verdict};
use crate::escape::escape_name;
use crate::suite;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Class,
    Program,
    Command,
}

pub struct Solution<'a> {
    pub kind: Kind,
    pub program: PathBuf,
    pub arguments: &'a [OsString],
    pub allowance: Allowance,
    pub scratch: &'a Path,
}

pub struct Attempt {
    pub verdict: Verdict,
    /// The cases that were given together. A class gets one.
    pub input: Vec<Vec<u64>>,
    /// The first of them without a right answer, or else the last.
    pub index: usize,
    pub expected: Player,
    pub received: Option<Vec<u8>>,
    pub run: Run,
}

impl Solution<'_> {
    /// `None` means that the run became `unwanted`, or that the user interrupted it.
    pub fn attempt(
        &self,
        input: Vec<Vec<u64>>,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Attempt>> {
        // With a folder for each run, no file can carry anything from one case to another.
        let folder = tempfile::tempdir_in(self.scratch).context("cannot make a scratch folder")?;
        let result_file = folder.path().join("ordered-nim-result");
        let mut command = Command::new(&self.program);
        command.args(self.arguments).env("TMPDIR", folder.path());
        if self.kind != Kind::Command {
            command.current_dir(&folder);
        }
        if self.kind == Kind::Class {
            command
                .arg(&result_file)
                .args(input[0].iter().map(u64::to_string))
                .stdin(Stdio::null());
        } else {
            command.stdin(self.input_file(&input).context("cannot write to the scratch folder")?);
        }
        let ran = process::run(command, self.allowance, unwanted);
        let Some(run) = ran.map_err(|error| self.cannot_run(&error))? else { return Ok(None) };

        let winners: Vec<Player> =
            input.iter().map(|heaps| winner(heaps)).collect::<Result<_, _>>()?;
        let result = fs::read(result_file).unwrap_or_default();
        let answer = match self.kind {
            Kind::Class => verdict::class_answer(&result, winners[0]),
            Kind::Program | Kind::Command => verdict::program_answer(&run.stdout.words, &winners),
        };
        Ok(Some(Attempt {
            verdict: Verdict::of(&run, answer.right),
            input,
            index: answer.index,
            expected: winners[answer.index],
            // What a run had printed when it was cut short is a matter of timing.
            received: (run.excess.is_none() && !answer.text.is_empty())
                .then(|| answer.text.to_vec()),
            run,
        }))
    }

    /// Unlike a pipe, a file cannot block the judge when the solution does not read.
    fn input_file(&self, input: &[Vec<u64>]) -> std::io::Result<File> {
        let mut file = tempfile::tempfile_in(self.scratch)?;
        let mut writer = BufWriter::new(&mut file);
        suite::write_input(&mut writer, input)?;
        writer.flush()?;
        drop(writer);
        file.rewind()?;
        Ok(file)
    }

    fn cannot_run(&self, error: &std::io::Error) -> anyhow::Error {
        let remedy = match self.kind {
            Kind::Command => {
                "check that it is installed; a program in this folder needs ./ in front"
            }
            Kind::Class | Kind::Program => "set TMPDIR to a folder in which programs may run",
        };
        anyhow!("cannot run {}: {error}\nhelp: {remedy}", escape_name(&self.program))
    }
}
