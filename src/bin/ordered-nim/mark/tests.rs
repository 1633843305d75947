//! Classes whose true marks are known, disguised in many ways and marked with a fake judge.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::write::SimpleFileOptions;

use super::class::ClassList;
use super::examiner::{judge_each_source, unpack};
use super::submission::Submission;
use crate::judge::{Judgement, Shape, fake};
use crate::mark::rule::{Mark, assess};
use crate::random::Random;

const CLASSES: u64 = 160;
const RIGHT: &str = "class OrderedNim: right";
const WRONG: &str = "class OrderedNim: wrong";
const CODE: &str = "return 'Bob' if k % 2 else 'Alice'";
const PDF: &str = "%PDF\0";
const STARTER: &str = include_str!("../../../../starters/OrderedNim.py");

type Files = Vec<(String, Vec<u8>)>;

/// A student's files, and whether they pass. `None` is for a person to say.
type HandedIn = (&'static [(&'static str, &'static str)], Option<bool>);

const THAT_PLAY: [HandedIn; 11] = [
    (&[("nim.py", RIGHT)], Some(true)),
    (&[("OrderedNim.py", WRONG)], Some(false)),
    (&[("nim.py", "input(); right program")], Some(true)),
    (&[("nim.py", RIGHT), ("rule.py", "helper"), ("test.py", "OrderedNim()")], Some(true)),
    (&[("nim.py", RIGHT), ("copy.py", RIGHT), ("play.ipynb", CODE)], Some(true)),
    (&[("nim.py", WRONG), ("essay.pdf", PDF), ("OrderedNim.py", STARTER)], Some(false)),
    (&[("nim.py", WRONG), ("README.md", "Run nim.py.")], Some(false)),
    (&[("nim.py", WRONG), ("old.py", RIGHT)], None),
    (&[("nim.py", WRONG), ("main.py", "input(); right program")], None),
    (&[("nim.py", WRONG), ("final.ipynb", CODE)], None),
    (&[("nim.py", "class OrderedNim: unsteady")], None),
];
const THAT_NEVER_PLAY: [HandedIn; 4] = [
    (&[("nim.py", "class OrderedNim: old")], None),
    (&[("OrderedNim.py", STARTER)], Some(false)),
    (&[("OrderedNim.py", STARTER), ("mine.ipynb", CODE)], None),
    (&[("essay.pdf", PDF)], None),
];

/// With `{n}` for the student's number and `{f}` for the file's. The file's own name follows.
const NAMINGS: [&str; 8] = [
    "Student {n}_1{n}_assignsubmission_file/",
    "Student {n}_1{n}_assignsubmission_file_",
    "student{n}_10{n}_90{f}_",
    "Nim_task_user{n}_attempt_2026-03-02-10-15-00_",
    "10{n}-77 - Student {n} - Mar 2, 2026 1015 AM/",
    "10{n}-77 - Student {n} - Mar 2, 2026 1015 AM - ",
    "student{n}/",
    "student{n}/src/",
];
const PLATFORMS: usize = 6;

fn fake_judge(file: &Path) -> Result<Judgement> {
    let text = fs::read_to_string(file)?;
    Ok(match text.lines().next().unwrap() {
        RIGHT => fake::accepted(Shape::Class),
        WRONG => fake::answering(Shape::Class, "Bob"),
        "class OrderedNim:" => fake::answering(Shape::Class, ""),
        "class OrderedNim: unsteady" => fake::unsteady(),
        "class OrderedNim: old" => fake::not_built(),
        "input(); right program" => fake::accepted(Shape::Program),
        _ => fake::never_reading(""),
    })
}

fn zipped(name: &str, files: &Files) -> Files {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    vec![(format!("{name}.zip"), zip.finish().unwrap().into_inner())]
}

fn under(folder: &str, files: &Files) -> Files {
    files.iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes.clone())).collect()
}

fn packed(name: &str, files: &Files, random: &mut Random) -> Files {
    match random.between(0, 3) {
        0 => under(name, files),
        1 => zipped(name, files),
        2 => zipped(name, &under(name, files)),
        _ => [under(name, files), zipped(name, files)].concat(),
    }
}

struct Class {
    files: Files,
    truth: Vec<Option<bool>>,
    /// No rule can tell a group's folder from a student's, so the teacher has to give a depth.
    hides_its_students: bool,
}

fn invent(random: &mut Random) -> Class {
    let naming = random.between(0, NAMINGS.len() as u64 - 1) as usize;
    let is_regrouped = random.between(0, 2) == 0;
    let has_a_roster = random.between(0, 2) == 0;
    let hides_its_students = naming >= PLATFORMS && (is_regrouped || has_a_roster);
    // Within a group, a student whose work never plays is like another's folder of notes.
    let submissions = if hides_its_students {
        THAT_PLAY.to_vec()
    } else {
        [&THAT_PLAY[..], &THAT_NEVER_PLAY].concat()
    };
    let mut truth: Vec<Option<bool>> = Vec::new();
    let mut groups: [Files; 2] = Default::default();
    for number in 0..random.between(4, 8) as usize {
        // Canvas's names convince only where two people have code.
        let choices = if number < 4 { THAT_PLAY.len() } else { submissions.len() };
        let (own, passes) = submissions[random.between(0, choices as u64 - 1) as usize];
        let signed = |(name, text): &(&str, &str)| {
            ((*name).to_owned(), format!("{text}\n# by {number}").into_bytes())
        };
        let own: Files = own.iter().map(signed).collect();
        let own = if random.between(0, 3) == 0 { zipped("work", &own) } else { own };
        for (file, (name, bytes)) in own.into_iter().enumerate() {
            let start = NAMINGS[naming]
                .replace("{n}", &number.to_string())
                .replace("{f}", &format!("{number}{file}"));
            groups[number % 2].push((start + &name, bytes));
        }
        truth.push(passes);
    }
    let mut files = if is_regrouped {
        [packed("monday", &groups[0], random), packed("friday", &groups[1], random)].concat()
    } else {
        groups.concat()
    };
    for layer in 0..random.between(0, 2) {
        files.push((["Icon\r", "__MACOSX/._a.py"][layer as usize].to_owned(), b"litter".to_vec()));
        files = if is_regrouped { under("all", &files) } else { packed("all", &files, random) };
    }
    if has_a_roster {
        files.push(("roster.csv".to_owned(), b"name".to_vec()));
    }
    Class { files, truth, hides_its_students }
}

fn class_list(download: &Path, files: &Files) -> ClassList {
    for (name, bytes) in files {
        let path = download.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    ClassList::read(download, None).unwrap()
}

/// The students whose files lie in this folder.
fn authors(folder: &Path) -> BTreeSet<usize> {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten();
    let texts = files.filter_map(|file| fs::read_to_string(file.path()).ok());
    texts.filter_map(|text| text.rsplit_once("# by ")?.1.parse().ok()).collect()
}

#[test]
fn every_mark_is_true_and_no_student_vanishes() {
    let mut marks = 0;
    for seed in 0..CLASSES {
        let class = invent(&mut Random::new(seed));
        let names: Vec<&String> = class.files.iter().map(|(name, _)| name).collect();
        let download = tempfile::tempdir().unwrap();
        let list = class_list(download.path(), &class.files);
        let mut seen: Vec<usize> = Vec::new();
        for student in &list.students {
            let folder = tempfile::tempdir().unwrap();
            let (_, unpacked) = unpack(student, folder.path()).unwrap();
            let work = judge_each_source(student, unpacked, folder.path(), &fake_judge).unwrap();
            let authors = Vec::from_iter(authors(folder.path()));
            let given = match assess(&work).mark {
                Mark::Withheld(_) => None,
                mark => Some(mark == Mark::Passed),
            };
            let context = format!("seed {seed}, {}: {names:#?}", student.name);
            if given.is_some() || !class.hides_its_students {
                assert_eq!(authors.len(), 1, "{context}");
                assert_eq!(given, class.truth[authors[0]], "{context}");
            }
            marks += usize::from(given.is_some());
            seen.extend(authors);
        }
        seen.sort_unstable();
        assert_eq!(seen, Vec::from_iter(0..class.truth.len()), "seed {seed}: {names:#?}");
        assert!(list.unassigned.iter().all(|path| path.ends_with("roster.csv")), "seed {seed}");
    }
    assert!(marks > 2 * CLASSES as usize, "{marks}");
}

fn files(named: &[(&str, &str)]) -> Files {
    named.iter().map(|(name, text)| ((*name).to_owned(), text.as_bytes().to_vec())).collect()
}

/// That of the first student, in a download that has a second.
fn digest(mut files: Files) -> String {
    files.push(("zz.py".to_owned(), Vec::new()));
    let download = tempfile::tempdir().unwrap();
    let class = class_list(download.path(), &files);
    Submission::of(&class.students[0]).unwrap().digests().unwrap().own.to_string()
}

#[test]
fn the_same_work_has_the_same_digest_in_every_release() {
    const MOODLE: &str = "Ada_11_assignsubmission_file";
    let own = files(&[("nim.py", RIGHT), ("lib/\u{fc}.py", "helper")]);
    let on_a_mac = files(&[
        ("lib/u\u{308}.py", "helper"),
        ("lib/__pycache__/u.pyc", "tried by hand"),
        (".DS_Store", ""),
        ("nim.py", RIGHT),
    ]);
    for download in [
        under(MOODLE, &own),
        under("A. L._11_assignsubmission_file_", &on_a_mac),
        zipped("all", &under("week 3", &under(MOODLE, &own))),
        zipped(&format!("{MOODLE}_hw"), &under("hw", &own)),
        [under(MOODLE, &own), zipped("all", &under(MOODLE, &own))].concat(),
    ] {
        assert_eq!(digest(download), "w4c07d3c91252");
    }
    let one = files(&[("nim.py", RIGHT)]);
    assert_eq!(digest(under("ada", &one)), digest(zipped("ada", &under("ada", &one))));
}

#[test]
fn any_change_of_the_work_changes_its_digest() {
    let digests = [
        files(&[("ada/nim.py", RIGHT)]),
        files(&[("bo/nim.py", RIGHT)]),
        files(&[("ada/nim.py", WRONG)]),
        files(&[("ada/nim.txt", RIGHT)]),
        files(&[("ada/out/nim.py", RIGHT)]),
        files(&[("ada/out/nim.py", WRONG)]),
        files(&[("ada/nim.py", RIGHT), ("ada/rule.py", "")]),
        files(&[("ada/nim.py", RIGHT), ("ada/lib/rule.py", "")]),
        files(&[("ada.zip", "broken")]),
        files(&[("ada.zip", "BROKEN")]),
    ]
    .map(digest);
    assert_eq!(BTreeSet::from_iter(&digests).len(), digests.len(), "{digests:?}");
}
