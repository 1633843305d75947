//! The precompiled headers change the time, and nothing else.

use std::fs::{self, File};
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use tempfile::TempDir;

use crate::manual::without_measurements;
use crate::{CACHE, assert_has, folder_of, tool};

const INCLUDE: &str = "#include <bits/stdc++.h>\n";

/// A compiler that logs its work, and whose own header is small, so that precompiling is quick.
const COMPILER: &str = r#"#!/bin/sh
here=$(dirname "$0")
case "$*" in *" -v") cat "$here/release" >&2;; esac
case "$*" in *all.hpp*) echo made >> "$here/log";; esac
c++ -H "$@" -I "$here/include" 2> "$here/$$"
status=$?
sed -n 's/^! .*/used/p' "$here/$$" >> "$here/log"
grep -v '^[.!x]\|^/usr\|^Multiple' "$here/$$" >&2
exit $status
"#;

struct Bench(TempDir);

impl Bench {
    fn new() -> Self {
        let class = fs::read_to_string("tests/solutions/lines/accepted_past_the_end.cpp").unwrap();
        let folder = folder_of(&[
            ("cxx", COMPILER),
            ("include/bits/stdc++.h", "#include <string>\n#include <vector>\n"),
            ("a.cpp", &format!("// My secret.\n{INCLUDE}{class}")),
            ("twice.cpp", &format!("// My secret.\n{INCLUDE}{INCLUDE}{class}")),
            ("release", "older\n"),
            ("macro.cpp", &format!("#define NDEBUG\n{INCLUDE}{class}")),
        ]);
        fs::set_permissions(folder.path().join("cxx"), fs::Permissions::from_mode(0o755)).unwrap();
        Self(folder)
    }

    /// What the judge said, and what the compiler logged.
    fn run(&self, file: &str, env: &[(&str, &str)]) -> (std::process::Output, String) {
        let log = self.0.path().join("log");
        fs::write(&log, "").unwrap();
        let mut judge = tool();
        judge.current_dir(&self.0).args(["judge", "--only", "1", file]).env_remove(CACHE);
        judge.env("XDG_CACHE_HOME", self.0.path()).env("CXX", self.0.path().join("cxx"));
        let output = judge.envs(env.iter().copied()).output().unwrap();
        (output, fs::read_to_string(log).unwrap())
    }

    /// The report, and how many headers were made and used.
    fn judge(&self, file: &str, env: &[(&str, &str)]) -> (String, [usize; 2]) {
        let (output, log) = self.run(file, env);
        assert!(output.status.success(), "{output:?}");
        let report = without_measurements(&String::from_utf8(output.stdout).unwrap());
        (report, ["made", "used"].map(|word| log.matches(word).count().min(2)))
    }

    /// Makes it as if each key that was missed had been missed twice.
    fn miss_again(&self) {
        self.files("missed").iter().for_each(|file| fs::write(file, "..").unwrap());
    }

    fn folder(&self) -> PathBuf {
        self.0.path().join("ordered-nim/headers")
    }

    fn files(&self, ending: &str) -> Vec<PathBuf> {
        let files = fs::read_dir(self.folder()).unwrap().map(|entry| entry.unwrap().path());
        files.filter(|file| file.extension().is_some_and(|own| own == ending)).collect()
    }
}

#[test]
#[ignore = "slow"]
fn headers_are_made_at_the_third_judging_with_one_compiler_and_its_flags() {
    let bench = Bench::new();
    let (report, work) = bench.judge("a.cpp", &[(CACHE, "off")]);
    assert_has(&report, "an index is past the end");
    assert_eq!((work, bench.judge("macro.cpp", &[]).1), ([0, 0], [0, 0]));
    assert!(!bench.folder().exists());
    for _ in 0..2 {
        assert_eq!(bench.judge("a.cpp", &[]), (report.clone(), [0, 0]));
    }
    let (filling, log) = bench.run("a.cpp", &[]);
    assert!(
        filling.stderr.starts_with(b"note: filling the cache") && log.matches("made").count() == 2
    );
    for (env, work) in [
        (&[][..], [0, 2]),
        (&[("CXXFLAGS", "-DNDEBUG")], [0, 0]),
        (&[(CACHE, "/proc/read-only")], [0, 0]),
    ] {
        assert_eq!(bench.judge("a.cpp", env), (report.clone(), work), "{env:?}");
    }
    // The preprocessor and the two builds each use it, and none has to start again without it.
    assert_eq!(bench.run("twice.cpp", &[]).1, "used\n".repeat(3));
    fs::write(bench.0.path().join("release"), "newer\n").unwrap();
    assert_eq!(bench.judge("a.cpp", &[]), (report, [0, 0]));
    for header in bench.files("gch") {
        assert!(memchr::memmem::find(&fs::read(header).unwrap(), b"OrderedNim").is_none());
    }
}

#[test]
#[ignore = "slow"]
fn damage_a_crowd_or_a_full_cache_only_costs_time() {
    let bench = Bench::new();
    let report = bench.judge("a.cpp", &[]).0;
    bench.miss_again();
    std::thread::scope(|scope| {
        let other = scope.spawn(|| bench.judge("a.cpp", &[]).0);
        assert_eq!([bench.judge("a.cpp", &[]).0, other.join().unwrap()], [&*report; 2]);
    });
    assert_eq!(bench.files("gch").len(), 2);
    for header in bench.files("gch") {
        File::options().write(true).open(header).unwrap().write_all_at(b"damage", 1 << 20).unwrap();
    }
    assert_eq!(bench.judge("a.cpp", &[]), (report.clone(), [0, 0]));

    // Nothing is made that could not be kept, and only what is long unused makes room.
    let other = File::create(bench.folder().join("other.gch")).unwrap();
    other.set_len(479_000_000).unwrap();
    bench.miss_again();
    assert_eq!(bench.judge("a.cpp", &[]), (report.clone(), [0, 0]));
    other.set_modified(UNIX_EPOCH).unwrap();
    fs::write(bench.folder().join("part-0.gch"), "what a killed judge left").unwrap();
    bench.miss_again();
    assert_eq!(bench.judge("a.cpp", &[]), (report, [2, 2]));
    assert_eq!(bench.files("gch").len(), 2);
}

/// Each sample is given the header in place of its first comment.
#[test]
#[ignore = "slow"]
fn samples_get_the_same_report_with_the_cache_as_without() {
    let bench = Bench::new();
    bench.judge("a.cpp", &[]);
    bench.miss_again();
    assert_eq!(bench.judge("a.cpp", &[]).1, [2, 2]);
    for sample in [
        "compile_errors/typo_after_a_block.cpp",
        "lines/prints_then_crashes.cpp",
        "programs/right.cpp",
        "shapes/macros.cpp",
        "unset/member.cpp",
    ] {
        let text = fs::read_to_string(format!("tests/solutions/{sample}")).unwrap();
        let text = INCLUDE.to_owned() + text.split_once('\n').unwrap().1;
        fs::write(bench.0.path().join("sample.cpp"), text).unwrap();
        let [with, without] = [&[][..], &[(CACHE, "off")]].map(|env| {
            let (output, log) = bench.run("sample.cpp", env);
            let report = without_measurements(&String::from_utf8(output.stdout).unwrap());
            (report, log.contains("used"))
        });
        assert_eq!((with.1, without.1), (true, false), "{sample}");
        assert_eq!(with.0, without.0, "{sample}");
    }
}
