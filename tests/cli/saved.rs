//! Pages and tables as browsers, spreadsheets, pandas, R and numpy save them.

use crate::{assert_has, run};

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
        ("0,1\n1,2\n2,1", ""),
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
        ("\"V1\" \"V2\"\n\"1\" 1 NA", "row numbers"),
        ("id,h1,h2\n1,1,2\nTotal,1,2", "3:1: this looks like a row of totals"),
        ("0 1\n1 2", "1:1: a heap of 0 stones"),
        ("h1,h2\nNA,2", "2:4: an empty cell"),
        ("Layout,,,Winner\n2,1,3,Alice", "1:1: this line reads as a header"),
        ("h1,h2,...\n1,1,3", "1:1: this line reads as a header"),
        ("Exercises for week1 week2\n1 2 3 4", "1:1: this line reads as a header"),
        ("h1,h2\n0,1,2\n1,2,1", "2:1: this row does not fit"),
        ("0,1,2,Bob\n1,2,1,Alice", "1:1: a heap of 0"),
        ("h1,h2,h3\n1,\"#VALUE!\",2", "2:4: a spreadsheet's error"),
        ("h1;h2\n1,500;", "2:2: expected a heap"),
        (&format!("h1;h2\n1;2\n{}", "1,500;\n".repeat(200)), "3:2: expected a heap"),
        ("student,h1,h2\nAnn,0,1\nBo,1,2", "2:5: a heap of 0"),
        ("id h1 h2 score\n1 1 77", "2:1: this row does not fit"),
        ("id,h1,h2\n1,NA,2", "2:6: an empty cell"),
        ("id,h1,h2\n1,1,#N/D", "2:5: a spreadsheet's error"),
        ("id,h1,h2\n1,1 2,2", "2:5: expected a heap"),
        ("id,h1,h2\n1,\"1,500\",2", "2:5: expected a heap"),
        ("name,h1,h2\nAl\n7,1,2", "2:1: a layout with no heaps"),
        ("h1,h2,note\n1,2,\"two\n3,4,lines\"", "2:5: an unclosed quote"),
        ("id,layout,answer\n1,1 2,Carol", "2:7: expected a heap or an answer"),
        (&format!("h1\th2\n1\t2\n{}", "\t1\n".repeat(200)), "3:2: an empty cell"),
    ] {
        assert_has(&run("solve", table).error(), cause);
    }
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
