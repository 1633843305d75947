//! The command that runs a failing input again, ready to paste into a shell.

use std::env;
use std::ffi::OsStr;

use ordered_nim::Layout;

use crate::escape::escape_name;
use crate::judge::Solution;

const LONGEST_COMMAND: usize = 4000;
/// Longer runs of equal heaps are left for the shell to spell out.
const LONGEST_RUN: usize = 100;
/// One argument can hold any layout of this many heaps.
const MOST_HEAPS_IN_ARGUMENT: usize = 10_000;

/// `limits` are the flags that set them. `None` if the command would fill screens.
pub fn command(solution: &Solution, limits: &str, input: &[Layout]) -> Option<String> {
    let variables = solution.variables().iter();
    let set = variables.filter_map(|name| Some(format!("{name}={} ", quoted(&env::var_os(name)?))));
    let judge = format!("{}ordered-nim judge{limits}", set.collect::<String>());
    let solution = match solution {
        Solution::File(path) if path.as_os_str().as_encoded_bytes().starts_with(b"-") => {
            format!("./{}", quoted(path.as_ref()))
        }
        Solution::File(path) => quoted(path.as_ref()),
        Solution::Command(words) => {
            words.iter().fold("--".to_owned(), |line, word| line + " " + &quoted(word))
        }
    };
    let layouts = input.iter().map(word).collect::<Vec<String>>().join(" ");
    let command = match input {
        [only] if only.heaps().len() <= MOST_HEAPS_IN_ARGUMENT => {
            format!("{judge} --only {layouts} {solution}")
        }
        _ => format!("printf '%s\\n' {layouts} | {judge} --format lines --cases - {solution}"),
    };
    (layouts.len() <= LONGEST_COMMAND).then_some(command)
}

/// `1,2`, which needs no quotes.
fn word(layout: &Layout) -> String {
    let runs = layout.heaps().chunk_by(u64::eq).map(|run| match run.len() {
        ..=LONGEST_RUN => format!("{},", run[0]).repeat(run.len()),
        length => format!("$(printf '{},%.0s' $(seq {length}))", run[0]),
    });
    runs.collect::<String>().trim_end_matches(',').to_owned()
}

fn quoted(word: &OsStr) -> String {
    let plain = word.to_str().filter(|&text| escape_name(word) == text);
    match plain.and_then(|text| shlex::try_quote(text).ok()) {
        Some(quoted) => quoted.into_owned(),
        // This form keeps control characters off the terminal.
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
