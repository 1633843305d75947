//! One student, and the entries of the download that are theirs.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::platform::{Label, Origin, canvas};
use crate::escape::escape_name;
use crate::judge::Solution;
use crate::mark::download::Entry;

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The platform's, or empty.
    pub id: String,
    /// Other ids that an earlier sheet may have for them, since Blackboard's names can be split in
    /// several ways.
    pub other_ids: Vec<String>,
    /// What their report and their folder are called. Any system accepts it, and it is theirs alone.
    pub file_name: String,
    /// They are a folder or a zip beside a platform's names, which may hold anybody's files.
    pub is_a_stray_folder: bool,
    pub parts: Vec<(Label, Entry)>,
}

/// One file or folder that was handed in.
pub struct Upload<'a> {
    pub entry: &'a Entry,
    pub label: &'a Label,
    /// What the student called it.
    pub name: String,
}

impl Upload<'_> {
    /// Whether it only wraps the student's files, so that its name is not theirs.
    pub fn is_a_wrapper(&self) -> bool {
        self.entry.is_a_folder() || self.entry.depth() == 0
    }
}

impl Student {
    pub(super) fn new(name: String, id: String, parts: Vec<(Label, Entry)>) -> Self {
        Self { name, id, parts, ..Self::default() }
    }

    /// Their name and id, escaped.
    pub fn who(&self) -> String {
        let needs_the_id = !self.id.is_empty() && self.id != self.name;
        escape_name(if needs_the_id {
            format!("{} ({})", self.name, self.id)
        } else {
            self.name.clone()
        })
    }

    pub fn origins(&self) -> impl Iterator<Item = &Origin> {
        self.parts.iter().map(|(label, _)| &label.origin)
    }

    /// Their files and folders, grouped as they were handed in.
    pub fn uploads(&self) -> Vec<Vec<Upload<'_>>> {
        let mut groups: BTreeMap<_, Vec<&(Label, Entry)>> = BTreeMap::new();
        for part @ (label, entry) in &self.parts {
            groups.entry((entry.path.parent(), &label.time)).or_default().push(part);
        }
        groups.values().map(|parts| with_own_names(parts)).collect()
    }

    pub fn is_late(&self) -> bool {
        self.parts.iter().any(|(label, _)| label.is_late)
    }

    pub fn has_a_garbled_name(&self) -> bool {
        self.parts.iter().any(|(_, entry)| entry.is_garbled())
    }

    /// Whether a file's name has the form of Canvas's, and was not believed to be one.
    pub fn only_looks_like_canvas(&self) -> bool {
        self.parts.iter().any(|(label, entry)| {
            label.origin == Origin::Plain
                && !entry.is_a_folder()
                && canvas::has_the_form(&entry.name)
        })
    }

    /// The level of the download that their unpacked work stands for, unless a platform vouches for them.
    pub fn depth(&self) -> Option<usize> {
        let (_, entry) = self.parts.first().filter(|(label, _)| label.origin == Origin::Plain)?;
        Some(entry.depth() - usize::from(!entry.is_a_folder() && entry.depth() > 0))
    }
}

pub(super) fn give_file_names(students: &mut [Student]) {
    // Many systems ignore case. Going through upper case also joins the two forms of sigma.
    let folded = |name: &str| name.to_uppercase().to_lowercase();
    let mut taken: HashSet<String> = HashSet::new();
    for student in students {
        let whole = format!("{}_{}", student.name, student.id);
        let plain = whole.replace(|character: char| !character.is_alphanumeric(), "_");
        let start: String = plain.chars().take(55).collect();
        let stem =
            Some(start.trim_matches('_')).filter(|stem| !stem.is_empty()).unwrap_or("student");
        student.file_name = stem.to_owned();
        let mut number = 1;
        while !taken.insert(folded(&student.file_name)) {
            number += 1;
            student.file_name = format!("{stem}-{number}");
        }
    }
}

/// Imports still use the first name of a file that Canvas has numbered.
fn with_own_names<'a>(parts: &[&'a (Label, Entry)]) -> Vec<Upload<'a>> {
    let mut taken: HashSet<String> =
        parts.iter().filter_map(|(label, _)| label.own_name.clone()).collect();
    let mut uploads: Vec<Upload> = Vec::new();
    // Of several numbers, the highest is the latest.
    for (label, entry) in parts.iter().rev() {
        let Some(name) = &label.own_name else { continue };
        let is_canvas = matches!(label.origin, Origin::Canvas { .. });
        let first_name =
            canvas::before_numbering(name).filter(|first| is_canvas && !taken.contains(first));
        taken.extend(first_name.clone());
        let name = first_name.unwrap_or_else(|| name.clone());
        uploads.push(Upload { entry, label, name });
    }
    uploads.reverse();
    uploads
}

/// `ada` for `ada/`, `ada.zip`, `ada.tar.gz`, `ada.py` and `ada.py.txt`.
pub fn stem(entry: &Entry) -> &str {
    if entry.is_a_folder() {
        return &entry.name;
    }
    let name = &*entry.name;
    let is_source = Solution::has_known_ending(Path::new(name));
    let name = name.strip_suffix(".txt").filter(|_| is_source).unwrap_or(name);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.strip_suffix(".tar").unwrap_or(stem)
}
