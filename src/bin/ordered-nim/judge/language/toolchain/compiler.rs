//! One compiler's run, to what it built or to its errors.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::error::{Built, CompileError, CompileErrorKind, CompilerMessages, Standard, Toolchain};
use crate::escape::escape_lines;
use crate::judge::language::executable::{NOT_UTF8, hints_for};
use crate::judge::language::{BuildOptions, Language};
use crate::judge::no_verdict::NoVerdictKind;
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
    pub standard: Standard,
}

pub struct BuildOutput {
    pub path: PathBuf,
    /// What the compiler said.
    pub log: String,
}

impl Compiler<'_> {
    pub fn compile(&self, text: &[u8]) -> Built<BuildOutput> {
        let run = self.run(text, &[])?;
        match self.output(&run) {
            Some(output) => Ok(output),
            None => Err(self.compile_error(self.why_not_built(&run)?).into()),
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

    fn why_not_built(&self, run: &ProcessResult) -> Result<CompileErrorKind> {
        process::ensure_free_space(self.folder)?;
        if let Some(exceeded) = why_stopped(run)? {
            return Ok(CompileErrorKind::Stopped(exceeded));
        }
        let has_refused = run.status.code().is_some_and(|code| REFUSAL_CODES.contains(&code));
        if !has_refused && !run.status.success() {
            let said = escape_lines(&run.stderr.kept(), 3);
            return Err(NoVerdictKind::CompilerCrashed.error(format!(
                "the compiler broke down ({})\n{said}\nhelp: it may need more memory, or else {}",
                run.status, self.language.install
            )));
        }
        let messages = CompilerMessages::of(&self.log(run));
        Ok(messages.map_or(CompileErrorKind::Silent(run.status), CompileErrorKind::Messages))
    }

    /// Blames the solution.
    pub fn compile_error(&self, kind: CompileErrorKind) -> CompileError {
        let said = if let CompileErrorKind::Messages(errors) = &kind { &*errors.text } else { "" };
        let version = self.language.version(self.options);
        let version = version.unwrap_or_else(|| self.language.name.to_owned());
        CompileError {
            hints: [hints_for(said, &[NOT_UTF8]), hints_for(said, self.language.symptoms)].concat(),
            kind,
            shape: None,
            may_be_a_program: false,
            main_hint: None,
            toolchain: Toolchain { version, standard: self.standard.clone() },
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
