use std::io::{Cursor, Write};
use std::path::Path;

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};

use super::typed::Typed;
use super::*;
use crate::mark::submission::WorkDigest;

const A: &str = "w0000000000aa";
const B: &str = "w0000000000bb";

/// With `A` and `B` for two students' digests.
fn parse(text: &str) -> Result<KeptSheet> {
    KeptSheet::parse(Path::new(CSV), text.replace('A', A).replace('B', B).as_bytes())
}

fn typed<'a>(sheet: &'a KeptSheet, work: &str) -> &'a Typed {
    &sheet.row_of(&WorkDigest::parse(work).unwrap()).unwrap().typed
}

fn mark<'a>(sheet: &'a KeptSheet, work: &str) -> Option<&'a str> {
    typed(sheet, work).mark.as_ref().map(|mark| &*mark.text)
}

#[test]
fn a_sheet_is_read_however_it_was_saved() {
    for text in [
        "student,passed,to_student,work,mine\na,\"0,5\",\"x; y\",A,z\nb,,,B,\n",
        "\u{feff}passed;student;to_student;work;mine\r\n0,5;a;\"x; y\";A;z\r\n;b;;B\r\n",
        "sep=;\nWeek 3, \"nim\";;\n\n;mine;Work ;Passed;To Student;\n;;B;;;\n;;;;;\n;z; A ;0,5;\"x; y\";",
        "work\tmine\tto_student\tpassed\rB\t\t\t\rA\tz\tx; y\t0,5\rA\tz\tx; y\t0,5\r",
    ] {
        let sheet = parse(text).unwrap();
        let Typed { to_student, own_cells, .. } = typed(&sheet, A);
        assert_eq!([to_student, &own_cells.concat()], ["x; y", "z"], "{text}");
        assert_eq!(sheet.own_columns, ["mine"], "{text}");
        assert_eq!([mark(&sheet, A), mark(&sheet, B)], [Some("0,5"), None], "{text}");
        assert_eq!(sheet.rows.len(), 2, "{text}");
    }
}

#[test]
fn no_cell_of_the_teachers_is_lost() {
    let sheet =
        parse("to_student,Late,late,passed,work,,x,x\n,2 days,1,1,A,no name,3,4,beyond").unwrap();
    assert_eq!(sheet.own_columns, ["Late", "", "x", "x", ""]);
    assert_eq!(typed(&sheet, A).own_cells, ["2 days", "no name", "3", "4", "beyond"]);
}

#[test]
fn a_row_without_a_work_matches_nobody() {
    let sheet = parse("student,passed,work,to_student\r\na,1,A\r\n\r\nabsent,0,\r\n").unwrap();
    let rows = sheet.rows.iter().filter(|row| row.work.is_none());
    assert_eq!(
        Vec::from_iter(rows.map(|row| (&*row.place, &*row.student))),
        [("line 4", "absent")]
    );
}

#[test]
fn a_mark_is_the_teachers_if_it_differs_from_what_the_judge_wrote() {
    for (passed, judges, expected) in [
        ("0", "0", None),
        ("1,00", "1", None),
        ("100%", "1.0", None),
        ("", "1", None),
        ("1", "0", Some("1")),
        ("0", "", Some("0")),
        ("late", "1", Some("late")),
    ] {
        let sheet =
            parse(&format!("passed;work;judge_passed;to_student\n{passed};A;{judges}")).unwrap();
        assert_eq!(mark(&sheet, A), expected, "{passed} and {judges}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, cause) in [
        ("", "no row names the columns"),
        ("name,points\na,1", "no row names the columns"),
        ("student,id,verdict,passed,check,late\na,,WA,0,,", "no row names the columns"),
        ("passed,work,passed\n1,A,0", "two columns are called passed"),
        ("passed,work,to_student\n1,A\n1,B\n0,A", "line 2 and line 4 are for the same work"),
        ("passed,work,mine,to_student\n1,A,x\n1,A,y", "line 2 and line 3 are for the same work"),
        ("passed,to_student,work\n0,5,,A", "line 2: its cells are not under"),
        ("passed,work,to_student\n1,A,\"x\n0,B,y", "line 2: its cells are not under"),
        ("passed,work,judge_passed,to_student\n1,A,1;0.5", "line 2: judge_passed holds"),
        ("\"id,passed,work\"\n\"7,1,A\"", "a single column"),
        ("id,passed,work,judge_passed;\n7,,A,;0.5\n8,1,B,1;", "a single column"),
        ("id,to_student,passed,work\n\"7,\"\"{1,1}\"\",0,A\"", "line 2: its cells are not under"),
    ] {
        let error = format!("{:#}", parse(text).unwrap_err());
        assert!(error.contains(cause), "{text}: {error}");
    }
    let latin = KeptSheet::parse(Path::new(CSV), b"student,passed,work\nZo\xeb,1,");
    assert!(latin.unwrap_err().to_string().starts_with("line 2 is not UTF-8"));
}

/// With a header and a row for `A` in each of these tabs.
fn workbook(tabs: &[&str], edit: impl Fn(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("notes").unwrap().write(0, 0, "passed").unwrap();
    for name in tabs {
        let tab = workbook.add_worksheet().set_name(*name).unwrap();
        tab.write_row_matrix(0, 0, [["work", "passed"], [A, name]]).unwrap();
        tab.write(0, 2000, "to_student").unwrap();
        edit(tab);
    }
    workbook.save_to_buffer().unwrap()
}

fn parse_workbook(bytes: &[u8]) -> Result<KeptSheet> {
    KeptSheet::parse(Path::new(WORKBOOK), bytes)
}

#[test]
fn a_workbooks_cells_count_as_they_are_shown() {
    let bytes = workbook(&["marks"], |tab| {
        let formula = Formula::new("0.1+0.2").set_result("0.30000000000000004");
        tab.write(1, 1, formula).unwrap();
        let date = ExcelDateTime::from_ymd(2026, 1, 2).unwrap();
        tab.write_with_format(1, 2, date, &Format::new().set_num_format("d/m")).unwrap();
        tab.write(1, 3, "007").unwrap();
        tab.write(1_048_575, 16_383, "the last cell").unwrap();
    });
    let sheet = parse_workbook(&bytes).unwrap();
    assert_eq!(mark(&sheet, A), Some("0.3"));
    assert_eq!(typed(&sheet, A).own_cells, ["2026-01-02", "007", ""]);
    assert_eq!(sheet.rows[1].place, "row 1048576 of the tab marks");
}

#[test]
fn the_marks_are_in_the_only_tab_with_students_whatever_its_name() {
    let read = |tabs: &[&str]| parse_workbook(&workbook(tabs, |_| ()));
    assert_eq!(mark(&read(&["Monday"]).unwrap(), A), Some("Monday"));
    assert!(read(&["copy", "marks"]).unwrap_err().to_string().contains("outside the table"));
    assert!(read(&[]).unwrap_err().to_string().starts_with("no row names"));
}

#[test]
fn a_damaged_or_huge_workbook_is_refused() {
    let whole = workbook(&["marks"], |_| ());
    let mut flipped = whole.clone();
    flipped[100] ^= 1;
    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let fast = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    bomb.start_file("xl/sharedStrings.xml", fast).unwrap();
    bomb.write_all(&vec![b' '; 33 << 20]).unwrap();
    let long = "x".repeat(30_000);
    let repeated = workbook(&["marks"], |tab| {
        tab.write_column(2, 2, std::iter::repeat_n(&long, 600)).unwrap();
    });
    let wide = workbook(&["marks"], |tab| {
        tab.write_row(0, 2, 0..1001).unwrap();
    });
    for (bytes, cause) in [
        (whole[..whole.len() / 2].to_vec(), "it is damaged"),
        (flipped, "it is damaged"),
        (b"passed,work".to_vec(), "it is damaged"),
        (bomb.finish().unwrap().into_inner(), "it holds over 32 MB"),
        (repeated, "it holds over 16 MB"),
        (wide, "it has over 1000 columns"),
    ] {
        let error = parse_workbook(&bytes).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}
