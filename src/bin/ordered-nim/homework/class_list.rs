//! Who the students are. Each entry of a download is one student's, or is listed as unassigned.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::archive::Kind;
use super::canvas;
use super::entry::{Entry, Listing, ZipBudget, without_zip};
use super::error::ReadError;
use super::label::{Label, Origin};
use super::platform::{self, MOST_ZIPS, Sorted};
use super::similar;
use crate::judge::Solution;

pub struct ClassList {
    pub rule: FoundBy,
    /// In order of name.
    pub students: Vec<Student>,
    pub unassigned: Vec<PathBuf>,
}

/// How the students were found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FoundBy {
    /// By a platform's names, and any source code beside them.
    Platform,
    /// Each entry of this folder, which is the download or all that it holds.
    EntriesOf(PathBuf),
    OneRepository,
    Depth(usize),
}

pub struct Student {
    pub name: String,
    /// The platform's, or empty.
    pub id: String,
    pub(super) parts: Vec<(Label, Entry)>,
}

/// One file or folder of a submission.
pub(super) struct Upload<'a> {
    pub entry: &'a Entry,
    /// What the student called it.
    pub name: String,
    pub origin: &'a Origin,
}

impl Upload<'_> {
    /// It only wraps the student's files, and its name is not theirs.
    pub fn is_a_wrapper(&self) -> bool {
        self.entry.kind == Kind::Folder || self.entry.depth() == 0
    }
}

impl ClassList {
    pub fn read(download: &Path, depth: Option<usize>) -> Result<Self, ReadError> {
        let top = Entry::top(download)?;
        let budget = &mut ZipBudget::new(MOST_ZIPS);
        let listing = top.list(budget)?;
        let mut class = match depth {
            _ if listing.entries.is_empty() => Self::new(FoundBy::Depth(1), Vec::new()),
            Some(0) => Self::new(FoundBy::Depth(0), plain_students(vec![top], false)),
            Some(depth) => Self::at_depth(listing, depth, budget)?,
            None => Self::by_names(top, listing, budget)?,
        };
        class
            .students
            .sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
        Ok(class)
    }

    /// Whether this is a folder or a zip beside a platform's names, which may hold anybody's files.
    pub fn is_a_stray_folder(&self, student: &Student) -> bool {
        let is_plain_folder = |(label, entry): &(Label, Entry)| {
            label.origin == Origin::Plain && entry.is_a_container()
        };
        self.rule == FoundBy::Platform && student.parts.iter().any(is_plain_folder)
    }

    /// Groups of names, such as `ada` and `ada_v2`, that no platform vouches for.
    pub fn similar_names(&self) -> Vec<Vec<&str>> {
        let plain = self.students.iter().filter(|student| student.depth().is_some());
        similar::groups(&plain.map(|student| &*student.name).collect::<Vec<&str>>())
    }

    fn new(rule: FoundBy, students: Vec<Student>) -> Self {
        Self { rule, students, unassigned: Vec::new() }
    }

    fn at_depth(listing: Listing, depth: usize, budget: &mut ZipBudget) -> io::Result<Self> {
        let mut unassigned: Vec<PathBuf> = Vec::new();
        let mut level = listing.entries;
        for _ in 1..depth {
            for entry in std::mem::take(&mut level) {
                match entry.inside(budget)? {
                    Some(listing) if !listing.entries.is_empty() => level.extend(listing.entries),
                    _ => unassigned.push(entry.path),
                }
            }
        }
        let Sorted { labelled, others } = platform::sort(level);
        let mut students = named_students(labelled);
        students.extend(plain_students(others, true));
        Ok(Self { rule: FoundBy::Depth(depth), students, unassigned })
    }

    fn by_names(top: Entry, listing: Listing, budget: &mut ZipBudget) -> io::Result<Self> {
        let Sorted { labelled, others } = platform::search(&listing.entries)?;
        if labelled.is_empty() {
            let (rule, entries) = unwrap(top, listing, budget)?;
            return Ok(Self::new(rule, plain_students(entries, false)));
        }
        let mut class = Self::new(FoundBy::Platform, named_students(labelled));
        for student in plain_students(others, true) {
            let entries = student.parts.iter().map(|(_, entry)| entry.clone());
            if may_hold_source(entries.collect(), budget)? {
                class.students.push(student);
            } else {
                class.unassigned.extend(student.parts.into_iter().map(|(_, entry)| entry.path));
            }
        }
        Ok(class)
    }
}

impl Student {
    pub fn origins(&self) -> impl Iterator<Item = &Origin> {
        self.parts.iter().map(|(label, _)| &label.origin)
    }

    /// Their files and folders, under their own names, grouped as they were handed in.
    pub(super) fn submissions(&self) -> Vec<Vec<Upload<'_>>> {
        let mut submissions: BTreeMap<_, Vec<&(Label, Entry)>> = BTreeMap::new();
        for part @ (label, entry) in &self.parts {
            submissions.entry((entry.path.parent(), &label.submission)).or_default().push(part);
        }
        submissions.values().map(|parts| with_own_names(parts)).collect()
    }

    pub fn is_late(&self) -> bool {
        self.parts.iter().any(|(label, _)| label.is_late)
    }

    pub fn has_a_garbled_name(&self) -> bool {
        self.parts.iter().any(|(_, entry)| entry.is_garbled())
    }

    /// It has the form of Canvas's names, and was not believed to be one.
    pub fn only_looks_like_canvas(&self) -> bool {
        self.parts.iter().any(|(label, entry)| {
            label.origin == Origin::Plain
                && entry.kind != Kind::Folder
                && canvas::has_the_form(&entry.name)
        })
    }

    /// The level of the download that their unpacked work stands for, unless a platform vouches for them.
    pub fn depth(&self) -> Option<usize> {
        let (_, entry) = self.parts.first().filter(|(label, _)| label.origin == Origin::Plain)?;
        Some(entry.depth() - usize::from(entry.kind != Kind::Folder && entry.depth() > 0))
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
        uploads.push(Upload { entry, name, origin: &label.origin });
    }
    uploads.reverse();
    uploads
}

/// Goes through folders and zips that only wrap the class, or a zip and its unpacked folder.
fn unwrap(
    folder: Entry,
    listing: Listing,
    budget: &mut ZipBudget,
) -> io::Result<(FoundBy, Vec<Entry>)> {
    if listing.is_a_repository {
        return Ok((FoundBy::OneRepository, vec![folder]));
    }
    let mut rule = FoundBy::EntriesOf(folder.path);
    let entries = listing.entries;
    if !entries.iter().all(|entry| entry.is_a_container() && stem(entry) == stem(&entries[0])) {
        return Ok((rule, entries));
    }
    let mut unwrapped: Vec<Entry> = Vec::new();
    for wrapper in entries {
        match wrapper.inside(budget)? {
            Some(listing) if !listing.entries.is_empty() => {
                let (inner_rule, inner) = unwrap(wrapper, listing, budget)?;
                rule = inner_rule;
                unwrapped.extend(inner);
            }
            _ => unwrapped.push(wrapper),
        }
    }
    Ok((rule, unwrapped))
}

/// What cannot be looked into may.
fn may_hold_source(mut waiting: Vec<Entry>, budget: &mut ZipBudget) -> io::Result<bool> {
    while let Some(entry) = waiting.pop() {
        let name = Path::new(&entry.name);
        match entry.inside(budget)? {
            Some(listing) => waiting.extend(listing.entries),
            None if entry.is_a_container() => return Ok(true),
            None if Solution::has_known_ending(name) || Solution::is_header(name) => {
                return Ok(true);
            }
            None => {}
        }
    }
    Ok(false)
}

fn named_students(labelled: Vec<(Label, Entry)>) -> Vec<Student> {
    let mut students: BTreeMap<(String, String), Vec<(Label, Entry)>> = BTreeMap::new();
    for (label, entry) in labelled {
        students.entry((label.student.clone(), label.id.clone())).or_default().push((label, entry));
    }
    students.into_iter().map(|((name, id), parts)| Student { name, id, parts }).collect()
}

/// Entries with one stem are one student's. If `by_folder`, they must also lie in one folder, and
/// namesakes are called by their paths.
fn plain_students(entries: Vec<Entry>, by_folder: bool) -> Vec<Student> {
    let mut groups: BTreeMap<(PathBuf, String), Vec<Entry>> = BTreeMap::new();
    for entry in entries {
        let folder = entry.path.parent().filter(|_| by_folder).into_iter().flatten();
        let folder = folder.map(|part| without_zip(&part.to_string_lossy()).to_owned()).collect();
        groups.entry((folder, stem(&entry).to_owned())).or_default().push(entry);
    }
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    for (_, stem) in groups.keys() {
        *namesakes.entry(stem.clone()).or_default() += 1;
    }
    let student = |((folder, stem), entries): ((PathBuf, String), Vec<Entry>)| {
        let name =
            if namesakes[&stem] > 1 { folder.join(stem).display().to_string() } else { stem };
        let labelled = |entry: Entry| (Label::new(&name, "", Origin::Plain, &entry.name), entry);
        let parts = entries.into_iter().map(labelled).collect();
        Student { name, id: String::new(), parts }
    };
    groups.into_iter().map(student).collect()
}

/// `ada` for `ada/`, `ada.zip`, `ada.tar.gz`, `ada.py` and `ada.py.txt`.
fn stem(entry: &Entry) -> &str {
    if entry.kind == Kind::Folder {
        return &entry.name;
    }
    let name = &*entry.name;
    let is_source = Solution::has_known_ending(Path::new(name));
    let name = name.strip_suffix(".txt").filter(|_| is_source).unwrap_or(name);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.strip_suffix(".tar").unwrap_or(stem)
}
