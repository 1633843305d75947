//! `--keep` uses all that a teacher typed, or refuses the sheet.

use std::fs;
use std::path::Path;

use calamine::Data;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook};
use tempfile::TempDir;

use crate::mark::{PDF, mark, zip_of};
use crate::mark_keep::{
    OWN, PASSED, TO_STUDENT, class_of_essays, column, edit_csv, edit_workbook, rows, tabs,
};
use crate::{assert_has, folder_of, mark_flags, run_in};

const CHECK: usize = 9;
const WORK: usize = 12;

type Cells = Vec<Vec<String>>;
type Edit = fn(&mut Open);

/// A workbook as a teacher has it open. The first tab is that of the marks.
struct Open {
    tabs: Vec<(String, Cells)>,
}

impl Open {
    fn of(sheet: &Path) -> Self {
        let cells = |range: calamine::Range<Data>| -> Cells {
            range.rows().map(|row| row.iter().map(Data::to_string).collect()).collect()
        };
        Self { tabs: tabs(sheet).into_iter().map(|(name, range)| (name, cells(range))).collect() }
    }

    fn marks(&mut self) -> &mut Cells {
        &mut self.tabs[0].1
    }

    fn copy_the_tab(&mut self) -> &mut Cells {
        self.tabs.push((format!("marks ({})", self.tabs.len()), self.tabs[0].1.clone()));
        &mut self.tabs.last_mut().unwrap().1
    }

    fn to_save(&self) -> Workbook {
        let mut workbook = Workbook::new();
        for (name, cells) in &self.tabs {
            workbook.add_worksheet().set_name(name).unwrap().write_row_matrix(0, 0, cells).unwrap();
        }
        workbook
    }
}

#[track_caller]
fn refusal(folder: &TempDir, kept: &str) -> String {
    let error = mark(folder, &format!("in --keep {kept}"), "none").error();
    assert_has(&error, "\nhelp: ");
    assert!(!folder.path().join("none").exists());
    error
}

#[test]
fn what_is_not_one_whole_table_is_refused_with_its_place() {
    let folder = class_of_essays();
    let sheet = folder.path().join("marked/marks.xlsx");
    let written = fs::read(&sheet).unwrap();
    let edits: [(Edit, &str); 8] = [
        (|open| open.marks().swap(0, 1), "row 1 of the tab marks holds a student's work, outside"),
        (|open| open.copy_the_tab()[1][PASSED] = "0.5".into(), "row 2 of the tab marks (2) holds"),
        (|open| open.marks()[0][TO_STUDENT] = "Feedback".into(), "names no column to_student"),
        (
            |open| open.marks()[0][PASSED] = "Mark".into(),
            "no row names the columns passed and work",
        ),
        (|open| open.marks()[2][WORK].clear(), "row 3 of the tab marks: it has lost its cell work"),
        (
            |open| open.marks()[1][CHECK] = "Good".into(),
            "row 2 of the tab marks: its cell check was",
        ),
        (|open| open.marks()[1][13] = "1".into(), "its cell judge_passed was changed"),
        (
            |open| {
                open.tabs.pop();
                open.marks()[1][PASSED] = "0.5".into();
            },
            "without the hidden tab fingerprints",
        ),
    ];
    for (edit, cause) in edits {
        fs::write(&sheet, &written).unwrap();
        let mut open = Open::of(&sheet);
        edit(&mut open);
        open.to_save().save(&sheet).unwrap();
        assert_has(&refusal(&folder, "marked"), cause);
    }

    fs::write(&sheet, &written).unwrap();
    let mut merged = Open::of(&sheet).to_save();
    let tab = merged.worksheet_from_index(0).unwrap();
    tab.merge_range(1, PASSED as u16, 2, PASSED as u16, "0.5", &Format::new()).unwrap();
    merged.save(&sheet).unwrap();
    assert_has(&refusal(&folder, "marked"), "row 2 of the tab marks has merged cells");
}

#[test]
fn a_sort_of_some_columns_gives_nobody_anothers_mark() {
    let folder = class_of_essays();
    let sheet = folder.path().join("marked/marks.csv");
    fs::remove_file(sheet.with_extension("xlsx")).unwrap();
    let works = column(&sheet, WORK);
    edit_csv(&sheet, &[(1, PASSED, "0.5"), (1, WORK, &works[1]), (2, WORK, &works[0])]);
    assert_has(&refusal(&folder, "marked"), "line 3 has the work of Al (1) beside another's name");
}

#[test]
fn an_ordinary_sheet_opens() {
    let folder = class_of_essays();
    let sheet = folder.path().join("marked/marks.xlsx");
    let mut open = Open::of(&sheet);
    open.marks()[1][PASSED] = "0.5".into();
    open.marks()[1][CHECK].clear();
    open.marks().swap(1, 2);
    open.marks().iter_mut().for_each(|row| row.reverse());
    open.marks().splice(0..0, [vec![], vec![]]);
    open.tabs[0].0 = "Week 3".into();
    open.tabs.push(("notes".into(), vec![vec!["passed".into(), "work".into()]]));
    let mut saved = open.to_save();
    saved.worksheet_from_index(0).unwrap().merge_range(0, 0, 0, 5, "Nim", &Format::new()).unwrap();
    saved.save(&sheet).unwrap();
    assert_eq!(mark(&folder, "in --keep marked", "final").code, 0);
    assert_eq!(column(&folder.path().join("final/marks.csv"), PASSED), ["0.5", ""]);
}

#[test]
fn an_error_or_a_date_is_no_mark_and_no_comment() {
    let folder = class_of_essays();
    let path = |name: &str| folder.path().join(name);
    for (at, cause) in
        [(PASSED as u16, "which is no mark"), (TO_STUDENT as u16, "which is no comment")]
    {
        let mut saved = Open::of(&path("marked/marks.xlsx")).to_save();
        let date = ExcelDateTime::from_ymd(2026, 1, 2).unwrap();
        let tab = saved.worksheet_from_index(0).unwrap();
        tab.write_with_format(1, at, date, &Format::new().set_num_format("d/m")).unwrap();
        saved.save(path("date.xlsx")).unwrap();
        assert_has(&refusal(&folder, "date.xlsx"), &format!("2026-01-02, {cause}"));
        let tab = saved.worksheet_from_index(0).unwrap();
        tab.write(1, at, Formula::new("NA()").set_result("#N/A")).unwrap();
        saved.save(path("error.xlsx")).unwrap();
        assert_has(&refusal(&folder, "error.xlsx"), &format!("#N/A, {cause}"));
    }
    let with = |at: usize, text: &str| {
        fs::copy(path("marked/marks.csv"), path("saved.csv")).unwrap();
        edit_csv(&path("saved.csv"), &[(1, at, text)]);
        mark(&folder, "in --keep saved.csv", &format!("{at}-{}", text.replace('/', ""))).code
    };
    for text in ["#NV", "Err:502", "01-Feb", "1/2", "2. Jan"] {
        assert_eq!(with(PASSED, text), 2, "{text}");
    }
    for text in ["#WERT!", "Err:502", "02.01.2026", "1/2/26 10:15"] {
        assert_eq!(with(TO_STUDENT, text), 2, "{text}");
    }
    for (at, text) in [(PASSED, "2+"), (TO_STUDENT, "7/10"), (TO_STUDENT, "#include it")] {
        assert_eq!(with(at, text), 0, "{text}");
    }
}

#[test]
fn a_copy_is_known_by_what_it_holds() {
    let folder = class_of_essays();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("marked/marks.xlsx:Zone.Identifier"), "").unwrap();
    fs::write(path("marked/marks of last year.csv"), "name,points").unwrap();
    fs::copy(path("marked/marks.xlsx"), path("marked/Copy of marks.xlsx")).unwrap();
    assert_eq!(mark(&folder, "in --keep marked", "untouched").code, 0);

    edit_workbook(&path("marked/Copy of marks.xlsx"), &[(1, PASSED, "0.5")]);
    assert_has(
        &refusal(&folder, "marked"),
        "Copy of marks.xlsx holds edits that the other sheet lacks: Al",
    );
    fs::remove_file(path("marked/Copy of marks.xlsx")).unwrap();

    let content = format!("<text:p>{}</text:p>", column(&path("marked/marks.csv"), WORK)[0]);
    fs::write(path("marked/week 3.ods"), zip_of(&[("content.xml", content)])).unwrap();
    assert_has(&refusal(&folder, "marked"), "week 3.ods may hold edits, and cannot be read");
}

#[test]
fn a_marking_that_a_full_disk_cut_short_is_not_kept() {
    let folder = class_of_essays();
    let path = |name: &str| folder.path().join(name);
    let comment = "Well done. ".repeat(400);
    edit_csv(&path("marked/marks.csv"), &[(1, TO_STUDENT, &comment), (2, TO_STUDENT, &comment)]);
    // The cases' own scratch file is small, so the limit first strikes in the second row.
    let flags = mark_flags().concat();
    let script =
        format!("ulimit -f 6; ordered-nim mark in --out cut --keep marked --cases - {flags}");
    assert_ne!(run_in(&folder, &format!("{script}; exit $?")).code, 0);
    assert_eq!(fs::metadata(path("cut/marks.csv")).unwrap().len(), 6 << 10);
    assert!(!path("cut/marks.xlsx").exists() && !path("cut/feedback.zip").exists());
    for kept in ["cut", "cut/marks.csv"] {
        let error = refusal(&folder, kept);
        assert_has(&error, "that marking did not finish");
        assert_has(&error, "/marked/marks.csv, so keep that");
    }
}

/// Each edit is a kind, a row and a column. Returns what was typed, with the row's `work`.
fn edit_at_random(open: &mut Open, edits: &[(u8, usize, usize)]) -> Vec<(String, String)> {
    let work =
        |row: &[String]| row.iter().find(|cell| cell.len() == 13 && cell.starts_with('w')).cloned();
    open.marks().iter_mut().for_each(|row| row.push(String::new()));
    let mut typed: Vec<String> = Vec::new();
    for (number, &(kind, row, column)) in edits.iter().enumerate() {
        let text = format!("0.{number}1");
        let header = open.marks().iter().find(|row| work(row).is_none()).unwrap().clone();
        let named = |name: &str| header.iter().position(|cell| cell == name).unwrap_or(column);
        match kind {
            0..4 => open.marks()[row][named("passed")] = text.clone(),
            4..6 => open.marks()[row][named("to_student")] = text.clone(),
            6 => open.marks()[row][column] = text.clone(),
            7 => open.copy_the_tab()[row][named("passed")] = text.clone(),
            8 => open.marks().swap(row, column % 5),
            9 => open.marks().iter_mut().for_each(|cells| cells.swap(column, row)),
            _ => open.marks()[1..].reverse(),
        }
        typed.push(text);
    }
    let rows = open.tabs.iter().flat_map(|(_, cells)| cells);
    let cells = rows
        .flat_map(|row| row.iter().map(move |cell| (cell.clone(), work(row).unwrap_or_default())));
    cells.filter(|(cell, _)| typed.contains(cell)).collect()
}

#[test]
fn each_typed_cell_is_in_the_new_sheet_or_there_is_a_refusal() {
    let names = ["a", "b", "c", "d"].map(|name| format!("in/{name}.pdf"));
    let folder = folder_of(&names.each_ref().map(|name| (&**name, PDF)));
    let path = |name: &str| folder.path().join(name);
    mark(&folder, "in", "marked");
    let written = fs::read(path("marked/marks.xlsx")).unwrap();
    let config =
        ProptestConfig { cases: 80, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() };
    let kept = std::cell::Cell::new(0);
    proptest!(config, |(edits in prop::collection::vec((0..11_u8, 1..5_usize, 0..=OWN), 1..6))| {
        fs::write(path("marked/marks.xlsx"), &written).unwrap();
        let mut open = Open::of(&path("marked/marks.xlsx"));
        let typed = edit_at_random(&mut open, &edits);
        open.to_save().save(path("marked/marks.xlsx")).unwrap();
        let run = mark(&folder, "in --keep marked", "new");
        if run.code == 2 {
            prop_assert!(run.err.contains("\nhelp: ") && !path("new").exists(), "{run:?}");
            return Ok(());
        }
        let new = rows(&path("new/marks.csv"));
        fs::remove_dir_all(path("new")).unwrap();
        for (text, work) in typed {
            prop_assert!(new.iter().any(|row| row[WORK] == work && row.contains(&text)), "{text}");
        }
        kept.set(kept.get() + 1);
    });
    assert!((20..75).contains(&kept.get()), "{} sheets were kept", kept.get());
}
