//! Pages and tables as browsers, spreadsheets, pandas, R and numpy save them.

use crate::{assert_has, finish, run, tool};

/// Asserts that the input holds just {1,2} and {2,1}, and returns the notes.
#[track_caller]
fn assert_both(input: &str) -> String {
    let solved = run("solve --json", input);
    let positions: Vec<_> = solved.out.lines().map(|line| &line[12..19]).collect();
    assert_eq!((solved.code, positions), (0, vec!["[[1,2]]", "[[2,1]]"]), "{input}\n{solved:?}");
    solved.err
}

#[test]
fn markup_and_labels_make_no_difference_to_a_page() {
    for page in [
        "0) {1,2} Returns: \"Bob\"\n1) {2,1} Returns: \"Alice\"",
        "0) {1,2} Returns: \"Bob\" since {1} is forced. 1) {2,1} Returns: \"Alice\"",
        "{1,2}\nReturns: “Bob”\nFrom {5} or {1,x} on, it is prose.\n{2,1}\nReturns: ‘Alice’",
        "```text\n{1,2}\n```\n```text\n**Returns**: `\"Bob\"`\n```\n- `\\{2,1\\}` → **Returns:** Alice",
        "<pre class=\"x\">{1,2}</pre><b>Returns:</b>&nbsp;&quot;Bob&quot;<p>So.</p><pre>{2,\n1}</pre>\n\
         <td>Returns:</td>\n<td>&#34;Alice&#34;</td>",
        "<pre>{1,&nbsp;2}</pre>Returns: \"Bob\"\n> {2,\n> 1}\n> Returns: \"Alice\"",
        "Case #1: {1,2} Returns: \"Bob\"\nCase #2: {2,1} Returns: \"Alice\"",
        "{1,2}\n### Returns: \"Bob\"\n{2,1}\n### Returns: \"Alice\"",
        "Returns: String\n| 0 | layout = {1,2} | Returns: \"Bob\" |\nExample 2\nInput: {2,1}\nOutput: Returns: \"Alice\"",
    ] {
        assert_eq!(assert_both(page), "");
        assert_eq!(run("check -", page).quiet(), "2 passed, 0 failed\n");
    }
    assert_eq!(run("check -", "0) {5} Returns: \"Alice\"\n1) {1,2} Returns: \"Alice\"").code, 1);
    assert_has(
        &run("check -", "0) {5} Returns: \"Alice\"\n1) {1,2}").error(),
        "no recorded answer",
    );
}

#[test]
fn the_sample_of_codeforces_needs_no_flag() {
    for top in [
        "Input",
        "inputCopy",
        "B. Nim\r\nInput\r\nThe first line has t.\r\nOutput\r\nExample\r\nInput\r\nCopy",
    ] {
        let sample = format!("{top}\n2\n2\n1 2\n2\n2 1\nOutput\nCopy\nSecond\nFirst\nNote\n1 2");
        assert_eq!(run("solve", sample).quiet(), "Second\nFirst\n");
    }
    let twice = "**Input**\n```\n1\n1\n5\n```\n**Output**\nFirst\nInput\n1\n2\n1 2\nOutput\n7";
    assert_eq!(run("solve", twice).quiet(), "First\nSecond\n");
    assert_has(&run("solve", "Title\r\nInput\r\n2\r\n1\r\n5\r\nOutput").error(), ":3:1: t is 2");
}

#[test]
fn the_header_decides_what_each_column_is() {
    for (table, left_out) in [
        (",0,1,2\n0,1,2.0,\n1,2,1,NaN", "1 column: 1 (unnamed)"),
        (",0\n0,\"[1, 2]\"\n1,\"[2, 1]\"", "1 column: 1 (unnamed)"),
        ("Heap 1,Heap2\n1,2\n2,1", ""),
        ("id,heaps,note\n7,1,2,\n8,2,1,hi", "2 columns: \"id\", \"note\""),
        ("layout,q1,q2\n1 2,5,7\n2 1,5,7", "2 columns: \"q1\", \"q2\""),
        ("h1;h2;answer\n1,2 // so; 3,4\n{2,1};Alice", ""),
        ("\th1\th2\th3\n1\t1\t2\t\n2\t2\t1\t", "1 column: 1 (unnamed)"),
        (",layout\n0,\"[1, 2]\"\n1,\"[2, 1]\"", "1 column: 1 (unnamed)"),
        ("\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,2,NA\n\"2\",2e+00,1,NA", "1 column: 1 (unnamed)"),
        ("h1,h2,h3,winner\n1,2,NA,Bob\n2,1,,Alice", ""),
        ("#id,h1,h2\n#1,1,2\n# a comment\n#2,2,1", "1 column: \"id\""),
        ("# n h1 h2\n2 1 2\n2 2 1 # a comment", "1 column: \"n\""),
        ("case heaps\n1 1 2\n2 2 1", "1 column: \"case\""),
        (
            "Marks\nWinner;Heap 2;note;HEAP 1\nBob;2;\"a;\"\"b\"\"\";1\n;;;\n;1;#N/A;2",
            "1 column: \"note\"",
        ),
        ("student,Position,score\nA1,{1,2},7\nÉ,2 1,", "2 columns: \"student\", \"score\""),
    ] {
        let note = assert_both(table);
        assert_eq!(note.lines().count(), 1, "{note}");
        assert_eq!(note.trim_end().split(", and left out ").nth(1).unwrap_or(""), left_out);
    }
    let checked = run("check -", "winner,student,heaps\nBob,A7,\"[1, 2]\"\nBob,B3,\"[2, 1]\"");
    assert!(checked.out.ends_with("1 passed, 1 failed\n"));
}

#[test]
fn a_row_that_could_drop_or_invent_a_heap_is_refused() {
    for (table, cause) in [
        ("id,h1,h2\n1,1,2,3", "2:1: this row does not fit"),
        ("\"V1\" \"V2\"\n\"1\" 1 NA", "R's write.table"),
        ("id,h1,h2\n1,1,2\nTotal,1,2", "3:1: this looks like a row of totals"),
        ("0 1\n1 2", "1:1: a heap of 0 stones"),
        ("h1,h2\nNA,2", "2:4: an empty cell"),
        ("Layout,,,Winner\n2,1,3,Alice", "1:1: this line reads as a header"),
        ("h1,h2,...\n1,1,3", "1:1: this line reads as a header"),
        ("Exercises for week1 week2\n1 2 3 4", "1:1: this line reads as a header"),
        ("h1,h2\n0,1,2\n1,2,1", "2:1: this row does not fit"),
        ("0,1,2,Bob\n1,2,1,Alice", "1:1: a heap of 0"),
        ("h1,h2,h3\n1,\"#VALUE!\",2", "2:4: a spreadsheet's error"),
        ("h1;h2\n1,500;", "2:1: this looks like a number with grouped"),
        (&format!("h1;h2\n1;2\n{}", "1,500;\n".repeat(200)), "3:1: this looks like a number"),
        ("student,h1,h2\nAnn,0,1\nBo,1,2", "2:5: a heap of 0"),
        ("id h1 h2 score\n1 1 77", "2:1: this row does not fit"),
        ("id,h1,h2\n1,NA,2", "2:6: an empty cell"),
        ("id,h1,h2\n1,1,#N/D", "2:5: a spreadsheet's error"),
        ("id,h1,h2\n1,1 2,2", "2:5: expected a heap"),
        ("id,h1,h2\n1,\"1,500\",2", "2:4: this looks like a number with grouped"),
        ("h1;h2\n1;2,5", "2:3: a fractional heap"),
        ("h1,h2\n2,0", "2:3: a heap of 0"),
        ("id;layout\n1;2,0", "2:5: a heap of 0"),
        ("h1,h2,h3\n1,1,2,NA", "2:1: this row does not fit"),
        (&format!("h1 h2\n1 2\n{}", "1 2 NaN\n".repeat(200)), "3:1: this row does not fit"),
        ("0\n1 2", "1:1: a heap of 0"),
        ("0\n0\n[1, 2]", "1:1: a heap of 0"),
        ("0", "1:1: a heap of 0"),
        ("name,h1,h2\nAl\n7,1,2", "2:1: a layout with no heaps"),
        ("h1,h2,note\n1,2,\"two\n3,4,lines\"", "2:5: an unclosed quote"),
        ("id,layout,answer\n1,1 2,Carol", "2:7: expected a heap or an answer"),
        (&format!("h1\th2\n1\t2\n{}", "\t1\n".repeat(200)), "3:2: an empty cell"),
    ] {
        assert_has(&run("solve", table).error(), cause);
    }
}

#[test]
fn a_table_with_two_readings_is_refused_before_any_answer() {
    const TITLE: &str = "this line could be a title, or a header";
    const ROW: &str = "this line could be a title, or a row";
    const NO_HEAPS: &str = "this line reads as a header, but no heaps";
    const PANDAS: &str = "this line could be pandas' header, or row 0";
    const RIVAL: &str = "the heaps could be in column 2 as well as in column 1";
    const R: &str = "this row starts with a name that the header has no column for, as in R's";
    const BARS: &str = "bars separate these cells, as in a Markdown table";
    for (table, place, cause) in [
        (",a,b\n0,1,2\n1,2,1", "1:1", NO_HEAPS),
        (",a,b\n0,1,2\n7,2,1", "1:1", NO_HEAPS),
        ("0,1\n1,2\n2,1", "1:1", PANDAS),
        ("0,1,2\n1,2,1", "1:1", PANDAS),
        ("Game layout\n1 1 2\n2 2 1", "1:1", TITLE),
        ("student piles\n17 1 2\n9 2 1 4", "1:1", TITLE),
        ("student left right\n17 1 2\n9 2 1", "1:1", TITLE),
        ("Game contents\n1 1 2\n2 2 1 4", "1:1", TITLE),
        ("size contents\n2 1 2\n3 2 1 4", "1:1", TITLE),
        ("a b\n1 1 2\n2 2 1", "1:1", TITLE),
        ("Marks\n# student h1 h2\n17 1 2", "2:1", TITLE),
        ("student,left,right\nunits\n17,1,2", "1:1", TITLE),
        ("Ann 1 2\n2 1", "1:1", ROW),
        ("h1 h2\nl 2\n2 1", "2:1", ROW),
        ("heaps,stones\n2,\"1 2\"\n2,\"2 1\"", "2:4", RIVAL),
        ("position,game\n1,5\n2,\"2 1\"", "3:4", RIVAL),
        ("heaps,stones\n2,1,2", "2:5", RIVAL),
        ("position,V1,V2\n1,1,2", "2:3", RIVAL),
        ("layout,piles\n1 2,2 1", "2:5", RIVAL),
        ("h1,h2,layout\n1,2,2 1", "2:5", "the heaps could be in column 3"),
        ("\"V1\" \"V2\"\n\"1\" 1 2\n\"2\" 2 1", "2:1", R),
        ("\"x\"\n\"1\" 5\n\"2\" 7", "2:1", R),
        ("V1,V2\n1,1,\n2,2,1", "2:1", R),
        ("layout\twinner\n1\t1 2\tBob\n2\t2 1\tAlice", "2:1", R),
        (" layout\n1 1 2\n2 2 1 4", "2:1", "this row starts with an unnamed index"),
        ("id layout note\n7 1 2 ok\n8 2 1", "3:1", "this row does not fit"),
        ("| layout | winner |\n|---|---|\n| 1 2 | Bob |", "1:1", BARS),
        ("h1 | h2\n--- | ---\n1 | 2", "2:1", BARS),
    ] {
        let refused = run("solve", table);
        assert_eq!(refused.out, "", "{table}");
        assert_has(&refused.error(), &format!("<stdin>:{place}: {cause}"));
    }
}

#[test]
fn a_table_that_only_resembles_those_is_read() {
    for table in [
        "My heaps\n1 2\n2 1",
        "Sample input\n{1,2}\n{2,1}",
        "Sample input\n1, 2\n2, 1",
        "// Game layout\n1 2\n2 1",
        "# sample input\n1 2\n2 1",
        "Heap 1 Heap 2\n1 2\n2 1",
        "Round 1, easy\n,0,1\n0,1,2\n1,2,1",
        "heaps,stones\n1 2,3\n2 1,3",
        "layout,moves\n1 2,1 1\n2 1,1 1",
        "h1,h2,layout\n1,2,1 2\n2,1,2 1",
        "V1;V2;score\n1;2;7,5\n2;1;8,5",
        "id,layout\n1,\"1 2\",\n2,\"2 1\",",
        "id,layout,note\n1,1 2,a|b\n2,2 1,",
        "# heaps\tscore\t\n1,2\t7\t\n2,1\t8\t",
    ] {
        assert_both(table);
    }
    assert_eq!(
        run("solve", "Ordered Nim homework\nposition,\n108 363 500,\n1 7 9,").out,
        "Alice\nBob\n"
    );
    assert_eq!(run("solve", "0,1\n1,2\n3,1").out, "Bob\nAlice\n");
    assert_eq!(run("solve", "layout,moves\n5,1 1\n1 2,1 1").out, "Alice\nBob\n");
}

#[test]
fn a_named_format_looks_ahead_in_a_file_but_not_in_a_pipe() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "0,1\n1,2\n3,1").unwrap();
    let solved = finish(tool().args(["solve", "--format", "lines", "-i"]).arg(file.path()));
    assert_eq!(solved.out, "Bob\nAlice\n");
    let piped = run("solve --format lines", "position,game\n1,5\n2,\"2 1\"");
    assert_eq!(piped.out, "Alice\n");
    assert_has(&piped.error(), "3:4: the heaps could be in column 2");
}

#[test]
fn the_answer_is_named_by_a_whole_word() {
    let table = |name: &str| format!("{name},h1,h2\nBob,1,2\nAlice,2,1");
    for name in ["WINNER", "expected_output", "Who wins?", "gameResult", "correctanswer", "answer2"]
    {
        assert_eq!(run("check -", table(name)).out, "2 passed, 0 failed\n", "{name}");
    }
    for name in ["window", "drawing", "twins", "darwin", "unexpected", "unanswered"] {
        assert_has(&assert_both(&table(name)), &format!("left out 1 column: \"{name}\""));
    }
    let both = "swing,h1,h2,result\nup,1,2,Bob\ndown,2,1,Alice";
    assert_eq!(run("check -", both).out, "2 passed, 0 failed\n");
}

#[test]
fn empty_cells_and_nan_may_end_any_row() {
    for table in [
        "1.0 2.0 nan nan\n2.0 1.0 NAN NA",
        "1,2,NaN,Bob\n\"2\",\"1\",\"nan\"",
        "[1.0, 2.0, nan]\nnan\tnan\n[2, 1]\tAlice\tnan",
        "h1 h2 h3\n1 2 nAn\n2 1 na",
        "id\th1\th2\n7\t1\t2\t\tNAN\n8\t2\t1\t\t",
        "who\tinput\tresult\nAl\t[1,2]\tBob\t\t\nBo\t2\t1\tAlice\tnan",
        "who\tinput\tscore\nAl\t1 2\t77\t\nBo\t{2,1}\t88\t",
        "who,input,score,\nAl,1,2,77,\nBo,2,1,88,",
        "case heaps\n1 1 2 NaN\n2 2 1 NaN NaN",
    ] {
        assert_both(table);
    }
}

#[test]
fn a_comma_that_separates_no_cells_is_a_decimal_point() {
    for table in [
        "h1;h2;h3\n1,00;2,0;\n2,00E+00;1;",
        "id\th1\th2\n1\t1,0\t2,0\n2\t2,0\t1,0",
        "h1,h2\n\"1,0\",\"2,0\"\n2,1",
        "1,0;2,0\n2 1,00",
    ] {
        assert_both(table);
    }
    assert_has(&run("solve --json", "1;2;3,0;4").quiet(), "[[1,2,3,4]]");
}

#[test]
fn a_single_column_of_pandas_is_read() {
    for table in ["0\n\"[1, 2]\"\n\"(2, 1)\"", "0\n[1 2]\n[2 1]", "\tlayout\n1\t1 2\n2\t2 1"] {
        assert_has(&assert_both(table), ":1: skipped 1 title or header line");
    }
    assert_eq!(run("solve", ";h1\n1;5").out, "Alice\n");
}

#[test]
fn an_aligned_table_never_gains_a_heap_from_its_index() {
    const INDEX: &str = "this row starts with an unnamed index";
    const COLUMNS: &str = "the line above seems to name columns besides heaps";
    for (table, cause) in [
        ("   id  layout\n0   7     1 2", INDEX),
        ("  layout\n4    1 2", INDEX),
        ("  layout\n1 1 2 30", INDEX),
        ("   a  b\n1  1  2", INDEX),
        ("  a b c\n1 1 2 3", INDEX),
        ("   h1  h2  h3\n1   1   2    ", INDEX),
        ("   h1  h2\nx   1   2\n1   2   1", INDEX),
        ("    h1  h2\nid        \n1    1   2", INDEX),
        ("case    heaps\ntest 1  1 2", INDEX),
        ("Game  layout\n1     1 2", COLUMNS),
        ("Übung layout\n1     1 2", COLUMNS),
        ("No.  a  b\n1    1  2", COLUMNS),
        ("#  h1  h2\n1   1   2", COLUMNS),
    ] {
        let refused = run("solve", table);
        assert_eq!(refused.out, "", "{table}");
        assert_has(&refused.error(), cause);
    }
    for table in [
        "No. layout\n1   1 2\n2   2 1",
        "Nr heaps\n1. 1 2\n2. 2 1",
        " h1  h2\n  1   2\n  2   1",
        "   h1 h2\n1 2\n2 1",
        "first  second\n1      2\n2      1",
        "#  h1  h2\n    1   2\n    2   1",
        "# id h1 h2 score\n1 1 2 77\n2 2 1 88",
        "      Cases\n1 2\n2 1",
        "// Game layout\n1       2\n2       1",
        " heaps\n[1, 2]\n[2, 1]",
    ] {
        assert_both(table);
    }
    assert_eq!(run("solve", "  layout\n2 1 3 40").out, "Alice\n");
}

#[test]
fn a_table_may_be_as_wide_as_the_limit() {
    let names: String = (1..=1_000_000).map(|heap| format!(",h{heap}")).collect();
    let table = |others: usize| format!("id{names}{}\n7,1,2\n8,2,1", ",x".repeat(others));
    assert_has(&assert_both(&table(48_575)), "left out 48576 columns");
    let too_wide = ":1: a line of more than 1048576 cells";
    assert_has(&run("solve", table(48_576)).error(), &format!("1{too_wide}"));
    let comment = format!("# id{}\n7 1 2", " h1".repeat(1 << 20));
    assert_has(&run("solve", comment).error(), &format!("1{too_wide}"));
    let row = format!("id,layout\n7,1{}2", ",".repeat(1 << 20));
    assert_has(&run("solve", row).error(), &format!("2{too_wide}"));
    assert_both(&format!("#{}\n1 2\n2 1", " x".repeat(2 << 20)));
}

#[test]
fn a_comment_about_heaps_stays_a_comment() {
    for comment in
        ["# a1 a2 ... an", "# a1 a2 are the heaps", "# Week 1, Week 2", "# h1", "# v1 v2 compared"]
    {
        assert_eq!(assert_both(&format!("{comment}\n1 2\n2 1")), "");
    }
}

#[test]
fn a_long_page_may_be_one_line() {
    let page = "“{1,2}” Returns: “Bob” ".repeat(100_000) + "{5} Returns: Bob";
    assert_has(&run("check -", page).out, "<stdin>:1:2300001: case 100000: {5} is recorded as Bob");
}
