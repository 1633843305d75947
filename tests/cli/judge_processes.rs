//! What the judge measures, and what it leaves behind.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::judge::{report, script};
use crate::{TOOL, finish, tool};

/// Leaves a temporary file and a child that ignores signals, and writes both ids to `$1`.
const STUBBORN: &str =
    r#"trap '' TERM INT HUP; mktemp >&2; sleep 600 & echo $$ $! > "$1.new"; mv "$1.new" "$1";"#;

fn assert_nothing_left(ids: &Path, scratch: &Path) {
    for id in fs::read_to_string(ids).unwrap().split_whitespace() {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        assert!(stat.is_empty() || stat.contains(") Z ") || stat.contains(") X "), "{stat}");
    }
    assert_eq!(fs::read_dir(scratch).unwrap().count(), 0);
}

#[test]
fn nothing_is_left_after_a_normal_end_or_a_time_out() {
    for (ending, verdict) in [("echo First", "AC"), ("wait", "TLE")] {
        let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let ids = folder.path().join("ids");
        let mut judge = tool();
        judge.args("judge --json --time-limit 0.2 --cases - -- sh -c".split(' ')).write_stdin("1");
        judge.arg(format!("{STUBBORN} {ending}")).arg("sh").arg(&ids).env("TMPDIR", scratch.path());
        assert_eq!(report(&finish(&mut judge))["verdict"], verdict);
        assert_nothing_left(&ids, scratch.path());
    }
}

#[test]
fn nothing_is_left_after_an_interruption() {
    let solution = ["--time-limit", "100", "--", "sh", "-c", &format!("{STUBBORN} wait"), "sh"];
    for (signal, compiling) in [(Signal::INT, false), (Signal::TERM, false), (Signal::HUP, true)] {
        let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let ids = folder.path().join("ids");
        let mut judge = Command::new(TOOL);
        judge.arg("judge").env("TMPDIR", scratch.path()).stdout(Stdio::piped());
        if compiling {
            let cxx = shlex::try_join([&solution[3..], &[ids.to_str().unwrap()]].concat());
            judge.arg("submission/OrderedNim.cpp").env("CXX", cxx.unwrap());
        } else {
            judge.args(solution).arg(&ids);
        }
        let mut judge = judge.spawn().unwrap();
        while !ids.exists() && judge.try_wait().unwrap().is_none() {
            sleep(Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&judge), signal).unwrap();
        let ended = judge.wait_with_output().unwrap();
        assert_eq!((ended.status.signal(), ended.stdout), (Some(signal.as_raw()), vec![]));
        assert_nothing_left(&ids, scratch.path());
    }
}

#[test]
fn the_memory_figure_is_not_the_judges() {
    let cases_of_48_mb = format!("{}\n", "2 ".repeat(100_000)).repeat(60);
    let report = report(&script("--json --memory-limit 16", &cases_of_48_mb, "echo First"));
    assert_eq!(report["verdict"], "AC", "{report}");
}

#[test]
fn a_child_that_takes_time_or_memory_is_stopped() {
    let looping = report(&script("--json --time-limit 0.2", "1", "(while :; do :; done) & wait"));
    assert_eq!(looping["detail"], "used over 0.2 s of CPU time");
    let hoarding = report(&script("--json --memory-limit 32", "1", "tail /dev/zero & wait"));
    assert_eq!(hoarding["verdict"], "MLE");
    assert!(((32 << 10)..(256 << 10)).contains(&hoarding["max_memory_kb"].as_u64().unwrap()));
}
