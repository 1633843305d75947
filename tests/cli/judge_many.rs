//! Several solutions at once, and solutions that share their runs.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::judge::{RIGHT, report, script};
use crate::{Run, assert_has, finish, folder_of, prose, shell, tool};

const RIGHT_CLASS: &str = "from helper import forced\nclass OrderedNim:\n  \
    def winner(self, a): return ['Alice', 'Bob'][forced(a) % 2]";
const HELPER: &str =
    "def forced(a): return next((i for i, h in enumerate(a) if h > 1), len(a) - 1)";
const ALWAYS_FIRST: &str = "print('First ' * int(input()))";

pub fn judge_in(folder: &TempDir, args: &[&str]) -> Run {
    let mut judge = tool();
    judge.current_dir(folder).args(["judge", "--cases", "-"]).args(args);
    finish(judge.write_stdin("5\n1 2"))
}

#[test]
fn a_folder_gets_a_row_for_each_solution_and_the_worst_exit_code() {
    let class = RIGHT_CLASS.replace("from helper import forced", HELPER);
    let folder = folder_of(&[
        ("hw/zoe.PY", &class),
        ("hw/al/deep/nim.py", ALWAYS_FIRST),
        ("hw/binary.cpp", "\0"),
        ("hw/cy.py", "if"),
        ("hw/notes.txt", ""),
        ("hw/nim.h", ""),
        ("hw/._zoe.py", "\0"),
    ]);
    let marked = judge_in(&folder, &["hw"]);
    let rows: Vec<String> = marked.out.lines().map(prose).collect();
    assert_eq!(rows[0], "file language verdict smallest failing layout time memory fault");
    assert!(rows[1].starts_with("hw/al/deep/nim.py Python WA {1,1} ") && rows[1].ends_with(" MB"));
    assert_eq!(rows[2..4], ["hw/binary.cpp C++ error", "hw/cy.py Python CE"]);
    assert!(rows[4].starts_with("hw/zoe.PY Python AC ") && rows.len() == 5);
    assert_has(&marked.error(), "error: hw/binary.cpp is not source code");

    let lines = judge_in(&folder, &["--json", "hw/zoe.PY", "absent.go", "hw/cy.py"]).out;
    let lines: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    let fields = |line: &Value| json!([line["file"], line["language"], line["verdict"]]);
    assert_eq!(
        json!(lines.iter().map(fields).collect::<Vec<_>>()),
        json!([
            ["hw/zoe.PY", "Python", "AC"],
            ["absent.go", "Go", null],
            ["hw/cy.py", "Python", "CE"]
        ])
    );
    assert_has(lines[1]["error"].as_str().unwrap(), "cannot read absent.go");
    assert_eq!(judge_in(&folder, &["hw/cy.py", "hw/zoe.PY"]).code, 1);
    assert_has(&judge_in(&folder_of(&[]), &["."]).error(), ". holds no solution");
}

#[test]
fn a_row_shows_the_fault_of_an_accepted_file() {
    let lucky = fs::read_to_string("tests/solutions/lines/accepted_past_the_end.cpp").unwrap();
    let folder = folder_of(&[("hw/lucky.cpp", &lucky)]);
    for flags in [&["hw"][..], &["hw", "--csv"]] {
        let rows = judge_in(&folder, flags).quiet();
        assert!(
            rows.contains("AC") && rows.ends_with("line 19: an index is past the end\n"),
            "{rows}"
        );
    }
}

#[test]
fn no_cell_of_the_spreadsheet_is_a_formula() {
    let names = ["=1+1.py", " @a.py", "a;=1.py", "a,\"b\"\n.py"];
    let folder = folder_of(&names.map(|name| (name, ALWAYS_FIRST)));
    let sheet = judge_in(&folder, &[&["--csv"], &names[..]].concat()).out;
    assert!(sheet.starts_with("file,language,verdict,smallest,time_ms,memory_kb,error,fault\n"));
    assert_has(&sheet, "\n\"a;'=1.py\",");
    let rows: Vec<_> =
        csv::Reader::from_reader(sheet.as_bytes()).into_records().flatten().collect();
    let files: Vec<&str> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!(files, ["'=1+1.py", "' @a.py", "a;'=1.py", "a,\"b\"\\n.py"]);
    assert_eq!(rows[0].iter().collect::<Vec<_>>()[1..4], ["Python", "WA", "{1,1}"]);
}

#[test]
fn python_finds_a_module_beside_it_and_leaves_nothing_there() {
    let folder =
        folder_of(&[("nim.py", &RIGHT_CLASS.replace('\n', "\r\n")), ("helper.py", HELPER)]);
    assert_has(&judge_in(&folder, &["nim.py"]).quiet(), "AC: accepted");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    fs::write(folder.path().join("helper.py"), "\ndef forced(a): return a[9]").unwrap();
    assert_has(&judge_in(&folder, &["nim.py"]).out, "helper.py:2, on {1}");
}

#[test]
fn python_takes_its_own_folder_first() {
    for module in ["code", "threading", "traceback", "linecache"] {
        let class = RIGHT_CLASS.replace("helper", module);
        let folder = folder_of(&[
            ("nim.py", &class),
            (&format!("{module}.py"), HELPER),
            ("crash.py", &class.replace("% 2", "% 0")),
        ]);
        // Some installations have loaded a module before any file runs.
        if finish(shell("python3 -B nim.py").current_dir(&folder)).code == 0 {
            assert_has(&judge_in(&folder, &["nim.py"]).quiet(), "AC: accepted");
            assert_has(&judge_in(&folder, &["crash.py"]).out, "Fault at crash.py:3");
        } else {
            assert_ne!(module, "code");
        }
    }
}

#[test]
fn python_decodes_the_file_itself() {
    let folder = folder_of(&[("helper.py", HELPER)]);
    let judge = |start: &[u8]| {
        fs::write(folder.path().join("nim.py"), [start, RIGHT_CLASS.as_bytes()].concat()).unwrap();
        prose(&judge_in(&folder, &["nim.py"]).out)
    };
    assert_has(
        &judge(b"# coding: cp1252\nz\xe4hler = 0\n# CUT begin\n?\n# CUT end\n"),
        "AC: accepted",
    );
    assert_has(&judge("\u{feff}zähler = 0\n".as_bytes()), "AC: accepted");
    assert_has(&judge(b"\n\nz\xe4hler = 0\n"), "set the encoding to UTF-8");
}

#[test]
fn a_class_has_its_time_limit_anew_for_each_case_of_a_shared_run() {
    let busy =
        "import time\nend = time.process_time() + 0.1\nwhile time.process_time() < end: pass";
    let class = format!(
        "class OrderedNim:\n  def winner(self, a):\n    {}\n    return 'Alice'",
        busy.replace('\n', "\n    ")
    );
    let folder = folder_of(&[("slow.py", &class)]);
    let mut judge = tool();
    judge.current_dir(&folder).args("judge slow.py --time-limit 0.8 --cases -".split(' '));
    assert_has(&finish(judge.write_stdin("2 2\n".repeat(14))).quiet(), "Passed 14 of 14");
}

#[test]
fn a_command_starts_a_few_times_and_its_failures_are_confirmed_alone() {
    let folder = folder_of(&[]);
    let log = folder.path().join("starts");
    let cases: String = (1..=900).map(|stones| format!("1 {stones}\n")).collect();
    script("", &cases, &format!("echo >> '{}'; {RIGHT}", log.display())).quiet();
    assert_eq!(fs::read_to_string(log).unwrap().lines().count(), 6);

    let crashing =
        format!("i=$(cat); echo \"$i\" | grep -qx '1 777' && exit 3; echo \"$i\" | {RIGHT}");
    let failure = json!({"case": 776, "layout": [1, 777], "expected": "Bob", "received": null});
    assert_eq!(report(&script("--json", &cases, &crashing))["failure"], failure);
}

#[test]
#[ignore = "needs Clang and libc++"]
fn the_missing_header_of_gcc_is_supplied() {
    let class = fs::read_to_string("submission/OrderedNim.cpp").unwrap();
    let folder = folder_of(&[("a.cpp", &class.replace("<string>", "<bits/stdc++.h>"))]);
    let mut judge = tool();
    judge.current_dir(&folder).args(["judge", "a.cpp"]).env("CXX", "clang++ -stdlib=libc++");
    assert_has(&finish(&mut judge).quiet(), "AC: accepted");
}
