//! What learning platforms put into the name of a student's file or folder.

use std::ffi::{OsStr, OsString};
use std::path::Path;

pub struct Label {
    pub name: String,
    pub id: String,
    /// What the student called it.
    pub own_name: OsString,
}

impl Label {
    pub fn of(entry: &Path, is_file: bool) -> Self {
        let whole = entry.file_name().unwrap_or(entry.as_os_str());
        let text = whole.to_string_lossy();
        let words: Vec<&str> = text.split('_').collect();
        let platform = (1..words.len()).find_map(|at| {
            let own_words = match words[at..] {
                // Moodle: Ada Lovelace_123_assignsubmission_file_nim.py
                [id, "assignsubmission", _, ref own @ ..] if is_number(id) => own,
                // Canvas: lovelaceada_LATE_123_4567_nim.py
                [id, upload, ref own @ ..] if is_number(id) && is_number(upload) => {
                    Some(own).filter(|own| is_file && !own.is_empty())?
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
