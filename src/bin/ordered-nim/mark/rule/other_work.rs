//! Which files could hold the real work, when the attempt is not right.

use std::path::Path;

use super::work::{JudgedFile, Work};
use crate::mark::submission::{Content, DOCUMENT_ENDINGS, WorkFile, has_an_ending_among};

/// Like documents and pictures, data and built code go with a solution, rather than in its place.
const BY_PRODUCT_ENDINGS: &str = "csv in ans log class o obj exe pyc out";
/// Text with another ending may be a document or a picture, such as an SVG.
const PLAIN_TEXT_ENDINGS: &str = "txt md html h hpp";

pub fn beside<'a>(attempt: &JudgedFile, work: &'a Work) -> Vec<&'a Path> {
    // Whoever left the starter as it was may have put their answer anywhere.
    let is_a_starter = attempt.is_an_untouched_starter();
    let could_hold_it = |path: &Path, content: Content| match content {
        Content::Code { .. } => content != attempt.content,
        Content::Unread => {
            is_a_starter
                || !(has_an_ending_among(path, DOCUMENT_ENDINGS)
                    || has_an_ending_among(path, BY_PRODUCT_ENDINGS))
        }
        Content::Link => true,
        Content::OtherText => {
            is_a_starter
                && path.extension().is_some()
                && !has_an_ending_among(path, PLAIN_TEXT_ENDINGS)
        }
        Content::ToolFolder => false,
    };
    let sources = work.sources.iter().filter(|source| {
        // Copies may differ in their line ends.
        let is_another =
            source.facts.digest != attempt.facts.digest && !source.is_an_untouched_starter();
        let could = could_hold_it(&source.path, source.content) && !is_a_test(source);
        is_another && (is_a_starter || could)
    });
    let others = work.others.iter().filter(|file| could_hold_it(&file.path, file.content));
    let others = others.map(|WorkFile { path, .. }| &**path);
    sources.map(|source| &*source.path).chain(others).collect()
}

fn is_a_test(source: &JudgedFile) -> bool {
    source.uses_the_class() && matches!(source.content, Content::Code { calls_winner: true, .. })
}
