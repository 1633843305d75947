//! Why a file was not built.

use crate::escape::escape_lines;
use crate::judge::advice::{Hint, compare_with};
use crate::judge::language::Shape;

const MOST_LINES: usize = 20;

pub type Built<T> = Result<T, BuildError>;

pub enum BuildError {
    /// The solution's fault, which is a verdict.
    Solution(Box<CompileError>),
    /// Anything else, such as a missing compiler.
    Judge(anyhow::Error),
}

#[derive(Debug, Default)]
pub struct CompileError {
    pub kind: CompileErrorKind,
    /// The compiler's own words, escaped and bounded, or else the judge's.
    pub text: String,
    /// How many errors name a line. The linker's name none.
    pub count: usize,
    /// What it was being built as, if that was known by then.
    pub shape: Option<Shape>,
    /// The file has somewhere to start, so its class may only be a program's helper.
    pub may_be_a_program: bool,
    pub hints: Vec<Hint>,
    /// The compiler's own name for itself, and any standard, escaped.
    pub toolchain: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CompileErrorKind {
    #[default]
    Refused,
    /// The file compiles, but has no class that can be called as the starter's can.
    Uncallable,
    /// The compiler went over a limit.
    Stopped,
}

impl CompileError {
    pub fn blame_the_call(&mut self, starter: Option<&str>) {
        self.kind = CompileErrorKind::Uncallable;
        self.hints = Vec::from_iter(starter.map(compare_with));
    }

    /// The file compiles, but has nowhere to start as what it was `asked` to be.
    pub fn blame_the_start(&mut self, asked: Option<Shape>, starter: Option<&str>) {
        self.hints.clear();
        let text = match asked {
            None => {
                "It has no main that can be run, and no class with the starter's names and types."
            }
            Some(Shape::Class) => "It does not hold the class.",
            Some(Shape::Program) => "There is no main function.",
        };
        self.text = text.to_owned();
        if asked != Some(Shape::Program) {
            self.blame_the_call(starter);
        }
    }

    /// Whether the errors could be the linker's. Only a build that stops before it can tell.
    pub fn names_no_line(&self) -> bool {
        self.kind == CompileErrorKind::Refused && self.count == 0
    }

    pub(super) fn of_the_log(log: &str) -> Self {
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
        Self { text, count, ..Self::default() }
    }

    /// The line that says the most.
    pub fn first_line(&self) -> &str {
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
