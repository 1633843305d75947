use std::fs;

use crate::{assert_has, finish, run, tool};

fn position(input: impl Into<Vec<u8>>) -> String {
    let json: serde_json::Value =
        serde_json::from_str(&run("solve --json", input).quiet()).unwrap();
    json["position"].to_string()
}

#[test]
fn the_words_together_are_one_position() {
    for words in ["1 2", "1,2", "{1, 2}", "{1,2}+{1,2}", "1 2 + 3 + 3", "1 --misere"] {
        assert_eq!(run(&format!("solve {words}"), "5").quiet(), "Bob\n", "{words}");
    }
    assert_eq!(run("solve 2 1", "").quiet(), "Alice\n");
}

#[test]
fn sources_are_read_in_order() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("page"), "{2}\nReturns: \"Bob\"").unwrap();
    let mut solve = tool();
    solve.current_dir(&folder).args("solve 1 1 -i page -i - -i page".split(' ')).write_stdin("1 2");
    assert_eq!(finish(&mut solve).quiet(), "Bob\nAlice\nBob\nAlice\n");
    assert_eq!(run("solve -", "1 2\n3").quiet(), "Bob\nAlice\n");
}

#[test]
fn json_lists_the_value_and_every_winning_move() {
    assert_eq!(
        run("solve --json", "2 1\n{1,2}\n{4,4,3} + {4,4,4}\n18446744073709551615").quiet(),
        r#"{"position":[[2,1]],"winner":"Alice","grundy":2,"winning_moves":[{"layout":0,"take":1,"leave":1}]}
{"position":[[1,2]],"winner":"Bob","grundy":0,"winning_moves":[]}
{"position":[[4,4,3],[4,4,4]],"winner":"Alice","grundy":7,"winning_moves":[{"layout":0,"take":4,"leave":0},{"layout":1,"take":4,"leave":0}]}
{"position":[[18446744073709551615]],"winner":"Alice","grundy":18446744073709551615,"winning_moves":[{"layout":0,"take":18446744073709551615,"leave":0}]}
"#
    );
    assert_has(
        &run("solve --json --misere {1}+{2}", "").quiet(),
        r#""grundy":3,"winning_moves":[{"layout":1,"take":2,"leave":0}]"#,
    );
}

#[test]
fn codeforces_answers_are_first_and_second() {
    let contest = "2\n2\n1 2\n1\n7\n";
    assert_eq!(run("solve --format codeforces", contest).quiet(), "Second\nFirst\n");
    assert_has(&run("solve --format codeforces --json", contest).quiet(), r#""winner":"Bob""#);
    assert_eq!(run("solve --format lines", contest).quiet().lines().count(), 5);
    assert_eq!(run("solve --format codeforces", "2\n2 1 2\n1 7").quiet(), "Second\nFirst\n");
}

#[test]
fn numbers_and_separators_mean_what_the_manual_says() {
    for (input, read) in [
        ("1,500", "[[1,500]]"),
        ("### Cases\n#Wow!\n1,2,# 3", "[[1,2]]"),
        ("1e9 25E2 5.0", "[[1000000000,2500,5]]"),
        ("1.00 1e+05 1.5e3 1.00E+09 120e-1 1000.000 7.", "[[1,100000,1500,1000000000,12,1000,7]]"),
        ("1.234567000000000000e+06 1.000000000000000000e+19", "[[1234567,10000000000000000000]]"),
        ("#TODO, later\n# round 1, easy\n# heaps, then more\n###\n1,2,#note", "[[1,2]]"),
        ("1 2 #TODO check # Returns: \"Bob\"", "[[1,2]]"),
        ("1e19", "[[10000000000000000000]]"),
        ("1\u{a0}50\u{a0}5000", "[[1,50,5000]]"),
        ("\t\t1\t2\t\t\t", "[[1,2]]"),
        ("1,\t\t2", "[[1,2]]"),
        ("\"1\",\"2\",\"\",\"\"", "[[1,2]]"),
        ("1 2 3,Alice,failed,", "[[1,2,3]]"),
        ("1,2 + 3 4 + {5;6}", "[[1,2],[3,4],[5,6]]"),
        ("\n  \n,,;\n\"\",\"\"\n# 5\n// 6\n{1,2,}#7", "[[1,2]]"),
    ] {
        assert_eq!(position(input), read, "{input:?}");
    }
    assert_eq!(position(&b"# caf\xe9\n1 2 // \xff\xfe"[..]), "[[1,2]]");
}

#[test]
fn titles_and_headers_are_skipped_with_one_note() {
    for top in [
        &b"My cases for round 2"[..],
        b"My cases,,,",
        b"Sample input",
        b"Nim heaps",
        b"\"Cases, revised\",,",
        b"\xdcbung 1",
        "Übung".as_bytes(),
        b"id",
        b"h1,h2",
        b"Heap 0;heap 1;heap 2;Winner",
        b"\"a1\"\t\"a2\"\t\"expected answer\"",
        b"h1  h2  answer",
        b"layout,answer",
    ] {
        let solved = run("solve", [b"\n", top, b"\n1,2\n2\n"].concat());
        assert_eq!((solved.code, &*solved.out), (0, "Bob\nAlice\n"), "{solved:?}");
        assert_eq!(solved.err, "note: <stdin>:2: skipped 1 title or header line\n");
    }
    let solved = run("solve", "Cases, by me\n# comment\nh1,h2\n1,2");
    assert_eq!(solved.err, "note: <stdin>:1: skipped 2 title or header lines\n");
}

#[test]
fn only_a_start_that_fits_codeforces_is_ambiguous() {
    for lines in ["5\n3\n7\n", "5\n1\n", "5\n2\n1,2\n", "5\n2\n1 Alice\n", "5 5\n1\n7\n", "5\n2\n7"]
    {
        assert_eq!(run("solve", lines).quiet().lines().count(), lines.lines().count());
    }
}

#[test]
fn the_first_64_kib_decide_the_format() {
    let page = |length: usize| format!("{{1}}\n{}Returns: \"", " ".repeat(length - 14)) + "Bob\"";
    assert_eq!(run("solve", page(64 << 10)).quiet(), "Alice\n");
    assert_has(&run("solve", page((64 << 10) + 1)).error(), "--format statement");
    let whole = |length: usize| format!("1\n9\n1 2{}", " ".repeat(length - 7));
    assert_eq!(run("solve", whole(64 << 10)).quiet(), "Alice\nAlice\nBob\n");
    assert_has(&run("solve", whole((64 << 10) + 1)).error(), "--format codeforces");
}

#[test]
fn positions_at_the_limits_are_read() {
    assert_eq!(run("solve", "1 ".repeat(1_000_000)).quiet(), "Bob\n");
    assert_eq!(
        run("solve", format!("5 #{}\n1 2", "x".repeat((32 << 20) - 3))).quiet(),
        "Alice\nBob\n"
    );
    assert_eq!(run("solve --strict", "1e9 ".repeat(50)).quiet(), "Alice\n");
}

#[test]
fn long_batches_skip_no_check_and_no_option() {
    let batch = "1,1\n1,2\n".repeat(500);
    assert_eq!(run("solve", &*batch).quiet(), "Bob\nBob\n".repeat(500));
    assert_eq!(run("solve --misere", &*batch).quiet(), "Alice\nBob\n".repeat(500));
    assert_eq!(run("solve --json", &*batch).quiet().matches("grundy").count(), 1000);
    assert_has(&run("solve --strict", format!("{batch}2000000000\n{batch}")).error(), ":1001:1: ");
    assert_has(&run("solve", format!("h1,h2\n{batch}1,2,3\n{batch}")).error(), ":1002:1: ");
}

#[test]
fn codeforces_input_below_a_title_or_a_comment_gets_a_note() {
    for top in ["Input", "# sample"] {
        let solved = run("solve", format!("{top}\n99\n{}", "2\n1 2\n".repeat(99)));
        assert_has(&solved.err, "note: this starts like Codeforces input");
    }
    assert_has(&run("solve", "2\n2 1 2\n2 2 1").err, "use --format codeforces");
    assert_eq!(run("solve", "5 Alice\n2\n1 2").quiet().lines().count(), 3);
}
