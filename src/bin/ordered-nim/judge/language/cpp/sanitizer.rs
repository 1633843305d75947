//! The checked build, and its report boiled down to a line and a few words.

use std::path::Path;

use crate::judge::language::{Clues, Crash, Executable, Launch, Shape};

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
const ENV: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "stack_trace_format='ordered-nim-frame %l %s':detect_leaks=0:handle_abort=1:\
         handle_sigill=1:handle_sigtrap=1:print_legend=0:malloc_context_size=0:allow_addr2line=1",
    ),
    ("UBSAN_OPTIONS", "stack_trace_format='ordered-nim-frame %l %s':print_stacktrace=1"),
];
/// The first words that a report holds give its meaning.
const MEANINGS: [(&[&str], &str); 10] = [
    (&["end of a value-returning function"], "this function ends without returning a value"),
    (&["empty()' failed", "on an empty "], "it takes an element from an empty container"),
    (&["size()' failed", "_Nm' failed", "] index out of bounds"], "an index is past the end"),
    (
        &["-buffer-", "container-overflow"],
        "it reaches past the end of an array, or before its start",
    ),
    (&["use-after-"], "it uses memory that has been freed or has gone out of scope"),
    (&["double-free", "attempting free", "-mismatch"], "it frees memory wrongly"),
    (&["stack-overflow"], "the calls nest too deeply for the stack"),
    (&["allocation size", "out of memory"], "it asks for more memory than there is"),
    (&["SEGV on", "BUS on"], "it follows an invalid pointer"),
    (&["Assertion"], "an assertion fails"),
];
const LIMITS: [&str; 3] = ["stack-overflow", "allocation size", "out of memory"];
/// How many lines above the stack tell what happened.
const HEADING_LINES: usize = 7;

/// The solution's own `#line` directives would hide which line of its file is meant.
pub fn without_line_directives(text: &str) -> String {
    let lines = text.split_inclusive('\n');
    lines.map(|line| if line.trim_start().starts_with("#line") { "\n" } else { line }).collect()
}

pub fn executable(path: &Path, shape: Shape, headers: &Path, memory: u64) -> Executable {
    let headers = headers.to_owned();
    let launch = Launch {
        env: ENV.to_vec(),
        spare_memory: (3 * memory).clamp(256 << 20, 2 << 30),
        ..Launch::new(vec![path.into()], shape)
    };
    Executable::new(launch, Clues::reading(move |stderr| read_report(stderr, &headers)))
}

fn read_report(stderr: &str, headers: &Path) -> Option<Crash> {
    let (before, stack) = stderr.split_at(stderr.find(FRAME)?);
    let heading: Vec<&str> = before.lines().rev().take(HEADING_LINES).collect();
    let shows =
        |words: &[&str]| heading.iter().any(|line| words.iter().any(|word| line.contains(word)));
    let after = |start: &str| heading.iter().find_map(|line| Some(line.split_once(start)?.1));
    let meaning = MEANINGS.iter().find(|(words, _)| shows(words)).map(|(_, meaning)| *meaning);
    let thrown = after("throwing an instance of ").or(after("uncaught exception of type "));
    let message = match (thrown, meaning.or(after("runtime error: "))) {
        (Some(exception), _) => format!("it throws {exception}, and nothing catches that"),
        (None, known) => known.unwrap_or("it aborts").to_owned(),
    };
    let mut frames = stack.lines().map_while(|line| line.strip_prefix(FRAME)?.split_once(' '));
    frames.find_map(|(line, file)| {
        let file = Path::new(file);
        let header = (file.parent() == Some(headers)).then(|| file.to_owned());
        let crash =
            Crash::at(line, &message).filter(|_| file.ends_with(NAME) || header.is_some())?;
        let file = header.filter(|_| !file.ends_with(NAME));
        Some(Crash { file, out_of_memory: shows(&LIMITS), ..crash })
    })
}
