//! A built solution: how it is started, and how to read what its runtime says.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::anyhow;

use super::clean_command;
use super::shape::{Shape, UNFLUSHED, UNREAD};
use crate::escape::escape_name;
use crate::judge::Purpose;

pub struct Executable {
    /// The program and its arguments.
    pub(super) start: Vec<OsString>,
    pub(super) env: Vec<(&'static str, &'static str)>,
    /// A variable that makes a crash tell more, as when each print leaves at once.
    pub tracing: Option<&'static str>,
    /// A first argument that makes a run of some tenths of a second cheaper, but a long one slower.
    pub sprint_flag: Option<&'static str>,
    pub shape: Shape,
    /// It starts too slowly to run once for each case.
    pub shares_runs: bool,
    /// It runs in the user's folder, where two runs could disturb each other.
    pub shares_folder: bool,
    /// The bytes that its runtime may use beyond the memory limit, which it then enforces itself.
    pub spare_memory: u64,
    /// Reads the cause and the line from the stderr of a run that crashed.
    pub read_crash: ReadCrash,
    /// A slower build that stops at faults which the real one may survive.
    pub checked: Option<Box<Executable>>,
    pub warnings: Vec<String>,
    /// The compiler's warnings that usually explain a failure. They are escaped.
    pub likely_bugs: Vec<String>,
    /// Set if it was built as another language than its name says.
    pub language: Option<&'static str>,
    /// Hints for a run whose stderr shows their signs.
    pub signs: &'static [Sign],
    /// What to say first if it fails without reading its input.
    pub if_unread: String,
    /// What to say if it reads its input and prints nothing.
    pub if_silent: &'static str,
    /// Says where it was started, if there was a choice.
    pub entry: Option<String>,
}

type ReadCrash = Box<dyn Fn(&str) -> Option<Crash> + Send + Sync>;

/// Words, any of which calls for the hint.
pub type Sign = (&'static [&'static str], &'static str);

/// What a runtime says went wrong, and where.
#[derive(Clone)]
pub struct Crash {
    /// `None` is the solution's own file.
    pub file: Option<PathBuf>,
    /// It is 0 if it is not known.
    pub line: usize,
    pub message: String,
    pub out_of_memory: bool,
}

impl Executable {
    pub(super) fn new(start: Vec<OsString>, shape: Shape) -> Self {
        Self {
            start,
            env: Vec::new(),
            shape,
            shares_runs: false,
            shares_folder: false,
            spare_memory: 0,
            read_crash: Box::new(|_| None),
            tracing: None,
            sprint_flag: None,
            checked: None,
            warnings: Vec::new(),
            likely_bugs: Vec::new(),
            language: None,
            signs: &[],
            if_unread: UNREAD.to_owned(),
            if_silent: UNFLUSHED,
            entry: None,
        }
    }

    /// It has no input yet. `folder` is the run's own.
    pub fn command(&self, purpose: Purpose, folder: &Path) -> Command {
        let mut command = clean_command(&self.start[0]);
        command.args(self.sprint_flag.filter(|_| purpose != Purpose::Judge));
        if let (Purpose::Trace(_), Some(variable)) = (purpose, self.tracing) {
            command.env(variable, "1");
        }
        command.args(&self.start[1..]).envs(self.env.iter().copied()).env("TMPDIR", folder);
        if !self.shares_folder {
            command.current_dir(folder);
        }
        command
    }

    pub fn cannot_run(&self, error: &io::Error) -> anyhow::Error {
        let remedy = match error.kind() {
            _ if !self.shares_folder => "set TMPDIR to a folder in which programs may run",
            ErrorKind::PermissionDenied => {
                "it is not executable: run chmod +x on it, or judge a source file without the --"
            }
            _ => "check that it is installed; a program in this folder needs ./ in front",
        };
        anyhow!("cannot run {}: {error}\nhelp: {remedy}", escape_name(&self.start[0]))
    }
}

impl Crash {
    /// `place` starts with the line's number.
    pub(super) fn at(place: &str, message: &str) -> Option<Self> {
        let line = place.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()?;
        Some(Self { file: None, line, message: message.trim().to_owned(), out_of_memory: false })
    }
}

pub fn hints_for(text: &str, signs: &[Sign]) -> Vec<String> {
    let shown = signs.iter().filter(|(words, _)| words.iter().any(|word| text.contains(word)));
    shown.map(|&(_, hint)| hint.to_owned()).collect()
}
