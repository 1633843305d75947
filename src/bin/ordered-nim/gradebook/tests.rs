use super::*;

const A: &str = "w0000000000aa";
const B: &str = "w0000000000bb";

/// With `A` and `B` for two students' digests.
fn parse(text: &str) -> Result<KeptSheet, SheetError> {
    KeptSheet::parse(text.replace('A', A).replace('B', B).as_bytes())
}

fn row<'a>(sheet: &'a KeptSheet, work: &str) -> &'a KeptRow {
    sheet.row_of(&WorkDigest::parse(work).unwrap()).unwrap()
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
        let KeptRow { passed, to_student, own_cells, .. } = row(&sheet, A);
        assert_eq!([passed, to_student, &own_cells.concat()], ["0,5", "x; y", "z"], "{text}");
        assert_eq!(sheet.own_columns, ["mine"], "{text}");
        assert_eq!(row(&sheet, B).passed, "", "{text}");
        assert_eq!(sheet.rows_apart_from(&Default::default()).len(), 2, "{text}");
    }
}

#[test]
fn no_cell_of_the_teachers_is_lost() {
    let sheet = parse("Late,late,passed,work,,x,x\n2 days,1,1,A,no name,3,4,beyond").unwrap();
    assert_eq!(sheet.own_columns, ["Late", "", "x", "x", ""]);
    assert_eq!(row(&sheet, A).own_cells, ["2 days", "no name", "3", "4", "beyond"]);
}

#[test]
fn a_row_without_a_work_matches_nobody() {
    let sheet = parse("student,passed,work\r\na,1,A\r\n\r\nabsent,0,\r\n").unwrap();
    let rows = sheet.rows_apart_from(&[WorkDigest::parse(A).unwrap()].into());
    assert_eq!(Vec::from_iter(rows.iter().map(|row| (row.line, &*row.student))), [(4, "absent")]);
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, error) in [
        ("", "NoHeader"),
        ("name,points\na,1", "NoHeader"),
        ("student,id,verdict,passed,check,late\na,,WA,0,,", "NoWorkColumn"),
        ("passed,work,passed\n1,A,0", "ColumnTwice(\"passed\")"),
        ("passed,work\n1,A\n1,B\n0,A", "RowsDisagree { lines: [2, 4] }"),
        ("passed,work,mine\n1,A,x\n1,A,y", "RowsDisagree { lines: [2, 3] }"),
        ("passed,to_student,work\n0,5,,A", "BrokenRow { line: 2 }"),
        ("passed,work,mine\n1,A,\"x\n0,B,y", "BrokenRow { line: 2 }"),
    ] {
        assert_eq!(format!("{:?}", parse(text).unwrap_err()), error, "{text}");
    }
    let latin = KeptSheet::parse(b"student,passed,work\nZo\xeb,1,");
    assert!(matches!(latin, Err(SheetError::NotUtf8 { line: 2 })));
}
