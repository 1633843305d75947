//! Who the students are. Each entry of a download is one student's, or is listed as unassigned.
//!
//! A platform's names are looked for first, at any depth. Source code beside them is a student too,
//! since work may come by mail. Without such names, each entry of the top folder is a student,
//! below any folders and zips that only wrap the class.

mod platform;
mod similar;
mod student;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::download::{Entry, Listing, ReadError, ZipBudget, without_zip};
use crate::escape::escape_name;
use crate::judge::Solution;
pub use platform::{Label, Origin};
use platform::{MOST_ZIPS, Sorted, blackboard};
pub use student::{Student, Upload, stem};

pub struct ClassList {
    /// Words that complete "found 3 students ...".
    pub found_by: String,
    /// In order of name.
    pub students: Vec<Student>,
    pub unassigned: Vec<PathBuf>,
}

impl ClassList {
    pub fn read(download: &Path, depth: Option<usize>) -> Result<Self> {
        let name = escape_name(download);
        let found = ReadError::split(Self::find(download, depth));
        let mut class = match found.with_context(|| format!("cannot look into {name}"))? {
            Ok(class) => class,
            Err(cause) => bail!("cannot read {name} as a folder or a zip: {cause}"),
        };
        let there = if depth.is_some() { " at that depth" } else { "" };
        ensure!(!class.students.is_empty(), "{name} holds no student's work{there}");
        let students = &mut class.students;
        students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
        student::give_file_names(students);
        Ok(class)
    }

    fn find(download: &Path, depth: Option<usize>) -> Result<Self, ReadError> {
        let top = Entry::top(download)?;
        let budget = &mut ZipBudget::new(MOST_ZIPS);
        let listing = top.list(budget)?;
        Ok(match depth {
            _ if listing.entries.is_empty() => Self::new(String::new(), Vec::new()),
            Some(0) => Self::new("at depth 0".to_owned(), plain_students(vec![top], false)),
            Some(depth) => Self::at_depth(listing, depth, budget)?,
            None => Self::by_names(top, listing, budget)?,
        })
    }

    /// Groups of names, such as `ada` and `ada_v2`, that no platform vouches for.
    pub fn similar_names(&self) -> Vec<Vec<&str>> {
        let plain = self.students.iter().filter(|student| student.depth().is_some());
        similar::groups(&plain.map(|student| &*student.name).collect::<Vec<&str>>())
    }

    fn new(found_by: String, students: Vec<Student>) -> Self {
        Self { found_by, students, unassigned: Vec::new() }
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
        Ok(Self { found_by: format!("at depth {depth}"), students, unassigned })
    }

    fn by_names(top: Entry, listing: Listing, budget: &mut ZipBudget) -> io::Result<Self> {
        let Sorted { labelled, others } = platform::search(&listing.entries)?;
        if labelled.is_empty() {
            let (found_by, entries) = unwrap(top, listing, budget)?;
            return Ok(Self::new(found_by, plain_students(entries, false)));
        }
        let mut ways: BTreeSet<&str> = labelled.iter().map(|(label, _)| way(label)).collect();
        let mut class = Self::new(String::new(), named_students(labelled));
        for mut student in plain_students(others, true) {
            let entries = student.parts.iter().map(|(_, entry)| entry.clone());
            if may_hold_source(entries.collect(), budget)? {
                ways.insert(way(&student.parts[0].0));
                student.is_a_stray_folder =
                    student.parts.iter().any(|part| part.1.is_a_container());
                class.students.push(student);
            } else {
                class.unassigned.extend(student.parts.into_iter().map(|(_, entry)| entry.path));
            }
        }
        class.found_by = format!("by {}", Vec::from_iter(ways).join(" and "));
        Ok(class)
    }
}

fn way(label: &Label) -> &'static str {
    match label.origin {
        Origin::Moodle { .. } => "Moodle's names",
        Origin::Canvas { .. } => "Canvas's names",
        Origin::Blackboard { .. } => "Blackboard's names",
        Origin::Brightspace => "Brightspace's names",
        Origin::Plain => "the source code beside them",
    }
}

/// Goes through folders and zips that only wrap the class, or a zip and its unpacked folder.
fn unwrap(
    folder: Entry,
    listing: Listing,
    budget: &mut ZipBudget,
) -> io::Result<(String, Vec<Entry>)> {
    if listing.is_a_repository {
        let found_by = "as the download is one Git repository (--depth 1 looks inside it)";
        return Ok((found_by.to_owned(), vec![folder]));
    }
    let mut found_by = match folder.depth() {
        0 => "as the entries at the top".to_owned(),
        _ => format!("as the entries of {}", escape_name(folder.path)),
    };
    let entries = listing.entries;
    if !entries.iter().all(|entry| entry.is_a_container() && stem(entry) == stem(&entries[0])) {
        return Ok((found_by, entries));
    }
    let mut unwrapped: Vec<Entry> = Vec::new();
    for wrapper in entries {
        match wrapper.inside(budget)? {
            Some(listing) if !listing.entries.is_empty() => {
                let (found_inside_by, inner) = unwrap(wrapper, listing, budget)?;
                found_by = found_inside_by;
                unwrapped.extend(inner);
            }
            _ => unwrapped.push(wrapper),
        }
    }
    Ok((found_by, unwrapped))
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
