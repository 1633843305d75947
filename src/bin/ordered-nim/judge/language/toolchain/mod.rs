//! Finding and running the tools of any language.

pub mod compiler;
pub mod environment;
pub mod error;
pub mod installation;

use std::env;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::{BuildOptions, Language};
use crate::escape::escape_name;
use crate::judge::no_verdict::NoVerdict;
use crate::judge::process::{self, ProcessLimits, ProcessResult, TimeMeter};
use environment::clean_command;

const BUILD_MEMORY: u64 = 2 << 30;
/// A large array with a value in it makes a large program.
const MOST_BUILT_BYTES: u64 = 1 << 30;

impl Language {
    /// The compiler's command. It may have several words, as in `ccache g++`.
    pub(super) fn compiler(&self) -> Result<Vec<String>> {
        let chosen = self.words_of(self.variables.first())?;
        Ok(if chosen.is_empty() { vec![self.tool.to_owned()] } else { chosen })
    }

    /// The user's own flags for the compiler.
    pub(super) fn flags(&self) -> Result<Vec<String>> {
        self.words_of(self.variables.get(1))
    }

    /// Splits a variable as a shell would, but expands nothing. A file's whole name stays one word.
    fn words_of(&self, variable: Option<&&str>) -> Result<Vec<String>> {
        let Some(variable) = variable else { return Ok(Vec::new()) };
        let unfit = |cause: &str| self.no_toolchain(format!("{variable} {cause}"));
        match env::var(variable) {
            Err(env::VarError::NotPresent) => Ok(Vec::new()),
            Err(env::VarError::NotUnicode(_)) => Err(unfit("is not UTF-8")),
            Ok(value) if Path::new(&value).is_file() => Ok(vec![value]),
            Ok(value) => shlex::split(&value).ok_or_else(|| unfit("has an unclosed quote")),
        }
    }

    /// The first line of what the compiler calls itself, escaped.
    pub fn version(&self, options: BuildOptions) -> Option<String> {
        let words = self.compiler().ok()?;
        let mut command = clean_command(options.program(&words[0]));
        command.args(&words[1..]).arg(self.version_flag);
        let run = self.run_tool(command, options).ok()?;
        // Some old compilers print their version on stderr.
        (run.stdout.text() + &run.stderr.text()).lines().next().map(escape_name)
    }

    /// Runs a part of the toolchain.
    pub(super) fn run_tool(
        &self,
        mut command: Command,
        options: BuildOptions,
    ) -> Result<ProcessResult> {
        command.env("TMPDIR", options.scratch).stdin(Stdio::null());
        if let Some(confined) = options.confined {
            confined.confinement.apply(&mut command, options.scratch, None)?;
        }
        let time = Duration::from_secs(self.build_seconds);
        let limits = ProcessLimits {
            cpu: time,
            clock: time,
            memory: BUILD_MEMORY,
            ceiling: Some(2 * BUILD_MEMORY),
            // Each thread gets as much, within the ceiling. GCC asks for more by itself.
            stack: 16 << 20,
            keeps_all: false,
            file_bytes: Some(MOST_BUILT_BYTES),
        };
        let name = escape_name(command.get_program());
        process::run(command, limits, &TimeMeter::default(), &|| false).map_err(|error| {
            let cause = format!("cannot run {name} for {}: {error}", self.name);
            match error.kind() {
                ErrorKind::NotFound | ErrorKind::PermissionDenied => self.no_toolchain(cause),
                _ => anyhow!(cause),
            }
        })
    }

    pub fn no_toolchain(&self, cause: String) -> anyhow::Error {
        let summary = format!("the marking machine has no working tools for {}", self.name);
        NoVerdict::error(&summary, format!("{cause}\nhelp: {}", self.install))
    }
}
