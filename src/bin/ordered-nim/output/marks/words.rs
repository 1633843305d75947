//! Words for a download and its files, and for a sheet that cannot be kept.

use std::path::Path;

use crate::escape::escape_name;
use crate::gradebook::SheetError;
use crate::homework::{
    ClassList, Content, DownloadError, FoundBy, Origin, Other, OtherKind, SkippedPart, Student,
    WorkFile,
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
        Origin::Blackboard => "Blackboard's names",
        Origin::Plain => "the source code beside them",
    }
}

pub fn other_file(other: &Other) -> String {
    let name = escape_name(&other.path);
    match other.kind {
        OtherKind::File => name,
        OtherKind::Library => name + "/",
        OtherKind::Link => name + " (a link, not followed)",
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
    let other = |WorkFile { path, content }: &WorkFile| match content {
        Content::Library => escape_name(path) + "/",
        Content::Link => escape_name(path) + " (a link, not followed)",
        Content::Code { .. } => escape_name(path) + " (code, not judged)",
        Content::OtherText | Content::Unread => escape_name(path),
    };
    let sources = work.sources.iter().map(|source| escape_name(&source.path));
    sources.chain(work.others.iter().map(other)).collect()
}

pub fn sheet_error(path: &Path, error: &SheetError) -> String {
    const WHICH_FILE: &str = "give the marks.csv that an earlier run wrote, saved as CSV";
    let (cause, help) = match error {
        SheetError::Unreadable(cause) => (cause.to_string(), WHICH_FILE),
        SheetError::TooLarge { most_bytes } => {
            (format!("it holds over {} MB", most_bytes >> 20), WHICH_FILE)
        }
        SheetError::NotUtf8 { line } => (
            format!("line {line} is not UTF-8 text"),
            "save it again as \"CSV UTF-8\" in Excel, or as \"Text CSV\" in UTF-8 in LibreOffice",
        ),
        SheetError::NoHeader => ("no row names the columns passed and work".to_owned(), WHICH_FILE),
        SheetError::NoWorkColumn => (
            "it has no column work, by which rows are matched; release 1.1.0 wrote none".to_owned(),
            "mark the download without --keep, copy your marks into the new sheet, and keep that",
        ),
        SheetError::ColumnTwice(name) => {
            (format!("two columns are called {name}"), "give your own column another name")
        }
        SheetError::BrokenRow { line } => (
            format!("the cells of line {line} are not under their columns"),
            "look there for a stray quote or separator; in a text editor, write 0,5 as \"0,5\"",
        ),
        SheetError::RowsDisagree { lines: [first, second] } => (
            format!("lines {first} and {second} are for the same work, and disagree"),
            "delete one of the two rows",
        ),
    };
    format!("cannot keep the marks of {}: {cause}\nhelp: {help}", escape_name(path))
}
