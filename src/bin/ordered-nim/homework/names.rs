//! What learning platforms put into the name of a student's file or folder.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::store::{Item, Kind};

pub struct Label {
    pub name: String,
    pub id: String,
    /// What the student called it.
    pub own_name: OsString,
    /// The start of a name from Canvas, up to the number of the upload.
    upload: Option<String>,
}

/// Canvas numbers each upload anew, so `cs_101_2025_ada.py` and `cs_101_2025_bob.py` are not its.
pub fn labels(entries: &[Item]) -> Vec<Label> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for upload in entries.iter().filter_map(|entry| Label::of_platform(entry)?.upload) {
        *uses.entry(upload).or_default() += 1;
    }
    let is_real = |label: &Label| label.upload.as_ref().is_none_or(|upload| uses[upload] == 1);
    let label = |entry| Label::of_platform(entry).filter(is_real).unwrap_or(Label::plain(entry));
    entries.iter().map(label).collect()
}

impl Label {
    pub fn of_platform(entry: &Item) -> Option<Self> {
        let whole = entry.path.file_name()?;
        let text = whole.to_string_lossy();
        let words: Vec<&str> = text.split('_').collect();
        (1..words.len()).find_map(|at| {
            let (own_words, upload) = match words[at..] {
                // Moodle: Ada Lovelace_123_assignsubmission_file_nim.py
                [id, "assignsubmission", _, ref own @ ..] if is_number(id) => (own, None),
                // Canvas: lovelaceada_LATE_123_4567_nim.py. A month or a day has fewer digits.
                [id, upload, ref own @ ..] if is_number(id) && is_number(upload) => {
                    let fits = entry.kind != Kind::Folder && upload.len() > 2 && !own.is_empty();
                    fits.then(|| (own, Some(words[..at + 2].join("_"))))?
                }
                _ => return None,
            };
            let name = words[..at].strip_suffix(&["LATE"]).unwrap_or(&words[..at]).join("_");
            let own_name = OsString::from(own_words.join("_"));
            let own_name = Path::new(&own_name).file_name().unwrap_or(whole).to_owned();
            Some(Self { name, id: words[at].to_owned(), own_name, upload })
        })
    }

    fn plain(entry: &Item) -> Self {
        let whole = entry.path.file_name().unwrap_or(entry.path.as_os_str());
        let text = whole.to_string_lossy();
        let stem = Path::new(text.strip_suffix(".txt").unwrap_or(&text)).file_stem();
        let name = stem.filter(|_| entry.kind != Kind::Folder).unwrap_or(whole).to_string_lossy();
        Self { name: name.into(), id: String::new(), own_name: whole.to_owned(), upload: None }
    }
}

/// `nim.py` for `nim-2.py`.
pub fn before_numbering(name: &OsStr) -> Option<String> {
    let (stem, rest) = name.to_str()?.rsplit_once('-')?;
    let (number, ending) = rest.split_once('.')?;
    is_number(number).then(|| format!("{stem}.{ending}"))
}

/// A leading zero gives away a date, as in `hw_2025_0314_ada.py`.
fn is_number(word: &str) -> bool {
    word.starts_with(|first| first != '0') && word.bytes().all(|byte| byte.is_ascii_digit())
}
