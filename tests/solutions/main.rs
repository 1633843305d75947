//! A test for each file in the folders beside this one. Its first comments say what must happen:
//!
//! - `expect:` the verdict, then perhaps the smallest failing layout;
//! - `says:`, `never:` words that the report must hold, or must not;
//! - `line:` the line at fault, or `none`;
//! - `args:`, `flags:` more arguments, and `CXXFLAGS`;
//! - `fixed by:` the `CXXFLAGS` with which it is accepted;
//! - `cases: few` two cases instead of the built-in suite.
//!
//! The files in [`CONFINED`] have a second test, that they get the same result when confined.

#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "../support/mod.rs"]
mod support;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

use support::{Run, assert_has, finish, prose, tool};

/// Each sample takes seconds, so most run only with `--ignored`: all of these folders, which are
/// slow or need a JDK or Go, and all but the first few of the others.
const IGNORED_FOLDERS: [&str; 4] = ["setter", "slow", "java", "go"];
const FIRST_FEW: usize = 2;
/// Each language, verdict and way to find a line, and what asks most of the kernel.
const CONFINED: [&str; 16] = [
    "c/past_the_end.c",
    "compile_errors/missing_header.cpp",
    "faults/endless_file.cpp",
    "go/past_the_end.go",
    "java/FailsInAThread.java",
    "java/HoardsMemory.java",
    "java/TemporaryFile.java",
    "lines/endless_recursion.cpp",
    "python/endless_loop.py",
    "python/helper_behind_an_alias.py",
    "python/right_program.py",
    "rust/panics_in_the_library.rs",
    "shapes/out_of_line.cpp",
    "shapes/reserves_above_the_ceiling.c",
    "shapes/sanitizers.cpp",
    "unset/counter.cpp",
];

fn main() {
    let arguments = Arguments::from_args();
    let mut trials: Vec<Trial> = Vec::new();
    let mut counts: HashMap<String, usize> = HashMap::new();
    for path in samples().into_iter().filter(|_| cfg!(unix)) {
        let name = path.strip_prefix("tests/solutions").unwrap().display().to_string();
        let folder = name.split('/').next().unwrap();
        let count = counts.entry(folder.to_owned()).or_default();
        *count += 1;
        let is_ignored = IGNORED_FOLDERS.contains(&folder) || *count > FIRST_FEW;
        let trial = |name: String, check: fn(&Sample)| {
            let sample = Sample::read(&path);
            Trial::test(name, move || {
                check(&sample);
                Ok(())
            })
        };
        trials.push(trial(name.clone(), check_judged).with_ignored_flag(is_ignored));
        if CONFINED.contains(&&*name) {
            trials.push(trial(format!("confined/{name}"), check_confined).with_ignored_flag(true));
        }
    }
    let twins = trials.iter().filter(|trial| trial.name().starts_with("confined/"));
    assert!(twins.count() == CONFINED.len() || !cfg!(unix), "a confined sample is missing");
    libtest_mimic::run(&arguments, trials).exit();
}

fn samples() -> Vec<PathBuf> {
    let entries = |folder: PathBuf| {
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
    };
    let mut files: Vec<PathBuf> = entries("tests/solutions".into()).flat_map(entries).collect();
    files.retain(|file| file.extension().unwrap() != "h");
    files.sort();
    assert!(!files.is_empty());
    files
}

struct Sample {
    path: PathBuf,
    text: String,
}

impl Sample {
    fn read(path: &Path) -> Self {
        Self { path: path.to_owned(), text: fs::read_to_string(path).unwrap() }
    }

    fn all(&self, key: &'static str) -> impl Iterator<Item = &str> {
        let comments = self.text.lines().map(|line| line.trim_start_matches(['/', '#', ' ']));
        comments.filter_map(move |comment| comment.strip_prefix(key))
    }

    fn one(&self, key: &'static str) -> &str {
        self.all(key).next().unwrap_or_default()
    }

    fn expected(&self) -> (&str, &str) {
        let expected = self.one("expect: ");
        expected.split_once(' ').unwrap_or((expected, ""))
    }

    fn command(&self, name: &str) -> Command {
        let mut command = tool();
        command.arg(name).args(self.one("args: ").split_whitespace());
        command.env("CXXFLAGS", self.one("flags: "));
        // None of these may reach the solution.
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONOPTIMIZE", "1").env("GOTRACEBACK", "none");
        command.env("_JAVA_OPTIONS", "-Xmx128m").env("JAVA_TOOL_OPTIONS", "-Xno-such-option");
        if self.one("cases: ") == "few" {
            command.args(["--cases", "-"]).write_stdin("1 1 3\n1 2 1");
        }
        command
    }

    fn assert_is(&self, found: &Found, run: &Run) {
        let (verdict, smallest) = self.expected();
        assert_eq!(found.verdict, verdict, "{run:?}");
        if !smallest.is_empty() {
            assert_eq!(found.smallest, smallest, "{run:?}");
        }
        match self.one("line: ") {
            "" if verdict != "AC" => {}
            line => assert_eq!(found.line, line.replace("none", ""), "{run:?}"),
        }
    }
}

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

fn read_sheet(sheet: &Path) -> Found {
    let mut reader = csv::Reader::from_path(sheet).unwrap();
    let row: HashMap<String, String> = reader.deserialize().next().unwrap().unwrap();
    let after = row["reason"].split_once("line ").map_or("", |(_, after)| after);
    let line = after.split(':').next().unwrap().to_owned();
    Found { verdict: row["verdict"].clone(), smallest: row["smallest"].clone(), line }
}

fn check_judged(sample: &Sample) {
    let (verdict, _) = sample.expected();
    // One run serves, since building takes most of the time: the text where words are asked for.
    let in_words = !sample.one("says: ").is_empty();
    let run =
        finish(sample.command("judge").args((!in_words).then_some("--json")).arg(&sample.path));
    assert_eq!((run.code, &*run.err), (i32::from(verdict != "AC"), ""), "{run:?}");
    assert!(run.out.len() < 4000 || !in_words, "{run:?}");
    assert!(!run.out.replace('\n', "").contains(char::is_control));
    assert!(in_words || verdict != "AC" || run.out.contains("\"warnings\":[]"), "{run:?}");
    let is_unchecked = run.out.contains("\"unchecked\"") || run.out.contains("not fully checked");
    assert_eq!(
        is_unchecked,
        sample.all("says: ").any(|words| words.contains("not fully")),
        "{run:?}"
    );
    sample.assert_is(&if in_words { read_text(&run.out) } else { read_json(&run.out) }, &run);
    if verdict == "CE" && in_words {
        assert!(run.out.lines().last().unwrap().starts_with("Built with "), "{run:?}");
    }
    sample.all("says: ").for_each(|words| assert_has(&prose(&run.out), words));
    sample.all("never: ").for_each(|words| assert!(!prose(&run.out).contains(words), "{run:?}"));
    if let Some(flags) = sample.all("fixed by: ").next() {
        let fixed = finish(sample.command("judge").env("CXXFLAGS", flags).arg(&sample.path));
        assert_has(&fixed.quiet(), "AC: accepted");
    }
}

fn check_confined(sample: &Sample) {
    let folder = tempfile::tempdir().unwrap();
    let work = folder.path().join("work");
    fs::create_dir(&work).unwrap();
    for file in
        [sample.path.clone(), sample.path.with_extension("h")].iter().filter(|file| file.exists())
    {
        fs::copy(file, work.join(file.file_name().unwrap())).unwrap();
    }
    let out = folder.path().join("out");
    let run = finish(sample.command("mark").arg(&work).args(["--depth", "0", "--out"]).arg(&out));
    assert_eq!(run.code, 0, "{run:?}");
    sample.assert_is(&read_sheet(&out.join("marks.csv")), &run);
}
