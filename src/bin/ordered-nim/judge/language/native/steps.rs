//! One run of a C or C++ compiler. Each step has a folder of its own, so steps can go side by side.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::setup::Setup;
use crate::judge::language::toolchain::compiler::{BuildOutput, Compiler, OUTPUT};
use crate::judge::language::{BuildOptions, Built};

#[derive(Clone)]
pub struct Steps<'a> {
    pub setup: Setup,
    /// The user's own file.
    pub path: &'a Path,
    /// Where the solution's own headers are.
    pub headers: PathBuf,
    pub options: BuildOptions<'a>,
}

impl Steps<'_> {
    /// Errors only ever come from a build without `header_flags`, which are for the cache.
    pub fn compile(
        &self,
        step: &str,
        text: &str,
        flags: &[&str],
        header_flags: &[OsString],
    ) -> Built<BuildOutput> {
        let with_the_cache = !header_flags.is_empty();
        if with_the_cache && let Some(output) = self.attempt(step, text, flags, header_flags) {
            return Ok(output);
        }
        self.with_compiler(step, flags, |compiler| compiler.compile(text.as_bytes()))
    }

    /// For a build whose errors are never shown.
    pub fn attempt(
        &self,
        step: &str,
        text: &str,
        flags: &[&str],
        last_flags: &[OsString],
    ) -> Option<BuildOutput> {
        let built = self.with_compiler(step, flags, |compiler| {
            Ok(compiler.output(&compiler.run(text.as_bytes(), last_flags)?))
        });
        built.ok()?
    }

    fn with_compiler<T>(
        &self,
        step: &str,
        flags: &[&str],
        work: impl FnOnce(&Compiler) -> Built<T>,
    ) -> Built<T> {
        let language = self.setup.language;
        let file = &format!("ordered-nim-solution.{}", language.endings[0]);
        let folder = &self.options.scratch.join(step);
        fs::create_dir_all(folder.join("bits"))?;
        fs::write(folder.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        work(&Compiler {
            language,
            file,
            name: self.path,
            options: self.options,
            folder,
            command: &|| self.command(folder, file, flags),
            standard: Some(self.setup.standard()),
        })
    }

    fn command(&self, folder: &Path, file: &str, last_flags: &[&str]) -> Command {
        let mut command = self.setup.command();
        // The compiler's own <bits/stdc++.h> comes first, if it has one.
        command.arg("-iquote").arg(&self.headers).arg("-idirafter").arg(folder);
        command.arg("-o").arg(folder.join(OUTPUT)).arg(folder.join(file));
        command.args(&self.setup.flags).args(last_flags);
        command
    }
}
