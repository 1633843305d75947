//! `--grades`: the marks, put into Moodle's or Canvas's own export.

use std::fs;

use tempfile::TempDir;

use crate::mark::{PDF, mark};
use crate::mark_keep::{PASSED, edit_csv, rows};
use crate::{assert_has, folder_of, prose};

const MOODLE: &str =
    "\u{feff}Identifier,\"Full name\",Status,Group,Grade,\"Maximum grade\",Graded,Comments
\"Participant 11\",\"Una D'Arcy\",Submitted,,,20.00,-,
\"Participant 12\",\"Vic Ö_Lund?\",Graded,,14.50,20.00,\"3 May, 2:05\",\" =Good,\nbut \"\"late\"\"\"
\"Participant 13\",\"Wes Tam\",Submitted,,5.00,20.00,-,
\"Participant 14\",\"Xia Ro\",Submitted,R&D,,20.00,-,
\"Participant 15\",\"Yan Po\",Submitted,,,20.00,-,
\"Participant 16\",\"Zed Ek\",Graded,,0.00,20.00,-,
";
const CANVAS: &str =
    "Student,ID,SIS Login ID,Section,Notes,Quiz (71),Nim (2) (72),Nim (2) (73),Final Score
,,,,,,Manual Posting,,
    Points Possible,,,,,0.00,7.00,5.00,(read only)
\"Arc, Una\",111,una,A,shy,1.00,,,10.00
\"Lund, Vic\",112,vic,A,,2.00,EX,,20.00
\"Tam, Wes\",113,wes,B,,3.00,6.00,,30.00
\"Ro, Xia\",114,xia,B,,4.00,1.00,,40.00
\"Po, Yan\",4115,yan,B,,4.00,,,40.00
";

/// Each student handed in an essay, and the teacher has typed this mark for it into `marked`.
fn class(students: &[(&str, &str)]) -> TempDir {
    let names = Vec::from_iter(students.iter().map(|(entry, _)| format!("in/{entry}")));
    let folder = folder_of(&Vec::from_iter(names.iter().map(|name| (&**name, PDF))));
    assert_eq!(mark(&folder, "in", "marked").code, 0);
    let marks = students.iter().enumerate().map(|(at, (_, mark))| (at + 1, PASSED, *mark));
    edit_csv(&folder.path().join("marked/marks.csv"), &Vec::from_iter(marks));
    folder
}

fn on_moodle(students: &[(&str, &str)]) -> TempDir {
    let names = Vec::from_iter(
        students.iter().map(|(name, _)| format!("{name}_assignsubmission_file/a.pdf")),
    );
    class(&Vec::from_iter(names.iter().zip(students).map(|(name, (_, mark))| (&**name, *mark))))
}

fn on_canvas() -> TempDir {
    class(&[
        ("anon_114_9004_a.zip", "1"),
        ("arcuna_111_9001_a.zip", "0.333"),
        ("lundvic_112_9002_a.zip", "1"),
        ("room_101_4115_9005_a.zip", "1"),
        ("tamwes_LATE_113_text.html", "0"),
    ])
}

/// The rows of `grades.csv`, and what `mark` said.
fn grades(folder: &TempDir, export: &str, flags: &str) -> (Vec<String>, String) {
    let out = folder.path().join("final");
    let _ = fs::remove_dir_all(&out);
    fs::write(folder.path().join("export.csv"), export).unwrap();
    let run = mark(folder, &format!("in --keep marked --grades export.csv{flags}"), "final");
    assert_eq!(run.code, 0, "{run:?}");
    let file = out.join("grades.csv");
    let rows = if file.exists() { rows(&file) } else { Vec::new() };
    (rows.iter().map(|row| row.join("|")).collect(), prose(&run.out))
}

#[track_caller]
fn refusal(folder: &TempDir, export: &str, flags: &str) -> String {
    fs::write(folder.path().join("export.csv"), export).unwrap();
    let run = mark(folder, &format!("in --grades export.csv{flags}"), "none");
    assert!(run.out.is_empty() && !folder.path().join("none").exists(), "{run:?}");
    assert_has(&run.err, "\nhelp: ");
    run.error()
}

#[test]
fn moodle_gets_only_the_students_with_a_number_for_a_mark() {
    let folder = on_moodle(&[
        ("Ann Other_15", "1"),
        ("RD_14", "1"),
        ("Una DArcy_11", "1"),
        ("Vic O\u{308} Lund__12", "0,333"),
        ("Wes Tam_13", ""),
        ("Zed Ek_16", "B+"),
    ]);
    let (rows, said) = grades(&folder, MOODLE, "");
    assert_eq!(
        rows,
        [
            "Identifier|Full name|Status|Group|Grade|Maximum grade|Graded|Comments",
            "Participant 11|Una D'Arcy|Submitted||20.00|20.00|-|",
            "Participant 12|Vic Ö_Lund?|Graded||6.66|20.00|3 May, 2:05| =Good,\nbut \"late\"",
        ]
    );
    for part in [
        "final/grades.csv holds 2 grades out of 20.",
        "will change these grades: Vic O\u{308} Lund_ (12): from 14.50 to 6.66 Left",
        "a group RD (14) Left",
        "handed in nothing under this name and number Xia Ro (14) Yan Po (15) Left",
        "not in the export, or not for sure Ann Other (15) Left",
        "the mark is no number Zed Ek (16) Left",
        "grades.csv: withheld Wes Tam (13)",
    ] {
        assert_has(&said, part);
    }
}

#[test]
fn a_worksheet_is_read_in_any_language_however_it_was_saved() {
    let folder = on_moodle(&[("Jo Li_21", "0.5")]);
    for export in [
        "ID,Name,Nr,Status,Bewertung,Bestwertung,Datum\nTeilnehmer/in21,Jo Li,7,Da,,\"7,50\",-\n",
        "\u{feff}\r\nID;Name;Nr;Status;Bewertung;Bestwertung;Datum\r\n;;;\r\nTeilnehmer/in21;Jo Li;7;Da;;7,50;-",
    ] {
        assert_eq!(grades(&folder, export, "").0[1..], ["Teilnehmer/in21|Jo Li|7|Da|3.75|7,50|-"]);
    }
}

#[test]
fn with_anonymous_marking_the_number_is_enough_but_a_group_reaches_nobody() {
    let folder = on_moodle(&[("Team A_22", "1"), ("Teilnehmerin_21", "1")]);
    let export = "ID,Status,Note,Max\nTeilnehmer/in21,Da,,10\nTeilnehmer/in22,Da,,10";
    assert_eq!(grades(&folder, export, "").0[1..], ["Teilnehmer/in21|Da|10.00|10"]);
}

#[test]
fn canvas_gets_one_assignment_and_keeps_its_words() {
    let folder = on_canvas();
    let (rows, said) = grades(&folder, CANVAS, " --column 72");
    let header = "Student|ID|SIS Login ID|Section|Nim (2) (72)";
    assert_eq!(rows, [header, "Arc, Una|111|una|A|2.33", "Tam, Wes|113|wes|B|0.00"]);
    assert_has(&said, "will change these grades: tamwes (113): from 6.00 to 0.00 Left");
    assert_has(&said, "such as EX lundvic (112)");
    assert_has(&said, "or not for sure anon_114 (114) room_101 (4115)");

    let split =
        "LastName;FirstName;ID;Section;Nim (7)\n    Points Possible;;;;2,50\nArc;Una;111;A;1,00";
    assert_eq!(grades(&folder, split, " --column Nim").0[1..], ["Arc|Una|111|A|0.83"]);
}

#[test]
fn an_export_that_cannot_be_used_is_refused_before_any_judging() {
    let canvas = on_canvas();
    for (export, flags, cause) in [
        (CANVAS, "", "one of these:\n  Quiz (71)\n  Nim (2) (72)\n  Nim (2) (73)\n"),
        (CANVAS, " --column Notes", "no assignment is called Notes"),
        (&CANVAS.replace("Nim (2)", "Nim"), " --column Nim", "several assignments are called Nim"),
        (CANVAS, " --column Quiz", "Quiz (71) has no points"),
        (&CANVAS.replace(",11", ",91"), " --column 72", "another course's"),
        (&CANVAS.replace("7.00", "\"1,000\""), " --column 72", "(72) has no points below"),
        (MOODLE, "", "it is from Moodle, and the download is not"),
    ] {
        assert_has(&refusal(&canvas, export, flags), cause);
    }
    let moodle = on_moodle(&[("Wes Tam_13", "1")]);
    for (export, cause) in [
        (CANVAS, "it is from Canvas, and the download is not"),
        (&MOODLE.replace("Wes", "Les"), "another course's"),
        (&MOODLE.replace("20.00", "\"Poor\nGood\""), "graded on a scale"),
        ("Id,Name,Status,Marker,Grade,Max\nP13,Wes Tam,Graded,,10,10", "not certain which column"),
        ("Id,Name,Status,Group,Grade,Max\nP1,Al,In,Wes Tam,,10", "the download holds groups"),
        ("Last Name,First Name,Username,Total\nTam,Wes,wes13,1", "it is neither Moodle's"),
        ("", "it is neither Moodle's"),
    ] {
        assert_has(&refusal(&moodle, export, ""), cause);
    }
}

#[test]
fn whatever_stops_the_feedback_stops_the_grades() {
    let (rows, said) =
        grades(&on_moodle(&[("Una DArcy_11", "1"), ("Wes Tam_13", "7")]), MOODLE, "");
    assert_has(&said, "There is no feedback.zip and no grades.csv");
    assert!(rows.is_empty());
}
