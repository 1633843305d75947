//! Who the students are. Each entry of a download is one student's, or is listed as unassigned.

mod address;
mod similar;
mod student;

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::{Path, PathBuf};

use super::download::{Entry, Listing, ReadError, ZipBudget};
use super::names::without_zip;
use super::platform::{self, Label, MOST_ZIPS, Origin, Sorted, blackboard};
use crate::judge::Solution;
pub use address::{Address, Addresses};
pub use student::Student;
pub(super) use student::{Upload, stem};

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
        let Sorted { labelled, others } = platform::sort(level)?;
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

/// What cannot be looked into counts as holding some.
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
    let mut groups: BTreeMap<_, Vec<(Label, Entry)>> = BTreeMap::new();
    for (label, entry) in labelled {
        // Two tasks on Blackboard may each have a `Group 1`.
        let task = label.title_and_user().map(str::to_owned);
        let key = (label.student.clone(), label.id.clone(), task);
        groups.entry(key).or_default().push((label, entry));
    }
    // Where several names end alike, as `Nim_b` and `Nim_al_b` do, that end is the shortest one's.
    let mut names: Vec<String> = groups.keys().filter_map(|(_, _, name)| name.clone()).collect();
    names.sort_by_key(String::len);
    let mut owners: HashMap<&str, &str> = HashMap::new();
    for name in &names {
        for user in blackboard::possible_users(name) {
            owners.entry(user).or_insert(name);
        }
    }
    let mut students: Vec<Student> = Vec::new();
    for ((name, id, title_and_user), parts) in groups {
        let mut student = Student::new(name, id, parts);
        if let Some(whole) = title_and_user {
            let users = blackboard::possible_users(&whole).filter(|user| owners[user] == whole);
            student.other_ids = users.map(str::to_owned).collect();
        }
        students.push(student);
    }
    students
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
        Student::new(name, String::new(), parts)
    };
    groups.into_iter().map(student).collect()
}
