use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::anyhow;

use super::compiler::{Compiler, OUTPUT, run_tool};
use super::tokens::tokens;
use super::{
    BuildError, Built, CompileError, Crash, Executable, Shape, SourceFile, clean_command, editor,
};
use crate::escape::escape_lines;

const INSTALL: &str = "install a JDK, so that javac and java are on the PATH";
/// A JVM in the plain C locale cannot open a class whose name is not ASCII.
const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");
/// A second collector thread or a file of statistics only slows a short run.
const LEAN_JVM: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// At a stack overflow, the search for reserved frames would take hundreds of MB. JDK 8 has none.
const CHEAP_OVERFLOW: [&str; 2] = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];
/// What a JVM needs for itself, beside the heap and the stack.
const JVM_BYTES: u64 = 128 << 20;
/// As on Codeforces. Overflowing a deeper stack would take longer than the time limit.
const MOST_STACK_BYTES: u64 = 64 << 20;

pub fn build(source: &SourceFile, scratch: &Path, memory: u64) -> Built<Executable> {
    let text = editor::strip_blocks(&source.text, "//");
    let public = public_type(&text).unwrap_or("Main");
    let (file, classes) = (format!("{public}.java"), scratch.join(OUTPUT));
    fs::create_dir(&classes)?;
    fs::write(classes.join("Harness.java"), include_str!("Harness.java"))?;
    let command = |folder: &Path| {
        let mut javac = clean_command("javac");
        javac.args(LEAN_JVM.map(|flag| format!("-J{flag}"))).arg("-J-Dfile.encoding=UTF-8");
        // Its optimising compiler would double javac's time. The solution keeps it.
        javac.arg("-J-XX:TieredStopAtLevel=1");
        // Joining strings the old way saves each run some 30 ms of set-up.
        javac.args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline"]);
        javac.args(["-cp", OUTPUT, "-d", OUTPUT, &format!("./{file}")]);
        javac.arg(Path::new(OUTPUT).join("Harness.java")).current_dir(folder).envs([LOCALE]);
        javac
    };
    let (language, trivial) = ("Java", "class Trivial {}");
    let compiler = Compiler {
        language,
        file: &file,
        command: &command,
        trivial,
        install: INSTALL,
        signs: &[],
    };
    compiler.compile(&text, source.path, scratch)?;

    let harness: [OsString; 4] =
        ["-cp".into(), classes.clone().into(), "orderednim.judge.Harness".into(), classes.into()];
    let (mode, class) = find_entry(&harness, public, scratch)?;
    // A small young generation keeps garbage from filling the heap.
    let (heap, stack) = (memory.max(8 << 20), (memory / 4).clamp(8 << 20, MOST_STACK_BYTES));
    let sizes = [("x", heap), ("s", heap), ("n", heap / 16)];
    let mut start: Vec<OsString> = vec!["java".into(), "-DONLINE_JUDGE=true".into()];
    start.extend(LEAN_JVM.iter().chain(&CHEAP_OVERFLOW).map(OsString::from));
    start.extend(sizes.map(|(which, bytes)| format!("-Xm{which}{bytes}").into()));
    start.push(format!("-Xss{stack}").into());
    start.extend(harness.into_iter().chain([mode.clone().into(), class.into()]));
    let frame = format!("({file}:");
    Ok(Executable {
        env: vec![LOCALE],
        shares_runs: true,
        spare_memory: JVM_BYTES + stack,
        read_crash: Box::new(move |stderr| read_exception(stderr, &frame)),
        ..Executable::new(start, if mode == "class" { Shape::Class } else { Shape::Program })
    })
}

/// The name that javac wants the file to have.
fn public_type(text: &str) -> Option<&str> {
    let mut depth: isize = 0;
    let outermost = tokens(text).filter(|&token| {
        depth += isize::from(token == "{") - isize::from(token == "}");
        depth == 0
    });
    let declaration = outermost.skip_while(|&token| token != "public");
    let keywords = ["class", "interface", "enum", "record"];
    let name = declaration.skip_while(|token| !keywords.contains(token)).nth(1)?;
    Some(name).filter(|name| !name.contains(['/', '"', '\'']) && name.len() < 200)
}

/// The harness's mode, and the class to start from.
fn find_entry(harness: &[OsString], public: &str, scratch: &Path) -> Built<(String, String)> {
    let mut java = clean_command("java");
    java.args(LEAN_JVM).args(harness).args(["find", public]).envs([LOCALE]);
    let run = run_tool(java, scratch, "Java", INSTALL)?;
    if !run.status.success() {
        let said = escape_lines(&run.stderr.kept(), 5);
        return Err(anyhow!("java cannot run what javac built\n{said}\nhelp: {INSTALL}").into());
    }
    let found = run.stdout.text();
    match found.lines().last().and_then(|line| line.split_once('\t')) {
        Some((mode, class)) => Ok((mode.to_owned(), class.to_owned())),
        None => Err(BuildError::Solution(CompileError {
            message: "There is neither a class OrderedNim with winner(int[]) nor a main.".into(),
            hints: vec![
                "Name the class exactly OrderedNim, or write public static void main(String[])."
                    .into(),
            ],
        })),
    }
}

fn read_exception(stderr: &str, frame: &str) -> Option<Crash> {
    let (_, trace) = stderr.rsplit_once("Uncaught ")?;
    let message = trace.lines().next()?.trim_start_matches("java.lang.");
    // The frames of the standard library name their module, before a slash.
    let mut own_frames = trace.lines().filter(|line| !line.contains('/'));
    let place = own_frames.find_map(|line| line.split_once(frame)).map_or("0", |(_, place)| place);
    let out_of_memory = message.starts_with("OutOfMemoryError");
    Some(Crash { out_of_memory, ..Crash::at(place, message)? })
}
