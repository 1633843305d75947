//! The compiler's warnings that are worth showing. None of them changes a verdict or a mark.

use std::path::Path;

use crate::escape::escape_start;
use crate::judge::advice::{Hint, Topic};

/// What errors and warnings in the harness are blamed on.
pub const HARNESS: &str = "<the judge's call>";
/// How a warning ends if the compiler is sure of a fault, and if right code may earn it too.
pub const SURE: [&str; 1] = ["[-Wuninitialized]"];
pub const LIKELY: [&str; 4] = ["[-Wreturn-type]", "-uninitialized]", "[-Wformat=]", "[-Wformat]"];
const MOST_WARNINGS: usize = 3;

/// Those about the solution's own code that have one of these endings.
pub fn ending_in(endings: &[&str], log: &str) -> Vec<Hint> {
    let is_wanted = |line: &&str| {
        let is_own = !line.contains("/include/") && !line.starts_with(HARNESS);
        is_own && endings.iter().any(|ending| line.ends_with(ending))
    };
    let shown = |line: &str| {
        let words = line.rsplit_once(" [").map_or(line, |(words, _)| words);
        escape_start(words.replacen(" warning:", "", 1).as_bytes(), 300)
    };
    let wanted = log.lines().filter(is_wanted).take(MOST_WARNINGS);
    wanted.map(|line| Topic::Code.hint(shown(line))).collect()
}

/// The first line of `file` at which the compiler suspects a variable that was never set.
pub fn line_with_an_unset_variable(log: &str, file: &Path) -> Option<usize> {
    let start = format!("{}:", file.display());
    let mut suspicions = log.lines().filter(|line| line.ends_with("uninitialized]"));
    suspicions.find_map(|line| line.strip_prefix(&start)?.split(':').next()?.parse().ok())
}
