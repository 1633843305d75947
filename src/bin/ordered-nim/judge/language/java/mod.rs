mod declarations;
mod helpers;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use super::compiler::{Compiler, OUTPUT, run_tool};
use super::installation::{Installation, ask};
use super::notes::MISREADING;
use super::{
    BuildError, BuildNotes, BuildOptions, Built, CompileError, CompileErrorKind, Crash, Executable,
    Launch, Shape, SourceFile, Standard, clean_command, editor, starters,
};
use crate::escape::{escape_lines, escape_name};
use crate::judge::advice::{Hint, MainHint};
use crate::judge::no_verdict::NoVerdictKind;
use declarations::{Declarations, is_name};
use helpers::Places;

const INSTALL: &str = "install a JDK, so that javac and java are on the PATH";
/// A JVM in the plain C locale cannot open a class whose name is not ASCII.
const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");
/// A second collector thread or a file of statistics only slows a short run.
const LEAN_JVM: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// At a stack overflow, the search for reserved frames would take hundreds of MB. JDK 8 has none.
const CHEAP_OVERFLOW: [&str; 2] = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];
/// The optimising compiler nearly doubles the CPU time of javac, and of a short run.
const NO_OPTIMISER: &str = "-XX:TieredStopAtLevel=1";
/// What a JVM needs for itself, beside the heap and the stack.
const JVM_BYTES: u64 = 128 << 20;
/// As on Codeforces. Overflowing a deeper stack would take longer than the time limit.
const MOST_STACK_BYTES: u64 = 64 << 20;

/// A place to start from. Of several, the first kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Start {
    Winner,
    Main,
    /// A `winner` that returns no text.
    OtherWinner,
}

impl Start {
    fn shape(self) -> Shape {
        if self == Self::Main { Shape::Program } else { Shape::Class }
    }
}

pub const SAMPLE: &str =
    "class Main { public static void main(String[] words) { System.out.print(\"First\"); } }\n";

pub fn locate(scratch: &Path) -> Result<Installation> {
    let mut installation = Installation::default();
    for (name, flag) in
        [("javac", "-J-XshowSettings:properties"), ("java", "-XshowSettings:properties")]
    {
        let settings = ask(&[name, flag, "-version"], "Java", INSTALL, scratch)?.stderr.text();
        let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
        // JDK 8 names the runtime inside it.
        let Some(home) = home.map(|home| Path::new(home.trim_end_matches("/jre"))) else {
            continue;
        };
        installation.programs.push((name, home.join("bin").join(name)));
        installation.add_whole(home);
        // A system's JDK has links to its settings in `/etc`.
        let entries = WalkDir::new(home).into_iter().flatten();
        let links = entries.filter(|entry| entry.path_is_symlink() && entry.path().is_file());
        let targets = links.filter_map(|link| link.path().canonicalize().ok());
        installation.places.extend(targets.filter(|target| !target.starts_with(home)));
    }
    installation.places.sort();
    installation.places.dedup();
    Ok(installation)
}

pub fn build(source: &SourceFile, options: BuildOptions) -> Built<Executable> {
    let scratch = options.scratch;
    let text = editor::strip_blocks(&source.text, "//");
    let Declarations { package, public, mut types } = Declarations::of(&text);
    // A compact file declares no class, and takes the file's name.
    let stem = source.path.file_stem().and_then(|stem| stem.to_str());
    let stem = stem.filter(|stem| is_name(stem));
    let name = public.or(stem).unwrap_or("Main");
    types.push(name);
    types.sort_by_key(|&own| (Some(own) != public, Some(own) != stem, own != "Main", own));

    let file = format!("{name}.java");
    let classes = scratch.join(OUTPUT);
    fs::create_dir(&classes)?;
    fs::write(classes.join("Harness.java"), include_str!("Harness.java"))?;
    let places = Places::new(source.folder()?, package);
    let compiler = Compiler {
        language: "Java",
        file: &file,
        name: source.path,
        options,
        folder: scratch,
        command: &|| javac(&file, options),
        trivial: "",
        install: INSTALL,
        symptoms: &[(&["error: package "], Hint::MissingLibrary)],
        version_command: ["javac", "-version"].map(String::from).into(),
        standard: Standard::Fixed,
    };
    compile_with_helpers(&compiler, &text, &places)?;

    let harness: [OsString; 4] =
        ["-cp".into(), classes.clone().into(), "orderednim.judge.Harness".into(), classes.into()];
    let mut starts = find_starts(&harness, &types, options)?;
    let has_a_main = starts.iter().any(|(start, _)| *start == Start::Main);
    starts.retain(|(start, _)| options.shape.is_none_or(|shape| shape == start.shape()));
    let Some((start, class)) = starts.first() else {
        return Err(nowhere_to_start(&compiler, options.shape).into());
    };
    let shape = start.shape();
    let has_choice = starts.iter().filter(|(other, _)| other == start).count() > 1;
    let notes = BuildNotes {
        symptoms: if shape == Shape::Program { &[MISREADING] } else { &[] },
        starter: Some(starters::JAVA),
        skipped_main: shape == Shape::Class && has_a_main,
        version_command: compiler.version_command,
        chosen_main: has_choice.then(|| class.clone()),
        ..BuildNotes::reading(move |stderr| read_exception(stderr, &file, &places))
    };
    Ok(Executable::new(launch(harness, class, shape, options), notes))
}

fn nowhere_to_start(compiler: &Compiler, shape: Option<Shape>) -> CompileError {
    let starter = starters::JAVA;
    let (kind, main_hint) = match shape {
        None => (CompileErrorKind::NoMain, Some(MainHint::NoJavaMain { starter })),
        Some(Shape::Program) => (CompileErrorKind::NoMain, None),
        Some(Shape::Class) => (CompileErrorKind::NoClass, Some(MainHint::NoClass { starter })),
    };
    CompileError { shape, main_hint, ..compiler.compile_error(kind) }
}

fn compile_with_helpers(compiler: &Compiler, text: &str, places: &Places) -> Built<()> {
    let helpers = places.copy_helpers(text, compiler.file, compiler.folder)?;
    let mut error = match compiler.compile(text.as_bytes()) {
        Err(BuildError::Solution(error)) if !helpers.is_empty() => error,
        other => return other.map(drop),
    };
    // Somebody else's Scanner.java may have hidden the library's.
    fs::remove_dir_all(compiler.folder.join(helpers::COPIES))?;
    let alone = compiler.run(text.as_bytes(), &[])?;
    if alone.status.success() {
        return Ok(());
    }
    if let Some(errors) = error.errors() {
        for helper in helpers {
            errors.text = errors.text.replace(&escape_name(helper.copy), &escape_name(helper.own));
        }
    }
    Err(BuildError::Solution(error))
}

fn launch(harness: [OsString; 4], class: &str, shape: Shape, options: BuildOptions) -> Launch {
    let memory = options.memory;
    let heap = memory.max(8 << 20);
    let stack = (memory / 4).clamp(8 << 20, MOST_STACK_BYTES);
    // A small young generation keeps garbage from filling the heap.
    let sizes = [("x", heap), ("s", heap), ("n", heap / 16)];
    let mode = if shape == Shape::Program { "program" } else { "class" };
    let mut words: Vec<OsString> = vec![options.program("java"), "-DONLINE_JUDGE=true".into()];
    // Java does not look at `TMPDIR` or `HOME`.
    words.extend(["-Djava.io.tmpdir=.", "-Duser.home=."].map(OsString::from));
    words.extend(LEAN_JVM.iter().chain(&CHEAP_OVERFLOW).map(OsString::from));
    words.extend(sizes.map(|(which, bytes)| format!("-Xm{which}{bytes}").into()));
    words.push(format!("-Xss{stack}").into());
    words.extend(harness.into_iter().chain([mode.into(), class.into()]));
    Launch {
        env: vec![LOCALE],
        has_a_harness: true,
        short_run_flag: Some(NO_OPTIMISER),
        spare_memory: JVM_BYTES + stack,
        ..Launch::new(words, shape)
    }
}

fn javac(file: &str, options: BuildOptions) -> std::process::Command {
    let mut javac = clean_command(options.program("javac"));
    javac.args(LEAN_JVM.map(|flag| format!("-J{flag}"))).arg("-J-Dfile.encoding=UTF-8");
    javac.arg(format!("-J{NO_OPTIMISER}"));
    // Joining strings the old way saves each run some 30 ms of set-up.
    javac.args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline"]);
    javac.args(["-cp", OUTPUT, "-d", OUTPUT, "-sourcepath", helpers::COPIES, &format!("./{file}")]);
    javac.arg(Path::new(OUTPUT).join("Harness.java")).current_dir(options.scratch).envs([LOCALE]);
    javac
}

/// Each place to start from and its class, best first. `own` are the file's types, in the order of
/// preference.
fn find_starts(
    harness: &[OsString],
    own: &[&str],
    options: BuildOptions,
) -> Result<Vec<(Start, String)>> {
    let mut java = clean_command(options.program("java"));
    java.args(LEAN_JVM).arg("-Dfile.encoding=UTF-8").args(harness).arg("find").envs([LOCALE]);
    let run = run_tool(java, options, "Java", INSTALL)?;
    if !run.status.success() {
        let said = escape_lines(&run.stderr.kept(), 5);
        let message = format!("java cannot run what javac built\n{said}\nhelp: {INSTALL}");
        return Err(NoVerdictKind::NoToolchain("Java").error(message));
    }
    let ranked = |line: &str| {
        let (kind, class) = line.split_once('\t')?;
        let name = class.rsplit('.').next()?;
        let outer =
            own.iter().position(|&own| name == own || name.starts_with(&format!("{own}$")))?;
        let start = match kind {
            "winner" => Start::Winner,
            "main" => Start::Main,
            "helper" => Start::OtherWinner,
            _ => return None,
        };
        let is_nested = name != own[outer];
        Some((start, is_nested, outer, class.to_owned()))
    };
    let mut starts: Vec<_> = run.stdout.text().lines().filter_map(ranked).collect();
    starts.sort();
    Ok(starts.into_iter().map(|(start, .., class)| (start, class)).collect())
}

/// Reads what `Harness.uncaughtException` prints. The first cause comes last.
fn read_exception(stderr: &str, copy: &str, places: &Places) -> Option<Crash> {
    let (_, trace) = stderr.rsplit_once("Uncaught ")?;
    let mut causes = trace.rsplit("\nCaused by: ");
    let message = causes.clone().next()?.lines().next()?.trim_start_matches("java.lang.");
    // The frames of the standard library name their module, before a slash.
    let own_frame = |line: &str| {
        let (method, place) =
            line.strip_prefix("\tat ").filter(|_| !line.contains('/'))?.split_once('(')?;
        let (name, line) = place.split_once(':')?;
        let package: PathBuf = method.rsplitn(3, '.').nth(2).unwrap_or("").split('.').collect();
        let file = if name == copy { None } else { Some(places.find(&package, name)?) };
        Some(Crash { file, ..Crash::at(line, message)? })
    };
    let crash = causes.find_map(|cause| cause.lines().find_map(own_frame));
    crash.or(Crash::at("0", message))
}
