//! The checked build: its flags, and its report boiled down to a line and a cause.

use std::path::Path;

use crate::judge::language::{BuildNotes, Crash, Executable, FaultCause, Launch};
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
/// The first words that a report holds give its cause.
const CAUSES: [(&[&str], FaultCause); 10] = [
    (&["end of a value-returning function"], FaultCause::NoReturn),
    (&["empty()' failed", "on an empty "], FaultCause::EmptyContainer),
    (&["size()' failed", "_Nm' failed", "] index out of bounds"], FaultCause::IndexPastTheEnd),
    (&["-buffer-", "container-overflow"], FaultCause::OutsideAnArray),
    (&["use-after-"], FaultCause::UseAfterFree),
    (&["double-free", "attempting free", "-mismatch"], FaultCause::BadFree),
    (&["Sanitizer: stack-overflow"], FaultCause::StackOverflow),
    (
        &["Sanitizer: requested allocation", "out of memory:", "is out of memory", "mmap_limit_mb"],
        FaultCause::OutOfMemory,
    ),
    (&["SEGV on", "BUS on"], FaultCause::BadPointer),
    (&["Assertion"], FaultCause::Assertion),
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
    (3 * memory).clamp(256 << 20, 2 << 30)
}

/// `checked.c`, with what it has to be told.
pub fn filler(memory: u64) -> String {
    let ceiling = ceiling_above(memory + spare_memory(memory)) >> 20;
    format!("#define CEILING_MB \"{ceiling}\"\n{}", include_str!("checked.c"))
}

pub fn with_sanitizers(launch: Launch, headers: &Path, memory: u64) -> Executable {
    let launch = Launch { spare_memory: spare_memory(memory), has_own_ceiling: true, ..launch };
    executable(launch, headers)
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
    let cause = cause_in(before);
    let mut frames = stack.lines().map_while(|line| line.strip_prefix(FRAME)?.split_once(' '));
    let own_frame = frames.find_map(|(line, file)| {
        let file = Path::new(file);
        let line: usize = line.parse().ok()?;
        if file.ends_with(NAME) {
            return Some((None, line));
        }
        (file.parent() == Some(headers)).then(|| (Some(file.to_owned()), line))
    });
    match own_frame {
        Some((file, line)) => Some(Crash { file, line, cause: cause.unwrap_or(FaultCause::Abort) }),
        None => Some(Crash { file: None, line: 0, cause: cause? }),
    }
}

fn cause_in(report: &str) -> Option<FaultCause> {
    let heading: Vec<&str> = report.lines().rev().take(HEADING_LINES).collect();
    let shows =
        |words: &[&str]| heading.iter().any(|line| words.iter().any(|word| line.contains(word)));
    let after = |start: &str| heading.iter().find_map(|line| Some(line.split_once(start)?.1));
    let thrown = after("throwing an instance of ").or(after("uncaught exception of type "));
    let thrown = thrown.map(|exception| FaultCause::Uncaught(exception.trim().to_owned()));
    let known = CAUSES.into_iter().find(|(words, _)| shows(words)).map(|(_, cause)| cause);
    let said = after("runtime error: ").map(|words| FaultCause::Message(words.trim().to_owned()));
    thrown.or(known).or(said)
}
