//! What to tell the user about a failed build.

use crate::escape::escape_lines;
use crate::judge::language::CompileError;
use crate::judge::process::Run;

/// What errors in `harness.cpp` are blamed on.
pub const HARNESS_NAME: &str = "<the judge's call>";
const MOST_LINES: usize = 20;

pub const NOT_THE_CLASS: &str = "This file does not define a class named exactly OrderedNim, so it \
    was judged as a Codeforces-style program, whose main reads stdin.";

/// Words of GCC's or Clang's, any of which calls for the hint.
const HINTS: [(&[&str], &str); 3] = [
    (
        &[
            "std::size(",
            "std::data(",
            "std::byte",
            "'size(",
            "'size' is ambiguous",
            "C++17 does not",
        ],
        "C++17 has its own size, data and byte, and dropped some old forms. For older code, \
         try CXXFLAGS=-std=c++14; the real judge uses C++17.",
    ),
    (
        &["extra qualification"],
        "Remove OrderedNim:: from inside the class, or try CXXFLAGS=-fpermissive.",
    ),
    (
        &[HARNESS_NAME],
        "The judge calls new OrderedNim(), then its public method string winner(vector<int>).",
    ),
];

pub fn diagnose(run: &Run) -> CompileError {
    let plain = |message: String| CompileError { message, hints: Vec::new() };
    if let Some(excess) = run.excess {
        return plain(format!("The compiler was stopped: it {excess}."));
    }
    let output = String::from_utf8_lossy(&run.stderr.head);
    let missing_main = ["reference to `main'", "undefined symbol: main", "\"_main\", referenced"];
    if missing_main.iter().any(|words| output.contains(words)) {
        let message = "There is neither a class OrderedNim nor a main function.".to_owned();
        return CompileError { message, hints: vec!["Name the class exactly OrderedNim."] };
    }
    // Warnings must not crowd out the first error. The line above it says where it is.
    let lines: Vec<&str> = output.lines().collect();
    let first_error = lines.iter().position(|line| line.contains("error:")).unwrap_or(0);
    let shown = &lines[first_error.saturating_sub(1)..];
    // Once the solution has errors of its own, those in the judge's call only follow from them.
    let own_errors = lines.get(first_error).is_some_and(|line| !line.starts_with(HARNESS_NAME));
    let shown = shown.iter().take_while(|line| !(own_errors && line.starts_with(HARNESS_NAME)));
    let shown = shown.copied().collect::<Vec<&str>>().join("\n");
    if shown.is_empty() {
        return plain(format!("The compiler built nothing and said nothing ({}).", run.status));
    }
    let hints = HINTS.iter().filter(|(signs, _)| signs.iter().any(|sign| shown.contains(sign)));
    CompileError {
        message: escape_lines(shown.as_bytes(), MOST_LINES, 300),
        hints: hints.map(|&(_, hint)| hint).collect(),
    }
}
