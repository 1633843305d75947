//! Words for a download and for doubts. They fit a student's report as well as the sheet.

use std::path::Path;

use crate::escape::escape_name;
use crate::homework::{Flaw, FoundBy, Origin, Other, OtherKind, Problem, Roll, Student};
use crate::judge::Lack;
use crate::marking::{Doubt, Mark, Obstacle, Source, Work};
use crate::output::judgement::names;
use crate::output::wording::listing;
use crate::phrase::count;

pub const NOT_JUDGED: &str = "not judged";
pub const NOT_CANVAS: &str = "some names look like Canvas's, but do not show several people with a \
    number each, so each file is taken for a student. If they are all one student's, give them their \
    own names back and use --depth 0.";
pub const GARBLED: &str = "a zip has names that are not UTF-8, so they may look garbled. That changes \
    no verdict. To see them rightly, unpack it on the system that made it.";
const MOST_NAMES: usize = 5;
const MOST_FILES: usize = 100;

pub fn who(student: &Student) -> String {
    let name = escape_name(&student.name);
    let needs_the_id = !student.id.is_empty() && student.id != student.name;
    if needs_the_id { format!("{name} ({})", escape_name(&student.id)) } else { name }
}

/// Words that complete "found 3 students ...".
pub fn rule(roll: &Roll) -> String {
    match &roll.rule {
        FoundBy::Platform => {
            let mut ways: Vec<&str> =
                roll.students.iter().flat_map(Student::origins).map(way).collect();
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
        OtherKind::File | OtherKind::EmptyFile => name,
        OtherKind::Library | OtherKind::LibraryWithSources => name + "/",
        OtherKind::Link => name + " (a link, not followed)",
    }
}

pub fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Unreadable(cause) => escape_name(cause),
        Flaw::Encrypted => "it is encrypted".to_owned(),
        Flaw::Method(method) => {
            format!("it is packed with {method}, and only Deflate and Deflate64 are read")
        }
        Flaw::WrongSize => {
            "it is damaged: it does not have the size that the zip states".to_owned()
        }
        Flaw::DuplicateNames => "it holds two files of the same name".to_owned(),
        Flaw::TooManyEntries(most) => format!("it lists over {most} entries"),
        Flaw::TooManyBytes(most) => format!("it holds over {} MB", most >> 20),
        Flaw::TooManyFiles(most) => format!("it holds over {most} files"),
        Flaw::TooManySources(most) => format!("it holds over {most} source files"),
        Flaw::TooManyZips(most) => format!("there are over {most} zips"),
        Flaw::FoldersTooDeep(most) => format!("its folders are over {most} deep"),
        Flaw::ZipsTooDeep(most) => format!("over {most} zips lie inside one another"),
    }
}

pub fn problem(problem: &Problem) -> String {
    let is_the_whole = problem.path == Path::new("");
    let what = if is_the_whole { "the submission".to_owned() } else { escape_name(&problem.path) };
    format!("cannot unpack {what}: {}", flaw(&problem.flaw))
}

pub fn verdict(source: &Source) -> &'static str {
    source.verdict().map_or(NOT_JUDGED, |verdict| names(verdict).0)
}

pub fn all_files(work: &Work) -> String {
    let sources = work.sources.iter().map(|source| escape_name(&source.path));
    listing(&sources.chain(work.others.iter().map(other_file)).collect::<Vec<String>>(), MOST_FILES)
}

/// Why nothing was judged, if no problem says so.
pub fn no_sources(work: &Work) -> Option<String> {
    let others: Vec<String> = work.others.iter().map(other_file).collect();
    if !others.is_empty() {
        return Some(format!("only {}", listing(&others, MOST_NAMES)));
    }
    work.problems.is_empty().then(|| "no files".to_owned())
}

pub fn doubt(doubt: &Doubt, work: &Work, mark: &Mark) -> String {
    match doubt {
        Doubt::SeveralAttempts { .. } => {
            let each = |attempt: &&Source| {
                format!("{} ({})", escape_name(&attempt.path), verdict(attempt))
            };
            let attempts: Vec<String> = mark.attempts.iter().map(each).collect();
            format!("{}: {}", count(attempts.len(), "attempt"), listing(&attempts, MOST_FILES))
        }
        Doubt::NoAttempt => no_attempt(work),
        Doubt::OtherWork(paths) => {
            let names: Vec<String> = paths.iter().map(escape_name).collect();
            format!("{} could hold the real work", listing(&names, MOST_NAMES))
        }
        Doubt::Unsteady => "its failure does not repeat".to_owned(),
        Doubt::HeldBack(held_back) => obstacle(*held_back),
        Doubt::NotUnpacked(not_unpacked) => problem(not_unpacked),
        Doubt::NamedLikeTheClass => "this is a file's name, not a student's".to_owned(),
    }
}

/// What only the teacher can do about a doubt.
pub fn remedy(doubt: &Doubt) -> Option<String> {
    match doubt {
        Doubt::SeveralAttempts { depth: Some(depth) } => {
            Some(format!("if they are several people's, try --depth {depth}"))
        }
        Doubt::NamedLikeTheClass => {
            Some("if the download is one student's, use --depth 0".to_owned())
        }
        _ => None,
    }
}

fn no_attempt(work: &Work) -> String {
    let source = |source: &Source| {
        let remark = if source.survey.is_a_starter { " (the untouched starter)" } else { "" };
        escape_name(&source.path) + remark
    };
    let other = |other: &Other| match other.kind {
        OtherKind::File => other_file(other) + " (not read)",
        _ => other_file(other),
    };
    let names: Vec<String> =
        work.sources.iter().map(source).chain(work.others.iter().map(other)).collect();
    if names.is_empty() {
        return "no files".to_owned();
    }
    format!("no attempt, only {}", listing(&names, MOST_NAMES))
}

fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Lacking(lacking) => lack(lacking),
        Obstacle::Python2 => "it looks like Python 2, and was run as Python 3".to_owned(),
        Obstacle::Encoding => "a file is not saved as UTF-8".to_owned(),
        Obstacle::MissingImport => "it includes or imports something that was not found".to_owned(),
        Obstacle::SeveralFiles => {
            "it may need the other source files, and only one is built".to_owned()
        }
        Obstacle::OtherStandard(standard) => format!("it compiles as {standard}, but not as C++17"),
        Obstacle::Form => {
            "the judge could not call or run it as it stands, so its logic may be right".to_owned()
        }
        Obstacle::ThisMachine => "it met a limit or a fault of this machine".to_owned(),
    }
}

pub fn lack(lack: Lack) -> String {
    match lack {
        Lack::Toolchain(language) => {
            format!("the marking machine has no working tools for {language}")
        }
        Lack::SoundBuild => "the compiler broke down on it".to_owned(),
        Lack::Class => "the class cannot be written in its language".to_owned(),
        Lack::SoundRun => "it kept the judge from working".to_owned(),
        Lack::Source => "it cannot be read as source code".to_owned(),
        Lack::FitCases => "the cases that were given are too large for a class".to_owned(),
    }
}
