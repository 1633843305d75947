use std::fs;

use serde_json::{Value, json};

use crate::{Run, assert_has, finish, run, tool};

const SUBMISSION: &str = "submission/OrderedNim.cpp";
/// A compiler that the system kills, unless its work is trivial.
const KILLED: &str =
    r#"sh -c 'grep -qs OrderedNim "$TMPDIR"/outline/*.cpp && kill -9 $$; exec c++ "$@"' sh"#;
/// A right solution in the shell. It is followed by whatever spoils it.
pub const RIGHT: &str = r#"awk 'NR > 1 && NR % 2 { i = 1; while (i < NF && $i == 1) i++; print i % 2 ? "First" : "Second" }'"#;

/// Judges a shell script on the given cases.
pub fn script(args: &str, cases: &str, script: &str) -> Run {
    let mut judge = tool();
    judge.args(["judge", "--cases", "-"]).args(args.split_whitespace()).write_stdin(cases);
    finish(judge.args(["--", "sh", "-c", script]))
}

pub fn report(run: &Run) -> Value {
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

#[test]
fn the_submission_passes_the_built_in_suite() {
    let total = run("cases", "").quiet().lines().count();
    let text = run(&format!("judge {SUBMISSION}"), "").quiet();
    assert_has(&text, &format!("AC: accepted. Passed {total} of {total} cases, using at most "));
}

#[test]
fn json_names_the_lowest_failing_case_and_the_smallest() {
    let cases = format!("5\n{}{}", "2 7 Alice\n".repeat(20), "1 9 9\n1 4\n".repeat(20));
    let judged = run("judge --json --cases - tests/solutions/mistakes/always_alice.cpp", cases);
    let mut report = report(&judged);
    assert!(report["max_time_ms"].take().is_u64());
    assert!(report["max_memory_kb"].take().as_u64().unwrap() > 100);
    let expected = json!({
        "verdict": "WA", "passed": 21, "total": 61, "max_time_ms": null, "max_memory_kb": null,
        "failure": {"case": 21, "layout": [1, 9, 9], "expected": "Bob", "received": "Alice"},
        "smallest": {"layout": [1, 1], "expected": "Bob", "received": "Alice"},
        "search_complete": true, "detail": "returned \"Alice\"", "hints": [],
        "file": "tests/solutions/mistakes/always_alice.cpp", "language": "C++",
        "diagnosis": null, "warnings": [], "shape": "class", "skipped_main": false,
    });
    assert_eq!((judged.code, report), (1, expected));
}

#[test]
fn a_slow_failure_of_a_lower_case_beats_a_quick_one_above_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slow.cpp");
    let main =
        r#"int t, n, a; scanf("%d%d%d", &t, &n, &a); if (a == 7) usleep(300000); else return 1;"#;
    fs::write(&path, format!("#include <stdio.h>\n#include <unistd.h>\nint main() {{ {main} }}"))
        .unwrap();
    let judged =
        finish(tool().args(["judge", "--json", "--cases", "-"]).arg(path).write_stdin("7\n8\n9"));
    let report = report(&judged);
    assert_eq!((&report["verdict"], &report["failure"]["case"]), (&json!("WA"), &json!(0)));
    assert_has(report["hints"][0].as_str().unwrap(), "flush");
    // Smaller layouts fail too, but with another verdict.
    assert_eq!(report["smallest"], json!({"layout": [7], "expected": "Alice", "received": null}));
}

#[test]
fn programs_get_the_cases_together_within_codeforces_limits() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("sizes");
    let logging = format!(
        r#"awk 'NR == 1 {{ t = $1 }} NR % 2 == 0 {{ n += $1 }} {{ print }} END {{ if (t > 1) print t, n >> "{}" }}' | {RIGHT}"#,
        log.display()
    );
    let wide = format!("{}\n", "2 ".repeat(50_000));
    let cases = format!("{wide}{wide}{}", "1 2\n".repeat(1002));
    assert_has(&script("", &cases, &logging).quiet(), "Passed 1004 of 1004 cases");
    assert_eq!(fs::read_to_string(&log).unwrap(), "2 100000\n1000 2000\n2 4\n");
    finish(tool().args(["judge", "--", "sh", "-c", &logging])).quiet();
    assert_has(&fs::read_to_string(&log).unwrap(), "\n1000 100000\n");
}

#[test]
fn a_failure_among_other_cases_lists_them() {
    let report = report(&script("--json", "5\n1 2\n3", &format!("{RIGHT} | sed 2s/Second/First/")));
    let failure = json!({
        "case": 1, "layout": [1, 2], "expected": "Bob", "received": "First", "together": [[5], [1, 2], [3]],
    });
    assert_eq!((&report["passed"], &report["failure"]), (&json!(1), &failure));
    assert_eq!(report["smallest"]["together"], json!([[1], [1, 1]]));
}

#[test]
fn a_solution_need_not_read_and_may_pad_its_answer() {
    let padded = "head -c 3000000 /dev/zero | tr '\\0' ' '; echo fIRST; test -f Cargo.toml";
    assert_has(&script("", &"2 ".repeat(100_000), padded).quiet(), "Passed 1 of 1 case,");
}

#[test]
fn output_may_reach_the_limit_but_not_pass_it() {
    let printing = |bytes: u32| format!("echo First; head -c {} /dev/zero >&2", bytes - 6);
    assert_eq!(report(&script("--json", "1", &printing(16 << 20)))["verdict"], "AC");
    let over = report(&script("--json", "1", &printing((16 << 20) + 1)));
    assert_eq!(over["hints"], json!([]));
    assert_eq!((&over["verdict"], &over["failure"]["received"]), (&json!("OLE"), &Value::Null));
}

#[test]
#[ignore = "slow"]
fn a_search_that_is_cut_short_says_so() {
    let layout: String = (1..=20_000).map(|stones| format!(" {stones}")).collect();
    let only_that = format!(
        "i=$(cat); if [ \"$(echo $i)\" = \"$(echo 1 20000 $(seq 20000))\" ]; then echo no; \
         else echo \"$i\" | {RIGHT}; fi"
    );
    assert_has(&script("", &layout, &only_that).out, "The search stopped after ");
    let slow = script("--json --time-limit 100", "5", "grep -q 5 || sleep 600");
    assert_eq!((slow.code, &report(&slow)["search_complete"]), (1, &json!(false)));
}

#[test]
fn awkward_files_are_accepted_and_left_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("-my \"odd\" \\ $(dir)");
    fs::create_dir(&inner).unwrap();
    fs::copy(SUBMISSION, inner.join("class.h")).unwrap();
    let path = inner.join("it's é.cpp");
    let judge = || finish(tool().args(["judge", "--cases", "-"]).arg(&path).write_stdin("1 2"));
    let source = b"\xEF\xBB\xBF// \xC0\xE0\r\n// CUT begin\r\nx\r\n// CUT end\r\n#include \"class.h\"\r\n// \\";
    fs::write(&path, source).unwrap();
    assert_has(&judge().quiet(), "AC: accepted");
    assert_eq!(
        (fs::read(&path).unwrap(), fs::read_dir(&inner).unwrap().count()),
        (source.to_vec(), 2)
    );
    fs::write(&path, "\r\nint broken = ;").unwrap();
    assert_has(&judge().out, &format!("{}:2:", path.display()));
}

#[test]
fn the_judges_own_failures_are_no_verdict() {
    let with = |name, value| finish(tool().args(["judge", SUBMISSION]).env(name, value));
    let without_tools = |file: &str| {
        finish(tool().arg("judge").arg(format!("tests/solutions/{file}")).env("PATH", "/absent"))
    };
    for (failed, message) in [
        (with("CXX", "no-such-compiler"), "help: install g++ or clang++"),
        (with("CXX", "true"), "even a trivial C++ solution fails here"),
        (with("CXX", KILLED), "the compiler broke down"),
        (with("CXXFLAGS", "--no-such-flag"), "check CXX and CXXFLAGS"),
        (with("CXXFLAGS", "'-O2"), "CXXFLAGS has an unclosed quote"),
        (
            finish(tool().args(["judge", "tests/solutions/c/right.c"]).env("CC", "no-such-cc")),
            "help: install gcc or clang",
        ),
        (
            finish(tool().args(["judge", "tests/solutions/c/right.c"]).env("CFLAGS", "--no-such")),
            "check CC and CFLAGS",
        ),
        (with("TMPDIR", "/no/such/folder"), "set TMPDIR"),
        (run("judge -- no-such-command", ""), "cannot run no-such-command: No such file"),
        (run("judge -- ./Cargo.toml", ""), "it is not executable"),
        (run("judge a.cpp --only 1 2", ""), "write --only 1,2"),
        (run("judge a.cpp --only 1,0", ""), "a heap of 0 stones"),
        (run("judge absent.cpp", ""), "cannot read absent.cpp: No such file"),
        (without_tools("java/Typo.java"), "help: install a JDK"),
        (without_tools("python/right_plain_class.py"), "help: install Python 3"),
        (without_tools("c/right.c"), "help: install gcc or clang"),
        (without_tools("go/right.go"), "help: install Go"),
        (without_tools("rust/right.rs"), "help: install Rust"),
        (run("judge /dev/zero", ""), "is not source code"),
        (
            run("judge --as class tests/solutions/go/right.go", ""),
            "Go cannot be judged as the class",
        ),
        (run("judge --as class -- true", ""), "a command cannot be judged as the class"),
        (run("judge", ""), "required"),
        (run("judge a.cpp -- b", ""), "cannot be used with"),
        (run("judge --time-limit nan a.cpp", ""), "expected seconds"),
        (run("judge --memory-limit 0 a.cpp", ""), "--memory-limit"),
    ] {
        assert_eq!(failed.out, "");
        assert_has(&failed.error(), message);
    }
    assert_has(&run("judge --help", "").quiet(), "no sandbox");
}

#[test]
fn cases_that_the_real_judge_would_not_give_are_bad_input() {
    for (cases, message) in [
        ("5\n1 2 Alice", "<stdin>:2:1: the recorded answer is wrong: Bob wins"),
        ("1 + 2", "Codeforces allows no sums"),
        ("2e9", "Codeforces allows at most 1000000000 stones"),
        (&"1 ".repeat(100_001), "Codeforces allows at most 100000 heaps"),
    ] {
        assert_has(&script("", cases, RIGHT).error(), message);
    }
    let class = run(&format!("judge --cases - {SUBMISSION}"), "1 ".repeat(51));
    assert_has(&class.error(), "the statement allows at most 50 heaps");
    assert_has(&script("--format codeforces", "1\n2\n1 2", RIGHT).quiet(), "Passed 1 of 1");
}

#[test]
fn commands_never_run_two_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let lock = folder.path().join("lock");
    let locking = format!("mkdir '{0}' && sleep 0.05 && rmdir '{0}' && {RIGHT}", lock.display());
    assert_has(&script("", "1 2\n3\n4\n5 6", &locking).quiet(), "Passed 4 of 4");
}

#[test]
fn a_program_prints_one_word_for_each_case() {
    for (words, case, received) in [
        ("FIRST bob Alice", json!(null), json!(null)),
        ("First First Second", json!(1), json!("First")),
        ("First", json!(1), json!(null)),
        ("First Second First First", json!(2), json!("First First")),
        ("FirstSecond First", json!(0), json!("FirstSecond")),
    ] {
        let spoilt =
            format!("read t; if [ $t = 3 ]; then echo {words}; else (echo $t; cat) | {RIGHT}; fi");
        let failure = &report(&script("--json", "5\n1 2\n3", &spoilt))["failure"];
        assert_eq!((&failure["case"], &failure["received"]), (&case, &received), "{words}");
    }
}
