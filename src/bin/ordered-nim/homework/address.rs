//! The names under which Moodle and Canvas take feedback. None may reach the wrong student.

use std::collections::HashMap;

use super::class_list::{ClassList, Student};
use super::label::Origin;

const FILE: &str = "feedback.txt";

pub struct Addresses<'a> {
    /// How many students have each id.
    holders: HashMap<&'a str, usize>,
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

    /// A path in the zip that is sure to reach this student.
    ///
    /// Canvas shows feedback under the name of one upload, so that of the `judged` file comes first.
    pub fn of(&self, student: &Student, judged: Option<&Origin>) -> Option<String> {
        if self.holders.get(&*student.id) != Some(&1) {
            return None;
        }
        judged.into_iter().chain(student.origins()).find_map(|origin| name_for(student, origin))
    }
}

fn name_for(student: &Student, origin: &Origin) -> Option<String> {
    match origin {
        // Moodle splits a name at its underscores, and takes the second part for the number.
        Origin::Moodle { .. } if student.name.contains(['_', '\\']) => None,
        Origin::Moodle { start, is_a_folder: true } => Some(format!("{start}/{FILE}")),
        Origin::Moodle { start, is_a_folder: false } => Some(format!("{start}{FILE}")),
        // Canvas takes the first two numbers, so the name must hold none.
        Origin::Canvas { upload } => {
            let letters: String =
                student.name.chars().filter(|letter| letter.is_alphabetic()).collect();
            let name = Some(&*letters).filter(|name| !name.is_empty()).unwrap_or("student");
            Some(format!("{name}_{}_{}_{FILE}", student.id, upload.as_ref()?))
        }
        Origin::Blackboard | Origin::Plain => None,
    }
}
