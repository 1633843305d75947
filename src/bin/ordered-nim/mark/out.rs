//! The folder that a marking writes. It is known as unfinished from its first file to its last.

use std::fs::{self, File};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::class::Student;
use super::download::ReadError;
use super::submission::FileToCopy;
use crate::escape::{escape_name, escape_start};
use crate::judge::resolved;

pub const CSV: &str = "marks.csv";
pub const WORKBOOK: &str = "marks.xlsx";
/// Has a folder for each student without full marks.
pub const CODE: &str = "code";
/// Holds what to do next. It is written first and removed last, so no signal or full disk can leave
/// a sheet that lacks rows without it.
const UNFINISHED: &str = "UNFINISHED";

pub struct OutFolder {
    /// As the user gave it.
    pub name: PathBuf,
    pub path: PathBuf,
}

impl OutFolder {
    /// Fails if the place is not fit for the marks. Nothing is written yet.
    pub fn choose(out: &Path, download: &Path, earlier: Option<&Path>) -> Result<Self> {
        let name = escape_name(out);
        let path = resolved(out).with_context(|| format!("cannot create {name}"))?;
        let is_free =
            !path.exists() || fs::read_dir(&path).is_ok_and(|mut old| old.next().is_none());
        ensure!(
            is_free,
            "{name} already exists, so nothing was marked\nhelp: choose another folder"
        );
        let download = download.canonicalize()?;
        // It would be taken for one student's work, who could then read all that is in it.
        let old_code = earlier.and_then(|folder| folder.join(CODE).canonicalize().ok());
        ensure!(
            !old_code.is_some_and(|code| code.with_file_name("").starts_with(&download)),
            "the earlier marking is inside the download\nhelp: move it out of there"
        );
        ensure!(
            !path.starts_with(download),
            "{name} is inside the download, which is never changed\nhelp: choose a folder outside it"
        );
        Ok(Self { name: out.to_owned(), path })
    }

    /// `kept` is the sheet that this marking is made from.
    pub fn start(&self, kept: Option<&Path>) -> Result<()> {
        let remedy = match kept.map(path::absolute).transpose()? {
            Some(sheet) => format!("it was made from {}, so keep that", escape_name(sheet)),
            None => "it was made from no earlier sheet, so mark again without --keep".to_owned(),
        };
        fs::create_dir_all(&self.path)
            .with_context(|| format!("cannot create {}", self.shown("")))?;
        self.write(UNFINISHED, remedy + "\n")
    }

    /// The file gets its name only once it is whole.
    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        let part = self.path.join(".part");
        let written =
            fs::write(&part, bytes).and_then(|()| fs::rename(&part, self.path.join(file)));
        written.with_context(|| format!("cannot write {}", self.shown(file)))
    }

    /// Returns the student's folder within this one, unless they have no files. No copy is executable.
    pub fn copy_code(&self, student: &Student, files: &[FileToCopy]) -> Result<Option<String>> {
        let folder = format!("{CODE}/{}/", student.file_name);
        for FileToCopy { path, entry } in files {
            let target = self.path.join(&folder).join(path);
            let copy = || -> Result<(), ReadError> {
                fs::create_dir_all(target.with_file_name(""))?;
                entry.copy_to(&mut File::create_new(&target)?)
            };
            // A name that this disk does not take must not stop the class.
            let _ = ReadError::split(copy())
                .with_context(|| format!("cannot write {}", self.shown(&folder)))?;
        }
        Ok(self.path.join(&folder).is_dir().then_some(folder))
    }

    pub fn finish(&self) -> Result<()> {
        let removed = fs::remove_file(self.path.join(UNFINISHED));
        removed.with_context(|| format!("cannot remove {}", self.shown(UNFINISHED)))
    }

    pub fn shown(&self, file: &str) -> String {
        escape_name(self.name.join(file))
    }
}

pub fn ensure_finished(folder: &Path) -> Result<()> {
    let marker = folder.join(UNFINISHED);
    if marker.is_file() {
        let remedy = escape_start(fs::read(marker)?.trim_ascii(), 5000);
        bail!("that marking did not finish, so its sheet may lack marks\nhelp: {remedy}");
    }
    Ok(())
}

/// The student's folder that holds this file, if it lies in a marking. The path has no links.
pub fn students_folder(file: &Path) -> Option<&Path> {
    let is_the_code = |folder: &Path| {
        folder.ends_with(CODE)
            && [CSV, WORKBOOK].iter().any(|sheet| folder.with_file_name(sheet).exists())
    };
    file.ancestors().skip(1).find(|folder| folder.parent().is_some_and(is_the_code))
}
