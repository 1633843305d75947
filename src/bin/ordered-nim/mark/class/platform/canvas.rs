//! Canvas's names, such as `lovelaceada_LATE_4711_9001_nim.py`.
//!
//! Other names can look just like them, and `team_1_12_9012_nim.py` can be split in two ways. What
//! settles both is that Canvas numbers all uploads in turn, so those of one task are of a size.

use std::collections::HashSet;

use super::label::{Label, Origin, is_number, is_source_or_zip};

/// What stands for the file's number and name if the student typed a text or gave a link.
const NO_UPLOAD: [&str; 2] = ["text.html", "link.html"];
/// Smaller numbers are those of exercises, versions or tests.
const LEAST_TYPICAL_UPLOAD: u64 = 100;
const MOST_TIMES_APART: u64 = 10;

/// What the names of a download from Canvas have in common.
#[derive(Clone, Copy)]
pub struct Canvas {
    typical_upload: u64,
    /// Whether `typical_upload` comes from names that can be split in only one way.
    is_sure: bool,
}

/// One way to split a name.
struct Reading {
    student: String,
    user: String,
    is_anonymous: bool,
    is_late: bool,
    upload: Option<u64>,
    own_name: String,
}

impl Canvas {
    /// `None` unless these names, which lie side by side, show code from several people, each with
    /// a number of their own, and no upload's number twice.
    pub fn recognise(names: &[&str]) -> Option<Self> {
        let all: Vec<Vec<Reading>> = names.iter().map(|name| readings(name)).collect();
        let sure = median_upload(all.iter().filter(|readings| readings.len() == 1).flatten());
        let guessed =
            || median_upload(all.iter().filter_map(|readings| without_evidence(readings)));
        let canvas = Self { typical_upload: sure.or_else(guessed)?, is_sure: sure.is_some() };

        let code: Vec<Reading> = names
            .iter()
            .filter_map(|name| canvas.read(name))
            .map(|(reading, _)| reading)
            .filter(is_code)
            .collect();
        let people: HashSet<_> = code.iter().map(|file| (&file.student, &file.user)).collect();
        let students: HashSet<_> = code.iter().map(|file| &file.student).collect();
        let users: HashSet<_> = code.iter().map(|file| &file.user).collect();
        let uploads: HashSet<_> = code.iter().map(|file| file.upload).collect();
        let convinces =
            students.len() > 1 && users.len() == people.len() && uploads.len() == code.len();
        (convinces && canvas.typical_upload >= LEAST_TYPICAL_UPLOAD).then_some(canvas)
    }

    pub fn label(self, name: &str) -> Option<Label> {
        let (reading, is_sure) = self.read(name)?;
        let is_sure = is_sure && !reading.is_anonymous;
        let origin = Origin::Canvas { upload: reading.upload, is_sure };
        let label = Label::new(&reading.student, &reading.user, origin, &reading.own_name);
        Some(Label { is_late: reading.is_late, ..label })
    }

    /// The likeliest reading that fits this download, and whether it is beyond doubt.
    fn read(self, name: &str) -> Option<(Reading, bool)> {
        let typical = self.typical_upload;
        let mut readings = readings(name);
        let has_one_form = readings.len() == 1;
        readings.retain(|reading| {
            reading
                .upload
                .is_none_or(|upload| upload.max(typical) / upload.min(typical) < MOST_TIMES_APART)
        });
        let is_sure = has_one_form || (self.is_sure && readings.len() == 1);
        let distance = |reading: &Reading| {
            reading.upload.map_or(typical / 2, |upload| upload.abs_diff(typical))
        };
        Some((readings.into_iter().min_by_key(distance)?, is_sure))
    }
}

pub fn has_the_form(name: &str) -> bool {
    !readings(name).is_empty()
}

/// `nim.py` for `nim-2.py`, which is how Canvas names a file that is handed in again.
pub fn before_numbering(name: &str) -> Option<String> {
    let (numbered, ending) = name.rsplit_once('.')?;
    let (stem, number) = numbered.rsplit_once('-')?;
    (is_number(number) && !stem.is_empty()).then(|| format!("{stem}.{ending}"))
}

fn is_code(reading: &Reading) -> bool {
    let name = before_numbering(&reading.own_name).unwrap_or_else(|| reading.own_name.clone());
    is_source_or_zip(&name)
}

fn median_upload<'a>(readings: impl Iterator<Item = &'a Reading>) -> Option<u64> {
    let mut uploads: Vec<u64> = readings.filter_map(|reading| reading.upload).collect();
    uploads.sort_unstable();
    uploads.get(uploads.len() / 2).copied()
}

/// A group's name may end in a number, but seldom in a long one.
fn without_evidence(readings: &[Reading]) -> Option<&Reading> {
    readings.iter().find(|reading| reading.user.len() > 2).or(readings.last())
}

fn readings(name: &str) -> Vec<Reading> {
    let words: Vec<&str> = name.split('_').collect();
    let is_late = words[0] == "LATE";
    if let ["anon", code, rest @ ..] = &words[usize::from(is_late)..] {
        let reading = split(&["anon", code], code, rest);
        return Vec::from_iter(reading.map(|reading| Reading {
            is_anonymous: true,
            is_late,
            ..reading
        }));
    }
    let users = (1..words.len()).filter(|&at| is_number(words[at]));
    users.filter_map(|at| split(&words[..at], words[at], &words[at + 1..])).collect()
}

fn split(student: &[&str], user: &str, rest: &[&str]) -> Option<Reading> {
    let (upload, own_name) = match rest {
        [only] if NO_UPLOAD.contains(only) => (None, rest),
        [upload, own @ ..] if is_number(upload) && !own.is_empty() => {
            (Some(upload.parse().ok()?), own)
        }
        _ => return None,
    };
    let on_time = student.strip_suffix(&["LATE"]);
    Some(Reading {
        student: on_time.unwrap_or(student).join("_"),
        user: user.to_owned(),
        is_anonymous: false,
        is_late: on_time.is_some(),
        upload,
        own_name: own_name.join("_"),
    })
}
