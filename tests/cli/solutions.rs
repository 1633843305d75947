//! Judges each file in `tests/solutions`. Its first comments say what must happen:
//!
//! - `expect:` the verdict, then the smallest failing layout or layouts;
//! - `says:`, `never:` words that the report must hold, or must not;
//! - `args:`, `flags:` more arguments, and `CXXFLAGS`;
//! - `fixed by:` the `CXXFLAGS` with which it is accepted;
//! - `cases: few` two cases instead of the built-in suite.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{Run, assert_has, finish, prose, tool};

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
        if one("cases: ") == "few" {
            judge.args(["--cases", "-"]).write_stdin("1 1 3\n1 2 1");
        }
        finish(judge.arg(path))
    };
    let (verdict, smallest) = one("expect: ").split_once(' ').unwrap_or((one("expect: "), ""));
    let code = i32::from(verdict != "AC");

    let run = judge(one("flags: "), &["--json"]);
    assert_eq!((run.code, &*run.err), (code, ""), "{run:?}");
    assert!(!run.out.trim_end().contains(char::is_control));
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(report["verdict"], verdict, "{report}");
    let found = match &report["smallest"] {
        Value::Null => json!([]),
        one if one["together"].is_null() => json!([one["layout"]]),
        several => several["together"].clone(),
    };
    let smallest = smallest.replace('{', "[").replace('}', "]").replace(' ', ",");
    assert_eq!(found.to_string(), format!("[{smallest}]"));
    assert_eq!(report["passed"] == report["total"], verdict == "AC");

    if !one("says: ").is_empty() {
        let text = judge(one("flags: "), &[]);
        assert!(text.code == code && text.out.starts_with(&format!("{verdict}: ")), "{text:?}");
        assert!(text.out.len() < 4000 && !text.out.replace('\n', "").contains(char::is_control));
        all("says: ").for_each(|words| assert_has(&prose(&text.out), words));
        all("never: ").for_each(|words| assert!(!prose(&text.out).contains(words), "{text:?}"));
    }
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
#[ignore = "needs a JDK"]
fn java() {
    verify_folder("java");
}

#[test]
#[ignore = "needs Go"]
fn go() {
    verify_folder("go");
}
