//! One run of a solution on one input.

use std::fs::{self, File};
use std::io::{ErrorKind, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use ordered_nim::{Layout, Player};

use super::Settings;
use super::language::{Crash, Runnable, Shape};
use super::process::{self, Allowance, Excess, Folder, Run, Unwanted, parallel};
use super::verdict::{self, Verdict, is_right};
use crate::escape::{escape_name, escape_start};
use crate::generate;
use crate::input::player_named;
use crate::phrase::codeforces_name;

pub struct Runner<'a> {
    pub runnable: &'a Runnable,
    pub settings: Settings,
    pub scratch: &'a Path,
    /// Whether each print leaves at once, where the language can be told so.
    pub unbuffered: bool,
    /// Set once a shared run has failed for a cause that no run of a single case showed.
    pub unconfirmed: AtomicBool,
}

#[derive(Clone)]
pub struct Attempt {
    pub verdict: Verdict,
    pub shape: Shape,
    /// The cases that were given together.
    pub input: Vec<Layout>,
    /// The first of them without a right answer, or else the last.
    pub index: usize,
    pub expected: Player,
    pub received: Option<Vec<u8>>,
    pub run: Run,
    pub crash: Option<Crash>,
}

impl Attempt {
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn layout(&self) -> &Layout {
        &self.input[self.index]
    }

    /// Whether its only fault is the winner that it names.
    pub fn names_the_loser(&self) -> bool {
        let named = self.received.as_deref().and_then(player_named);
        self.verdict == Verdict::WrongAnswer && named == Some(self.expected.opponent())
    }

    /// Whether a program printed any word that Codeforces would not take.
    pub fn has_other_words(&self) -> bool {
        let names = [Player::Alice, Player::Bob].map(|player| codeforces_name(player).as_bytes());
        let mut words = self.run.stdout.words.trim_ascii().split(|&byte| byte == b' ');
        self.shape == Shape::Program && words.any(|word| !names.contains(&word))
    }

    /// What the solution did. It completes "it ...".
    pub fn deed(&self) -> String {
        let verb = if self.shape == Shape::Class { "returned" } else { "printed" };
        self.run.mishap().unwrap_or_else(|| match &self.received {
            Some(text) => format!("{verb} \"{}\"", escape_start(text, 30)),
            None => format!("{verb} nothing"),
        })
    }
}

impl<'a> Runner<'a> {
    pub fn new(runnable: &'a Runnable, settings: Settings, scratch: &'a Path) -> Self {
        Self { runnable, settings, scratch, unbuffered: settings.only, unconfirmed: false.into() }
    }

    /// How many runs may go on at once.
    pub fn workers(&self) -> usize {
        if self.runnable.shares_folder { 1 } else { parallel::cores() }
    }

    /// A run that becomes `unwanted`, or that the user interrupts, is an error.
    pub fn attempt(&self, input: &[Layout], unwanted: Unwanted) -> Result<Attempt> {
        let shape = self.runnable.shape;
        let (mut run, results) = self.run(input, unwanted)?;
        let crashed = run.excess.is_none() && !run.status.success();
        let crash = crashed.then(|| (self.runnable.read_crash)(&run.stderr.text())).flatten();
        let out_of_memory = crash.as_ref().is_some_and(|crash| crash.out_of_memory);
        if out_of_memory || matches!(run.excess, Some(Excess::Memory(_))) {
            run.excess = Some(Excess::Memory(self.settings.memory));
        }

        let winners: Vec<Player> = input.iter().map(generate::winner).collect();
        let answers = match shape {
            Shape::Class => verdict::answers(&results, 0, input.len()),
            Shape::Program => verdict::answers(run.stdout.words.trim_ascii(), b' ', input.len()),
        };
        let wrong = (0..input.len()).find(|&at| !is_right(answers[at], winners[at], shape));
        let index = wrong.unwrap_or(input.len() - 1);
        // What a run had printed when it was cut short is a matter of timing.
        let received =
            Some(answers[index].to_vec()).filter(|text| !text.is_empty() && run.excess.is_none());
        let (verdict, expected) = (Verdict::of(&run, wrong.is_none()), winners[index]);
        Ok(Attempt { verdict, shape, input: input.to_vec(), index, expected, received, run, crash })
    }

    /// The run, and what a class returned.
    fn run(&self, input: &[Layout], unwanted: Unwanted) -> Result<(Run, Vec<u8>)> {
        let Runnable { start, env, shape, shares_folder, spare_memory, .. } = self.runnable;
        // With a folder for each run, no file can carry anything from one run to another.
        let folder = Folder::within(self.scratch)?;
        let results = folder.path.join("ordered-nim-results");
        let mut command = Command::new(&start[0]);
        command.args(&start[1..]).envs(env.iter().copied()).env("TMPDIR", &folder.path);
        command.envs(self.runnable.unbuffering.filter(|_| self.unbuffered).map(|name| (name, "1")));
        if !shares_folder {
            command.current_dir(&folder.path);
        }
        if *shape == Shape::Class {
            command.arg(&results).args(input.iter().map(generate::spaced)).stdin(Stdio::null());
        } else {
            command.stdin(self.input_file(input).context("cannot write to the scratch folder")?);
        }
        let allowance = Allowance {
            cpu: self.settings.cpu,
            clock: self.settings.cpu * 3 + Duration::from_secs(1),
            memory: self.settings.memory + spare_memory,
            stack: 2 * self.settings.memory,
            keeps_all: self.settings.only,
            // A command may be a build tool, which writes large files.
            caps_files: !shares_folder,
        };
        let run = process::run(command, allowance, unwanted);
        let run = run.map_err(|error| self.cannot_run(&error))?.context("interrupted")?;
        Ok((run, fs::read(results).unwrap_or_default()))
    }

    /// Unlike a pipe, a file cannot block the judge when the solution does not read.
    fn input_file(&self, input: &[Layout]) -> std::io::Result<File> {
        let mut file = tempfile::tempfile_in(self.scratch)?;
        file.write_all(generate::codeforces_input(input).as_bytes())?;
        file.rewind()?;
        Ok(file)
    }

    fn cannot_run(&self, error: &std::io::Error) -> anyhow::Error {
        let remedy = match error.kind() {
            _ if !self.runnable.shares_folder => "set TMPDIR to a folder in which programs may run",
            ErrorKind::PermissionDenied => {
                "it is not executable: run chmod +x on it, or judge a source file without the --"
            }
            _ => "check that it is installed; a program in this folder needs ./ in front",
        };
        anyhow!("cannot run {}: {error}\nhelp: {remedy}", escape_name(&self.runnable.start[0]))
    }
}
