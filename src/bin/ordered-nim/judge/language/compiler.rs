//! Runs any language's compiler, and tells the solution's errors from a broken toolchain.

use std::ffi::OsString;
use std::fs::Permissions;
use std::io::ErrorKind;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};

use super::BuildOptions;
use super::environment::clean_command;
use super::error::{Built, CompileError, CompileErrorKind, CompilerMessages, Standard, Toolchain};
use super::notes::{NOT_UTF8, Symptom, hints_for};
use crate::escape::{escape_lines, escape_name};
use crate::judge::no_verdict::NoVerdictKind;
use crate::judge::process::{self, ExceededLimit, ProcessLimits, ProcessResult, TimeMeter};

/// What every compiler is told to make.
pub const OUTPUT: &str = "solution";
/// What errors in a harness are blamed on.
pub const HARNESS: &str = "<the judge's call>";
const MOST_LINES: usize = 20;
/// How a compiler exits when it has found errors. Old versions of Go use the second.
const REFUSAL_CODES: [i32; 2] = [1, 2];
const LIMITS: ProcessLimits = ProcessLimits {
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
    /// What errors in the copy are blamed on.
    pub name: &'a Path,
    pub options: BuildOptions<'a>,
    /// The scratch folder, or one inside it.
    pub folder: &'a Path,
    /// The command that turns `file` into [`OUTPUT`], both in `folder`.
    pub command: &'a (dyn Fn() -> Command + Sync),
    /// A program that any working compiler builds.
    pub trivial: &'static str,
    pub install: &'static str,
    pub symptoms: &'static [Symptom],
    /// The command that prints its version.
    pub version_command: Vec<String>,
    pub standard: Standard,
}

pub struct BuildOutput {
    pub path: PathBuf,
    /// What the compiler said.
    pub log: String,
}

impl Compiler<'_> {
    pub fn compile(&self, text: &[u8]) -> Built<BuildOutput> {
        self.outcome(&self.run(text, &[])?)
    }

    /// Compiles with more flags.
    pub fn run(&self, text: &[u8], flags: &[OsString]) -> Result<ProcessResult> {
        fs::write(self.folder.join(self.file), text)
            .context("cannot write to the scratch folder")?;
        let mut command = (self.command)();
        command.args(flags);
        run_tool(command, self.options, self.language, self.install)
    }

    /// What a run built. This does not ask why, if that is nothing.
    pub fn output(&self, run: &ProcessResult) -> Option<BuildOutput> {
        let path = self.folder.join(OUTPUT);
        // A confined linker cannot make its output executable.
        let is_made = run.status.success()
            && fs::set_permissions(&path, Permissions::from_mode(0o700)).is_ok();
        is_made.then(|| BuildOutput { log: self.log(run), path })
    }

    /// The solution is only blamed if the compiler can build something else.
    fn outcome(&self, run: &ProcessResult) -> Built<BuildOutput> {
        if let Some(output) = self.output(run) {
            return Ok(output);
        }
        process::ensure_room(self.folder)?;
        if let Some(exceeded) = why_stopped(run)? {
            return Err(self.compile_error(CompileErrorKind::Stopped(exceeded)).into());
        }
        self.ensure_working()?;
        let has_refused = run.status.code().is_some_and(|code| REFUSAL_CODES.contains(&code));
        if !has_refused && !run.status.success() {
            let said = escape_lines(&run.stderr.kept(), 3);
            let message = format!(
                "the compiler broke down ({})\n{said}\nhelp: it may need more memory",
                run.status
            );
            return Err(NoVerdictKind::CompilerCrashed.error(message).into());
        }
        let kind = self
            .errors(run)
            .map_or(CompileErrorKind::Silent(run.status), CompileErrorKind::Messages);
        Err(self.compile_error(kind).into())
    }

    fn ensure_working(&self) -> Result<()> {
        let trivial = self.run(self.trivial.as_bytes(), &[])?;
        if self.output(&trivial).is_some() {
            return Ok(());
        }
        Err(NoVerdictKind::NoToolchain(self.language).error(format!(
            "{} cannot build even a trivial {} program\n{}\nhelp: {}",
            escape_name((self.command)().get_program()),
            self.language,
            escape_lines(&trivial.stderr.kept(), MOST_LINES),
            self.install
        )))
    }

    /// Blames the solution.
    pub fn compile_error(&self, kind: CompileErrorKind) -> CompileError {
        let said = if let CompileErrorKind::Messages(errors) = &kind { &*errors.text } else { "" };
        CompileError {
            hints: [hints_for(said, &[NOT_UTF8]), hints_for(said, self.symptoms)].concat(),
            kind,
            shape: None,
            main_hint: None,
            toolchain: self.toolchain(),
        }
    }

    fn toolchain(&self) -> Toolchain {
        let version = version(&self.version_command, self.options);
        let version = version.unwrap_or_else(|| self.language.to_owned());
        Toolchain { version, standard: self.standard.clone() }
    }

    fn log(&self, run: &ProcessResult) -> String {
        let plain = anstream::adapter::strip_bytes(&run.stderr.kept()).into_vec();
        let copy = format!("./{}", self.file);
        String::from_utf8_lossy(&plain).replace(&copy, &self.name.to_string_lossy())
    }

    fn errors(&self, run: &ProcessResult) -> Option<CompilerMessages> {
        let log = self.log(run);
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
        (!text.is_empty()).then(|| CompilerMessages { text, count: log.matches("error:").count() })
    }
}

/// The limit that a compiler overstepped, if that is known to be the solution's doing.
fn why_stopped(run: &ProcessResult) -> Result<Option<ExceededLimit>> {
    let Some(exceeded) = run.exceeded else { return Ok(None) };
    ensure!(
        run.was_watched || !matches!(exceeded, ExceededLimit::Clock(_)),
        "the compiler ran out of time, perhaps only because the machine is busy\nhelp: try again"
    );
    Ok(Some(exceeded))
}

/// The first line that this command prints, escaped.
pub fn version(command: &[String], options: BuildOptions) -> Option<String> {
    let (program, arguments) = command.split_first()?;
    let mut command = clean_command(options.program(program));
    command.args(arguments);
    let run = run_tool(command, options, "", "").ok()?;
    // Some old compilers print their version on stderr.
    (run.stdout.text() + &run.stderr.text()).lines().next().map(escape_name)
}

/// Runs a part of a language's toolchain.
pub fn run_tool(
    mut command: Command,
    options: BuildOptions,
    language: &'static str,
    install: &str,
) -> Result<ProcessResult> {
    command.env("TMPDIR", options.scratch).stdin(Stdio::null());
    if let Some(confined) = options.confined {
        confined.confinement.apply(&mut command, options.scratch, None)?;
    }
    let name = escape_name(command.get_program());
    process::run(command, LIMITS, &TimeMeter::default(), &|| false).map_err(|error| {
        let cause = format!("cannot run {name} for {language}: {error}");
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::PermissionDenied => {
                NoVerdictKind::NoToolchain(language).error(format!("{cause}\nhelp: {install}"))
            }
            _ => anyhow!(cause),
        }
    })
}

/// Splits a variable as a shell would, but expands nothing. A file's whole name stays one word.
pub fn words_of(variable: &str, language: &'static str) -> Result<Vec<String>> {
    let unfit =
        |cause: &str| NoVerdictKind::NoToolchain(language).error(format!("{variable} {cause}"));
    match env::var(variable) {
        Err(env::VarError::NotPresent) => Ok(Vec::new()),
        Err(env::VarError::NotUnicode(_)) => Err(unfit("is not UTF-8")),
        Ok(value) if Path::new(&value).is_file() => Ok(vec![value]),
        Ok(value) => shlex::split(&value).ok_or_else(|| unfit("has an unclosed quote")),
    }
}

#[cfg(test)]
#[test]
fn the_clock_gives_a_verdict_only_where_the_compiler_was_watched() {
    let stopped = |exceeded, was_watched| {
        why_stopped(&ProcessResult {
            exceeded: Some(exceeded),
            was_watched,
            ..ProcessResult::default()
        })
    };
    assert!(stopped(ExceededLimit::Clock(LIMITS.clock), false).is_err());
    assert!(stopped(ExceededLimit::Clock(LIMITS.clock), true).unwrap().is_some());
    assert!(stopped(ExceededLimit::Cpu(LIMITS.cpu), false).unwrap().is_some());
}
