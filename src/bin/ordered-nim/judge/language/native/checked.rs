//! The checked build: its flags, and its report boiled down to a line and a cause.

use std::path::Path;

use crate::judge::language::{BuildNotes, Crash, Executable, Launch};
use crate::judge::process::ceiling_above;

/// What the solution's own text is called in that build.
pub const NAME: &str = "ordered-nim-own-text";
/// These checks need no library.
pub const PLAIN_FLAGS: &[&str] = &[
    "-O0",
    // Without llvm-symbolizer, the lines come from addr2line, which fails on Clang's DWARF 5.
    "-gdwarf-4",
    "-g1",
    "-w",
    // Or the sanitizers' library would take a variable called `read` for the function.
    "-fvisibility=hidden",
    "-fsanitize-coverage=trace-pc",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];
pub const SANITIZER_FLAGS: &[&str] = &[
    "-fsanitize=address,undefined",
    // These would blame the mere copy of a member that is never set or used.
    "-fno-sanitize=bool,enum",
    "-fno-sanitize-recover=all",
];
/// For `checked.c`. A guard on its stack would lie just where the first variables go.
pub const FILLER_FLAGS: &[&str] = &["-c", "-O0", "-w", "-U_FORTIFY_SOURCE", "-fno-stack-protector"];
/// Goes before the harness, which then leaves the object's members unset.
pub const FOR_THE_HARNESS: &str = "#define ORDERED_NIM_CHECKED\n";
/// For a sanitizer that the user asks for, whose search for leaks dies without `/proc`.
pub const NO_LEAK_CHECK: &str = r#"
#ifdef __cplusplus
extern "C"
#endif
const char* __asan_default_options(void);
const char* __asan_default_options(void) { return "detect_leaks=0"; }
"#;
/// Without sanitizers, glibc fills the heap with the opposite of this byte.
const HEAP_FILLING: (&str, &str) = ("MALLOC_PERTURB_", "170");
const FRAME: &str = "ordered-nim-frame ";
/// The sanitizers' reports are too hard to read. The first words that one holds give its cause.
const FAULTS: [(&[&str], &str); 8] = [
    (&["end of a value-returning function"], "this function ends without returning a value"),
    (&["empty()' failed", "on an empty "], "it takes an element from an empty container"),
    (&["size()' failed", "_Nm' failed", "] index out of bounds"], "an index is past the end"),
    (
        &["-buffer-", "container-overflow"],
        "it reaches past the end of an array, or before its start",
    ),
    (&["use-after-"], "it uses memory that has been freed or has gone out of scope"),
    (&["double-free", "attempting free", "-mismatch"], "it frees memory wrongly"),
    (&["SEGV on", "BUS on"], "it follows an invalid pointer"),
    (&["Assertion"], "an assertion fails"),
];
const SHORTAGES: [(&[&str], &str); 2] = [
    (&["Sanitizer: stack-overflow"], "the calls nest too deeply for the stack"),
    (
        &["Sanitizer: requested allocation", "out of memory:", "is out of memory", "rss limit"],
        "it asks for more memory than there is",
    ),
];
/// How many lines above the stack tell what happened.
const HEADING_LINES: usize = 7;

/// The solution's own `#line` directives would hide which line of its file is meant.
pub fn without_line_directives(text: &str) -> String {
    let lines = text.split_inclusive('\n');
    lines.map(|line| if line.trim_start().starts_with("#line") { "\n" } else { line }).collect()
}

/// What the sanitizers need beside the solution's own `memory`.
fn spare_memory(memory: u64) -> u64 {
    (3 * memory).clamp(192 << 20, 2 << 30)
}

/// `checked.c`, with what it has to be told.
pub fn filler(memory: u64) -> String {
    let ceiling = ceiling_above(memory + spare_memory(memory)) >> 20;
    format!("#define CEILING_MB \"{ceiling}\"\n{}", include_str!("checked.c"))
}

pub fn with_sanitizers(launch: Launch, headers: &Path) -> Executable {
    executable(
        Launch { spare_memory: Some(spare_memory), has_own_ceiling: true, ..launch },
        headers,
    )
}

pub fn without_sanitizers(launch: Launch, headers: &Path) -> Executable {
    executable(Launch { env: vec![HEAP_FILLING], ..launch }, headers)
}

fn executable(launch: Launch, headers: &Path) -> Executable {
    let headers = headers.to_owned();
    Executable::new(launch, BuildNotes::reading(move |stderr| read_report(stderr, &headers)))
}

/// A report that names neither a line of the solution nor a known cause may be about the machine.
fn read_report(stderr: &str, headers: &Path) -> Option<Crash> {
    let (before, stack) = stderr.split_at(stderr.find(FRAME).unwrap_or(stderr.len()));
    let known = cause_in(before);
    let mut frames = stack.lines().map_while(|line| line.strip_prefix(FRAME)?.split_once(' '));
    let own_frame = frames.find_map(|(line, file)| {
        let file = Path::new(file);
        let line: usize = line.parse().ok()?;
        if file.ends_with(NAME) {
            return Some((None, line));
        }
        (file.parent() == Some(headers)).then(|| (Some(file.to_owned()), line))
    });
    let Some((file, line)) = own_frame else { return known };
    let aborts = || Crash { cause: "it aborts".to_owned(), ..Crash::default() };
    Some(Crash { file, line, ..known.unwrap_or_else(aborts) })
}

fn cause_in(report: &str) -> Option<Crash> {
    let heading: Vec<&str> = report.lines().rev().take(HEADING_LINES).collect();
    let shows =
        |words: &[&str]| heading.iter().any(|line| words.iter().any(|word| line.contains(word)));
    let among = |causes: &[(&[&str], &str)]| {
        causes.iter().find(|(words, _)| shows(words)).map(|&(_, cause)| cause.to_owned())
    };
    let after =
        |start: &str| heading.iter().find_map(|line| Some(line.split_once(start)?.1.trim()));
    let thrown = after("throwing an instance of ").or(after("uncaught exception of type "));
    let thrown = thrown.map(|exception| format!("it throws {exception}, and nothing catches that"));
    let shortage = among(&SHORTAGES).filter(|_| thrown.is_none());
    let ran_out = shortage.is_some();
    let cause =
        thrown.or(shortage).or(among(&FAULTS)).or(after("runtime error: ").map(str::to_owned))?;
    Some(Crash { cause, ran_out, ..Crash::default() })
}
