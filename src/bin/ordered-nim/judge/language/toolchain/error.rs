//! Why a file was not built.

use std::process::ExitStatus;

use crate::escape::escape_lines;
use crate::judge::advice::{Hint, MainHint};
use crate::judge::language::Shape;
use crate::judge::process::ExceededLimit;

const MOST_LINES: usize = 20;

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
    /// The file has somewhere to start, so its class may only be a program's helper.
    pub may_be_a_program: bool,
    pub main_hint: Option<MainHint>,
    pub hints: Vec<Hint>,
    pub toolchain: Toolchain,
}

#[derive(Debug)]
pub enum CompileErrorKind {
    Messages(CompilerMessages),
    /// The file compiles, but the judge's call of its class does not.
    UnfitForTheCall(CompilerMessages),
    /// There is nowhere to start it.
    NoMain,
    /// The class was asked for, and is not there.
    NoClass,
    Stopped(ExceededLimit),
    /// The compiler built nothing and said nothing.
    Silent(ExitStatus),
}

/// The compiler's own words, escaped and bounded.
#[derive(Clone, Debug)]
pub struct CompilerMessages {
    pub text: String,
    /// How many errors name a line. The linker's name none.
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
    /// The compiler has just one.
    #[default]
    Fixed,
    RustEdition(u16),
    /// Such as `-std=gnu11`, escaped.
    Flag(String),
}

impl CompileError {
    /// The compiler's words, if it had any.
    pub fn errors(&mut self) -> Option<&mut CompilerMessages> {
        if let CompileErrorKind::Messages(errors) = &mut self.kind { Some(errors) } else { None }
    }

    pub fn mentions(&self, words: &[&str]) -> bool {
        let CompileErrorKind::Messages(errors) = &self.kind else { return false };
        words.iter().any(|word| errors.text.contains(word))
    }

    /// Whether the errors could be the linker's. Only a build that stops before it can tell.
    pub fn names_no_line(&self) -> bool {
        matches!(&self.kind, CompileErrorKind::Messages(errors) if errors.count == 0)
    }

    pub fn blame_the_call(&mut self) {
        if let Some(errors) = self.errors() {
            self.kind = CompileErrorKind::UnfitForTheCall(errors.clone());
            self.hints.insert(0, Hint::UnfitForTheCall);
        }
    }
}

impl CompilerMessages {
    /// `None` if the compiler said nothing.
    pub(super) fn of(log: &str) -> Option<Self> {
        // These lines only name what the judge has made of the file.
        let is_noise =
            |line: &&str| line.starts_with("# command-") || line.contains(".o: in function");
        let lines: Vec<&str> = log.lines().filter(|line| !is_noise(line)).collect();
        // Warnings must not crowd out the errors. The line above the first may name its function.
        let start = match lines.iter().position(|line| is_an_error(line)) {
            Some(first) if first > 0 && lines[first - 1].ends_with(':') => first - 1,
            Some(first) => first,
            None if lines.iter().any(|line| has_a_line_and(": warning: ", line)) => {
                lines.len().saturating_sub(MOST_LINES)
            }
            None => 0,
        };
        let text = escape_lines(lines[start..].join("\n").as_bytes(), MOST_LINES);
        let count = lines.iter().filter(|line| is_an_error(line)).count();
        (!text.is_empty()).then_some(Self { text, count })
    }

    /// The line that says the most.
    pub fn first(&self) -> &str {
        let says_much =
            |line: &&str| ["undefined", "error", "Error: "].iter().any(|word| line.contains(word));
        let mut lines = self.text.lines();
        let error = lines.clone().find(|line| is_an_error(line));
        error.or(lines.clone().find(says_much)).or(lines.next()).unwrap_or_default()
    }
}

/// As in `nim.c:3:5: error: ...`, which GCC, Clang and javac all write.
fn is_an_error(line: &str) -> bool {
    has_a_line_and(": error: ", line) || has_a_line_and(": fatal error: ", line)
}

fn has_a_line_and(kind: &str, line: &str) -> bool {
    let place = line.split_once(kind).and_then(|(place, _)| place.rsplit_once(':'));
    place.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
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
