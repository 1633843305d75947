//! The command that runs a failing input again, ready to paste into a shell.

use std::env;
use std::ffi::OsStr;

use ordered_nim::Layout;

use crate::escape::escape_name;
use crate::judge::Solution;

const LONGEST_COMMAND: usize = 4000;
/// Equal heaps that take more columns than this are left for the shell to spell out.
const LONGEST_RUN: usize = 100;
/// Layouts go on in a new line after this many columns.
const LINE_WIDTH: usize = 100;
/// One argument can hold any layout of this many heaps.
const MOST_HEAPS_IN_ARGUMENT: usize = 10_000;

/// `None` if the command would fill screens.
pub fn command(solution: &Solution, flags: &str, input: &[Layout]) -> Option<String> {
    let variables = solution.variables().iter();
    let set = variables.filter_map(|name| Some(format!("{name}={} ", quoted(&env::var_os(name)?))));
    let judge = format!("{}ordered-nim judge{flags}", set.collect::<String>());
    let solution = match solution {
        Solution::File(path) if path.as_os_str().as_encoded_bytes().starts_with(b"-") => {
            format!("./{}", quoted(path.as_ref()))
        }
        Solution::File(path) => quoted(path.as_ref()),
        Solution::Command(words) => {
            words.iter().fold("--".to_owned(), |line, word| line + " " + &quoted(word))
        }
    };
    let layouts =
        wrapped(input.iter().map(pieces).collect::<Vec<Vec<String>>>().join(&" ".to_owned()));
    let command = match input {
        [only] if only.heaps().len() <= MOST_HEAPS_IN_ARGUMENT => {
            format!("{judge} --only {layouts} {solution}")
        }
        _ => format!("printf '%s\\n' {layouts} | {judge} --format lines --cases - {solution}"),
    };
    (layouts.len() <= LONGEST_COMMAND).then_some(command)
}

/// The parts of a word such as `1,2`, which needs no quotes.
fn pieces(layout: &Layout) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for run in layout.heaps().chunk_by(u64::eq) {
        let heap = format!("{},", run[0]);
        if heap.len() * run.len() <= LONGEST_RUN {
            pieces.extend(vec![heap; run.len()]);
        } else {
            pieces.push(format!("$(printf '{heap}%.0s' $(seq {}))", run.len()));
        }
    }
    if let Some(last) = pieces.last_mut().filter(|last| last.ends_with(',')) {
        last.pop();
    }
    pieces
}

/// A shell drops a backslash with the line break after it, even within a word.
fn wrapped(pieces: Vec<String>) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for piece in pieces {
        if text.len() - line_start + piece.len() > LINE_WIDTH {
            text += "\\\n";
            line_start = text.len();
        }
        text += &piece;
    }
    text
}

fn quoted(word: &OsStr) -> String {
    let plain = word.to_str().filter(|&text| escape_name(word) == text);
    match plain.and_then(|text| shlex::try_quote(text).ok()) {
        Some(quoted) => quoted.into_owned(),
        // This form keeps control characters off the terminal.
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
