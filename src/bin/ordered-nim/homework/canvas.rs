//! Canvas's names, such as `lovelaceada_LATE_4711_9001_nim.py`. Other names can look just like them.

use std::collections::{HashMap, HashSet};

use super::label::{Label, Origin, is_number};

/// What stands for the file's number and name if the student typed a text or gave a link.
const NO_UPLOAD: [&str; 2] = ["text.html", "link.html"];

/// One way to split a name.
struct Reading {
    student: String,
    user: String,
    is_anonymous: bool,
    is_late: bool,
    upload: Option<u64>,
    own_name: String,
}

pub fn fits(name: &str) -> bool {
    !readings(name).is_empty()
}

/// Whether names that lie side by side can hardly be anything else: several people, each with a
/// number of their own, and no file's number twice.
pub fn are_convincing(names: &[&str]) -> bool {
    let readings = likeliest(names);
    let mut students: HashMap<&str, &str> = HashMap::new();
    let mut uploads: HashSet<u64> = HashSet::new();
    for (reading, _) in &readings {
        let student = *students.entry(&reading.user).or_insert(&reading.student);
        let is_new_upload = reading.upload.is_none_or(|upload| uploads.insert(upload));
        if student != reading.student || !is_new_upload {
            return false;
        }
    }
    students.values().collect::<HashSet<_>>().len() > 1
}

/// One for each of the names, which must all fit.
pub fn labels(names: &[&str]) -> Vec<Label> {
    let label = |(reading, is_sure): (Reading, bool)| {
        let upload = reading.upload.filter(|_| is_sure && !reading.is_anonymous);
        let origin = Origin::Canvas { upload: upload.map(|upload| upload.to_string()) };
        let label = Label::new(&reading.student, &reading.user, origin, &reading.own_name);
        Label { is_late: reading.is_late, ..label }
    };
    likeliest(names).into_iter().map(label).collect()
}

/// `nim.py` for `nim-2.py`, which is how Canvas names a file that is handed in again.
pub fn before_numbering(name: &str) -> Option<String> {
    let (numbered, ending) = name.rsplit_once('.')?;
    let (stem, number) = numbered.rsplit_once('-')?;
    (is_number(number) && !stem.is_empty()).then(|| format!("{stem}.{ending}"))
}

/// A reading of each name that fits, and whether it is the only one.
///
/// `team_1_12_9012_nim.py` has two. The files of one task have numbers that lie close together.
fn likeliest(names: &[&str]) -> Vec<(Reading, bool)> {
    let all: Vec<Vec<Reading>> = names.iter().map(|name| readings(name)).collect();
    let sure = all.iter().filter(|readings| readings.len() == 1).find_map(|only| only[0].upload);
    let largest = all.iter().flatten().filter_map(|reading| reading.upload).max();
    let typical = sure.or(largest).unwrap_or(0);
    let distance =
        |reading: &Reading| reading.upload.map_or(typical / 2, |upload| upload.abs_diff(typical));
    let best = |readings: Vec<Reading>| {
        let is_sure = readings.len() == 1;
        Some((readings.into_iter().min_by_key(distance)?, is_sure))
    };
    all.into_iter().filter_map(best).collect()
}

fn readings(name: &str) -> Vec<Reading> {
    let words: Vec<&str> = name.split('_').collect();
    let is_late = words[0] == "LATE";
    if let ["anon", code, rest @ ..] = &words[usize::from(is_late)..] {
        let reading = read(&["anon", code], code, rest);
        return Vec::from_iter(reading.map(|reading| Reading {
            is_anonymous: true,
            is_late,
            ..reading
        }));
    }
    let mut readings: Vec<Reading> = Vec::new();
    for at in (1..words.len()).filter(|&at| is_number(words[at])) {
        readings.extend(read(&words[..at], words[at], &words[at + 1..]));
        // A group's name may end in a number, but hardly in a long one.
        if words[at].len() > 2 && !readings.is_empty() {
            break;
        }
    }
    readings
}

fn read(student: &[&str], user: &str, rest: &[&str]) -> Option<Reading> {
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
