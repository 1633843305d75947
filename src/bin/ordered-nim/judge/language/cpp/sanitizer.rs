//! The checked build, and its report boiled down to a line and a cause.

use std::path::Path;

use crate::judge::language::{BuildNotes, Crash, CrashCause, Executable, Launch};

/// What the solution's own text is called in that build.
pub const NAME: &str = "ordered-nim-own-text";
pub const FLAGS: [&str; 8] = [
    "-O0",
    // Without llvm-symbolizer, the lines come from addr2line, which fails on Clang's DWARF 5.
    "-gdwarf-4",
    "-g1",
    "-w",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];
const FRAME: &str = "ordered-nim-frame ";
/// These follow the solution's text. Without `/proc`, the sanitizers cannot see their variables.
pub const OPTIONS: &str = r#"
#define ORDERED_NIM_FRAMES "stack_trace_format='ordered-nim-frame %l %s':"
#ifdef __cplusplus
extern "C" {
#endif
const char* __asan_default_options(void) {
    return ORDERED_NIM_FRAMES "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:"
        "print_legend=0:malloc_context_size=0:allow_addr2line=1";
}
const char* __ubsan_default_options(void) { return ORDERED_NIM_FRAMES "print_stacktrace=1"; }
#ifdef __cplusplus
}
#endif
"#;
/// The same for a sanitizer that the user asks for: its search for leaks dies without `/proc`.
pub const NO_LEAK_CHECK: &str = r#"
#ifdef __cplusplus
extern "C"
#endif
const char* __asan_default_options(void);
const char* __asan_default_options(void) { return "detect_leaks=0"; }
"#;
/// The first words that a report holds give its cause.
const CAUSES: [(&[&str], CrashCause); 10] = [
    (&["end of a value-returning function"], CrashCause::NoReturn),
    (&["empty()' failed", "on an empty "], CrashCause::EmptyContainer),
    (&["size()' failed", "_Nm' failed", "] index out of bounds"], CrashCause::IndexPastTheEnd),
    (&["-buffer-", "container-overflow"], CrashCause::OutsideAnArray),
    (&["use-after-"], CrashCause::UseAfterFree),
    (&["double-free", "attempting free", "-mismatch"], CrashCause::BadFree),
    (&["stack-overflow"], CrashCause::StackOverflow),
    (&["allocation size", "out of memory"], CrashCause::OutOfMemory),
    (&["SEGV on", "BUS on"], CrashCause::BadPointer),
    (&["Assertion"], CrashCause::Assertion),
];
/// How many lines above the stack tell what happened.
const HEADING_LINES: usize = 7;

/// The solution's own `#line` directives would hide which line of its file is meant.
pub fn without_line_directives(text: &str) -> String {
    let lines = text.split_inclusive('\n');
    lines.map(|line| if line.trim_start().starts_with("#line") { "\n" } else { line }).collect()
}

pub fn executable(launch: Launch, headers: &Path, memory: u64) -> Executable {
    let headers = headers.to_owned();
    let launch = Launch { spare_memory: (3 * memory).clamp(256 << 20, 2 << 30), ..launch };
    Executable::new(launch, BuildNotes::reading(move |stderr| read_report(stderr, &headers)))
}

fn read_report(stderr: &str, headers: &Path) -> Option<Crash> {
    let (before, stack) = stderr.split_at(stderr.find(FRAME)?);
    let heading: Vec<&str> = before.lines().rev().take(HEADING_LINES).collect();
    let shows =
        |words: &[&str]| heading.iter().any(|line| words.iter().any(|word| line.contains(word)));
    let after = |start: &str| heading.iter().find_map(|line| Some(line.split_once(start)?.1));
    let thrown = after("throwing an instance of ").or(after("uncaught exception of type "));
    let thrown = thrown.map(|exception| CrashCause::Uncaught(exception.trim().to_owned()));
    let known = CAUSES.into_iter().find(|(words, _)| shows(words)).map(|(_, cause)| cause);
    let said = after("runtime error: ").map(|words| CrashCause::Message(words.trim().to_owned()));
    let cause = thrown.or(known).or(said).unwrap_or(CrashCause::Abort);
    let mut frames = stack.lines().map_while(|line| line.strip_prefix(FRAME)?.split_once(' '));
    frames.find_map(|(line, file)| {
        let file = Path::new(file);
        let header = (file.parent() == Some(headers)).then(|| file.to_owned());
        let is_own = file.ends_with(NAME);
        if !is_own && header.is_none() {
            return None;
        }
        let file = header.filter(|_| !is_own);
        Some(Crash { file, line: line.parse().ok()?, cause: cause.clone() })
    })
}
