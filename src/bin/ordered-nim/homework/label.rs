//! What Moodle and Blackboard put into the name of a student's file or folder.

use std::path::Path;

use super::entry::without_zip;
use crate::judge::Solution;

/// Whose an entry is, by its name.
#[derive(Clone, Debug)]
pub struct Label {
    pub student: String,
    /// The platform's, or empty.
    pub id: String,
    pub origin: Origin,
    pub is_late: bool,
    /// What the student called the file. It is `None` if the platform wrote the file itself.
    pub own_name: Option<String>,
    /// Tells apart several submissions that lie in one folder.
    pub submission: String,
}

/// Where an entry comes from, with what that platform needs to take feedback for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `start` is the entry's name up to the student's own part, which for a folder is all of it.
    Moodle {
        start: String,
        is_a_folder: bool,
    },
    /// `upload` is the number of a file, if it and the user's number are beyond doubt.
    Canvas {
        upload: Option<String>,
    },
    Blackboard,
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
            submission: String::new(),
        }
    }

    /// `Ada Lovelace_123_assignsubmission_file`, perhaps with `_nim.py`. The default group has no number.
    pub fn moodle(name: &str, is_a_folder: bool) -> Option<Self> {
        const MARK: &str = "_assignsubmission_";
        let (who, rest) = name.split_once(MARK)?;
        let numbered = who.rsplit_once('_').filter(|(_, id)| is_number(id));
        let (student, id) = numbered.unwrap_or((who, ""));
        let (plug_in, own_name) = rest.split_at(rest.find(['_', '.']).unwrap_or(rest.len()));
        let own_name = own_name.strip_prefix('_').unwrap_or(name);
        let start = if is_a_folder { name.to_owned() } else { format!("{who}{MARK}{plug_in}_") };
        Some(Self::new(student, id, Origin::Moodle { start, is_a_folder }, own_name))
    }

    /// `Title_user_attempt_2026-03-02-10-15-00`, then `_nim.py`, or `.txt` for the receipt. The
    /// student's name still has the title, which only the whole class shows.
    pub fn blackboard(name: &str, word_for_attempt: &str) -> Option<Self> {
        let parts = BlackboardName::of(name).filter(|parts| parts.word == word_for_attempt)?;
        let own_name = match parts.rest {
            ".txt" => None,
            rest => Some(rest.strip_prefix('_').unwrap_or(name).to_owned()),
        };
        let submission = parts.time.to_owned();
        Some(Self { own_name, submission, ..Self::new(parts.who, "", Origin::Blackboard, "") })
    }
}

struct BlackboardName<'a> {
    who: &'a str,
    /// `attempt`, in the teacher's language.
    word: &'a str,
    time: &'a str,
    rest: &'a str,
}

impl<'a> BlackboardName<'a> {
    fn of(name: &'a str) -> Option<Self> {
        const TIME: &str = "0000-00-00-00-00-00";
        name.match_indices('_').find_map(|(at, _)| {
            let (who, word) = name[..at].rsplit_once('_')?;
            let (time, rest) = name[at + 1..].split_at_checked(TIME.len())?;
            let is_a_time = time.replace(|digit: char| digit.is_ascii_digit(), "0") == TIME;
            is_a_time.then_some(Self { who, word, time, rest })
        })
    }
}

/// Blackboard's word for `attempt` in these names, which lie side by side.
///
/// Logs and screenshots have times in their names too. So another word than the English one is
/// believed only if several names have it, none has another, and one of them is of code.
pub fn word_for_attempt<'a>(names: &[&'a str]) -> &'a str {
    let timed: Vec<BlackboardName> =
        names.iter().filter_map(|name| BlackboardName::of(name)).collect();
    let is_of_code = |name: &BlackboardName| {
        name.who.contains('_') && name.rest.strip_prefix('_').is_some_and(is_source_or_zip)
    };
    let agree = timed.windows(2).all(|pair| pair[0].word == pair[1].word);
    let convinces = timed.len() > 1 && agree && timed.iter().any(is_of_code);
    if convinces { timed[0].word } else { "attempt" }
}

pub fn is_source_or_zip(name: &str) -> bool {
    Solution::has_known_ending(Path::new(name)) || without_zip(name) != name
}

/// Takes the words that all of Blackboard's names start with for the title, and the rest for the user.
pub fn drop_the_title(labels: Vec<&mut Label>) {
    let Some(first) = labels.first() else { return };
    let titles = first.student.rmatch_indices('_').map(|(at, _)| &first.student[..=at]);
    let mut shared =
        titles.filter(|title| labels.iter().all(|label| label.student.starts_with(title)));
    let length = shared.next().map_or(0, str::len);
    for label in labels {
        label.student.replace_range(..length, "");
        label.id = label.student.clone();
    }
}

/// A leading zero gives away a date, as in `hw_2025_03_ada.py`.
pub fn is_number(word: &str) -> bool {
    word.starts_with(|first| first != '0') && word.bytes().all(|byte| byte.is_ascii_digit())
}
