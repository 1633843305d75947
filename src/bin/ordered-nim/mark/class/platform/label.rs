//! What a learning platform puts into the name of a student's file or folder.

use std::path::Path;

use crate::judge::Solution;
use crate::mark::download::is_a_zip;

/// Whose an entry is, by its name.
#[derive(Clone, Debug)]
pub struct Label {
    pub student: String,
    /// The platform's, or empty.
    pub id: String,
    pub origin: Origin,
    pub is_late: bool,
    /// What the student called the file. `None` if the platform wrote the file itself.
    pub own_name: Option<String>,
    /// When it was handed in, as the platform spells it, or empty.
    pub time: String,
}

/// Where an entry comes from, with what that platform needs to take feedback for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `start` is the entry's name up to the student's own part, which for a folder is all of it.
    Moodle {
        start: String,
        is_a_folder: bool,
    },
    /// `upload` is the number of a file. `is_sure` says that it and the user's are beyond doubt.
    Canvas {
        upload: Option<u64>,
        is_sure: bool,
    },
    Blackboard {
        title_and_user: String,
    },
    Brightspace,
    Plain,
}

impl Label {
    pub fn new(student: &str, id: &str, origin: Origin, own_name: &str) -> Self {
        Self {
            student: student.to_owned(),
            id: id.to_owned(),
            origin,
            is_late: false,
            own_name: Some(own_name.to_owned()),
            time: String::new(),
        }
    }

    pub fn title_and_user(&self) -> Option<&str> {
        match &self.origin {
            Origin::Blackboard { title_and_user } => Some(title_and_user),
            _ => None,
        }
    }
}

/// A leading zero gives away a date, as in `hw_2025_03_ada.py`.
pub fn is_number(word: &str) -> bool {
    word.starts_with(|first| first != '0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_source_or_zip(name: &str) -> bool {
    Solution::has_known_ending(Path::new(name)) || is_a_zip(name)
}
