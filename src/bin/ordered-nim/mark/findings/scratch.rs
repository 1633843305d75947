//! Keeps the marking machine's scratch folders out of the reports and the sheet.

use crate::escape::escape_name;
use crate::judge::SCRATCH_PREFIX;

/// Makes each path into a scratch folder start from there: the student's copy, a build or a run.
///
/// Compilers and the student's own code print these, so they cannot be left out at the source.
pub fn without_scratch(text: &str) -> String {
    let temporary = std::path::absolute(std::env::temp_dir()).unwrap_or_default();
    let mut text = text.to_owned();
    for folder in temporary.canonicalize().into_iter().chain([temporary]) {
        text = text.replace(&escape_name(folder.join(SCRATCH_PREFIX)), SCRATCH_PREFIX);
    }
    let mut pieces = text.split(SCRATCH_PREFIX);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let after_random_letters = piece.trim_start_matches(char::is_alphanumeric);
        text + after_random_letters.strip_prefix('/').unwrap_or(after_random_letters)
    })
}
