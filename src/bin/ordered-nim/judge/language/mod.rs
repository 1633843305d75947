//! A solution to something that can be run. The rest of the judge knows no language.

mod compiler;
mod cpp;
mod editor;
mod environment;
mod executable;
mod go;
mod java;
mod python;
mod rust;
pub mod shape;
mod source;
mod tokens;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::escape::escape_name;
use environment::clean_command;
use executable::Sign;
pub use executable::{Crash, Executable, hints_for};
pub use shape::Shape;
use shape::{MISREAD, NEVER_READ, class_wanted};
pub use source::SourceFile;

/// Of a file in an unknown language, more errors than this are only noise.
const LINES_IF_ONLY_TAKEN_FOR_CPP: usize = 4;

pub enum Solution {
    File(PathBuf),
    Command(Vec<OsString>),
}

struct Language {
    name: &'static str,
    endings: &'static [&'static str],
    variables: &'static [&'static str],
    build: fn(&SourceFile, scratch: &Path, memory: u64) -> Built<Executable>,
}

const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++", "cp"],
    variables: &cpp::CPP_VARIABLES,
    build: cpp::build,
};
const LANGUAGES: [Language; 6] = [
    CPP,
    Language { name: "C", endings: &["c"], variables: &cpp::ALL_VARIABLES, build: cpp::build_c },
    Language { name: "Java", endings: &["java"], variables: &[], build: java::build },
    Language { name: "Python", endings: &["py"], variables: &[], build: python::build },
    Language { name: "Go", endings: &["go"], variables: &[], build: go::build },
    Language { name: "Rust", endings: &["rs"], variables: &[], build: rust::build },
];

#[derive(Debug, Default)]
pub struct CompileError {
    /// A cause that makes the errors beside the point.
    pub lead: Option<String>,
    /// Escaped and bounded.
    pub message: String,
    /// How many errors there were in all.
    pub count: usize,
    pub hints: Vec<String>,
    /// One line: the compiler and standard that were used, and how to change them.
    pub toolchain: String,
}

pub enum BuildError {
    /// The solution's fault, which is a verdict.
    Solution(Box<CompileError>),
    /// Anything else, such as a missing compiler.
    Judge(anyhow::Error),
}

type Built<T> = Result<T, BuildError>;

impl Solution {
    /// Whether a file's ending names a language.
    pub fn has_known_ending(path: &Path) -> bool {
        language_of(path).is_some()
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn language(&self) -> &'static str {
        match self {
            Self::File(path) => language_of(path).unwrap_or(&CPP).name,
            Self::Command(_) => "command",
        }
    }

    /// By its text alone, so it is a guess: only building it shows its [`Shape`].
    pub fn declares_the_class(&self) -> bool {
        let Some(Ok(source)) = self.path().map(SourceFile::read) else { return false };
        let mut pairs = tokens::tokens(&source.text).zip(tokens::tokens(&source.text).skip(1));
        pairs.any(|pair| matches!(pair, ("class" | "struct", "OrderedNim")))
    }

    /// The environment variables that change how it is built.
    pub fn variables(&self) -> &'static [&'static str] {
        self.path().map_or(&[], |path| language_of(path).unwrap_or(&CPP).variables)
    }

    /// `memory` is the limit in bytes, which some runtimes must be told.
    pub fn build(&self, scratch: &Path, memory: u64) -> Built<Executable> {
        let path = match self {
            Self::File(path) => path,
            Self::Command(words) => {
                let command = Executable::new(words.clone(), Shape::Program);
                return Ok(Executable { shares_runs: true, shares_folder: true, ..command });
            }
        };
        let source = SourceFile::read(path)?;
        let known = language_of(path);
        let mut built = (known.unwrap_or(&CPP).build)(&source, scratch, memory);
        if let (None, Err(BuildError::Solution(error))) = (known, &mut built) {
            error.lead = Some(format!(
                "{} was taken for C++, as its ending names no language. If it is C, Java, Python, Go \
                 or Rust, rename it. A program in any other language is judged by its command: \
                 ordered-nim judge -- COMMAND. A class can be judged only in C++, Java or Python.",
                escape_name(path)
            ));
            let lines = error.message.lines().take(LINES_IF_ONLY_TAKEN_FOR_CPP);
            error.message = lines.collect::<Vec<&str>>().join("\n");
        }
        built
    }
}

fn language_of(path: &Path) -> Option<&'static Language> {
    match path.extension()?.to_str()? {
        // Editors and mail programs add this.
        "txt" | "TXT" => language_of(path.file_stem()?.as_ref()),
        "C" => Some(&CPP),
        ending => {
            let ending = ending.to_ascii_lowercase();
            LANGUAGES.iter().find(|language| language.endings.contains(&&*ending))
        }
    }
}

impl<Cause: Into<anyhow::Error>> From<Cause> for BuildError {
    fn from(cause: Cause) -> Self {
        Self::Judge(cause.into())
    }
}
