mod declarations;
mod helpers;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::executable::MISREADING;
use super::source::editor;
use super::toolchain::compiler::{Compiler, OUTPUT};
use super::{
    BuildError, BuildNotes, BuildOptions, Built, CompileError, Crash, Executable, Installation,
    Language, Launch, Shape, SourceText, clean_command, missing_library,
};
use crate::escape::{escape_lines, escape_name};
use crate::judge::advice::Topic;
use declarations::{Declarations, is_name};
use helpers::Places;

/// A JVM in the plain C locale cannot open a class whose name is not ASCII.
const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");
/// A second collector thread or a file of statistics only slows a short run.
const LEAN_JVM: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// At a stack overflow, the search for reserved frames would take hundreds of MB. JDK 8 has none.
const CHEAP_OVERFLOW: [&str; 2] = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];
/// The optimising compiler nearly doubles the CPU time of javac, and of a short run.
const NO_OPTIMISER: &str = "-XX:TieredStopAtLevel=1";
/// Otherwise it is a share of the machine's memory, which can be above the ceiling of a build.
const SMALL_FIRST_HEAP: &str = "-Xms128m";
/// What a JVM needs for itself, beside the heap and the stack.
const JVM_BYTES: u64 = 128 << 20;
/// As on Codeforces. Overflowing a deeper stack would take longer than the time limit.
const MOST_STACK_BYTES: u64 = 64 << 20;

pub static JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    tool: "javac",
    version_flag: "-version",
    variables: &[],
    install: "install a JDK, so that javac and java are on the PATH",
    build_seconds: 30,
    symptoms: &[missing_library(&["error: package "])],
    starter: Some(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.java"))),
    sample: "class OrderedNim { String winner(int[] layout) { return \"Alice\"; } }\n",
    build,
    locate,
};

fn locate(options: BuildOptions) -> Result<Installation> {
    let mut installation = Installation::default();
    for (name, flag) in
        [("javac", "-J-XshowSettings:properties"), ("java", "-XshowSettings:properties")]
    {
        let settings = JAVA.ask(&[name, flag, "-version"], options)?.stderr.text();
        let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
        // JDK 8 names the runtime inside it.
        let Some(home) = home.map(|home| Path::new(home.trim_end_matches("/jre"))) else {
            continue;
        };
        installation.programs.push((name, home.join("bin").join(name)));
        installation.add_whole(home);
    }
    Ok(installation)
}

fn build(source: &SourceText, options: BuildOptions) -> Built<Executable> {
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
    let command = || javac(&file, options);
    let compiler = Compiler::new(&JAVA, &file, source.path, options, &command);
    compile_with_helpers(&compiler, &text, &places)?;

    let harness: [OsString; 4] =
        ["-cp".into(), classes.clone().into(), "orderednim.judge.Harness".into(), classes.into()];
    let mut starts = find_starts(&harness, &types, options)?;
    let has_a_main = starts.iter().any(|(shape, _)| *shape == Shape::Program);
    starts.retain(|(shape, _)| options.shape.is_none_or(|wanted| wanted == *shape));
    let Some(&(shape, ref class)) = starts.first() else {
        let toolchain = compiler.toolchain();
        let mut error = CompileError { shape: options.shape, toolchain, ..CompileError::default() };
        error.blame_the_start(options.shape, JAVA.starter);
        return Err(error.into());
    };
    let has_choice = starts.iter().filter(|(other, _)| *other == shape).count() > 1;
    let choice =
        format!("The file has several main methods. The one in {} was run.", escape_name(class));
    let notes = BuildNotes {
        language: Some(&JAVA),
        symptoms: if shape == Shape::Program { &[MISREADING] } else { &[] },
        skipped_main: shape == Shape::Class && has_a_main,
        may_be_a_program: has_a_main,
        chosen_main: has_choice.then(|| Topic::Programs.hint(choice)),
        ..BuildNotes::reading(move |stderr| read_exception(stderr, &file, &places))
    };
    Ok(Executable::new(launch(harness, class, shape, options), notes))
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
    for helper in helpers {
        error.text = error.text.replace(&escape_name(helper.copy), &escape_name(helper.own));
    }
    Err(BuildError::Solution(error))
}

fn stack_bytes(memory: u64) -> u64 {
    (memory / 4).clamp(8 << 20, MOST_STACK_BYTES)
}

fn launch(harness: [OsString; 4], class: &str, shape: Shape, options: BuildOptions) -> Launch {
    let heap = options.memory.max(8 << 20);
    // A small young generation keeps garbage from filling the heap.
    let sizes = [("x", heap), ("s", heap), ("n", heap / 16)];
    let mut words: Vec<OsString> = vec![options.program("java"), "-DONLINE_JUDGE=true".into()];
    // Java does not look at `TMPDIR` or `HOME`.
    words.extend(["-Djava.io.tmpdir=.", "-Duser.home=."].map(OsString::from));
    words.extend(LEAN_JVM.iter().chain(&CHEAP_OVERFLOW).map(OsString::from));
    words.extend(sizes.map(|(which, bytes)| format!("-Xm{which}{bytes}").into()));
    words.push(format!("-Xss{}", stack_bytes(options.memory)).into());
    words.extend(harness.into_iter().chain([options.mode(shape).into(), class.into()]));
    Launch {
        env: vec![LOCALE],
        has_a_harness: true,
        short_run_flag: Some(NO_OPTIMISER),
        spare_memory: Some(|memory| JVM_BYTES + stack_bytes(memory)),
        ..Launch::new(words, shape)
    }
}

fn javac(file: &str, options: BuildOptions) -> std::process::Command {
    let mut javac = clean_command(options.program("javac"));
    javac.args(LEAN_JVM.map(|flag| format!("-J{flag}"))).arg("-J-Dfile.encoding=UTF-8");
    javac.arg(format!("-J{NO_OPTIMISER}")).arg(format!("-J{SMALL_FIRST_HEAP}"));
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
) -> Result<Vec<(Shape, String)>> {
    let mut java = clean_command(options.program("java"));
    java.args(LEAN_JVM)
        .arg(SMALL_FIRST_HEAP)
        .arg("-Dfile.encoding=UTF-8")
        .args(harness)
        .args(["find", options.mode(Shape::Class)])
        .envs([LOCALE]);
    let run = JAVA.run_tool(java, options)?;
    if !run.status.success() {
        let said = escape_lines(&run.stderr.kept(), 5);
        return Err(JAVA.no_toolchain(format!("java cannot run what javac built\n{said}")));
    }
    let ranked = |line: &str| {
        let (kind, class) = line.split_once('\t')?;
        let name = class.rsplit('.').next()?;
        let outer =
            own.iter().position(|&own| name == own || name.starts_with(&format!("{own}$")))?;
        let shape = match kind {
            "winner" => Shape::Class,
            "main" => Shape::Program,
            _ => return None,
        };
        let is_nested = name != own[outer];
        Some((shape, is_nested, outer, class.to_owned()))
    };
    let mut starts: Vec<_> = run.stdout.text().lines().filter_map(ranked).collect();
    starts.sort();
    Ok(starts.into_iter().map(|(shape, .., class)| (shape, class)).collect())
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
