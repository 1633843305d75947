//! Runs any language's compiler, and tells the solution's errors from a broken toolchain.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};

use super::clues::{Symptom, hints_for};
use super::environment::clean_command;
use super::error::{BuildError, Built, CompileError, Complaint, Errors, Standard, Toolchain};
use crate::escape::{escape_lines, escape_name};
use crate::judge::process::{self, Allowance, Excess, Finished, Meter};

/// What every compiler is told to make.
pub const OUTPUT: &str = "solution";
/// What errors in a harness are blamed on.
pub const HARNESS: &str = "<the judge's call>";
const MOST_LINES: usize = 20;
const ALLOWANCE: Allowance = Allowance {
    cpu: Duration::from_secs(30),
    clock: Duration::from_secs(30),
    memory: 2 << 30,
    stack: 64 << 20,
    keeps_all: false,
    caps_files: false,
};

pub struct Compiler<'a> {
    pub language: &'static str,
    /// What the solution's copy is called.
    pub file: &'a str,
    /// The command that turns `file` into [`OUTPUT`], both in the given folder.
    pub command: &'a (dyn Fn(&Path) -> Command + Sync),
    /// A program that any working compiler builds.
    pub trivial: &'static str,
    pub install: &'static str,
    pub symptoms: &'static [Symptom],
    /// The command that prints its version.
    pub version: &'a [&'a str],
    pub standard: Standard,
}

pub struct Product {
    pub path: PathBuf,
    /// What the compiler said.
    pub log: String,
}

impl Compiler<'_> {
    /// Errors are blamed on `name`, and only if the compiler can build something else.
    pub fn compile(&self, text: &str, name: &Path, folder: &Path) -> Built<Product> {
        let run = self.run(text, &[], folder)?;
        if let Some(product) = self.product(&run, name, folder) {
            return Ok(product);
        }
        if let Some(excess) = why_stopped(&run)? {
            return Err(self.refusal(Complaint::Stopped(excess), folder).into());
        }
        let trivial = self.run(self.trivial, &[], folder)?;
        if self.product(&trivial, name, folder).is_none() {
            return Err(BuildError::Judge(anyhow!(
                "{} cannot build even a trivial {} program\n{}\nhelp: {}",
                escape_name((self.command)(folder).get_program()),
                self.language,
                self.errors(&trivial, Path::new(self.file))
                    .map(|errors| errors.text)
                    .unwrap_or_default(),
                self.install
            )));
        }
        let complaint =
            self.errors(&run, name).map_or(Complaint::Silent(run.status), Complaint::Errors);
        Err(self.refusal(complaint, folder).into())
    }

    /// Compiles with more flags, and does not ask why if that fails.
    pub fn try_with(
        &self,
        flags: &[OsString],
        text: &str,
        name: &Path,
        folder: &Path,
    ) -> Result<Option<Product>> {
        Ok(self.product(&self.run(text, flags, folder)?, name, folder))
    }

    fn product(&self, run: &Finished, name: &Path, folder: &Path) -> Option<Product> {
        let path = folder.join(OUTPUT);
        (run.status.success() && path.exists()).then(|| Product { log: self.log(run, name), path })
    }

    /// Blames the solution.
    pub fn refusal(&self, complaint: Complaint, folder: &Path) -> CompileError {
        let hints = match &complaint {
            Complaint::Errors(errors) => hints_for(&errors.text, self.symptoms),
            _ => Vec::new(),
        };
        CompileError { complaint, lead: None, hints, toolchain: self.toolchain(folder) }
    }

    fn toolchain(&self, folder: &Path) -> Toolchain {
        let mut command = clean_command(self.version[0]);
        command.args(&self.version[1..]).current_dir(folder);
        let run = run_tool(command, folder, self.language, self.install).unwrap_or_default();
        // Some old compilers print their version on stderr.
        let said = run.stdout.text() + &run.stderr.text();
        let version = escape_name(said.lines().next().unwrap_or(self.version[0]));
        Toolchain { version, standard: self.standard.clone() }
    }

    fn run(&self, text: &str, flags: &[OsString], folder: &Path) -> Result<Finished> {
        fs::write(folder.join(self.file), text).context("cannot write to the scratch folder")?;
        let mut command = (self.command)(folder);
        command.args(flags);
        run_tool(command, folder, self.language, self.install)
    }

    fn log(&self, run: &Finished, name: &Path) -> String {
        let plain = anstream::adapter::strip_bytes(&run.stderr.kept()).into_vec();
        let copy = format!("./{}", self.file);
        String::from_utf8_lossy(&plain).replace(&copy, &name.to_string_lossy())
    }

    fn errors(&self, run: &Finished, name: &Path) -> Option<Errors> {
        let log = self.log(run, name);
        // These lines only name what the judge has made of the file.
        let is_noise =
            |line: &&str| line.starts_with("# command-") || line.contains(".o: in function");
        // Warnings must not crowd out the first error. The line above it says where it is.
        let lines: Vec<&str> = log.lines().filter(|line| !is_noise(line)).collect();
        let first_error =
            lines.iter().position(|line| line.contains("error:") || line.starts_with("error["));
        let linker = lines.iter().any(|line| line.contains("error: l"));
        let shown = &lines[first_error.filter(|_| !linker).unwrap_or(0).saturating_sub(1)..];
        // Once the solution has errors of its own, those in the judge's call only follow from them.
        let own_errors = first_error.is_some_and(|first| !lines[first].starts_with(HARNESS));
        let shown = shown.iter().take_while(|line| !(own_errors && line.starts_with(HARNESS)));
        let shown = shown.copied().collect::<Vec<&str>>().join("\n");
        let text = escape_lines(shown.as_bytes(), MOST_LINES);
        (!text.is_empty()).then(|| Errors { text, count: log.matches("error:").count() })
    }
}

/// The limit that a compiler overstepped, if that is known to be the solution's doing.
fn why_stopped(run: &Finished) -> Result<Option<Excess>> {
    let Some(excess) = run.excess else { return Ok(None) };
    ensure!(
        run.was_watched || !matches!(excess, Excess::Clock(_)),
        "the compiler ran out of time, perhaps only because the machine is busy\nhelp: try again"
    );
    Ok(Some(excess))
}

/// Runs a part of a language's toolchain.
pub fn run_tool(
    mut command: Command,
    folder: &Path,
    language: &str,
    install: &str,
) -> Result<Finished> {
    command.env("TMPDIR", folder).stdin(Stdio::null());
    let name = escape_name(command.get_program());
    process::run(command, ALLOWANCE, &Meter::default(), &|| false)
        .map_err(|error| anyhow!("cannot run {name} for {language}: {error}\nhelp: {install}"))
}

/// Splits a variable as a shell would, but expands nothing. A file's whole name stays one word.
pub fn words_of(variable: &str) -> Result<Vec<String>> {
    match env::var(variable) {
        Err(env::VarError::NotPresent) => Ok(Vec::new()),
        Ok(value) if Path::new(&value).is_file() => Ok(vec![value]),
        value => shlex::split(&value.with_context(|| format!("cannot read {variable}"))?)
            .with_context(|| format!("{variable} has an unclosed quote")),
    }
}

#[cfg(test)]
#[test]
fn the_clock_gives_a_verdict_only_where_the_compiler_was_watched() {
    let stopped = |excess, was_watched| {
        why_stopped(&Finished { excess: Some(excess), was_watched, ..Finished::default() })
    };
    assert!(stopped(Excess::Clock(ALLOWANCE.clock), false).is_err());
    assert!(stopped(Excess::Clock(ALLOWANCE.clock), true).unwrap().is_some());
    assert!(stopped(Excess::Cpu(ALLOWANCE.cpu), false).unwrap().is_some());
}
