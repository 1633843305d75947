//! The names under which Moodle and Canvas take feedback. None may reach the wrong student.

use std::collections::HashMap;

use super::label::Origin;
use super::roll::{Roll, Student};

const FILE: &str = "feedback.txt";

pub enum BulkUpload<'a> {
    /// The download is from neither platform.
    None,
    /// Moodle would take a group's number for a student's.
    UnfitForGroups,
    By(Addresses<'a>),
}

pub struct Addresses<'a> {
    /// How many students have each id.
    holders: HashMap<&'a str, usize>,
}

impl<'a> BulkUpload<'a> {
    pub fn of(roll: &'a Roll) -> Self {
        let mut origins = roll.students.iter().flat_map(Student::origins);
        let takes_feedback =
            origins.any(|origin| matches!(origin, Origin::Moodle { .. } | Origin::Canvas { .. }));
        if !takes_feedback {
            return Self::None;
        }
        if roll.students.iter().any(is_moodles_default_group) {
            return Self::UnfitForGroups;
        }
        let mut holders: HashMap<&str, usize> = HashMap::new();
        for student in &roll.students {
            *holders.entry(&student.id).or_default() += 1;
        }
        Self::By(Addresses { holders })
    }
}

impl Addresses<'_> {
    /// A path in the zip that is sure to reach this student.
    pub fn of(&self, student: &Student) -> Option<String> {
        name_for(student).filter(|_| self.holders.get(&*student.id) == Some(&1))
    }
}

fn is_moodles_default_group(student: &Student) -> bool {
    student.id.is_empty() && student.origins().any(|origin| matches!(origin, Origin::Moodle { .. }))
}

fn name_for(student: &Student) -> Option<String> {
    student.origins().find_map(|origin| match origin {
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
    })
}
