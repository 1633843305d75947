//! A solution to something that can be run. The rest of the judge knows no language.
//!
//! A language is a file or folder here with one [`Language`], and an entry in [`LANGUAGES`]. C and
//! C++ share the build in `native/`.

mod c;
mod cpp;
mod executable;
mod go;
mod java;
mod native;
mod python;
mod rust;
mod source;
mod toolchain;

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::Result;

use crate::escape::escape_name;
use crate::judge::advice::Topic;
use crate::judge::no_verdict::NoVerdict;
use crate::judge::process::with_scratch;
use crate::judge::progress::OnProgress;
use crate::lock::locked;
pub use executable::{
    BuildNotes, CALL_MARK, Crash, Executable, Launch, OUT_OF_MEMORY, Purpose, RESULT_MARK, Shape,
    VALUE_MARK, hints_for,
};
use executable::{Symptom, missing_library};
pub use source::facts::SourceFacts;
pub use source::{MOST_SOURCE_BYTES, SourceText};
use toolchain::environment::{self, clean_command};
use toolchain::error::Built;
pub use toolchain::error::{BuildError, CompileError, CompileErrorKind};
pub use toolchain::installation::{Confined, Installation};

const LANGUAGES: [&Language; 6] =
    [&cpp::CPP, &c::C, &java::JAVA, &go::GO, &rust::RUST, &python::PYTHON];
/// A header is judged only on request, and then as C++.
const HEADERS: [&str; 3] = ["h", "hpp", "hh"];
/// Of a file in an unknown language, more errors than this are only noise.
const LINES_IF_ONLY_TAKEN_FOR_CPP: usize = 4;

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub endings: &'static [&'static str],
    /// The compiler or interpreter.
    tool: &'static str,
    version_flag: &'static str,
    /// The variables that change a build. The first replaces `tool`, and the second adds flags.
    variables: &'static [&'static str],
    /// What to do if the tool is missing or broken.
    install: &'static str,
    /// How long each step of a build may take.
    build_seconds: u64,
    /// To be looked for in the compiler's errors.
    symptoms: &'static [Symptom],
    /// The wanted class as it is handed out, if the language can have one.
    pub starter: Option<&'static str>,
    /// A solution that any working toolchain gets accepted on `{1}`. It is a class if it can be.
    pub sample: &'static str,
    build: fn(&SourceText, BuildOptions) -> Built<Executable>,
    pub locate: fn(BuildOptions) -> Result<Installation>,
}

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
    /// Without it, the file decides.
    pub shape: Option<Shape>,
    /// Whether to make the checked build too, in a language that has one.
    pub checks: bool,
    /// Whether the class is called in the forgiving way.
    pub forgives: bool,
    pub confined: Option<&'a Confined<'a>>,
    pub progress: OnProgress<'a>,
}

impl<'a> BuildOptions<'a> {
    /// For a tool that is only asked about itself, and given no solution.
    pub fn for_asking(scratch: &'a Path) -> Self {
        Self {
            scratch,
            memory: 0,
            shape: None,
            checks: false,
            forgives: false,
            confined: None,
            progress: &|_| (),
        }
    }

    /// What to run for the command `name`.
    fn program(self, name: &str) -> OsString {
        let real = self.confined.and_then(|confined| confined.installation.program(name));
        real.map_or(name.into(), OsString::from)
    }

    /// What the harnesses of Java and Python are told to do.
    fn mode(self, shape: Shape) -> &'static str {
        match shape {
            Shape::Program => "program",
            Shape::Class if self.forgives => "forgiving",
            Shape::Class => "class",
        }
    }

    /// `what` cannot be the class.
    fn ensure_program(self, what: &str) -> Result<()> {
        if self.shape != Some(Shape::Class) {
            return Ok(());
        }
        Err(NoVerdict::error(
            "its language has no such class",
            format!(
                "{what} cannot be judged as the class\n\
             help: a class has to be in C++, Java or Python; leave out --as class"
            ),
        ))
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
        self.path().map_or("command", |path| Language::of(path).name)
    }

    /// A command has no text, so nothing is known of it.
    pub fn facts(&self) -> Result<SourceFacts> {
        let Some(path) = self.path() else { return Ok(SourceFacts::default()) };
        Ok(SourceFacts::of(&SourceText::read(path)?.text, Language::of(path)))
    }

    /// The environment variables that change how it is built.
    pub fn variables(&self) -> &'static [&'static str] {
        self.path().map_or(&[], |path| Language::of(path).variables)
    }

    /// Differs if the compiler's version does, or any variable that reaches a build or a run.
    pub fn toolchain_id(&self) -> String {
        static KNOWN: Mutex<BTreeMap<&str, String>> = Mutex::new(BTreeMap::new());
        let Some(language) = self.path().map(Language::of) else { return String::new() };
        let ask = || {
            let version =
                with_scratch(|scratch| Ok(language.version(BuildOptions::for_asking(scratch))));
            let names = environment::ALLOWED.iter().chain(language.variables);
            let values: Vec<Option<OsString>> = names.map(env::var_os).collect();
            format!("{:?} {values:?}", version.ok())
        };
        locked(&KNOWN).entry(language.name).or_insert_with(ask).clone()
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
        let source = SourceText::read(path)?;
        let mut built = (Language::of(path).build)(&source, options);
        let is_a_guess = !Self::has_known_ending(path) && !Self::is_header(path);
        if is_a_guess && let Err(BuildError::Solution(error)) = &mut built {
            error.shape = None;
            let lines = error.text.lines().take(LINES_IF_ONLY_TAKEN_FOR_CPP);
            error.text = lines.collect::<Vec<&str>>().join("\n");
            error.hints = vec![Topic::Code.hint(format!(
                "{} was taken for C++, as its ending names no language. If it is C, Java, Python, Go \
                 or Rust, rename it. A program in any other language is judged by its command: \
                 ordered-nim judge -- COMMAND. A class can be judged only in C++, Java or Python.",
                escape_name(path)
            ))];
        }
        built
    }
}

impl Language {
    /// A file whose ending names none is taken for C++.
    pub fn of(path: &Path) -> &'static Self {
        language_of(path).unwrap_or(&cpp::CPP)
    }

    /// Whether its harness looks for `winner` as it runs, and so can find it under another spelling.
    pub fn looks_up_the_method(&self) -> bool {
        self.name == java::JAVA.name || self.is_python()
    }

    pub fn is_python(&self) -> bool {
        self.name == python::PYTHON.name
    }
}

fn language_of(path: &Path) -> Option<&'static Language> {
    match path.extension()?.to_str()? {
        // Editors and mail programs add this.
        "txt" | "TXT" => language_of(path.file_stem()?.as_ref()),
        "C" => Some(&cpp::CPP),
        ending => {
            let ending = ending.to_ascii_lowercase();
            LANGUAGES.into_iter().find(|language| language.endings.contains(&&*ending))
        }
    }
}
