//! What learning platforms put into the name of a student's file or folder.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::store::{Item, Kind};

pub struct Label {
    pub name: String,
    pub id: String,
    /// What the student called it.
    pub own_name: OsString,
}

/// The number that Canvas's pattern gives to all of several files. It is then far more likely a
/// year or a course, as in `hw_2025_11_ada.py`, than a class of one student.
pub fn shared_number(entries: &[Item]) -> Option<String> {
    let not_moodles = |entry: &&Item| Label::of(entry, false).id.is_empty();
    let ids = entries.iter().filter(not_moodles).map(|entry| Label::of(entry, true).id);
    let ids: Vec<String> = ids.filter(|id| !id.is_empty()).collect();
    (ids.len() > 1 && ids.iter().all(|id| *id == ids[0])).then(|| ids[0].clone())
}

impl Label {
    pub fn of(entry: &Item, may_be_canvas: bool) -> Self {
        let whole = entry.path.file_name().unwrap_or(entry.path.as_os_str());
        let (text, is_file) = (whole.to_string_lossy(), entry.kind != Kind::Folder);
        let words: Vec<&str> = text.split('_').collect();
        let platform = (1..words.len()).find_map(|at| {
            let own_words = match words[at..] {
                // Moodle: Ada Lovelace_123_assignsubmission_file_nim.py
                [id, "assignsubmission", _, ref own @ ..] if is_number(id) => own,
                // Canvas: lovelaceada_LATE_123_4567_nim.py
                [id, upload, ref own @ ..] if is_number(id) && is_number(upload) => {
                    Some(own).filter(|own| may_be_canvas && is_file && !own.is_empty())?
                }
                _ => return None,
            };
            let name = words[..at].strip_suffix(&["LATE"]).unwrap_or(&words[..at]).join("_");
            let own_name = OsString::from(own_words.join("_"));
            let own_name = Path::new(&own_name).file_name().unwrap_or(whole).to_owned();
            Some(Self { name, id: words[at].to_owned(), own_name })
        });
        platform.unwrap_or_else(|| {
            let stem = Path::new(text.strip_suffix(".txt").unwrap_or(&text)).file_stem();
            let name = stem.filter(|_| is_file).unwrap_or(whole).to_string_lossy().into_owned();
            Self { name, id: String::new(), own_name: whole.to_owned() }
        })
    }
}

/// `nim.py` for `nim-2.py`.
pub fn before_numbering(name: &OsStr) -> Option<String> {
    let (stem, rest) = name.to_str()?.rsplit_once('-')?;
    let (number, ending) = rest.split_once('.')?;
    is_number(number).then(|| format!("{stem}.{ending}"))
}

/// A leading zero gives away a date, as in `hw_2025_03_ada.py`.
fn is_number(word: &str) -> bool {
    word.starts_with(|first| first != '0') && word.bytes().all(|byte| byte.is_ascii_digit())
}
