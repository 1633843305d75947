//! Finds the entries that a learning platform has named, wherever they lie.

pub mod blackboard;
mod brightspace;
pub mod canvas;
mod label;
mod moodle;

use std::io;

use crate::judge::folder::is_a_tool_folder;
use crate::mark::download::{Entry, ZipBudget};
use canvas::Canvas;
pub use label::{Label, Origin};

/// What lies beyond these limits is not searched, and so counts as having no such names.
const MOST_DEPTH: usize = 40;
pub const MOST_ZIPS: usize = 10_000;

#[derive(Default)]
pub struct Sorted {
    pub labelled: Vec<(Label, Entry)>,
    /// Entries that neither have such a name nor hold one.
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
    with_receipts_read(last.found)
}

/// Looks only at these entries.
pub fn sort(entries: Vec<Entry>) -> io::Result<Sorted> {
    let canvas = recognise_canvas(&entries);
    with_receipts_read(label(&entries, canvas))
}

impl Search {
    fn through(entries: &[Entry], canvas: Option<Canvas>) -> io::Result<Self> {
        let mut search =
            Self { budget: ZipBudget::new(MOST_ZIPS), canvas, found: Sorted::default() };
        search.visit(entries.to_vec())?;
        Ok(search)
    }

    fn visit(&mut self, entries: Vec<Entry>) -> io::Result<()> {
        self.canvas = self.canvas.or_else(|| recognise_canvas(&entries));
        let Sorted { labelled, others } = label(&entries, self.canvas);
        self.found.labelled.extend(labelled);
        for entry in others {
            let labelled_before = self.found.labelled.len();
            let others_before = self.found.others.len();
            if is_worth_a_look(&entry) {
                // What cannot be read now gets its reason when it is unpacked.
                let listing = entry.inside(&mut self.budget)?.unwrap_or_default();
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
    let is_from_a_tool = entry.depth() > 1 && is_a_tool_folder(entry.name.as_ref());
    entry.depth() < MOST_DEPTH && !is_from_a_tool
}

/// Canvas names only files.
fn recognise_canvas(entries: &[Entry]) -> Option<Canvas> {
    let unlabelled = label(entries, None).others;
    let files = unlabelled.iter().filter(|entry| !entry.is_a_folder());
    Canvas::recognise(&files.map(|entry| &*entry.name).collect::<Vec<&str>>())
}

fn label(entries: &[Entry], canvas: Option<Canvas>) -> Sorted {
    let names: Vec<&str> = entries.iter().map(|entry| &*entry.name).collect();
    let attempt = blackboard::word_for_attempt(&names);
    let mut sorted = Sorted::default();
    for entry in entries {
        let is_a_folder = entry.is_a_folder();
        let label = moodle::label(&entry.name, is_a_folder)
            .or_else(|| blackboard::label(&entry.name, attempt))
            .or_else(|| brightspace::label(&entry.name))
            .or_else(|| canvas.filter(|_| !is_a_folder)?.label(&entry.name));
        match label {
            Some(label) => sorted.labelled.push((label, entry.clone())),
            None => sorted.others.push(entry.clone()),
        }
    }
    sorted
}

fn with_receipts_read(mut sorted: Sorted) -> io::Result<Sorted> {
    blackboard::take_users_from_receipts(&mut sorted.labelled)?;
    Ok(sorted)
}
