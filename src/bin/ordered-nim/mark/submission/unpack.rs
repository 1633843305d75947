//! Copies one student's work to a scratch folder, within limits, and says what each file holds.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::copy::Copied;
use super::{Content, FileToCopy, Item, Submission, WorkFile, search};
use crate::escape::escape_name;
use crate::judge::folder::{MARKERS, OWN_CODE, is_a_tool_folder, is_ignored};
use crate::judge::{Solution, SourceFacts};
use crate::mark::download::{Kind, ReadError};

/// Each is for one student's work, unpacked and without the folders that are only searched.
const MOST_BYTES: u64 = 512 << 20;
const MOST_FILES: usize = 10_000;
/// Each takes seconds to judge, and no homework has nearly as many.
const MOST_SOURCES: usize = 100;
const MOST_DEPTH: usize = 40;
const MOST_ZIP_DEPTH: usize = 4;
/// A garbled name can be longer than a file system allows.
const MOST_NAME_BYTES: usize = 240;

#[derive(Default)]
pub struct Unpacked {
    /// The files to judge, in order of path.
    pub sources: Vec<(WorkFile, SourceFacts)>,
    /// All other files, in order of path.
    pub others: Vec<WorkFile>,
    /// Each file, folder or zip that was not unpacked, with the cause.
    pub skipped: Vec<String>,
    /// The hash of each file in the scratch folder.
    pub hashes: Vec<(PathBuf, String)>,
    pub to_copy: Vec<FileToCopy>,
}

/// An item, where it goes, and how deep that is.
struct Placement<'a> {
    item: &'a Item,
    path: PathBuf,
    folders: usize,
    zips: usize,
    is_beside_a_marker: bool,
    /// Whether it is unpacked without being listed or judged. So are the files of a tool folder
    /// that only a marker gave away, since the student's code may need them.
    is_unlisted: bool,
}

struct Unpacking<'a> {
    folder: &'a Path,
    bytes: u64,
    files: usize,
    listed: Vec<(PathBuf, Copied)>,
    done: Unpacked,
}

impl Submission<'_> {
    /// `folder` must be empty. An error is the machine's.
    pub fn unpack(&self, folder: &Path) -> io::Result<Unpacked> {
        let mut unpacking =
            Unpacking { folder, bytes: 0, files: 0, listed: Vec::new(), done: Unpacked::default() };
        for (uploads, place) in self.uploads.iter().zip(self.places()) {
            for (upload, item) in uploads {
                let path = if upload.is_a_wrapper() {
                    place.clone()
                } else {
                    place.join(short(&upload.name))
                };
                // A platform's prefix may have hidden that this is a file such as `Thumbs.db`.
                let is_unlisted = path.file_name().is_some_and(is_ignored);
                unpacking.add(Placement {
                    item,
                    path,
                    folders: 0,
                    zips: 0,
                    is_beside_a_marker: false,
                    is_unlisted,
                })?;
            }
        }
        Ok(unpacking.finish())
    }

    /// A folder for each group of uploads, so that each keeps its own helpers. If a student handed
    /// in at several times, the folders say which is which.
    fn places(&self) -> Vec<PathBuf> {
        let firsts = self.uploads.iter().filter_map(|group| group.first());
        let times: Vec<&str> = firsts.map(|(upload, _)| &*upload.label.time).collect();
        let distinct: HashSet<&&str> = times.iter().filter(|time| !time.is_empty()).collect();
        let by_time = self.uploads.len() > 1 && distinct.len() == self.uploads.len();
        let place = |number: usize| match number {
            _ if by_time => short(times[number]).into(),
            0 => PathBuf::new(),
            _ => format!("other-{number}").into(),
        };
        (0..self.uploads.len()).map(place).collect()
    }
}

impl Unpacking<'_> {
    /// Adds a file, or all of a folder or a zip unless that is past a limit.
    fn add(&mut self, top: Placement) -> io::Result<()> {
        let path = top.path.clone();
        let files = match ReadError::split(self.admit(top))? {
            Ok(files) => files,
            Err(cause) => {
                self.skip(&path, &cause);
                return Ok(());
            }
        };
        for file in files {
            if file.item.entry.is_a_zip() {
                self.add(file)?;
            } else if let Err(cause) = ReadError::split(self.write(&file))? {
                self.skip(&file.path, &cause);
            }
        }
        Ok(())
    }

    fn skip(&mut self, path: &Path, cause: &str) {
        let what = if path == Path::new("") { "the submission".into() } else { escape_name(path) };
        self.done.skipped.push(format!("{what}: {cause}"));
    }

    /// The files in `top`. Each zip among them is admitted by itself later, and counts only then.
    fn admit<'a>(&mut self, mut top: Placement<'a>) -> Result<Vec<Placement<'a>>, ReadError> {
        top.zips += usize::from(top.item.entry.is_a_zip());
        if top.zips > MOST_ZIP_DEPTH {
            return Err(ReadError::because(format!(
                "over {MOST_ZIP_DEPTH} zips lie inside one another"
            )));
        }
        let mut waiting =
            if top.item.entry.is_a_container() { self.children(&top)? } else { vec![top] };
        let mut admitted: Vec<Placement> = Vec::new();
        let mut bytes = self.bytes;
        let mut files = self.files;
        while let Some(mut next) = waiting.pop() {
            let entry = &next.item.entry;
            match entry.kind {
                Kind::Link => {
                    self.done.others.push(WorkFile { path: next.path, content: Content::Link });
                }
                Kind::Folder if is_a_tool_folder(entry.name.as_ref()) => self.search(&next)?,
                Kind::Folder if next.folders > MOST_DEPTH => {
                    return Err(ReadError::because(format!(
                        "its folders are over {MOST_DEPTH} deep"
                    )));
                }
                Kind::Folder => {
                    if next.is_beside_a_marker && entry.name != OWN_CODE {
                        self.search(&next)?;
                        next.is_unlisted = true;
                    }
                    waiting.extend(self.children(&next)?);
                }
                Kind::File if entry.is_a_zip() => admitted.push(next),
                Kind::File => {
                    bytes = bytes.saturating_add(entry.bytes);
                    files += 1;
                    admitted.push(next);
                }
            }
            if bytes > MOST_BYTES {
                return Err(ReadError::because(format!("it holds over {} MB", MOST_BYTES >> 20)));
            }
            if files > MOST_FILES {
                return Err(ReadError::because(format!("it holds over {MOST_FILES} files")));
            }
        }
        self.bytes = bytes;
        self.files = files;
        Ok(admitted)
    }

    fn search(&mut self, folder: &Placement) -> Result<(), ReadError> {
        if !folder.is_unlisted {
            self.done.others.extend(search::search(
                folder.item,
                &folder.path,
                &mut self.done.to_copy,
            )?);
        }
        Ok(())
    }

    /// The first comes last, to be popped first.
    fn children<'a>(&self, parent: &Placement<'a>) -> Result<Vec<Placement<'a>>, ReadError> {
        let items = parent.item.children.as_ref().map_err(ReadError::because)?;
        let is_beside_a_marker = items.iter().any(|item| MARKERS.contains(&&*item.entry.name));
        let child = |item: &'a Item| Placement {
            item,
            path: parent.path.join(short(&item.entry.name)),
            folders: parent.folders + usize::from(item.entry.is_a_folder()),
            is_beside_a_marker,
            ..*parent
        };
        Ok(items.iter().rev().map(child).collect())
    }

    fn write(&mut self, file: &Placement) -> Result<(), ReadError> {
        let mut path = file.path.clone();
        fs::create_dir_all(self.folder.join(&path).with_file_name(""))?;
        while self.folder.join(&path).exists() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            path = path.with_file_name(format!("other-{name}"));
        }
        let target = self.folder.join(&path);
        if let Err(error) = file.item.entry.copy_to(&mut File::create_new(&target)?) {
            fs::remove_file(&target)?;
            return Err(error);
        }
        let copied = Copied::read(&target)?;
        self.done.hashes.push((path.clone(), copied.hash.clone()));
        if !file.is_unlisted {
            let listed = WorkFile { path: path.clone(), content: copied.content };
            if listed.is_for_reading() || Solution::has_known_ending(&path) {
                self.done
                    .to_copy
                    .push(FileToCopy { path: listed.path, entry: file.item.entry.clone() });
            }
            self.listed.push((path, copied));
        }
        Ok(())
    }

    /// Sorts the files into those to judge and the others.
    fn finish(self) -> Unpacked {
        let mut done = self.done;
        let includes: Vec<String> =
            self.listed.iter().flat_map(|(_, copied)| copied.includes.clone()).collect();
        for (path, Copied { content, facts, .. }) in self.listed {
            let is_a_header = Solution::is_header(&path);
            let is_a_whole_class = facts.holds_the_class && facts.has_a_return;
            if is_a_header && includes.iter().any(|name| path.ends_with(name)) {
                done.others.push(WorkFile { path, content: Content::OtherText });
            } else if Solution::has_known_ending(&path) || (is_a_header && is_a_whole_class) {
                done.sources.push((WorkFile { path, content }, facts));
            } else {
                done.others.push(WorkFile { path, content });
            }
        }
        if done.sources.len() > MOST_SOURCES {
            done.skipped.push(format!("the submission: it holds over {MOST_SOURCES} source files"));
            done.sources.clear();
        }
        done.sources.sort_by(|(left, _), (right, _)| left.path.cmp(&right.path));
        done.others.sort_by(|left, right| left.path.cmp(&right.path));
        done
    }
}

/// Keeps the end, and so the ending. A name that could mean another folder gets a mark in front.
fn short(name: &str) -> String {
    let mut ends = name.char_indices().map(|(at, _)| &name[at..]);
    let end = ends.find(|end| end.len() <= MOST_NAME_BYTES).unwrap_or_default();
    if end.is_empty() || end.starts_with('.') { format!("_{end}") } else { end.to_owned() }
}
