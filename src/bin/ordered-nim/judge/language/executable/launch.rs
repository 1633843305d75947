//! How a built solution is started.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use anyhow::anyhow;

use crate::escape::escape_name;
use crate::judge::language::clean_command;

/// A harness writes this to its report just before it calls `winner`.
pub const CALL_MARK: &[u8] = b">";
/// The same, and what it adds once the call has returned. The result follows, and may be empty.
pub const RESULT_MARK: &[u8] = b">=";
/// Stands in place of that if the result is no text, such as `None`.
pub const VALUE_MARK: &[u8] = b">~";
/// How a harness ends its report when its runtime has run out of memory. No result holds a NUL.
pub const OUT_OF_MEMORY: &[u8] = b"\0memory";

/// How a solution gets its cases and gives its answers. Of a file's shapes, the first is tried first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// A harness is given each layout as one argument such as `1 2`. It calls `winner` with fresh
    /// state for each. It writes each result to its report after [`RESULT_MARK`], with a NUL between
    /// the cases.
    Class,
    /// Codeforces input on stdin, and answers on stdout.
    #[default]
    Program,
}

/// What a run is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// For a verdict, as the real judge would run it.
    Judge,
    /// For a verdict, in a way that is cheaper if the run is short, and so never a TLE.
    Short,
    /// To see that a failure repeats without the ceiling on memory.
    Repeat,
    /// To see how far it gets before it fails. If it `hangs`, less time will do.
    Trace { hangs: bool },
}

#[derive(Default)]
pub struct Launch {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    pub env: Vec<(&'static str, &'static str)>,
    /// A variable that makes a crash tell more, as when each print leaves at once.
    pub tracing: Option<&'static str>,
    /// A first argument that makes a run of some tenths of a second cheaper, but a long one slower.
    pub short_run_flag: Option<&'static str>,
    pub shape: Shape,
    /// The name of the file for the harness's report follows `words`.
    pub has_a_harness: bool,
    /// The user's own command runs in their folder, where two runs could clash.
    pub is_command: bool,
    /// The bytes that its runtime may use beyond a given memory limit.
    pub spare_memory: Option<fn(u64) -> u64>,
    /// The sanitizers map more than any ceiling of the kernel's allows, and so keep their own.
    pub has_own_ceiling: bool,
}

impl Launch {
    pub fn new(words: Vec<OsString>, shape: Shape) -> Self {
        Self { words, shape, ..Self::default() }
    }

    /// The command without its input. `folder` is the run's own.
    pub fn command(&self, purpose: Purpose, folder: &Path, report: &Path) -> Command {
        // A command may be anything, so only its user knows which variables it needs.
        let program = &self.words[0];
        let mut command =
            if self.is_command { Command::new(program) } else { clean_command(program) };
        command.args(
            self.short_run_flag.filter(|_| ![Purpose::Judge, Purpose::Repeat].contains(&purpose)),
        );
        if let (Purpose::Trace { .. }, Some(variable)) = (purpose, self.tracing) {
            command.env(variable, "1");
        }
        command.args(&self.words[1..]).envs(self.env.iter().copied()).env("TMPDIR", folder);
        command.args(self.has_a_harness.then_some(report));
        if !self.is_command {
            command.current_dir(folder);
        }
        command
    }

    pub fn cannot_run(&self, error: &io::Error) -> anyhow::Error {
        let remedy = match error.kind() {
            _ if !self.is_command => "set TMPDIR to a folder in which programs may run",
            ErrorKind::PermissionDenied => {
                "it is not executable: run chmod +x on it, or judge a source file without the --"
            }
            _ => "check that it is installed; a program in this folder needs ./ in front",
        };
        anyhow!("cannot run {}: {error}\nhelp: {remedy}", escape_name(&self.words[0]))
    }
}
