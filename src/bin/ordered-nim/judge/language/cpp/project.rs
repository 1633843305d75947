//! One file and one setup, to the real build and the checked one.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::outline::Outline;
use super::precompiled::HeaderFlags;
use super::sanitizer;
use super::setup::Setup;
use crate::escape::{escape_name, escape_start};
use crate::judge::advice::{Hint, MainHint, Warning};
use crate::judge::language::compiler::{BuildOutput, Compiler, HARNESS, OUTPUT};
use crate::judge::language::{
    BuildError, BuildNotes, BuildOptions, Built, CompileErrorKind, Executable, Launch, Shape,
    SourceFacts, SourceFile, Standard, editor, starters, tokens,
};
use crate::judge::process::parallel::both;

const ENTRY_FLAG: &str =
    if cfg!(target_vendor = "apple") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" };
const MISSING_MAIN: [&str; 3] =
    ["reference to `main'", "undefined symbol: main", "\"_main\", referenced"];
/// How a warning ends if the compiler is sure of a fault, and if right code may earn it too.
const SURE: [&str; 1] = ["[-Wuninitialized]"];
const LIKELY: [&str; 4] = ["[-Wreturn-type]", "-uninitialized]", "[-Wformat=]", "[-Wformat]"];
const MOST_WARNINGS: usize = 3;

pub struct Project<'a> {
    pub setup: Setup,
    source: &'a SourceFile<'a>,
    /// The source as it is submitted.
    own_text: String,
    options: BuildOptions<'a>,
    /// Where the solution's own headers are.
    headers: PathBuf,
}

impl<'a> Project<'a> {
    pub fn new(setup: Setup, source: &'a SourceFile, options: BuildOptions<'a>) -> Built<Self> {
        let own_text = editor::strip_blocks(&source.text, "//");
        let headers = source.folder()?;
        Ok(Self { setup, source, own_text, options, headers })
    }

    pub fn with_standard(&self, default_standard: &'static str) -> Self {
        Self {
            setup: Setup { default_standard, ..self.setup.clone() },
            own_text: self.own_text.clone(),
            headers: self.headers.clone(),
            ..*self
        }
    }

    /// Only sees whether it compiles.
    pub fn probe(&self) -> Built<()> {
        self.compile(&self.text(), self.setup.default_standard, &["-O0", "-S"], &[]).map(drop)
    }

    pub fn build(&self) -> Built<Executable> {
        let header = HeaderFlags::new(&self.setup, &self.own_text, self.options);
        let outline = self.outline(&header)?;
        let build_as = |shape: Shape| self.build_as(shape, &outline, &header);
        if let Some(shape) = self.options.shape {
            return build_as(shape);
        }
        if !outline.is_class || !self.setup.dialect.is_cpp {
            return build_as(Shape::Program);
        }
        match build_as(Shape::Class) {
            // What cannot be called as the class may be a program's helper of that name.
            Err(BuildError::Solution(_)) if outline.has_main && self.reads_input() => {
                build_as(Shape::Program)
            }
            built => built,
        }
    }

    fn reads_input(&self) -> bool {
        SourceFacts::of(&self.own_text, |text| tokens::tokens(text).collect()).reads_input
    }

    fn build_as(&self, shape: Shape, outline: &Outline, header: &HeaderFlags) -> Built<Executable> {
        let (link_flag, harness) = match shape {
            Shape::Class => (ENTRY_FLAG, named(HARNESS.as_bytes(), include_str!("harness.cpp"))),
            Shape::Program => ("-lm", String::new()),
        };
        let mut text = self.text() + &harness;
        if self.options.confined.is_some() && self.setup.has_a_sanitizer() {
            text += sanitizer::NO_LEAK_CHECK;
        }
        let (real, checked) = both(
            || self.compile(&text, "real", &[link_flag], &header.real),
            || self.build_checked(&harness, link_flag, header),
        );
        let real = real.map_err(|error| self.explain(error, shape, outline))?;
        let notes = BuildNotes {
            warnings: warnings(&real.log, &SURE),
            likely_bugs: warnings(&real.log, &LIKELY),
            starter: self.setup.dialect.is_cpp.then_some(starters::CPP),
            reopens_streams: outline.reopens_streams,
            skipped_main: shape == Shape::Class && outline.has_main,
            version_command: self.setup.version_command(),
            ..BuildNotes::default()
        };
        let checked = checked.map(|checked| {
            sanitizer::executable(launch(checked.path, shape), &self.headers, self.options.memory)
        });
        Ok(Executable { launch: launch(real.path, shape), notes, checked: checked.map(Box::new) })
    }

    fn text(&self) -> String {
        named(self.source.path.as_os_str().as_encoded_bytes(), &self.own_text)
    }

    /// The preprocessor decides, since the class may be in a header or behind an `#if`.
    fn outline(&self, header: &HeaderFlags) -> Built<Outline> {
        let flags = ["-E", "-P", "-fpch-preprocess"];
        let preprocessed = self.compile(&self.text(), "outline", &flags, &header.real)?;
        Ok(Outline::of(&String::from_utf8_lossy(&fs::read(&preprocessed.path)?)))
    }

    fn build_checked(
        &self,
        harness: &str,
        link_flag: &str,
        header: &HeaderFlags,
    ) -> Option<BuildOutput> {
        let own_text = sanitizer::without_line_directives(&self.own_text);
        let text = named(sanitizer::NAME.as_bytes(), &own_text) + harness + sanitizer::OPTIONS;
        let flags = [&sanitizer::FLAGS[..], &[link_flag]].concat();
        // Its errors are never shown, so there is no need to look into them.
        let built = self.with_compiler("checked", &flags, |compiler| {
            Ok(compiler.output(&compiler.run(text.as_bytes(), &header.checked)?))
        });
        built.ok()?
    }

    /// Errors only ever come from a build without the precompiled header.
    fn compile(
        &self,
        text: &str,
        step: &str,
        flags: &[&str],
        header_flags: &[OsString],
    ) -> Built<BuildOutput> {
        self.with_compiler(step, flags, |compiler| {
            if !header_flags.is_empty() {
                let run = compiler.run(text.as_bytes(), header_flags)?;
                if let Some(output) = compiler.output(&run) {
                    return Ok(output);
                }
            }
            compiler.compile(text.as_bytes())
        })
    }

    /// Each `step` has a folder of its own, so steps can go side by side.
    fn with_compiler<T>(
        &self,
        step: &str,
        flags: &[&str],
        work: impl FnOnce(&Compiler) -> Built<T>,
    ) -> Built<T> {
        let dialect = self.setup.dialect;
        let folder = &self.options.scratch.join(step);
        fs::create_dir_all(folder.join("bits"))?;
        fs::write(folder.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        work(&Compiler {
            language: dialect.name,
            file: dialect.file,
            name: self.source.path,
            options: self.options,
            folder,
            command: &|| self.command(folder, flags),
            trivial: dialect.trivial,
            install: dialect.install,
            symptoms: dialect.symptoms,
            version_command: self.setup.version_command(),
            standard: Standard::Flag(escape_name(self.setup.standard())),
        })
    }

    fn command(&self, folder: &Path, last_flags: &[&str]) -> Command {
        let mut command = self.setup.command();
        // The compiler's own <bits/stdc++.h> comes first, if it has one.
        command.arg("-iquote").arg(&self.headers).arg("-idirafter").arg(folder);
        command.arg("-o").arg(folder.join(OUTPUT)).arg(folder.join(self.setup.dialect.file));
        command.args(&self.setup.flags).args(last_flags);
        command
    }

    fn explain(&self, error: BuildError, shape: Shape, outline: &Outline) -> BuildError {
        let BuildError::Solution(mut error) = error else { return error };
        error.shape = Some(shape);
        if shape == Shape::Program && !outline.has_main && error.mentions(&MISSING_MAIN) {
            let may_be_a_class = self.setup.dialect.is_cpp && self.options.shape.is_none();
            error.kind = CompileErrorKind::NoMain;
            error.hints.retain(|hint| *hint != Hint::OnlyOneFile);
            error.main_hint = may_be_a_class.then_some(MainHint::NoMain { starter: starters::CPP });
        }
        BuildError::Solution(error)
    }
}

fn launch(path: PathBuf, shape: Shape) -> Launch {
    let has_a_harness = shape == Shape::Class;
    let tracing = has_a_harness.then_some("ORDERED_NIM_UNBUFFERED");
    Launch { has_a_harness, tracing, ..Launch::new(vec![path.into()], shape) }
}

/// Those about the solution's own code that have one of these endings.
fn warnings(log: &str, endings: &[&str]) -> Vec<Warning> {
    let is_wanted = |line: &&str| {
        let is_own = !line.contains("/include/") && !line.starts_with(HARNESS);
        is_own && endings.iter().any(|ending| line.ends_with(ending))
    };
    let shown = |line: &str| {
        let words = line.rsplit_once(" [").map_or(line, |(words, _)| words);
        escape_start(words.replacen(" warning:", "", 1).as_bytes(), 300)
    };
    log.lines()
        .filter(is_wanted)
        .take(MOST_WARNINGS)
        .map(shown)
        .map(Warning::FromCompiler)
        .collect()
}

/// Makes the compiler blame `file` for `text`, whatever bytes its name holds.
fn named(file: &[u8], text: &str) -> String {
    let name: String = file.iter().map(|byte| format!("\\{byte:03o}")).collect();
    // The blank line ends a last line that a backslash would continue.
    format!("#line 1 \"{name}\"\n{text}\n\n")
}
