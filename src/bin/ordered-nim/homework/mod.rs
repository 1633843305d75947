//! A download to its students, and a folder to its solution files.

mod names;
mod search;
mod store;
mod unpack;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::escape::escape_name;
use names::Label;
pub use search::{Contents, search};
use store::{Kind, Store};
use unpack::Unpacking;

pub struct Student {
    pub name: String,
    /// The platform's, or empty.
    pub id: String,
    /// Each entry of the download that is theirs, and its own name if it is a file.
    entries: Vec<(PathBuf, OsString)>,
}

pub struct Download {
    store: Store,
    /// Set if names that fit Canvas's pattern were not believed, since all had this number.
    pub shared_number: Option<String>,
}

impl Download {
    /// The students come in order of name.
    pub fn open(path: &Path) -> Result<(Self, Vec<Student>)> {
        let name = escape_name(path);
        let cannot = || format!("cannot read {name} as a folder or a zip");
        let store = Store::open(path).with_context(cannot)?;
        let mut top = store.children(Path::new("")).with_context(cannot)?;
        while let [only] = &top[..]
            && only.kind == Kind::Folder
            && Label::of(only, false).id.is_empty()
        {
            top = store.children(&only.path).with_context(cannot)?;
        }
        ensure!(!top.is_empty(), "{name} holds no student's work");

        let shared_number = names::shared_number(&top);
        let mut students: BTreeMap<(String, String, PathBuf), Student> = BTreeMap::new();
        for entry in top {
            let Label { name, id, own_name } = Label::of(&entry, shared_number.is_none());
            // Only an id shows that two entries are one student's.
            let apart = if id.is_empty() { entry.path.clone() } else { PathBuf::new() };
            let key = (name.to_lowercase(), id.clone(), apart);
            let student = students.entry(key).or_insert(Student { name, id, entries: Vec::new() });
            student.entries.push((entry.path, own_name));
        }
        Ok((Self { store, shared_number }, students.into_values().collect()))
    }

    /// Copies a student's work into an empty folder, with zips unpacked, and searches it. The
    /// second result says what could not be copied.
    pub fn copy(&mut self, student: &Student, folder: &Path) -> (Contents, Vec<String>) {
        let mut unpacking = Unpacking::new(folder);
        for (entry, own_name) in &student.entries {
            unpacking.add(&mut self.store, entry, own_name);
        }
        // Canvas numbers a file that is handed in again, but imports still use the first name.
        for (_, own_name) in student.entries.iter().rev().filter(|_| student.entries.len() > 1) {
            if let Some(first_name) = names::before_numbering(own_name) {
                let _ = fs::hard_link(folder.join(own_name), folder.join(first_name));
            }
        }
        let mut contents = search(folder);
        contents.passed_over.extend(unpacking.passed_over);
        (contents, unpacking.problems)
    }
}
