//! Words for a download and its files.

use std::path::Path;

use crate::escape::escape_name;
use crate::homework::{
    ClassList, Content, DownloadError, FoundBy, Origin, SkippedPart, Student, WorkFile,
};
use crate::marking::Work;

pub const NOT_CANVAS: &str = "some names look like Canvas's, but do not show several people with a \
    number each, so each file is taken for a student. If they are all one student's, give them their \
    own names back and use --depth 0.";
pub const GARBLED: &str = "a zip has names that are not UTF-8, so they may look garbled. That changes \
    no verdict. To see them rightly, unpack it on the system that made it.";

pub fn who(student: &Student) -> String {
    let name = escape_name(&student.name);
    let needs_the_id = !student.id.is_empty() && student.id != student.name;
    if needs_the_id { format!("{name} ({})", escape_name(&student.id)) } else { name }
}

/// Words that complete "found 3 students ...".
pub fn rule(class: &ClassList) -> String {
    match &class.rule {
        FoundBy::Platform => {
            let mut ways: Vec<&str> =
                class.students.iter().flat_map(Student::origins).map(way).collect();
            ways.sort_unstable();
            ways.dedup();
            format!("by {}", ways.join(" and "))
        }
        FoundBy::EntriesOf(folder) if folder == Path::new("") => {
            "as the entries at the top".to_owned()
        }
        FoundBy::EntriesOf(folder) => format!("as the entries of {}", escape_name(folder)),
        FoundBy::OneRepository => {
            "as the download is one Git repository (--depth 1 looks inside it)".to_owned()
        }
        FoundBy::Depth(depth) => format!("at depth {depth}"),
    }
}

fn way(origin: &Origin) -> &'static str {
    match origin {
        Origin::Moodle { .. } => "Moodle's names",
        Origin::Canvas { .. } => "Canvas's names",
        Origin::Blackboard { .. } => "Blackboard's names",
        Origin::Brightspace => "Brightspace's names",
        Origin::Plain => "the source code beside them",
    }
}

pub fn other_file(WorkFile { path, content }: &WorkFile) -> String {
    match content {
        Content::ToolFolder => escape_name(path) + "/",
        Content::Link => escape_name(path) + " (a link, not followed)",
        Content::Code { .. } => escape_name(path) + " (code, not judged)",
        Content::OtherText | Content::Unread => escape_name(path),
    }
}

pub fn download_error(error: &DownloadError) -> String {
    match error {
        DownloadError::Unreadable(cause) => escape_name(cause),
        DownloadError::Encrypted => "it is encrypted".to_owned(),
        DownloadError::Method(method) => {
            format!("it is packed with {method}, and only Deflate and Deflate64 are read")
        }
        DownloadError::WrongSize => {
            "it is damaged: it does not have the size that the zip states".to_owned()
        }
        DownloadError::DuplicateNames => "it holds two files of the same name".to_owned(),
        DownloadError::TooManyEntries(most) => format!("it lists over {most} entries"),
        DownloadError::TooManyBytes(most) => format!("it holds over {} MB", most >> 20),
        DownloadError::TooManyFiles(most) => format!("it holds over {most} files"),
        DownloadError::TooManySources(most) => format!("it holds over {most} source files"),
        DownloadError::TooManyZips(most) => format!("there are over {most} zips"),
        DownloadError::FoldersTooDeep(most) => format!("its folders are over {most} deep"),
        DownloadError::ZipsTooDeep(most) => format!("over {most} zips lie inside one another"),
    }
}

pub fn skipped(part: &SkippedPart) -> String {
    let is_the_whole = part.path == Path::new("");
    let what = if is_the_whole { "the submission".to_owned() } else { escape_name(&part.path) };
    format!("{what}: {}", download_error(&part.error))
}

pub fn all_files(work: &Work) -> Vec<String> {
    let sources = work.sources.iter().map(|source| escape_name(&source.path));
    sources.chain(work.others.iter().map(other_file)).collect()
}
