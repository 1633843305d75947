//! The names under which Moodle and Canvas take feedback. None may reach the wrong student.

use std::collections::HashMap;
use std::path::Path;

use super::{ClassList, Student};
use crate::homework::names::is_a_zip;
use crate::homework::platform::{Label, Origin};
use crate::judge::Solution;

const FILE: &str = "feedback.txt";
const ZIP: &str = "feedback.zip";

pub struct Addresses<'a> {
    /// How many students have each id.
    holders: HashMap<&'a str, usize>,
}

/// How a report gets to one student. Each path is within the zip for the platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Text(String),
    /// Canvas shows feedback under the name of an upload, and theirs is a zip.
    Zipped(String),
    /// No text would open under the name of any of their uploads, such as `essay.pdf`.
    WouldNotOpen,
    /// The download has no name that is sure to reach them.
    Unknown,
}

impl<'a> Addresses<'a> {
    /// `None` if the download is from neither platform.
    pub fn in_class(class: &'a ClassList) -> Option<Self> {
        let mut origins = class.students.iter().flat_map(Student::origins);
        let takes_feedback =
            origins.any(|origin| matches!(origin, Origin::Moodle { .. } | Origin::Canvas { .. }));
        let mut holders: HashMap<&str, usize> = HashMap::new();
        for student in class.students.iter().filter(|student| !student.id.is_empty()) {
            *holders.entry(&student.id).or_default() += 1;
        }
        takes_feedback.then_some(Self { holders })
    }

    /// The upload that the `judged` file came from is tried first.
    pub fn of(&self, student: &Student, judged: Option<&Origin>) -> Address {
        if self.holders.get(&*student.id) != Some(&1) {
            return Address::Unknown;
        }
        let mut labels: Vec<&Label> = student.parts.iter().map(|(label, _)| label).collect();
        labels.sort_by_key(|label| Some(&label.origin) != judged);
        let mut best = Address::Unknown;
        for label in labels {
            match address(student, label) {
                Address::Unknown => {}
                Address::WouldNotOpen => best = Address::WouldNotOpen,
                found => return found,
            }
        }
        best
    }
}

fn address(student: &Student, label: &Label) -> Address {
    match &label.origin {
        // Moodle splits a name at its underscores, and takes the second part for the number.
        Origin::Moodle { .. } if student.name.contains(['_', '\\']) => Address::Unknown,
        Origin::Moodle { start, is_a_folder: true } => Address::Text(format!("{start}/{FILE}")),
        Origin::Moodle { start, is_a_folder: false } => Address::Text(format!("{start}{FILE}")),
        Origin::Canvas { upload: Some(upload) } => {
            // Canvas takes the first two numbers, so the name must hold none.
            let letters: String =
                student.name.chars().filter(|letter| letter.is_alphabetic()).collect();
            let name = Some(&*letters).filter(|name| !name.is_empty()).unwrap_or("student");
            let start = format!("{name}_{}_{upload}_", student.id);
            match label.own_name.as_deref() {
                Some(own_name) if is_a_zip(own_name) => Address::Zipped(start + ZIP),
                Some(own_name) if opens_as_text(Path::new(own_name)) => Address::Text(start + FILE),
                _ => Address::WouldNotOpen,
            }
        }
        _ => Address::Unknown,
    }
}

fn opens_as_text(name: &Path) -> bool {
    let ending = name.extension().unwrap_or_default();
    let is_prose = ["txt", "md"].iter().any(|known| ending.eq_ignore_ascii_case(known));
    is_prose || Solution::has_known_ending(name) || Solution::is_header(name)
}
