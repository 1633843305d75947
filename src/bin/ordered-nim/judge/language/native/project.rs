//! One file and one setup, to the real build and the checked one.

use std::fs;
use std::path::{Path, PathBuf};

use super::checked;
use super::outline::Outline;
use super::precompiled::HeaderFlags;
use super::setup::Setup;
use super::steps::Steps;
use super::warnings::{self, HARNESS};
use crate::judge::language::source::editor;
use crate::judge::language::{
    BuildError, BuildNotes, BuildOptions, Built, CompileError, Executable, Launch, Shape,
    SourceText,
};
use crate::judge::process::parallel::both;

/// These two complete "it was not fully checked for faults: ...".
const NO_SANITIZERS: &str = "the compiler cannot use its sanitizers on it; install libasan and \
    libubsan for GCC, or compiler-rt for Clang";
const NOT_BUILT: &str = "it does not build with checks and without optimising";
const ENTRY_FLAG: &str =
    if cfg!(target_vendor = "apple") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" };

#[derive(Clone)]
pub struct Project<'a> {
    pub steps: Steps<'a>,
    /// The source as it is submitted.
    own_text: String,
}

impl<'a> Project<'a> {
    pub fn new(setup: Setup, source: &SourceText<'a>, options: BuildOptions<'a>) -> Built<Self> {
        let steps = Steps { setup, path: source.path, headers: source.folder()?, options };
        Ok(Self { steps, own_text: editor::strip_blocks(&source.text, "//") })
    }

    pub fn with_standard(&self, standard: &'static str) -> Self {
        let mut other = self.clone();
        other.steps.setup.default_standard = standard;
        other
    }

    /// Only sees whether the file compiles by itself.
    pub fn probe(&self) -> Built<()> {
        let step = self.steps.setup.default_standard;
        self.steps.compile(step, &self.text(), &["-O0", "-S"], &[]).map(drop)
    }

    pub fn build(&self) -> Built<Executable> {
        let Steps { setup, options, .. } = &self.steps;
        let header = HeaderFlags::new(setup, &self.own_text, *options);
        let (outline, filler) =
            both(|| self.outline(&header), || options.checks.then(|| self.build_filler())?);
        let outline = outline?;
        let guess = if outline.is_class && setup.is_cpp() { Shape::Class } else { Shape::Program };
        let shape = options.shape.unwrap_or(guess);

        let mut text = self.text() + &self.harness(shape);
        if options.confined.is_some() && setup.has_a_sanitizer() {
            text += checked::NO_LEAK_CHECK;
        }
        let flags = [if shape == Shape::Class { ENTRY_FLAG } else { "-lm" }];
        let (real, sanitized) = both(
            || self.steps.compile("real", &text, &flags, &header.real),
            || self.build_checked(shape, filler.as_deref()?, Some(&header)),
        );
        let real = match real {
            Err(BuildError::Solution(error)) => {
                return Err(BuildError::Solution(self.explain(error, shape, &outline)?));
            }
            other => other?,
        };
        let notes = BuildNotes {
            language: Some(setup.language),
            warnings: warnings::ending_in(&warnings::SURE, &real.log),
            likely_bugs: warnings::ending_in(&warnings::LIKELY, &real.log),
            unset_at_line: warnings::line_with_an_unset_variable(&real.log, self.steps.path),
            reopens_streams: outline.reopens_streams,
            skipped_main: shape == Shape::Class && outline.has_main,
            may_be_a_program: outline.has_main,
            ..BuildNotes::default()
        };
        let mut executable = Executable::new(launch(real.path, shape), notes);
        if options.checks {
            self.add_checks(&mut executable, sanitized, filler.as_deref());
        }
        Ok(executable)
    }

    fn text(&self) -> String {
        named(self.steps.path.as_os_str().as_encoded_bytes(), &self.own_text)
    }

    fn harness(&self, shape: Shape) -> String {
        let mode = if self.steps.options.forgives { "#define ORDERED_NIM_FORGIVING\n" } else { "" };
        match shape {
            Shape::Class => {
                mode.to_owned() + &named(HARNESS.as_bytes(), include_str!("harness.cpp"))
            }
            Shape::Program => String::new(),
        }
    }

    /// The preprocessor decides, since the class may be in a header or behind an `#if`.
    fn outline(&self, header: &HeaderFlags) -> Built<Outline> {
        let flags = ["-E", "-P", "-fpch-preprocess"];
        let preprocessed = self.steps.compile("outline", &self.text(), &flags, &header.real)?;
        Ok(Outline::of(&String::from_utf8_lossy(&fs::read(&preprocessed.path)?)))
    }

    fn build_filler(&self) -> Option<PathBuf> {
        let text = checked::filler(self.steps.options.memory);
        Some(self.steps.attempt("filler", &text, checked::FILLER_FLAGS, &[])?.path)
    }

    /// With sanitizers if it is given the header's flags, since the cache has no other checked form.
    fn build_checked(
        &self,
        shape: Shape,
        filler: &Path,
        sanitized: Option<&HeaderFlags>,
    ) -> Option<PathBuf> {
        let mut text =
            named(checked::NAME.as_bytes(), &checked::without_line_directives(&self.own_text));
        text += &match shape {
            Shape::Class => checked::FOR_THE_HARNESS.to_owned() + &self.harness(shape),
            Shape::Program => named(HARNESS.as_bytes(), include_str!("checked_main.h")),
        };
        let mut flags = checked::PLAIN_FLAGS.to_vec();
        let mut last_flags = vec![filler.into(), ENTRY_FLAG.into(), "-lm".into()];
        if let Some(header) = sanitized {
            flags.extend(checked::SANITIZER_FLAGS);
            last_flags.extend(header.checked.clone());
        }
        Some(self.steps.attempt("checked", &text, &flags, &last_flags)?.path)
    }

    /// Without the `sanitized` build, it gets the checks that need no library.
    fn add_checks(&self, real: &mut Executable, sanitized: Option<PathBuf>, filler: Option<&Path>) {
        let headers = &self.steps.headers;
        let shape = real.launch.shape;
        if let Some(path) = sanitized {
            real.checked = Some(Box::new(checked::with_sanitizers(launch(path, shape), headers)));
            return;
        }
        let plain = filler.and_then(|filler| self.build_checked(shape, filler, None));
        real.unchecked = Some(if plain.is_some() { NO_SANITIZERS } else { NOT_BUILT });
        real.checked =
            plain.map(|path| Box::new(checked::without_sanitizers(launch(path, shape), headers)));
    }

    /// Tells an error in the file from one in the call of it, and from the want of a `main`.
    fn explain(
        &self,
        mut error: Box<CompileError>,
        shape: Shape,
        outline: &Outline,
    ) -> anyhow::Result<Box<CompileError>> {
        let is_in_the_call = error.text.contains(HARNESS) && error.count > 0;
        let starter = self.steps.setup.language.starter;
        let lacks_main = shape == Shape::Program && !outline.has_main;
        if is_in_the_call || (lacks_main && error.names_no_line()) {
            match self.probe() {
                // Any errors in the call only follow from these.
                Err(BuildError::Solution(own_error)) => error = own_error,
                Err(BuildError::Judge(cause)) => return Err(cause),
                Ok(()) if is_in_the_call => error.blame_the_call(starter),
                Ok(()) => error.blame_the_start(self.steps.options.shape, starter),
            }
        }
        error.shape = Some(shape);
        error.may_be_a_program = outline.has_main;
        Ok(error)
    }
}

fn launch(path: PathBuf, shape: Shape) -> Launch {
    let has_a_harness = shape == Shape::Class;
    let tracing = has_a_harness.then_some("ORDERED_NIM_UNBUFFERED");
    Launch { has_a_harness, tracing, ..Launch::new(vec![path.into()], shape) }
}

/// Makes the compiler blame `file` for `text`, whatever bytes its name holds.
fn named(file: &[u8], text: &str) -> String {
    let name: String = file.iter().map(|byte| format!("\\{byte:03o}")).collect();
    // The blank line ends a last line that a backslash would continue.
    format!("#line 1 \"{name}\"\n{text}\n\n")
}
