//! Finds the entries that a learning platform has named, wherever they lie.

use std::io;
use std::path::Path;

use super::archive::Kind;
use super::canvas;
use super::contents::is_library;
use super::entry::{Entry, ZipBudget};
use super::flaw::Trouble;
use super::label::{Label, Origin, drop_the_title};
use crate::judge::Solution;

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
    /// Canvas's pattern has convinced elsewhere, so one student's files may lie by themselves.
    expects_canvas: bool,
    found: Sorted,
}

/// Looks at these entries, and into them.
pub fn search(entries: &[Entry]) -> io::Result<Sorted> {
    let search = |expects_canvas: bool| -> io::Result<Sorted> {
        let budget = ZipBudget::new(MOST_ZIPS);
        let mut search = Search { budget, expects_canvas, found: Sorted::default() };
        search.visit(entries.to_vec())?;
        Ok(search.found)
    };
    let found = search(entries.len() == 1 && !entries[0].is_a_container())?;
    let has_canvas =
        found.labelled.iter().any(|(label, _)| matches!(label.origin, Origin::Canvas { .. }));
    let found = if has_canvas && !found.others.is_empty() { search(true)? } else { found };
    Ok(without_titles(found))
}

/// Looks only at these entries.
pub fn sort(entries: Vec<Entry>) -> Sorted {
    without_titles(label(entries, false))
}

impl Search {
    fn visit(&mut self, entries: Vec<Entry>) -> io::Result<()> {
        let Sorted { labelled, others } = label(entries, self.expects_canvas);
        self.found.labelled.extend(labelled);
        for entry in others {
            let labelled_before = self.found.labelled.len();
            let others_before = self.found.others.len();
            if is_worth_a_look(&entry)
                && let Ok(listing) = Trouble::sift(entry.list(&mut self.budget))?
            {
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

/// Labels entries that lie side by side.
fn label(entries: Vec<Entry>, expects_canvas: bool) -> Sorted {
    let mut sorted = Sorted::default();
    for entry in entries {
        let moodle = Label::moodle(&entry.name, entry.kind == Kind::Folder);
        match moodle.or_else(|| Label::blackboard(&entry.name)) {
            Some(label) => sorted.labelled.push((label, entry)),
            None => sorted.others.push(entry),
        }
    }
    let (fitting, unfit): (Vec<Entry>, Vec<Entry>) =
        sorted.others.iter().cloned().partition(fits_canvas);
    let names: Vec<&str> = fitting.iter().map(|entry| &*entry.name).collect();
    // A few pictures or data files with numbers in their names make no class.
    let has_work = fitting.iter().any(|entry| {
        let first_name = canvas::before_numbering(&entry.name);
        entry.is_a_zip()
            || Solution::has_known_ending(Path::new(first_name.as_ref().unwrap_or(&entry.name)))
    });
    let is_canvas =
        (has_work && canvas::are_convincing(&names)) || (expects_canvas && unfit.is_empty());
    if is_canvas {
        let labels = canvas::labels(&names);
        sorted.labelled.extend(labels.into_iter().zip(fitting));
        sorted.others = unfit;
    }
    sorted
}

pub fn fits_canvas(entry: &Entry) -> bool {
    entry.kind != Kind::Folder && canvas::fits(&entry.name)
}

fn without_titles(mut sorted: Sorted) -> Sorted {
    let labels = sorted.labelled.iter_mut().map(|(label, _)| label);
    drop_the_title(labels.filter(|label| label.origin == Origin::Blackboard).collect());
    sorted
}
