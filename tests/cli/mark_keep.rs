//! `--keep`: the teacher settles the first sheet, and marks again.

use std::fs::{self, File};
use std::path::Path;

use calamine::{Data, Reader, Xlsx};
use tempfile::TempDir;

use crate::mark::{PDF, RIGHT, WRONG, mark, sheet, zip_of};
use crate::{add_program, assert_has, finish, folder_of, mark_flags, prose, run_in, shell, tool};

pub const PASSED: usize = 8;
pub const TO_STUDENT: usize = 11;
pub const OWN: usize = 14;

pub fn rows(sheet: &Path) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_path(sheet).unwrap();
    reader.into_deserialize().map(Result::unwrap).collect()
}

pub fn column(sheet: &Path, column: usize) -> Vec<String> {
    rows(sheet)[1..].iter().map(|row| row[column].clone()).collect()
}

pub fn edit_csv(sheet: &Path, edits: &[(usize, usize, &str)]) {
    let mut rows = rows(sheet);
    edits.iter().for_each(|&(row, column, text)| rows[row][column] = text.to_owned());
    let mut saved = csv::Writer::from_path(sheet).unwrap();
    rows.iter().for_each(|row| saved.write_record(row).unwrap());
}

pub fn tabs(sheet: &Path) -> Vec<(String, calamine::Range<Data>)> {
    calamine::open_workbook::<Xlsx<_>, _>(sheet).unwrap().worksheets()
}

/// The first tab is edited, and all are saved.
pub fn edit_workbook(sheet: &Path, edits: &[(u32, usize, &str)]) {
    let mut saved = rust_xlsxwriter::Workbook::new();
    for (name, cells) in tabs(sheet) {
        let rows = cells.rows().map(|row| row.iter().map(Data::to_string));
        saved.add_worksheet().set_name(name).unwrap().write_row_matrix(0, 0, rows).unwrap();
    }
    for &(row, column, text) in edits {
        let tab = saved.worksheet_from_index(0).unwrap();
        tab.clear_cell(row, column as u16).write(row, column as u16, text).unwrap();
    }
    saved.save(sheet).unwrap();
}

/// Nobody has an attempt, so nothing is run. The class has been marked into `marked`.
pub fn class_of_essays() -> TempDir {
    let folder = folder_of(&[
        ("in/Al_1_assignsubmission_file/essay.pdf", PDF),
        ("in/Bo_2_assignsubmission_file/essay.pdf", PDF),
    ]);
    assert_eq!(mark(&folder, "in", "marked").code, 0);
    folder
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
        ["0", "Send the code.", "ill"],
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
        "Kept 3 marks from saved.csv: 1 where the judge gives none, and 2 where it gives another.",
        "marked afresh: Di (4) Flo (6) These",
        "were not kept: line 3, Di, mark 0, with your comment, but your own columns were kept The",
    ] {
        assert_has(&said, part);
    }
    let last = rows(&path("final/marks.csv"));
    let column = |column: usize| Vec::from_iter(last.iter().map(|row| &*row[column]));
    assert_eq!(column(PASSED), ["passed", "0", "1", "0,5", "1", "", ""]);
    assert_eq!(column(OWN), ["private", "-1", "a secret", "", "ill", "ask", ""]);
    assert_eq!(last[1][TO_STUDENT], "'- Copied.\n'=1+1;' -2");

    let (rows_in_brief, reports) = sheet(&path("final"));
    assert_has(&rows_in_brief[1], "your mark was kept, where the judge gives 0; {1}: expected");
    let end = |who: &str| format!("\n\nThis report is for {who}.\n");
    let opening =
        "Not passed. Your teacher gave this mark.\n\nFrom your teacher: - Copied.\n=1+1; -2";
    assert_eq!(reports[0], opening.to_owned() + &end("Al (1)"));
    assert_eq!(reports[1], "Passed. Your teacher gave this mark.".to_owned() + &end("Bo (2)"));
    assert!(reports[2].starts_with("Your mark: 50%\n\nFrom your teacher: No code"));
    assert!(!reports[3].contains("Send the code"));
    let zip = zip::ZipArchive::new(File::open(path("final/feedback.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 4);

    // The last marking has a Python that only tells its version, so it needs the stored findings.
    let real = run_in(&folder, "python3 -c 'import sys; print(sys.executable)'").quiet();
    let version = run_in(&folder, "python3 --version").quiet();
    let breaks = format!(
        "test -e TOP/broken && echo {} && exit\nexec {} \"$@\"",
        version.trim(),
        real.trim()
    );
    add_program(&folder, "bin/python3", &breaks);
    let again = "PATH=$PWD/bin:$PATH ordered-nim mark second.zip --unconfined --cases -";
    assert_eq!(run_in(&folder, &format!("{again} --keep final/marks.csv --out stored")).code, 0);
    fs::write(path("broken"), "").unwrap();
    assert_eq!(run_in(&folder, &format!("{again} --keep stored/marks.csv --out again")).code, 0);
    let text = |sheet: &str| fs::read_to_string(path(sheet)).unwrap();
    assert_eq!(text("again/marks.csv"), text("final/marks.csv"));
    assert_eq!(sheet(&path("again")).1, reports);
}

#[test]
fn an_unfit_sheet_is_refused_before_any_judging() {
    let folder = folder_of(&[
        ("in/a.py", RIGHT),
        ("old.csv", "student,id,verdict,file,language,smallest,reason,report,passed,check,late\n"),
        ("twice.csv", "passed,work,to_student\n1,w0123456789ab\n0,w0123456789ab\n"),
    ]);
    fs::write(folder.path().join("latin.csv"), b"student,passed,work\nZo\xeb,1,\n").unwrap();
    for (sheet, cause) in [
        ("old.csv", "no row names the columns passed and work"),
        ("twice.csv", "line 2 and line 3 are for the same work, and disagree"),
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
        assert_eq!(error.contains("\nhelp: "), sheet != "absent.csv", "{error}");
        assert!(!folder.path().join("out").exists());
    }
}

#[test]
fn the_workbook_has_the_same_cells_with_the_open_rows_first() {
    let folder = folder_of(&[
        ("in/Al_1_assignsubmission_file/nim.py", RIGHT),
        ("in/=Bo_2_assignsubmission_file/essay.pdf", PDF),
        ("in/Cy_3_assignsubmission_file/essay.pdf", PDF),
    ]);
    mark(&folder, "in", "out");
    let (name, cells) = &tabs(&folder.path().join("out/marks.xlsx"))[0];
    let csv = rows(&folder.path().join("out/marks.csv"));
    let texts = cells.rows().map(|row| Vec::from_iter(row.iter().map(Data::to_string)));
    let mut expected = [0, 1, 3, 2].map(|row| csv[row].clone());
    expected[1][0] = "=Bo".to_owned();
    expected[1][3] = "code/Bo_2/".to_owned();
    expected[2][3] = "code/Cy_3/".to_owned();
    assert_eq!((&**name, Vec::from_iter(texts)), ("marks", expected.to_vec()));
    assert_eq!(cells[(3, 1)], Data::String("1".to_owned()));
    assert_eq!(cells[(3, PASSED)], Data::Float(1.0));
}

#[test]
fn no_edit_in_either_sheet_is_lost() {
    let folder = class_of_essays();
    let path = |name: &str| folder.path().join(name);
    let marks = |kept: &str, out: &str| {
        let run = mark(&folder, &format!("in --keep {kept}"), out);
        assert_eq!(run.code, 0, "{run:?}");
        column(&path(out).join("marks.csv"), PASSED)
    };
    let refusal = |kept: &str| mark(&folder, &format!("in --keep {kept}"), "none").error();

    edit_workbook(&path("marked/marks.xlsx"), &[(1, PASSED, "0.5"), (2, PASSED, "1")]);
    let lacking =
        "marked/marks.xlsx holds edits that the other sheet lacks: Al (passed), Bo (passed)";
    assert_has(&refusal("marked/marks.csv"), lacking);
    assert_eq!(marks("marked", "second"), ["0.5", "1"]);

    // Both sheets now hold the teacher's marks. To empty one is an edit too.
    edit_csv(&path("second/marks.csv"), &[(1, PASSED, "0,7"), (2, PASSED, "")]);
    assert_has(&refusal("second/marks.xlsx"), "second/marks.csv holds edits");
    assert_eq!(marks("second", "third"), ["0,7", ""]);

    edit_workbook(&path("second/marks.xlsx"), &[(1, PASSED, "0.7"), (1, TO_STUDENT, "Good")]);
    let both = refusal("second");
    assert_has(&both, "marks.csv holds edits that the other sheet lacks: Bo (passed)\n");
    assert_has(&both, "marks.xlsx holds edits that the other sheet lacks: Al (to_student)\n");
    edit_workbook(&path("second/marks.xlsx"), &[(2, PASSED, "")]);
    assert_eq!(marks("second", "fourth"), ["0.7", ""]);

    fs::write(path("fourth/marks.csv"), b"Zo\xeb").unwrap();
    assert_has(&refusal("fourth"), "fourth/marks.csv may hold edits, and cannot be read");
    assert_has(&refusal("in"), "it holds neither marks.xlsx nor marks.csv");
    assert!(!path("none").exists());
}

#[test]
fn points_in_place_of_a_share_reach_no_student() {
    let folder = class_of_essays();
    let path = |name: &str| folder.path().join(name);
    edit_csv(&path("marked/marks.csv"), &[(1, PASSED, "7"), (2, PASSED, "B+")]);
    let said = prose(&mark(&folder, "in --keep marked", "final").out);
    assert_has(&said, "type 0.7: Al (1): 7 These marks are not numbers.");
    assert_has(&said, "as you typed them: Bo (2): B+");
    assert_has(&said, "There is no feedback.zip, since some marks are not from 0 to 1.");
    assert_eq!(column(&path("final/marks.csv"), PASSED), ["7", "B+"]);
    assert!(!path("final/feedback.zip").exists());
}

#[test]
fn the_judges_old_mark_is_not_the_teachers() {
    let folder = folder_of(&[("in/a.py", WRONG), ("in/b.pdf", PDF)]);
    let path = |name: &str| folder.path().join(name);
    mark(&folder, "in", "marked");
    assert_eq!(column(&path("marked/marks.csv"), PASSED), ["0", ""]);
    let args = "mark in --out final --keep marked --cases -".split(' ');
    let run = finish(tool().args(args).args(mark_flags()).current_dir(&folder).write_stdin("1 1"));
    assert_has(&run.out, "marks this work otherwise:\n  a: 1, where it gave 0\n");
    assert!(sheet(&path("final")).1[0].starts_with("Passed.\n"));
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_workbook_outlasts_libreoffice() {
    let folder = class_of_essays();
    let path = |name: &str| folder.path().join(name);
    edit_csv(&path("marked/marks.csv"), &[(1, PASSED, "0,7"), (1, TO_STUDENT, "- 1/2\n=Zo\u{eb}")]);
    mark(&folder, "in --keep marked", "second");
    let script = "soffice -env:UserInstallation=file://$PWD/profile --headless \
        --convert-to xlsx --outdir saved second/marks.xlsx && mv saved/marks.xlsx second";
    assert_eq!(finish(shell(script).current_dir(&folder)).code, 0);
    // Saving is no edit, so one in the other sheet still counts.
    edit_csv(&path("second/marks.csv"), &[(1, PASSED, "0.8")]);
    assert_has(&prose(&mark(&folder, "in --keep second", "third").out), "from second/marks.csv");
    fs::remove_file(path("second/marks.csv")).unwrap();
    mark(&folder, "in --keep second", "fourth");
    let report = &sheet(&path("fourth")).1[0];
    assert_has(report, "Your mark: 70%\n\nFrom your teacher: - 1/2\n=Zo\u{eb}\n");
}

#[test]
fn a_sheet_of_release_2_0_0_is_kept_whole() {
    // The ids and digests are those that it wrote for these files.
    const SHEET: &str = "\u{feff}\
        student,id,verdict,file,language,smallest,reason,report,passed,check,late,to_student,work,mine\n\
        1,1,not judged,,,,,1_1.txt,1,,,'- good,w14ab464fe792,a\n\
        2,2,not judged,,,,,2_2.txt,0,,,,wca949c64cfac,b\n\
        \"7-3 - Di Wu - Mar 2, 2026 905 AM\",,not judged,,,,,7.txt,0.5,,,,wdac71c123b2c,c\n\
        \"8-3 - Ed - Mar 2, 2026 906 AM - essay\",,not judged,,,,,8.txt,1,,,,w05c513a69788,d\n";
    let folder = folder_of(&[
        ("old/marks.csv", SHEET),
        ("in/Nim_u_1_attempt_2026-03-02-10-15-00_essay.pdf", PDF),
        ("in/Nim_u_2_attempt_2026-03-02-10-16-00_essay.pdf", PDF),
        ("in/7-3 - Di Wu - Mar 2, 2026 905 AM/essay.pdf", PDF),
        ("in/8-3 - Ed - Mar 2, 2026 906 AM - essay.pdf", PDF),
    ]);
    let path = |name: &str| folder.path().join(name);
    let kept = |out: &str| {
        let rows = rows(&path(out).join("marks.csv"));
        let brief = |row: &Vec<String>| [1, PASSED, TO_STUDENT, OWN].map(|at| &*row[at]).join("|");
        Vec::from_iter(rows[1..].iter().map(brief))
    };
    let expected = ["7|0.5||c", "8|1||d", "u_1|1|'- good|a", "u_2|0||b"];
    mark(&folder, "in --keep old", "new");
    assert_eq!(kept("new"), expected);

    // A late classmate changes nobody's id.
    fs::write(path("in/Nim_zed_attempt_2026-03-03-08-00-00_essay.pdf"), PDF).unwrap();
    for (earlier, out) in [("old", "later"), ("new", "last")] {
        mark(&folder, &format!("in --keep {earlier}"), out);
        assert_eq!(kept(out), [&expected[..], &["zed|||"]].concat());
    }
}
