//! `--keep`: the teacher settles the first sheet, and marks again.

use std::fs::{self, File};
use std::path::Path;

use crate::judge_many::folder_of;
use crate::mark::{PDF, RIGHT, WRONG, mark, sheet, zip_of};
use crate::{assert_has, prose};

const PASSED: usize = 8;
const TO_STUDENT: usize = 11;
const OWN: usize = 13;

fn rows(sheet: &Path) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_path(sheet).unwrap();
    reader.into_deserialize().map(Result::unwrap).collect()
}

fn download(students: &[(&str, &str)]) -> Vec<u8> {
    let path = |name: &str| name.replace('/', "_assignsubmission_file/");
    let paths: Vec<String> = students.iter().map(|(name, _)| path(name)).collect();
    zip_of(&Vec::from_iter(paths.iter().zip(students).map(|(path, (_, text))| (&**path, text))))
}

#[test]
fn typed_marks_and_comments_outlast_a_newer_download() {
    let folder = folder_of(&[]);
    let path = |name: &str| folder.path().join(name);
    let mut class = vec![
        ("Al_1/nim.py", RIGHT),
        ("Bo_2/nim.py", WRONG),
        ("Cy_3/answer.pdf", PDF),
        ("Di_4/answer.pdf", PDF),
        ("Ed_5/answer.pdf", PDF),
    ];
    fs::write(path("first.zip"), download(&class)).unwrap();
    assert_eq!(mark(&folder, "first.zip", "marked").code, 0);

    let mut typed = rows(&path("marked/marks.csv"));
    let edits = [
        ["passed", "to_student", "private"],
        ["0", "- Copied.\n=1+1; -2", "-1"],
        ["1", "", "a secret"],
        ["0,5", "No code, but the rule is right.", ""],
        ["0", "Send the code.", ""],
        ["", "", "ask"],
    ];
    for (row, [passed, to_student, own]) in typed.iter_mut().zip(edits) {
        row[PASSED] = passed.to_owned();
        row[TO_STUDENT] = to_student.to_owned();
        row.insert(0, own.to_owned());
    }
    typed[1..].reverse();
    let mut saved = csv::WriterBuilder::new().delimiter(b';').from_path(path("saved.csv")).unwrap();
    typed.iter().for_each(|row| saved.write_record(row).unwrap());
    saved.flush().unwrap();

    class[3] = ("Di_4/nim.py", RIGHT);
    class.push(("Flo_6/answer.pdf", PDF));
    fs::write(path("second.zip"), download(&class)).unwrap();
    let said = prose(&mark(&folder, "second.zip --keep saved.csv", "final").out);
    for part in [
        "Marks: 2 passed, 1 failed, 1 with another mark, 2 withheld.",
        "Kept 3 marks: 1 where the judge gives none, and 2 where it gives another.",
        "marked afresh: Di (4) Flo (6) These",
        "were not kept: line 3, Di, mark 0, with your notes The",
    ] {
        assert_has(&said, part);
    }
    let last = rows(&path("final/marks.csv"));
    let column = |column: usize| Vec::from_iter(last.iter().map(|row| &*row[column]));
    assert_eq!(column(PASSED), ["passed", "0", "1", "0,5", "1", "", ""]);
    assert_eq!(column(OWN), ["private", "-1", "a secret", "", "", "ask", ""]);
    assert_eq!(last[1][TO_STUDENT], "'- Copied.\n'=1+1;' -2");

    let (rows_in_brief, reports) = sheet(&path("final"));
    assert_has(&rows_in_brief[1], "your mark was kept, where the judge gives 0; {1}: expected");
    let end = |who: &str| format!("\n\nThis report is for {who}.\n");
    let opening =
        "Not passed. Your teacher gave this mark.\n\nFrom your teacher: - Copied.\n=1+1; -2";
    assert_eq!(reports[0], opening.to_owned() + &end("Al (1)"));
    assert_eq!(reports[1], "Passed. Your teacher gave this mark.".to_owned() + &end("Bo (2)"));
    assert!(reports[2].starts_with("Your mark: 0,5\n\nFrom your teacher: No code"));
    assert!(!reports[3].contains("Send the code"));
    let zip = zip::ZipArchive::new(File::open(path("final/feedback.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 4);

    assert_eq!(mark(&folder, "second.zip --keep final/marks.csv", "again").code, 0);
    assert_eq!(rows(&path("again/marks.csv")), last);
    assert_eq!(sheet(&path("again")).1, reports);
}

#[test]
fn an_unfit_sheet_is_refused_before_any_judging() {
    let folder = folder_of(&[
        ("in/a.py", RIGHT),
        ("old.csv", "student,id,verdict,file,language,smallest,reason,report,passed,check,late\n"),
        ("twice.csv", "passed,work\n1,w0123456789ab\n0,w0123456789ab\n"),
    ]);
    fs::write(folder.path().join("latin.csv"), b"student,passed,work\nZo\xeb,1,\n").unwrap();
    for (sheet, cause) in [
        ("old.csv", "release 1.1.0 wrote none"),
        ("twice.csv", "lines 2 and 3 are for the same work, and disagree"),
        ("latin.csv", "line 2 is not UTF-8"),
        ("in/a.py", "no row names the columns passed and work"),
        ("absent.csv", "No such file"),
    ] {
        let error = mark(&folder, &format!("in --keep {sheet}"), "out").error();
        assert!(
            error.starts_with(&format!("error: cannot keep the marks of {sheet}: ")),
            "{error}"
        );
        assert_has(&error, cause);
        assert_has(&error, "\nhelp: ");
        assert!(!folder.path().join("out").exists());
    }
}
