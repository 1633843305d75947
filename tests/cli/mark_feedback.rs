//! `feedback.zip`, given to a model of each platform's importer.

use std::fs::{self, File};
use std::io::{Cursor, Read, read_to_string};

use tempfile::TempDir;

use crate::mark::{PDF, RIGHT, WRONG, mark, zip_of};
use crate::mark_keep::{PASSED, column, edit_csv};
use crate::{assert_has, folder_of, prose};

/// The number of the participant who gets a file.
fn moodle(path: &str) -> Option<String> {
    path.split('/').find_map(|part| match part.split('_').collect::<Vec<_>>()[..] {
        [_, number, "assignsubmission", "file" | "onlinetext", ..] => Some(number.to_owned()),
        _ => None,
    })
}

/// The user who gets a file, and the upload that it is about.
fn canvas(path: &str) -> Option<String> {
    let name = path.rsplit('/').next()?;
    let mut numbers = name.split('_').filter(|part| part.parse::<u64>().is_ok());
    Some(format!("{} {}", numbers.next()?, numbers.next()?))
}

/// Who gets which report, and what `mark` said, once the teacher has passed all that is withheld.
/// The exception is `answer.pdf`. Most students hand in no code, so that little is run.
fn deliveries(folder: &TempDir, importer: fn(&str) -> Option<String>) -> (Vec<String>, String) {
    mark(folder, "in", "first");
    let sheet = folder.path().join("first/marks.csv");
    let checks = column(&sheet, 9).into_iter().enumerate();
    let to_settle = checks.filter(|(_, check)| !check.is_empty() && !check.contains("answer.pdf"));
    edit_csv(&sheet, &Vec::from_iter(to_settle.map(|(at, _)| (at + 1, PASSED, "1"))));
    let said = prose(&mark(folder, "in --keep first", "out").out);
    let Ok(file) = File::open(folder.path().join("out/feedback.zip")) else {
        return (Vec::new(), said);
    };
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let entries = 0..zip.len();
    let delivery = |index| {
        let mut entry = zip.by_index(index).unwrap();
        let receiver = importer(&entry.name().unwrap()).expect("the importer takes each file");
        let mut bytes: Vec<u8> = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        let (form, report) = match zip::ZipArchive::new(Cursor::new(&bytes)) {
            Ok(mut inner) => ("a zip for ", read_to_string(inner.by_index(0).unwrap())),
            Err(_) => ("", read_to_string(&*bytes)),
        };
        format!(
            "{receiver} gets {form}{}",
            report.unwrap().rsplit_once("is for ").unwrap().1.trim()
        )
    };
    (entries.map(delivery).collect(), said)
}

#[test]
fn moodle_gives_each_marked_student_their_own_report() {
    let files = [
        ("in/Al Li_11_assignsubmission_file/a.pdf", PDF),
        ("in/Bo_12_assignsubmission_file_/nim.py", WRONG),
        ("in/Cy_13_assignsubmission_file_my_9_a.pdf", PDF),
        ("in/Di_14_assignsubmission_file/answer.pdf", "%PDF"),
        ("in/Ed_11_15_assignsubmission_file/a.pdf", PDF),
        ("in/Flo_16_assignsubmission_file/a.pdf", PDF),
        ("in/Gus_16_assignsubmission_file/a.pdf", PDF),
        ("in/mailed.py", RIGHT),
    ];
    let (delivered, said) = deliveries(&folder_of(&files), moodle);
    assert_eq!(delivered, ["11 gets Al Li (11).", "12 gets Bo (12).", "13 gets Cy (13)."]);
    assert_has(&said, "sure to reach them: Ed_11 (15) Flo (16) Gus (16) mailed");
}

#[test]
fn moodle_takes_feedback_for_each_group_that_has_a_number() {
    let files = [
        ("in/Default group_assignsubmission_file_a.pdf", PDF),
        ("in/Team b_12_assignsubmission_file_a.pdf", PDF),
    ];
    let (delivered, said) = deliveries(&folder_of(&files), moodle);
    assert_eq!(delivered, ["12 gets Team b (12)."]);
    assert_has(&said, "sure to reach them: Default group");
}

#[test]
fn canvas_gives_each_marked_student_their_own_report() {
    let files = [
        ("in/lial_LATE_111_9001_nim.py", RIGHT),
        ("in/bo_112_text.html", "<p>"),
        ("in/cy_113_9002_notes.txt", ""),
        ("in/cy_113_9003_7_nim.py", WRONG),
        ("in/room_101_4114_9004_a.txt", ""),
        ("in/team_2_LATE_115_9005_a.txt", ""),
        ("in/anon_Qx1_9006_a.txt", ""),
    ];
    let (delivered, said) = deliveries(&folder_of(&files), canvas);
    assert_eq!(
        delivered,
        ["113 9003 gets cy (113).", "111 9001 gets lial (111).", "115 9005 gets team_2 (115)."]
    );
    assert_has(&said, "sure to reach them: anon_Qx1 (Qx1) bo (112) room_101 (4114)");
}

#[test]
fn canvas_gets_only_what_opens_under_the_name_of_an_upload() {
    let folder = folder_of(&[
        ("in/bo_112_9002_essay.pdf", PDF),
        ("in/cy_113_9003_essay.pdf", PDF),
        ("in/cy_113_9004_notes.txt", ""),
    ]);
    let path = |name: &str| folder.path().join(name);
    for name in ["in/al_111_9001_work.zip", "in/di_114_9005_work.zip"] {
        fs::write(path(name), zip_of(&[("essay.pdf", PDF)])).unwrap();
    }
    let (delivered, said) = deliveries(&folder, canvas);
    let zipped = |who: &str| format!("gets a zip for {who}.");
    let al = format!("111 9001 {}", zipped("al (111)"));
    let di = format!("114 9005 {}", zipped("di (114)"));
    assert_eq!(delivered, [&al, "113 9004 gets cy (113).", &di]);
    assert!(said.contains("it would not open: bo (112)"), "{said}");
}
