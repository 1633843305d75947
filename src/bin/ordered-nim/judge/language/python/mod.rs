use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};

use anyhow::Result;
use encoding_rs::mem::{decode_latin1, encode_latin1_lossy};

use super::executable::{MISREADING, NOT_UTF8};
use super::source::editor;
use super::source::tokens::python_tokens;
use super::toolchain::compiler::{Compiler, OUTPUT};
use super::{
    BuildNotes, BuildOptions, Built, Crash, Executable, Installation, Language, Launch, Shape,
    SourceText, Symptom, clean_command, missing_library,
};
use crate::judge::advice::{THE_CALL, Topic};

/// No module of the solution's could be meant by these names.
const HARNESS: &str = "ordered-nim-harness.py";
const COPY: &str = "ordered-nim-solution.py";
/// The check writes a word and a path.
const MOST_CHECK_BYTES: u64 = 1 << 16;
const PYTHON_2: Symptom = (
    &["Missing parentheses in call", "'xrange' is not", "'raw_input' is not"],
    Topic::Code,
    "This looks like Python 2, and is judged as Python 3: write print(...), input and range.",
);
const RECURSION: Symptom = (
    &["RecursionError"],
    Topic::Depth,
    "Python allows 1000 nested calls unless sys.setrecursionlimit says more.",
);
const NO_MODULE: Symptom = missing_library(&["ModuleNotFoundError", "attempted relative import"]);
const UNFIT: Symptom = (
    &["winner() missing", "winner() takes", "OrderedNim.__init__() missing"],
    Topic::Code,
    THE_CALL,
);
const CLASS_SYMPTOMS: &[Symptom] = &[PYTHON_2, NO_MODULE, NOT_UTF8, RECURSION, UNFIT];
const PROGRAM_SYMPTOMS: &[Symptom] = &[PYTHON_2, NO_MODULE, NOT_UTF8, MISREADING, RECURSION];

pub static PYTHON: Language = Language {
    name: "Python",
    endings: &["py"],
    tool: "python3",
    version_flag: "--version",
    variables: &[],
    install: "install Python 3.6 or later, so that python3 is on the PATH",
    build_seconds: 30,
    symptoms: &[PYTHON_2],
    starter: Some(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.py"))),
    sample: "import random\nclass OrderedNim:\n    def winner(self, layout): return 'Alice'\n",
    build,
    locate,
};

fn locate(options: BuildOptions) -> Result<Installation> {
    let script = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
    let answer = PYTHON.ask(&["python3", "-c", script], options)?.stdout.text();
    let mut paths = answer.lines().map(Path::new);
    let mut installation = Installation::default();
    installation.programs.extend(paths.next().map(|program| ("python3", program.to_owned())));
    paths.for_each(|prefix| installation.add_parts(prefix));
    Ok(installation)
}

fn build(source: &SourceText, options: BuildOptions) -> Built<Executable> {
    let scratch = options.scratch;
    let harness = scratch.join(HARNESS);
    let name = path::absolute(source.path)?;
    fs::write(&harness, include_str!("harness.py"))?;
    // -B keeps __pycache__ out of the user's folder.
    let arguments: [OsString; 4] =
        ["-B".into(), harness.into(), scratch.join(COPY).into(), name.clone().into()];
    let command = || {
        let mut python = clean_command(options.program("python3"));
        python.args(&arguments).arg("check").arg(scratch.join(OUTPUT));
        python
    };
    let compiler = Compiler::new(&PYTHON, COPY, source.path, options, &command);
    let output = compiler.compile(&without_blocks(&source.bytes))?;
    // The interpreter itself starts much sooner than a version manager's stand-in for it.
    let found = io::read_to_string(File::open(output.path)?.take(MOST_CHECK_BYTES))?;
    let (guess, interpreter) = found.split_once(' ').unwrap_or_default();
    let guess = if guess == "class" { Shape::Class } else { Shape::Program };
    let shape = options.shape.unwrap_or(guess);
    let words = [&[interpreter.into()], &arguments[..], &[options.mode(shape).into()]].concat();
    let launch = Launch {
        env: vec![("ONLINE_JUDGE", "true"), ("PYTHONHASHSEED", "0"), ("PYTHON_COLORS", "0")],
        tracing: Some("PYTHONUNBUFFERED"),
        has_a_harness: true,
        ..Launch::new(words, shape)
    };
    let notes = BuildNotes {
        language: Some(&PYTHON),
        skipped_main: shape == Shape::Class && has_a_main_block(&source.text),
        may_be_a_program: true,
        symptoms: if shape == Shape::Class { CLASS_SYMPTOMS } else { PROGRAM_SYMPTOMS },
        ..BuildNotes::reading(move |stderr| read_traceback(stderr, &name))
    };
    Ok(Executable::new(launch, notes))
}

/// Python decodes the file itself. Seen as Latin-1, each byte is a character, and so stays as it is.
fn without_blocks(bytes: &[u8]) -> Vec<u8> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    encode_latin1_lossy(&editor::strip_blocks(&decode_latin1(bytes), "#")).into_owned()
}

fn has_a_main_block(text: &str) -> bool {
    python_tokens(text).zip(python_tokens(text).skip(1)).any(|pair| pair == ("if", "__name__"))
}

/// The first cause comes first, but it may lie wholly within a library.
fn read_traceback(stderr: &str, solution: &Path) -> Option<Crash> {
    let mut causes = stderr.split("The above exception was the direct cause");
    causes.find_map(|cause| innermost_frame(cause, solution))
}

/// Of those in the solution, or in a module beside it.
fn innermost_frame(stderr: &str, solution: &Path) -> Option<Crash> {
    let mut frames = stderr.rmatch_indices("File \"").filter_map(|(at, start)| {
        let (file, place) = stderr[at + start.len()..].split_once("\", line ")?;
        Some((Path::new(file), place))
    });
    let (file, place) = frames.find(|(file, _)| file.parent() == solution.parent())?;
    let message = place.lines().skip(1).find(|line| !line.starts_with(' '))?;
    let file = (file != solution).then(|| file.to_owned());
    Some(Crash { file, ..Crash::at(place, message)? })
}
