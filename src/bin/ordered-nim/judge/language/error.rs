//! Why a file was not built.

use std::process::ExitStatus;

use super::launch::Shape;
use crate::judge::advice::{Hint, MainHint};
use crate::judge::process::ExceededLimit;

pub type Built<T> = Result<T, BuildError>;

pub enum BuildError {
    /// The solution's fault, which is a verdict.
    Solution(Box<CompileError>),
    /// Anything else, such as a missing compiler.
    Judge(anyhow::Error),
}

#[derive(Debug)]
pub struct CompileError {
    pub kind: CompileErrorKind,
    /// What it was being built as, if that was known by then.
    pub shape: Option<Shape>,
    pub main_hint: Option<MainHint>,
    pub hints: Vec<Hint>,
    pub toolchain: Toolchain,
}

#[derive(Debug)]
pub enum CompileErrorKind {
    Messages(CompilerMessages),
    /// There is nowhere to start it.
    NoMain,
    /// The class was asked for, and is not there.
    NoClass,
    Stopped(ExceededLimit),
    /// The compiler built nothing and said nothing.
    Silent(ExitStatus),
}

/// The compiler's own words, escaped and bounded.
#[derive(Debug)]
pub struct CompilerMessages {
    pub text: String,
    /// How many there were in all.
    pub count: usize,
}

/// What a file was built with.
#[derive(Debug, Default)]
pub struct Toolchain {
    /// The compiler's own line, escaped.
    pub version: String,
    pub standard: Standard,
}

#[derive(Clone, Debug, Default)]
pub enum Standard {
    /// It comes with the compiler.
    #[default]
    Fixed,
    RustEdition(u16),
    /// Such as `-std=gnu11`, escaped.
    Flag(String),
}

impl CompileError {
    /// The compiler's words, if it had any.
    pub(super) fn errors(&mut self) -> Option<&mut CompilerMessages> {
        if let CompileErrorKind::Messages(errors) = &mut self.kind { Some(errors) } else { None }
    }

    pub(super) fn mentions(&self, words: &[&str]) -> bool {
        let CompileErrorKind::Messages(errors) = &self.kind else { return false };
        words.iter().any(|word| errors.text.contains(word))
    }
}

impl CompilerMessages {
    /// The line that says the most.
    pub fn first(&self) -> &str {
        let is_error =
            |line: &&str| ["error", "Error: ", "undefined"].iter().any(|word| line.contains(word));
        self.text.lines().find(is_error).or(self.text.lines().next()).unwrap_or_default()
    }
}

impl From<CompileError> for BuildError {
    fn from(error: CompileError) -> Self {
        Self::Solution(Box::new(error))
    }
}

impl From<anyhow::Error> for BuildError {
    fn from(cause: anyhow::Error) -> Self {
        Self::Judge(cause)
    }
}

impl From<std::io::Error> for BuildError {
    fn from(cause: std::io::Error) -> Self {
        Self::Judge(anyhow::Error::new(cause).context("cannot use the scratch folder"))
    }
}
