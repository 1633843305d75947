//! A solution to something that can be run. The rest of the judge knows no language.

mod clues;
mod compiler;
mod cpp;
mod editor;
mod environment;
mod error;
mod go;
mod java;
mod launch;
mod python;
mod rust;
mod source;
mod tokens;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::judge::advice::Lead;
pub use clues::{Clues, Crash, hints_for};
use environment::clean_command;
use error::Built;
pub use error::{BuildError, CompileError, Complaint, Standard, Toolchain};
pub use launch::{Launch, Purpose, Shape};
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

/// A built solution.
pub struct Executable {
    pub launch: Launch,
    pub clues: Clues,
    /// A slower build that stops at faults which the real one may survive.
    pub checked: Option<Box<Executable>>,
}

impl Executable {
    fn new(launch: Launch, clues: Clues) -> Self {
        Self { launch, clues, checked: None }
    }
}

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
                let launch = Launch::new(words.clone(), Shape::Program);
                let launch = Launch { shares_runs: true, is_command: true, ..launch };
                return Ok(Executable::new(launch, Clues::default()));
            }
        };
        let source = SourceFile::read(path)?;
        let known = language_of(path);
        let mut built = (known.unwrap_or(&CPP).build)(&source, scratch, memory);
        if let (None, Err(BuildError::Solution(error))) = (known, &mut built) {
            error.lead = Some(Lead::TakenForCpp(path.clone()));
            if let Some(errors) = error.errors() {
                let lines = errors.text.lines().take(LINES_IF_ONLY_TAKEN_FOR_CPP);
                errors.text = lines.collect::<Vec<&str>>().join("\n");
            }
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
