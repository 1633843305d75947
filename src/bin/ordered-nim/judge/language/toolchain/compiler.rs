//! One compiler's run, to what it built or to its errors.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::error::{Built, CompileError, CompileErrorKind};
use crate::escape::{escape_lines, escape_name};
use crate::judge::language::executable::{NOT_UTF8, hints_for};
use crate::judge::language::{BuildOptions, Language};
use crate::judge::no_verdict::NoVerdict;
use crate::judge::process::{self, ExceededLimit, ProcessResult};

/// What every compiler is told to make.
pub const OUTPUT: &str = "solution";
/// How a compiler exits when it has found errors. Old versions of Go use the second.
const REFUSAL_CODES: [i32; 2] = [1, 2];

pub struct Compiler<'a> {
    pub language: &'static Language,
    /// What the solution's copy is called.
    pub file: &'a str,
    /// What errors in the copy are blamed on.
    pub name: &'a Path,
    pub options: BuildOptions<'a>,
    /// The scratch folder, or one inside it.
    pub folder: &'a Path,
    /// The command that turns `file` into [`OUTPUT`], both in `folder`.
    pub command: &'a (dyn Fn() -> Command + Sync),
    /// The flag that chooses a version of the language, if there is a choice.
    pub standard: Option<&'a str>,
}

pub struct BuildOutput {
    pub path: PathBuf,
    /// What the compiler said.
    pub log: String,
}

impl<'a> Compiler<'a> {
    /// One that works in the scratch folder itself.
    pub fn new(
        language: &'static Language,
        file: &'a str,
        name: &'a Path,
        options: BuildOptions<'a>,
        command: &'a (dyn Fn() -> Command + Sync),
    ) -> Self {
        Self { language, file, name, options, folder: options.scratch, command, standard: None }
    }

    pub fn compile(&self, text: &[u8]) -> Built<BuildOutput> {
        let run = self.run(text, &[])?;
        match self.output(&run) {
            Some(output) => Ok(output),
            None => {
                Err(CompileError { toolchain: self.toolchain(), ..self.why_not_built(&run)? }
                    .into())
            }
        }
    }

    /// Compiles with more flags.
    pub fn run(&self, text: &[u8], flags: &[OsString]) -> Result<ProcessResult> {
        fs::write(self.folder.join(self.file), text)
            .context("cannot write to the scratch folder")?;
        let mut command = (self.command)();
        command.args(flags);
        self.language.run_tool(command, self.options)
    }

    /// What a run built, if anything.
    pub fn output(&self, run: &ProcessResult) -> Option<BuildOutput> {
        let path = self.folder.join(OUTPUT);
        // A confined linker cannot make its output executable.
        let is_made = run.status.success()
            && fs::set_permissions(&path, Permissions::from_mode(0o700)).is_ok();
        is_made.then(|| BuildOutput { log: self.log(run), path })
    }

    fn why_not_built(&self, run: &ProcessResult) -> Result<CompileError> {
        process::ensure_free_space(self.folder)?;
        if let Some(exceeded) = why_stopped(run)? {
            let text = format!("The compiler was stopped: it {exceeded}.");
            return Ok(CompileError {
                kind: CompileErrorKind::Stopped,
                text,
                ..CompileError::default()
            });
        }
        let has_refused = run.status.code().is_some_and(|code| REFUSAL_CODES.contains(&code));
        if !has_refused && !run.status.success() {
            let said = escape_lines(&run.stderr.kept(), 3);
            return Err(NoVerdict::error(
                "the compiler broke down on it",
                format!(
                    "the compiler broke down ({})\n{said}\nhelp: it may need more memory, or else {}",
                    run.status, self.language.install
                ),
            ));
        }
        let mut error = CompileError::of_the_log(&self.log(run));
        if error.text.is_empty() {
            error.text = format!("The compiler built nothing and said nothing ({}).", run.status);
        }
        error.hints = hints_for(&error.text, &[&[NOT_UTF8], self.language.symptoms].concat());
        Ok(error)
    }

    pub fn toolchain(&self) -> String {
        let version = self.language.version(self.options);
        let version = version.unwrap_or_else(|| self.language.name.to_owned());
        match self.standard {
            Some(flag) => format!("{version} and {}", escape_name(flag)),
            None => version,
        }
    }

    fn log(&self, run: &ProcessResult) -> String {
        let plain = anstream::adapter::strip_bytes(&run.stderr.kept()).into_vec();
        let copy = format!("./{}", self.file);
        String::from_utf8_lossy(&plain).replace(&copy, &self.name.to_string_lossy())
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

#[cfg(test)]
#[test]
fn the_clock_gives_a_verdict_only_where_the_compiler_was_watched() {
    let time = std::time::Duration::from_secs(30);
    let stopped = |exceeded, was_watched| {
        why_stopped(&ProcessResult {
            exceeded: Some(exceeded),
            was_watched,
            ..ProcessResult::default()
        })
    };
    assert!(stopped(ExceededLimit::Clock(time), false).is_err());
    assert!(stopped(ExceededLimit::Clock(time), true).unwrap().is_some());
    assert!(stopped(ExceededLimit::Cpu(time), false).unwrap().is_some());
}
