//! Which files are attempts. A run shows that. A file's text counts only where it costs no 1.

use std::collections::HashSet;

use super::work::{JudgedFile, Work};
use crate::mark::submission::Content;

/// Of identical copies only one. An untouched starter is the attempt if there is no other.
pub fn among(sources: &[JudgedFile]) -> Vec<&JudgedFile> {
    let (starters, written): (Vec<&JudgedFile>, Vec<&JudgedFile>) =
        sources.iter().partition(|source| source.is_an_untouched_starter());
    let those = |counts: &dyn Fn(&JudgedFile) -> bool| -> Vec<&JudgedFile> {
        written.iter().copied().filter(|source| counts(source)).collect()
    };
    let one_passes = written.iter().any(|source| source.passes());
    let mut candidates =
        those(&|source| source.has_played() || (!one_passes && source.facts.holds_the_class));
    if candidates.is_empty() {
        // These can get no mark, but what befell them is what the teacher needs to know.
        let is_alone = sources.len() == 1;
        candidates = those(&|source| is_alone || matches!(source.content, Content::Code { .. }));
    }
    let (tests, mut attempts): (Vec<&JudgedFile>, Vec<&JudgedFile>) =
        candidates.into_iter().partition(|source| takes_the_class_from(sources, source));
    // What passes where the class does not has more to it than that class.
    if !attempts.iter().any(|attempt| attempt.passes()) {
        attempts.extend(tests.into_iter().filter(|test| test.passes()));
    }
    if attempts.is_empty() {
        attempts.extend(starters.first());
    }
    // The copy nearest the top stays. Copies with different helpers may differ in their verdicts.
    attempts.sort_by_key(|attempt| attempt.path.components().count());
    let mut seen = HashSet::new();
    attempts.retain(|attempt| seen.insert((attempt.facts.digest, attempt.verdict())));
    attempts
}

/// As a test or a demo does.
fn takes_the_class_from(sources: &[JudgedFile], user: &JudgedFile) -> bool {
    let holds_it =
        |source: &JudgedFile| source.facts.holds_the_class && source.language() == user.language();
    user.uses_the_class() && !user.facts.holds_the_class && sources.iter().any(holds_it)
}

/// The `--depth` that would set these attempts apart, if they look like several people's.
///
/// One person's second attempt is usually a copy in a folder of its own, or a file beside the first.
pub fn depth_to_suggest(attempts: &[&JudgedFile], work: &Work) -> Option<usize> {
    let folders_of = |attempt: &JudgedFile| attempt.path.components().count() - 1;
    let parts_at = |level: usize| -> HashSet<_> {
        attempts.iter().map(|attempt| attempt.path.iter().nth(level)).collect()
    };
    let shallowest = attempts.iter().map(|attempt| folders_of(attempt)).min()?;
    let level = (0..=shallowest).find(|&level| parts_at(level).len() > 1)?;
    let are_in_folders = level < shallowest;
    (are_in_folders || parts_at(level).len() > 2).then_some(work.depth? + level + 1)
}
