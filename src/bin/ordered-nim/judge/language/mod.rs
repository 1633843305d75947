//! A solution to something that can be run. The rest of the judge knows no language.

mod compiler;
mod cpp;
mod editor;
mod environment;
mod error;
mod go;
mod installation;
mod java;
mod launch;
mod notes;
mod python;
mod rust;
mod source;
mod source_facts;
mod starters;
mod tokens;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::judge::advice::MainHint;
use crate::judge::no_verdict::NoVerdictKind;
use crate::judge::progress::OnProgress;
use environment::clean_command;
use error::Built;
pub use error::{BuildError, CompileError, CompileErrorKind, Standard, Toolchain};
pub use installation::{Confined, Installation};
pub use launch::{CALL_MARK, Launch, OUT_OF_MEMORY, Purpose, RESULT_MARK, Shape};
pub use notes::{BuildNotes, Crash, CrashCause, hints_for};
pub use source::SourceFile;
pub use source_facts::SourceFacts;
use source_facts::Tokenizer;

/// Of a file in an unknown language, more errors than this are only noise.
const LINES_IF_ONLY_TAKEN_FOR_CPP: usize = 4;

pub enum Solution {
    File(PathBuf),
    Command(Vec<OsString>),
}

/// What a build is made for.
#[derive(Clone, Copy)]
pub struct BuildOptions<'a> {
    /// An empty folder to build in.
    pub scratch: &'a Path,
    /// The limit in bytes, which some runtimes must be told.
    pub memory: u64,
    /// Set if the user chose it.
    pub shape: Option<Shape>,
    pub confined: Option<&'a Confined<'a>>,
    pub progress: OnProgress<'a>,
}

impl BuildOptions<'_> {
    /// What to run for the command `name`.
    fn program(self, name: &str) -> OsString {
        let real = self.confined.and_then(|confined| confined.installation.program(name));
        real.map_or(name.into(), OsString::from)
    }

    /// `what` cannot be the class.
    fn ensure_program(self, what: &str) -> Result<()> {
        if self.shape != Some(Shape::Class) {
            return Ok(());
        }
        Err(NoVerdictKind::LanguageHasNoClass.error(format!(
            "{what} cannot be judged as the class\n\
             help: a class has to be in C++, Java or Python; leave out --as class"
        )))
    }
}

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub endings: &'static [&'static str],
    variables: &'static [&'static str],
    tokenize: Tokenizer,
    build: fn(&SourceFile, BuildOptions) -> Built<Executable>,
    /// It is given a scratch folder.
    pub locate: fn(&Path) -> Result<Installation>,
    /// A program that prints `First`.
    pub sample: &'static str,
}

const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++", "cp"],
    variables: &cpp::CPP_VARIABLES,
    tokenize: |text| tokens::tokens(text).collect(),
    build: cpp::build,
    locate: cpp::locate,
    sample: cpp::SAMPLE,
};
const C: Language = Language {
    name: "C",
    endings: &["c"],
    variables: &cpp::ALL_VARIABLES,
    build: cpp::build_c,
    sample: cpp::C_SAMPLE,
    ..CPP
};
const LANGUAGES: [Language; 6] = [
    CPP,
    C,
    Language {
        name: "Java",
        endings: &["java"],
        variables: &[],
        build: java::build,
        locate: java::locate,
        sample: java::SAMPLE,
        ..CPP
    },
    Language {
        name: "Go",
        endings: &["go"],
        variables: &[],
        build: go::build,
        locate: go::locate,
        sample: go::SAMPLE,
        ..CPP
    },
    Language {
        name: "Rust",
        endings: &["rs"],
        variables: &[],
        build: rust::build,
        locate: rust::locate,
        sample: rust::SAMPLE,
        ..CPP
    },
    Language {
        name: "Python",
        endings: &["py"],
        variables: &[],
        tokenize: |text| tokens::python_tokens(text).collect(),
        build: python::build,
        locate: python::locate,
        sample: python::SAMPLE,
    },
];
/// A header is judged only on request, and then as C++.
const HEADERS: [&str; 3] = ["h", "hpp", "hh"];

/// A built solution.
pub struct Executable {
    pub launch: Launch,
    pub notes: BuildNotes,
    /// A slower build that stops at faults which the real one may survive.
    pub checked: Option<Box<Executable>>,
}

impl Executable {
    fn new(launch: Launch, notes: BuildNotes) -> Self {
        Self { launch, notes, checked: None }
    }

    /// What its compiler or interpreter calls itself.
    pub fn version(&self, options: BuildOptions) -> Option<String> {
        compiler::version(&self.notes.version_command, options)
    }
}

impl Solution {
    /// Whether a file's ending names a language.
    pub fn has_known_ending(path: &Path) -> bool {
        language_of(path).is_some()
    }

    pub fn is_header(path: &Path) -> bool {
        path.extension().is_some_and(|ending| HEADERS.iter().any(|known| ending == *known))
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn language(&self) -> &'static str {
        match self {
            Self::File(path) => Language::of(path).name,
            Self::Command(_) => "command",
        }
    }

    /// A command has no text, so nothing is known of it.
    pub fn facts(&self) -> Result<SourceFacts> {
        let Some(path) = self.path() else { return Ok(SourceFacts::default()) };
        let language = Language::of(path);
        Ok(SourceFacts::of(&SourceFile::read(path)?.text, language.tokenize))
    }

    /// The environment variables that change how it is built.
    pub fn variables(&self) -> &'static [&'static str] {
        self.path().map_or(&[], |path| Language::of(path).variables)
    }

    pub fn build(&self, options: BuildOptions) -> Built<Executable> {
        let path = match self {
            Self::File(path) => path,
            Self::Command(words) => {
                options.ensure_program("a command")?;
                let launch = Launch::new(words.clone(), Shape::Program);
                let launch = Launch { is_command: true, ..launch };
                return Ok(Executable::new(launch, BuildNotes::default()));
            }
        };
        let source = SourceFile::read(path)?;
        let known = language_of(path);
        let mut built = (known.unwrap_or(&CPP).build)(&source, options);
        let is_a_guess = known.is_none() && !Self::is_header(path);
        if is_a_guess && let Err(BuildError::Solution(error)) = &mut built {
            error.shape = None;
            error.main_hint = Some(MainHint::TakenForCpp(path.clone()));
            if let Some(errors) = error.errors() {
                let lines = errors.text.lines().take(LINES_IF_ONLY_TAKEN_FOR_CPP);
                errors.text = lines.collect::<Vec<&str>>().join("\n");
            }
        }
        built
    }
}

impl Language {
    /// A file whose ending names none is taken for C++.
    pub fn of(path: &Path) -> &'static Self {
        language_of(path).unwrap_or(&CPP)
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
