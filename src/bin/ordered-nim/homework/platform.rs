//! Finds the entries that a learning platform has named, wherever they lie.

use std::io;

use super::archive::Kind;
use super::canvas::Canvas;
use super::contents::is_library;
use super::entry::{Entry, ZipBudget};
use super::error::ReadError;
use super::label::{Label, Origin, drop_the_title, word_for_attempt};

/// What lies beyond these limits is not searched, and so counts as having no such names.
const MOST_DEPTH: usize = 40;
pub const MOST_ZIPS: usize = 10_000;

#[derive(Default)]
pub struct Sorted {
    pub labelled: Vec<(Label, Entry)>,
    /// These neither have such a name nor hold one.
    pub others: Vec<Entry>,
}

struct Search {
    budget: ZipBudget,
    /// Set once any folder has shown that the download is from Canvas.
    canvas: Option<Canvas>,
    found: Sorted,
}

/// Looks at these entries, and into them.
pub fn search(entries: &[Entry]) -> io::Result<Sorted> {
    let first = Search::through(entries, None)?;
    // One student's files may lie by themselves, in a folder that came before the convincing one.
    let needs_another =
        first.canvas.is_some() && first.found.others.iter().any(Entry::is_a_container);
    let last = if needs_another { Search::through(entries, first.canvas)? } else { first };
    Ok(without_titles(last.found))
}

/// Looks only at these entries.
pub fn sort(entries: Vec<Entry>) -> Sorted {
    let canvas = canvas_behind(&entries);
    without_titles(label(&entries, canvas))
}

impl Search {
    fn through(entries: &[Entry], canvas: Option<Canvas>) -> io::Result<Self> {
        let mut search =
            Self { budget: ZipBudget::new(MOST_ZIPS), canvas, found: Sorted::default() };
        search.visit(entries.to_vec())?;
        Ok(search)
    }

    fn visit(&mut self, entries: Vec<Entry>) -> io::Result<()> {
        self.canvas = self.canvas.or_else(|| canvas_behind(&entries));
        let Sorted { labelled, others } = label(&entries, self.canvas);
        self.found.labelled.extend(labelled);
        for entry in others {
            let labelled_before = self.found.labelled.len();
            let others_before = self.found.others.len();
            if is_worth_a_look(&entry) {
                // What cannot be read now gets its reason when it is unpacked.
                let listing = ReadError::split(entry.list(&mut self.budget))?.unwrap_or_default();
                self.visit(listing.entries)?;
            }
            // A folder without such names stays whole.
            if self.found.labelled.len() == labelled_before {
                self.found.others.truncate(others_before);
                self.found.others.push(entry);
            }
        }
        Ok(())
    }
}

fn is_worth_a_look(entry: &Entry) -> bool {
    let is_a_library = entry.depth() > 1 && is_library(entry.name.as_ref());
    entry.is_a_container() && entry.depth() < MOST_DEPTH && !is_a_library
}

/// Canvas names only files.
fn canvas_behind(entries: &[Entry]) -> Option<Canvas> {
    let unlabelled = label(entries, None).others;
    let files = unlabelled.iter().filter(|entry| entry.kind != Kind::Folder);
    Canvas::behind(&files.map(|entry| &*entry.name).collect::<Vec<&str>>())
}

fn label(entries: &[Entry], canvas: Option<Canvas>) -> Sorted {
    let names: Vec<&str> = entries.iter().map(|entry| &*entry.name).collect();
    let attempt = word_for_attempt(&names);
    let mut sorted = Sorted::default();
    for entry in entries {
        let is_a_folder = entry.kind == Kind::Folder;
        let label = Label::moodle(&entry.name, is_a_folder)
            .or_else(|| Label::blackboard(&entry.name, attempt))
            .or_else(|| canvas.filter(|_| !is_a_folder)?.label(&entry.name));
        match label {
            Some(label) => sorted.labelled.push((label, entry.clone())),
            None => sorted.others.push(entry.clone()),
        }
    }
    sorted
}

fn without_titles(mut sorted: Sorted) -> Sorted {
    let labels = sorted.labelled.iter_mut().map(|(label, _)| label);
    drop_the_title(labels.filter(|label| label.origin == Origin::Blackboard).collect());
    sorted
}
