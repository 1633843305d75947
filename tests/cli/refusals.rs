use crate::{assert_has, finish, run, tool};

#[track_caller]
fn assert_refused(args: &str, input: &str, answers: &str, message: &str) {
    let refused = run(args, input);
    let shown = &input[..input.len().min(60)];
    assert_eq!((refused.code, &*refused.out), (2, answers), "{shown:?}: {refused:?}");
    assert_has(&refused.err, &format!("error: <stdin>:{message}"));
    assert_has(&refused.err, "\nhelp: ");
    assert!(refused.err.len() < 500);
}

#[test]
fn a_message_has_the_place_the_cause_a_piece_of_the_line_and_the_remedy() {
    let line = format!("{}\u{a0} \x1b[2J{}", "12 ".repeat(20), " 34".repeat(20));
    assert_eq!(
        run("solve", format!("5\r\n{line}")).error(),
        r"error: <stdin>:2:63: an unexpected character
  ... 12 12 12 12 12 12 12 \u{a0} \u{1b}[2J 34 34 34 34 34 34 3...
                                  ^
help: retype it with plain digits, spaces, commas or quotes, and save as UTF-8
"
    );
    assert_has(
        &run("solve", &b"1 \xff"[..]).error(),
        "1:3: an unexpected character\n  1 \u{fffd}\n    ^\n",
    );
}

#[test]
fn bad_lines_stop_the_run_after_the_earlier_answers() {
    const GROUPED: &str = "this looks like a number with grouped digits";
    const BESIDE: &str = "something else stands beside a bracketed layout";
    const EMPTY_CELL: &str = "an empty cell stands before this one";
    const PLUS: &str = "a + needs a layout on each side";
    const HUGE: &str = "ordered-nim allows at most 18446744073709551615 stones in a heap";
    for (line, column, cause) in [
        ("1 0", 3, "a heap of 0 stones"),
        ("0.0", 1, "a heap of 0 stones"),
        ("1 -2", 3, "a negative heap"),
        ("1.5", 1, "a fractional heap"),
        ("1 .5", 3, "a fractional heap"),
        ("0.125", 1, "a fractional heap"),
        ("07", 1, "a heap with a leading zero"),
        ("1,000", 3, GROUPED),
        ("1.000", 1, GROUPED),
        ("1_500", 1, GROUPED),
        ("1\u{a0}500", 1, GROUPED),
        ("1\u{a0}2\u{a0}3\u{a0}500\u{a0}6", 5, GROUPED),
        ("\"1,500\"", 1, "these quotes hold more than one plain number"),
        ("1.23457E+11", 1, "a number in this form may have been rounded"),
        ("1.23457e+06", 1, "a number in this form may have been rounded"),
        ("1.2E+11", 1, "a number in this form may have been rounded"),
        ("1.234567890123456768e+18", 1, "a number in this form may have been rounded"),
        ("15e-1", 1, "a fractional heap"),
        ("1e-99999999999999999999", 1, "a fractional heap"),
        ("1.000.000", 1, GROUPED),
        ("0x10", 1, "expected a heap\n"),
        ("1e", 1, "expected a heap\n"),
        ("1e3x", 1, "expected a heap\n"),
        ("1e+", 1, "expected a heap\n"),
        ("10^9", 1, "expected a heap\n"),
        ("{1,x}", 4, "expected a heap\n"),
        ("18446744073709551616", 1, HUGE),
        ("1 2 3 18446744073709551616 4", 7, HUGE),
        ("2e19", 1, HUGE),
        ("1e4294967296", 1, HUGE),
        ("1,#N/A,3", 3, "a spreadsheet's error value"),
        ("#REF!,3", 1, "a spreadsheet's error value"),
        ("1;#WERT!", 3, "a spreadsheet's error value"),
        ("1\t#NAME?", 3, "a spreadsheet's error value"),
        ("1,###,3", 3, "a spreadsheet's error value"),
        ("1,#N/D,2", 3, "a spreadsheet's error value"),
        ("1;#ДЕЛ/0!", 3, "a spreadsheet's error value"),
        ("1,#¡VALOR!", 3, "a spreadsheet's error value"),
        ("1,2,#YOK", 5, "a spreadsheet's error value"),
        ("#SAKNAS;2", 1, "a spreadsheet's error value"),
        ("1\t###\t2", 3, "a spreadsheet's error value"),
        ("###,2", 1, "a spreadsheet's error value"),
        ("1 ##### 2", 3, "a spreadsheet's error value"),
        ("{\"layout\": [1, 2]}", 2, "a nested bracket, or JSON"),
        ("{}", 1, "a layout with no heaps"),
        ("1,,2", 4, EMPTY_CELL),
        ("1 nan 2", 7, EMPTY_CELL),
        ("NA,2", 4, EMPTY_CELL),
        ("1 nano", 3, "expected a heap or an answer"),
        ("2,0", 3, "a heap of 0 stones"),
        ("2,0, 1", 3, "a heap of 0 stones"),
        ("1;2,05", 3, "a fractional heap"),
        ("1;2,000", 3, GROUPED),
        (",1,2", 2, EMPTY_CELL),
        (",{1}", 2, EMPTY_CELL),
        ("{1 # }", 4, "expected a heap\n"),
        ("{,1}", 3, EMPTY_CELL),
        ("{\"\" 1}", 5, EMPTY_CELL),
        ("1\t\t2", 4, EMPTY_CELL),
        ("1 \"\" 2", 6, EMPTY_CELL),
        ("\"1\"2", 4, "two heaps touch"),
        ("1,5;2,5", 5, "mixed separators in one layout"),
        ("1 2,3", 5, "mixed separators in one layout"),
        ("\"1", 1, "an unclosed quote"),
        ("\"{1}", 1, "an unclosed quote"),
        ("{1,2", 1, "an unclosed bracket: expected }"),
        ("[1,2)", 5, "an unclosed bracket: expected ]"),
        ("[[1,2]]", 2, "a nested bracket"),
        ("1,2}", 4, "this bracket was never opened"),
        ("heaps", 1, "expected a position"),
        ("{1,2} 3", 7, BESIDE),
        ("3,{1,2}", 3, BESIDE),
        ("{1},\"{2}\"", 5, BESIDE),
        ("1+1 1+2", 2, PLUS),
        ("1 +2", 3, PLUS),
        ("1+ 2", 2, PLUS),
        ("1, + 2", 4, PLUS),
        ("{1} + ", 5, PLUS),
        ("+1", 1, PLUS),
        ("1 2 Carol", 5, "expected a heap or an answer"),
        ("1 / 2", 3, "expected a heap or an answer"),
        ("1 Bob 2", 7, "only Passed or Failed may follow the answer"),
        ("1 Bob Passed 2", 14, "only Passed or Failed may follow the answer"),
        ("1\0 \x002\0", 2, "this is not text, or is UTF-16 without a byte-order mark"),
    ] {
        assert_refused(
            "solve",
            &format!("1 2\n{line}\n5\n"),
            "Bob\n",
            &format!("2:{column}: {cause}"),
        );
    }
}

#[test]
fn bad_files() {
    for empty in ["", "\u{feff}", "# 1 2\n\n", "A title\n"] {
        assert_refused("solve", empty, "", "1:1: no position found");
    }
    for contest in
        ["1\n2\n1 2\n", "3\r\n\r\n1 \r\n7", &format!("1\n50000\n{}", "1 ".repeat(50_000))]
    {
        assert_refused("solve", contest, "", "1:1: this could be Codeforces input or one layout");
        assert_has(&run("solve", contest).err, "--format codeforces or --format lines");
    }
    let headers =
        "#,|h1,h3|h1,g2|a,b|a,answer|Round 1, easy|id name|\"a\" \"b\"|layout,input|h1,h2,q1,q2";
    for header in headers.split('|') {
        assert_refused(
            "solve",
            &format!("Title\n{header}\n1,2\n"),
            "",
            "2:1: this line reads as a header",
        );
    }
    assert_refused(
        "solve",
        "h1,winner\n2,Alice\n2,1\n",
        "Alice\n",
        "3:1: this row does not fit the header's 2 columns",
    );
    assert_refused("solve", "h1\th2\th3\n\t1\t3\n", "", "2:2: an empty cell");
    assert_refused(
        "solve",
        "h1  h2\n1 1 2\n",
        "",
        "2:1: this row does not fit the header's 2 columns",
    );
    assert_refused("solve", "layout = { 1,2}\n5\n", "", "1:1: expected a position");
    assert_has(&run("solve", &b"\xa01 2\n5"[..]).error(), "1:1: an unexpected character");
}

#[test]
fn bad_pages() {
    for (example, message) in [
        ("{1,x}", "2:4: expected a heap"),
        ("{1,\n 0}", "3:2: a heap of 0 stones"),
        ("{-1}", "2:2: a negative heap"),
        ("{}", "2:2: a layout with no heaps"),
        ("{10\n00,1}", "3:1: a heap with a leading zero"),
        ("{1\n2,1}", "3:3: mixed separators"),
        ("{1,2", "2:1: an unclosed bracket"),
        ("{1,2\nReturns: \"Bob\"", "3:1: an unclosed bracket"),
        ("{1} + {2}", "2:5: something else stands beside"),
        ("{1}, {2}", "2:6: something else stands beside"),
        ("{1} 2", "2:5: something else stands beside"),
        (
            "Try {5} once.\nSee Returns: \"Alice\"",
            "3:15: this answer has no case directly before it",
        ),
        ("Take {1} + {2} Returns: \"Bob\"", "2:10: something else stands beside"),
        ("`{1}` + `{2}` Returns: \"Bob\"", "2:5: something else stands beside"),
        ("{10<sup>9</sup>} Returns: \"Bob\"", "2:4: expected a heap"),
        ("{5}\nReturns: \"Carol\"", "3:11: expected a heap or an answer"),
    ] {
        assert_refused(
            "solve --format statement",
            &format!("{{1,2}}\n{example}"),
            "Bob\n",
            message,
        );
    }
    assert_refused("solve --format statement", "1 2", "", "1:1: no position found");
}

#[test]
fn bad_contest_input() {
    for (input, answers, message) in [
        ("", "", "1:1: no position found"),
        ("0", "", "1:1: expected a count of 1 or more"),
        ("1\nx", "", "2:1: expected a count of 1 or more"),
        ("1\n2\n1,2", "", "3:2: expected a space"),
        ("1\n2\n1 {", "", "3:3: expected a heap"),
        ("1\n2\n1 0", "", "3:3: a heap of 0 stones"),
        ("2\n3\n1 2\n2\n1 1", "", "3:1: n is 3, but this line has 2 heaps"),
        ("2\n1\n1 1 1", "", "3:1: n is 1, but this line has 3 heaps"),
        ("1 1 1 1", "", "1:5: n is 1, but this line has 2 heaps"),
        (
            "1\n18446744073709551615\n1",
            "",
            "3:1: n is 18446744073709551615, but this line has 1 heap",
        ),
        ("1e19\n1\n1\n4", "First\n", "1:1: t is 10000000000000000000, but the input has 1 case\n"),
        ("1\n1\n1\n1\n1", "First\n", "4:1: t is 1, but the input goes on"),
    ] {
        assert_refused("solve --format codeforces", input, answers, message);
    }
}

#[test]
fn positions_over_the_limits() {
    let too_many = "ordered-nim allows at most 1000000 heaps";
    let ones = "1 ".repeat(1_000_000);
    assert_refused(
        "solve",
        &format!("5\n{ones}1\n{ones}"),
        "Alice\n",
        &format!("2:2000001: {too_many}"),
    );
    assert_refused("solve", &format!("{ones}+ 1"), "", &format!("1:2000003: {too_many}"));
    let long = format!("{{5}}\n{}", " ".repeat((32 << 20) + 1));
    for args in ["solve", "solve --format statement"] {
        assert_refused(args, &long, "Alice\n", "2:1: a line longer than 32 MiB");
    }
}

#[test]
fn strict_refuses_what_the_statement_does_not_allow() {
    let ones = "1 ".repeat(51);
    for (format, input, message) in [
        ("lines", "1 + 2", "1:3: the statement allows no sums"),
        ("lines", &ones, "1:101: the statement allows at most 50 heaps"),
        ("lines", "1 2 3 1000000001 4", "1:7: the statement allows at most 1000000000 stones"),
        ("statement", "{1,\n2e9}", "2:1: the statement allows at most 1000000000 stones"),
        ("codeforces", &format!("1\n51\n{ones}"), "3:101: the statement allows at most 50 heaps"),
    ] {
        assert_refused(&format!("solve --strict --format {format}"), input, "", message);
    }
    assert_has(&run("check --strict -", "2e9 Alice").error(), "leave out --strict");
}

#[test]
fn bad_arguments() {
    assert_has(&run("solve 1 -2", "").error(), "error: <arguments>:1:3: a negative heap");
    assert_has(&run("solve --strict 2e9", "").error(), "<arguments>:1:1: the statement allows");
    assert_has(&run("solve ,", "5").error(), "<arguments>:1:1: no position found");
    assert_has(&run("solve Cargo.toml", "").error(), "ordered-nim solve -i Cargo.toml");
    assert_has(&run("solve -i no\x1bfile", "").error(), "error: cannot read no\\u{1b}file: ");
    assert_has(&run("solve -i src", "").error(), "error: cannot read src: ");
    assert_has(&run("solve --fast", "").error(), "unexpected argument '--fast'");
    assert_has(&run("", "").error(), "Usage:");
    for lines in ["1 2\n3", "1 2 # first\n3"] {
        assert_has(
            &finish(tool().args(["solve", lines])).error(),
            "a line break inside a position",
        );
    }
}

#[test]
fn what_looks_like_another_format_is_told_its_flag() {
    for (args, input, advice) in [
        ("solve", "[[1, 2], [2, 1]]", "put each layout on its own line"),
        ("solve", "[\n  [1, 2]\n]", "put each layout on its own line"),
        ("solve", "PK\x03\x04\x14\0", "save it as UTF-8 text or CSV"),
        ("solve --format lines", "{1,2} Returns: \"Bob\"", "--format statement"),
        ("solve --format codeforces", "{1,2}", "--format lines"),
        ("solve --format codeforces", "1,2", "--format lines"),
    ] {
        assert_has(&run(args, input).error(), advice);
    }
}
