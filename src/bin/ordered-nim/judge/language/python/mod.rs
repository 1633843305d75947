use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};

use super::compiler::{Compiler, FROM_THE_PATH, OUTPUT};
use super::{
    Built, Crash, Executable, Shape, Sign, SourceFile, class_wanted, clean_command, editor,
};

/// No module of the solution's could be meant by these names.
const HARNESS: &str = "ordered-nim-harness.py";
const COPY: &str = "ordered-nim-solution.py";
const STARTER: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.py"));
const READS_INPUT: Sign = (&["EOFError"], super::shape::TAKEN_FOR_THE_CLASS);
const PYTHON_2: Sign = (
    &["Missing parentheses in call", "Python 2", "'xrange' is not", "'raw_input' is not"],
    "This looks like Python 2, and is judged as Python 3: write print(...), input and range.",
);
const RECURSION: Sign = (
    &["RecursionError"],
    "Python allows 1000 nested calls unless sys.setrecursionlimit says more.",
);
const CLASS_SIGNS: [Sign; 3] = [READS_INPUT, PYTHON_2, RECURSION];
const PROGRAM_SIGNS: [Sign; 3] = [super::MISREAD, PYTHON_2, RECURSION];

pub fn build(source: &SourceFile, scratch: &Path, _memory: u64) -> Built<Executable> {
    let (harness, name) = (scratch.join(HARNESS), path::absolute(source.path)?);
    fs::write(&harness, include_str!("harness.py"))?;
    // -B keeps __pycache__ out of the user's folder.
    let arguments: [OsString; 4] =
        ["-B".into(), harness.into(), scratch.join(COPY).into(), name.clone().into()];
    let command = |folder: &Path| {
        let mut python = clean_command("python3");
        python.args(&arguments).arg("check").arg(folder.join(OUTPUT));
        python
    };
    let compiler = Compiler {
        language: "Python",
        file: COPY,
        command: &command,
        trivial: "",
        install: "install Python 3, so that python3 is on the PATH",
        signs: &CLASS_SIGNS,
        version: &["python3", "--version"],
        settings: FROM_THE_PATH,
    };
    let product =
        compiler.compile(&editor::strip_blocks(&source.text, "#"), source.path, scratch)?;
    // The interpreter itself starts much sooner than a version manager's stand-in for it.
    let found = fs::read_to_string(product.path)?;
    let (mode, interpreter) = found.split_once(' ').unwrap_or_default();
    let shape = if mode == "class" { Shape::Class } else { Shape::Program };
    let start = [&[interpreter.into()], &arguments[..], &[mode.into()]].concat();
    Ok(Executable {
        env: vec![("ONLINE_JUDGE", "true"), ("PYTHONHASHSEED", "0"), ("PYTHON_COLORS", "0")],
        tracing: Some("PYTHONUNBUFFERED"),
        shares_runs: true,
        if_unread: class_wanted(super::NEVER_READ, STARTER),
        read_crash: Box::new(move |stderr| read_traceback(stderr, &name)),
        signs: if shape == Shape::Class { &CLASS_SIGNS } else { &PROGRAM_SIGNS },
        ..Executable::new(start, shape)
    })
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
    Some(Crash {
        file,
        out_of_memory: message.starts_with("MemoryError"),
        ..Crash::at(place, message)?
    })
}
