mod sources;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::clues::MISREADING;
use super::compiler::{Compiler, OUTPUT, run_tool};
use super::{
    BuildError, Built, Clues, CompileError, Complaint, Crash, Executable, Launch, Shape,
    SourceFile, Standard, clean_command, editor,
};
use crate::escape::{escape_lines, escape_name};
use crate::judge::advice::Lead;
use sources::{Declarations, MIRRORS};

const STARTER: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.java"));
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

pub fn build(source: &SourceFile, scratch: &Path, memory: u64) -> Built<Executable> {
    let text = editor::strip_blocks(&source.text, "//");
    let Declarations { package, public, mut types } = Declarations::of(&text);
    // A compact file declares no class, and takes the file's name.
    let stem = source.path.file_stem().and_then(|stem| stem.to_str());
    let stem = stem.filter(|stem| sources::is_name(stem));
    let name = public.or(stem).unwrap_or("Main");
    types.push(name);
    types.sort_by_key(|&own| (Some(own) != public, Some(own) != stem, own != "Main", own));

    let (file, classes) = (format!("{name}.java"), scratch.join(OUTPUT));
    fs::create_dir(&classes)?;
    fs::write(classes.join("Harness.java"), include_str!("Harness.java"))?;
    let folder = source.folder()?;
    let tree = sources::tree_of(&folder, &package).to_owned();
    let beside = Path::new(MIRRORS[0]).join(&package);
    let has_neighbours = sources::mirror(&folder, &scratch.join(&beside))? > 1;
    sources::mirror(&tree, &scratch.join(MIRRORS[1]))?;

    let with_helpers = |folder: &Path| javac(&file, &MIRRORS.join(":"), folder);
    let compiler = Compiler {
        language: "Java",
        file: &file,
        command: &with_helpers,
        trivial: "",
        install: INSTALL,
        symptoms: &[],
        version: &["javac", "-version"],
        standard: Standard::Fixed,
    };
    let mut compiled = compiler.compile(&text, source.path, scratch).map(drop);
    if let Err(BuildError::Solution(error)) = &mut compiled {
        for (mirror, real) in [(&*beside, &folder), (Path::new(MIRRORS[1]), &tree)] {
            let [mirror, real] = [mirror, real].map(|path| escape_name(path.join("")));
            if let Some(errors) = error.errors() {
                errors.text = errors.text.replace(&mirror, &real);
            }
        }
        // Somebody else's Scanner.java may have hidden the library's.
        let alone = Compiler {
            command: &|folder| javac(&file, OUTPUT, folder),
            standard: Standard::Fixed,
            ..compiler
        };
        if has_neighbours && alone.compile(&text, source.path, scratch).is_ok() {
            compiled = Ok(());
        }
    }
    compiled?;

    let harness: [OsString; 4] =
        ["-cp".into(), classes.clone().into(), "orderednim.judge.Harness".into(), classes.into()];
    let entries = find_entries(&harness, &types, scratch)?;
    let Some((kind, class)) = entries.first() else {
        let lead = Some(Lead::NoJavaMain { starter: STARTER });
        return Err(CompileError { lead, ..compiler.refusal(Complaint::NoMain, scratch) }.into());
    };
    let (mode, shape) =
        if kind == "main" { ("program", Shape::Program) } else { ("class", Shape::Class) };
    let has_choice = entries.iter().filter(|(other, _)| other == kind).count() > 1;
    // A small young generation keeps garbage from filling the heap.
    let (heap, stack) = (memory.max(8 << 20), (memory / 4).clamp(8 << 20, MOST_STACK_BYTES));
    let sizes = [("x", heap), ("s", heap), ("n", heap / 16)];
    let mut start: Vec<OsString> = vec!["java".into(), "-DONLINE_JUDGE=true".into()];
    start.extend(LEAN_JVM.iter().chain(&CHEAP_OVERFLOW).map(OsString::from));
    start.extend(sizes.map(|(which, bytes)| format!("-Xm{which}{bytes}").into()));
    start.push(format!("-Xss{stack}").into());
    start.extend(harness.into_iter().chain([mode.into(), class.into()]));
    let launch = Launch {
        env: vec![LOCALE],
        shares_runs: true,
        sprint_flag: Some(NO_OPTIMISER),
        spare_memory: JVM_BYTES + stack,
        ..Launch::new(start, shape)
    };
    let clues = Clues {
        symptoms: if shape == Shape::Program { &[MISREADING] } else { &[] },
        starter: Some(STARTER),
        chosen_main: has_choice.then(|| class.clone()),
        ..Clues::reading(move |stderr| read_exception(stderr, &file, [&folder, &tree]))
    };
    Ok(Executable::new(launch, clues))
}

fn javac(file: &str, source_path: &str, folder: &Path) -> std::process::Command {
    let mut javac = clean_command("javac");
    javac.args(LEAN_JVM.map(|flag| format!("-J{flag}"))).arg("-J-Dfile.encoding=UTF-8");
    javac.arg(format!("-J{NO_OPTIMISER}"));
    // Joining strings the old way saves each run some 30 ms of set-up.
    javac.args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline"]);
    javac.args(["-cp", OUTPUT, "-d", OUTPUT, "-sourcepath", source_path, &format!("./{file}")]);
    javac.arg(Path::new(OUTPUT).join("Harness.java")).current_dir(folder).envs([LOCALE]);
    javac
}

/// The kind and the class of each place to start from, best first. `own` are the file's types, in
/// the order of preference.
fn find_entries(
    harness: &[OsString],
    own: &[&str],
    scratch: &Path,
) -> Result<Vec<(String, String)>> {
    let mut java = clean_command("java");
    java.args(LEAN_JVM).arg("-Dfile.encoding=UTF-8").args(harness).arg("find").envs([LOCALE]);
    let run = run_tool(java, scratch, "Java", INSTALL)?;
    let said = escape_lines(&run.stderr.kept(), 5);
    ensure!(run.status.success(), "java cannot run what javac built\n{said}\nhelp: {INSTALL}");
    let ranked = |line: &str| {
        let (kind, class) = line.split_once('\t')?;
        let name = class.rsplit('.').next()?;
        let outer =
            own.iter().position(|&own| name == own || name.starts_with(&format!("{own}$")))?;
        let rank = ["winner", "main", "helper"].iter().position(|&known| known == kind)?;
        Some(((rank, name != own[outer], outer), (kind.to_owned(), class.to_owned())))
    };
    let mut entries: Vec<_> = run.stdout.text().lines().filter_map(ranked).collect();
    entries.sort();
    Ok(entries.into_iter().map(|(_, entry)| entry).collect())
}

/// The first cause is printed last.
fn read_exception(stderr: &str, copy: &str, [folder, tree]: [&Path; 2]) -> Option<Crash> {
    let (_, trace) = stderr.rsplit_once("Uncaught ")?;
    let mut causes = trace.rsplit("\nCaused by: ");
    let message = causes.clone().next()?.lines().next()?.trim_start_matches("java.lang.");
    // The frames of the standard library name their module, before a slash.
    let own_frame = |line: &str| {
        let (method, place) =
            line.strip_prefix("\tat ").filter(|_| !line.contains('/'))?.split_once('(')?;
        let (name, line) = place.split_once(':')?;
        let package: PathBuf = method.rsplitn(3, '.').nth(2).unwrap_or("").split('.').collect();
        let helper = [folder.join(name), tree.join(package).join(name)]
            .into_iter()
            .find(|path| path.exists());
        let file = if name == copy { None } else { Some(helper?) };
        Some(Crash { file, ..Crash::at(line, message)? })
    };
    let crash = causes.find_map(|cause| cause.lines().find_map(own_frame));
    let out_of_memory = message.starts_with("OutOfMemoryError");
    Some(Crash { out_of_memory, ..crash.or(Crash::at("0", message))? })
}
