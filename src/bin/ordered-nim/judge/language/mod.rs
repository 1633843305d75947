//! A solution to something that can be run. The rest of the judge knows no language.

mod compiler;
mod cpp;
mod editor;
mod environment;
mod go;
mod java;
mod python;
mod rust;
mod source;
mod tokens;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::escape::escape_name;
pub use environment::clean_command;
pub use source::SourceFile;

const UNREAD: &str = "It never read its input. A program gets its cases on stdin: their number, \
    then for each the number of heaps and the heaps.";
const MISREAD: Sign = (
    &[
        "NoSuchElementException",
        "InputMismatch",
        "NumberFormatException",
        "EOFError",
        "literal for int",
    ],
    "It seems to misread its input. The first line is the number of cases. Each case is a line with \
     the number of heaps, then one line with all the heaps. In Java, use one Scanner or reader \
     throughout, since each reads ahead.",
);
const UNFLUSHED: &str = "It read its input, but nothing arrived on stdout. If it does print, flush \
    or close its output before it ends.";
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

/// How a solution gets its cases and gives its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A harness is given a file's name, then each layout as one argument such as `1 2`. It calls
    /// `winner` with fresh state for each, and writes the results to the file with a NUL between.
    Class,
    /// Codeforces input on stdin, and answers on stdout.
    Program,
}

pub struct Executable {
    /// The program and its arguments.
    pub start: Vec<OsString>,
    pub env: Vec<(&'static str, &'static str)>,
    /// A variable that makes a crash tell more, as when each print leaves at once.
    pub tracing: Option<&'static str>,
    /// A first argument that makes a run of some tenths of a second cheaper, but a long one slower.
    pub sprint_flag: Option<&'static str>,
    pub shape: Shape,
    /// It starts too slowly to run once for each case.
    pub shares_runs: bool,
    /// It runs in the user's folder, where two runs could disturb each other.
    pub shares_folder: bool,
    /// The bytes that its runtime may use beyond the memory limit, which it then enforces itself.
    pub spare_memory: u64,
    /// Reads the cause and the line from the stderr of a run that crashed.
    pub read_crash: ReadCrash,
    /// A slower build that stops at faults which the real one may survive.
    pub checked: Option<Box<Executable>>,
    pub warnings: Vec<String>,
    /// The compiler's warnings that usually explain a failure. They are escaped.
    pub likely_bugs: Vec<String>,
    /// Set if it was built as another language than its name says.
    pub language: Option<&'static str>,
    /// Hints for a run whose stderr shows their signs.
    pub signs: &'static [Sign],
    /// What to say first if it fails without reading its input.
    pub if_unread: String,
    /// What to say if it reads its input and prints nothing.
    pub if_silent: &'static str,
    /// Says where it was started, if there was a choice.
    pub entry: Option<String>,
}

type ReadCrash = Box<dyn Fn(&str) -> Option<Crash> + Send + Sync>;

/// Words, any of which calls for the hint.
pub type Sign = (&'static [&'static str], &'static str);

/// What a runtime says went wrong, and where.
#[derive(Clone)]
pub struct Crash {
    /// `None` is the solution's own file.
    pub file: Option<PathBuf>,
    /// It is 0 if it is not known.
    pub line: usize,
    pub message: String,
    pub out_of_memory: bool,
}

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

const NEVER_READ: &str = "It never read its input from stdin";

/// `starter` is the wanted class in the solution's language.
fn class_wanted(evidence: &str, starter: &str) -> String {
    let starter = textwrap::indent(starter.trim_end(), "    ");
    format!(
        "{evidence}, so it seems to be meant as the class, not as a program. But it is only judged as \
         the class if it has exactly this shape. Compare each name and parameter:\n\n{starter}"
    )
}

impl Executable {
    fn new(start: Vec<OsString>, shape: Shape) -> Self {
        Self {
            start,
            env: Vec::new(),
            shape,
            shares_runs: false,
            shares_folder: false,
            spare_memory: 0,
            read_crash: Box::new(|_| None),
            tracing: None,
            sprint_flag: None,
            checked: None,
            warnings: Vec::new(),
            likely_bugs: Vec::new(),
            language: None,
            signs: &[],
            if_unread: UNREAD.to_owned(),
            if_silent: UNFLUSHED,
            entry: None,
        }
    }
}

impl Crash {
    /// `place` starts with the line's number.
    fn at(place: &str, message: &str) -> Option<Self> {
        let line = place.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()?;
        Some(Self { file: None, line, message: message.trim().to_owned(), out_of_memory: false })
    }
}

pub fn hints_for(text: &str, signs: &[Sign]) -> Vec<String> {
    let shown = signs.iter().filter(|(words, _)| words.iter().any(|word| text.contains(word)));
    shown.map(|&(_, hint)| hint.to_owned()).collect()
}

impl<Cause: Into<anyhow::Error>> From<Cause> for BuildError {
    fn from(cause: Cause) -> Self {
        Self::Judge(cause.into())
    }
}
