//! Judges each file in `tests/solutions`. Its first comments say what must happen:
//!
//! - `expect:` the verdict, then perhaps the smallest failing layout;
//! - `says:`, `never:` words that the report must hold, or must not;
//! - `line:` the line at fault, or `none`;
//! - `args:`, `flags:` more arguments, and `CXXFLAGS`;
//! - `fixed by:` the `CXXFLAGS` with which it is accepted;
//! - `cases: few` two cases instead of the built-in suite.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Run, assert_has, finish, prose, tool};

/// Each is empty if the report has none.
struct Found {
    verdict: String,
    smallest: String,
    line: String,
}

fn read_json(text: &str) -> Found {
    let report: Value = text.parse().unwrap();
    assert_eq!(report["passed"] == report["total"], report["verdict"] == "AC");
    let shown = |value: &Value| value.to_string().replace("null", "").replace('"', "");
    let smallest = shown(&report["smallest"]["layout"]).replace('[', "{").replace(']', "}");
    Found {
        verdict: shown(&report["verdict"]),
        smallest,
        line: shown(&report["diagnosis"]["line"]),
    }
}

fn read_text(text: &str) -> Found {
    let between = |start: &str, end: char| {
        text.split_once(start).and_then(|(_, rest)| rest.split(end).next()).unwrap_or_default()
    };
    let line = between("\nFault at ", ',').rsplit(':').next().unwrap().to_owned();
    let smallest = between("Smallest failing layout: ", '\n').to_owned();
    Found { verdict: between("", ':').to_owned(), smallest, line }
}

fn verify(path: &Path) {
    println!("{}", path.display());
    let source = fs::read_to_string(path).unwrap();
    let all = |key: &'static str| {
        source
            .lines()
            .filter_map(move |line| line.trim_start_matches(['/', '#', ' ']).strip_prefix(key))
    };
    let one = |key| all(key).next().unwrap_or_default();
    let judge = |flags: &str, json: &[&str]| -> Run {
        let mut judge = tool();
        judge.arg("judge").args(json).args(one("args: ").split_whitespace()).env("CXXFLAGS", flags);
        // None of these may reach the solution.
        judge.env("PYTHONUNBUFFERED", "1").env("PYTHONOPTIMIZE", "1").env("GOTRACEBACK", "none");
        judge.env("_JAVA_OPTIONS", "-Xmx128m").env("JAVA_TOOL_OPTIONS", "-Xno-such-option");
        if one("cases: ") == "few" {
            judge.args(["--cases", "-"]).write_stdin("1 1 3\n1 2 1");
        }
        finish(judge.arg(path))
    };
    let (verdict, smallest) = one("expect: ").split_once(' ').unwrap_or((one("expect: "), ""));
    let code = i32::from(verdict != "AC");

    // One run serves, since building takes most of the time: the text where words are asked for.
    let in_words = !one("says: ").is_empty();
    let run = judge(one("flags: "), if in_words { &[] } else { &["--json"] });
    assert_eq!((run.code, &*run.err), (code, ""), "{run:?}");
    assert!(run.out.len() < 4000 || !in_words, "{run:?}");
    assert!(!run.out.replace('\n', "").contains(char::is_control));
    assert!(in_words || verdict != "AC" || run.out.contains("\"warnings\":[]"), "{run:?}");
    let found = if in_words { read_text(&run.out) } else { read_json(&run.out) };
    assert_eq!(found.verdict, verdict, "{run:?}");
    if !smallest.is_empty() {
        assert_eq!(found.smallest, smallest, "{run:?}");
    }
    match one("line: ") {
        "" if verdict != "AC" => {}
        line => assert_eq!(found.line, line.replace("none", ""), "{run:?}"),
    }
    if verdict == "CE" && in_words {
        assert!(run.out.lines().last().unwrap().starts_with("Built with "), "{run:?}");
    }
    all("says: ").for_each(|words| assert_has(&prose(&run.out), words));
    all("never: ").for_each(|words| assert!(!prose(&run.out).contains(words), "{run:?}"));
    if !one("fixed by: ").is_empty() {
        assert_has(&judge(one("fixed by: "), &[]).quiet(), "AC: accepted");
    }
}

fn verify_folder(name: &str) {
    let entries = fs::read_dir(Path::new("tests/solutions").join(name)).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().unwrap() != "h");
    files.sort();
    assert!(!files.is_empty());
    files.iter().for_each(|file| verify(file));
}

#[test]
fn mistakes() {
    verify_folder("mistakes");
}

#[test]
fn programs() {
    verify_folder("programs");
}

#[test]
#[ignore = "slow"]
fn setter() {
    verify_folder("setter");
}

#[test]
fn shapes() {
    verify_folder("shapes");
}

#[test]
fn compile_errors() {
    verify_folder("compile_errors");
}

#[test]
fn faults() {
    verify_folder("faults");
}

#[test]
fn lines() {
    verify_folder("lines");
}

#[test]
fn python() {
    verify_folder("python");
}

#[test]
fn c() {
    verify_folder("c");
}

#[test]
fn rust() {
    verify_folder("rust");
}

#[test]
#[ignore = "slow"]
fn slow() {
    verify_folder("slow");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    verify_folder("java");
}

#[test]
#[ignore = "needs Go"]
fn go() {
    verify_folder("go");
}
