//! What the judge measures, and what it leaves behind.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::judge::{report, script};
use crate::{TOOL, assert_has, finish, shell, tool, with_default_signals};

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
        let folder = tempfile::tempdir().unwrap();
        let scratch = tempfile::tempdir().unwrap();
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
        let folder = tempfile::tempdir().unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let ids = folder.path().join("ids");
        let mut judge = with_default_signals(TOOL);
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

/// A stopped judge watches nothing, as one that is starved does not.
#[test]
fn the_kernel_holds_a_ceiling_without_the_judge() {
    let folder = tempfile::tempdir().unwrap();
    // The solution ends by itself at 1.5 GB, so the test is safe where the ceiling is missing.
    let hoards = "import os, signal
os.kill(os.getppid(), signal.SIGSTOP)
hoard = []
try:
    while len(hoard) < 150: hoard.append(b'x' * 10_000_000)
finally:
    megabytes = 10 * len(hoard)
    del hoard
    open(os.path.dirname(__file__) + '/held', 'w').write(str(megabytes))
    os.kill(os.getppid(), signal.SIGCONT)";
    fs::write(folder.path().join("a.py"), hoards).unwrap();
    let args = "judge --json --memory-limit 32 --time-limit 20 --only 1 a.py".split(' ');
    assert_eq!(report(&finish(tool().args(args).current_dir(&folder)))["verdict"], "MLE");
    let held: u32 = fs::read_to_string(folder.path().join("held")).unwrap().parse().unwrap();
    assert!((128..=680).contains(&held), "{held} MB");
}

#[test]
fn a_build_has_a_ceiling_too() {
    let compiler = r#"sh -c 'test "$(ulimit -Hd)" = 4194304 && exec c++ "$@"' sh"#;
    let args = ["judge", "--only", "1", "submission/OrderedNim.cpp"];
    assert_has(&finish(tool().args(args).env("CXX", compiler)).quiet(), "AC: accepted");
}

#[test]
fn a_solution_ends_with_a_judge_that_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let (mut judge, solution) = waiting_solution("env", folder.path());
    judge.kill().unwrap();
    judge.wait().unwrap();
    let has_ended = (0..6000).any(|_| {
        sleep(Duration::from_millis(10));
        let stat = fs::read_to_string(format!("/proc/{solution}/stat")).unwrap_or_default();
        stat.is_empty() || stat.contains(") Z ")
    });
    assert!(has_ended);
}

fn await_state(id: &str, state: &str) {
    let reached = (0..6000).any(|_| {
        sleep(Duration::from_millis(10));
        fs::read_to_string(format!("/proc/{id}/stat")).unwrap().contains(&format!(") {state} "))
    });
    assert!(reached, "{id} never got to state {state}");
}

/// Judges a solution that answers once `go` in `folder` is written. Returns the judge and the solution's id.
fn waiting_solution(starter: &str, folder: &Path) -> (Child, String) {
    let solution = "echo $$ > id; read line < go; echo First";
    // The solution waits without forking, since a shell caught in vfork is not shown as stopped.
    assert!(Command::new("mkfifo").arg(folder.join("go")).status().unwrap().success());
    let mut judge = with_default_signals(starter);
    judge.arg(TOOL).args("judge --time-limit 0.5 --only 5 -- sh -c".split(' ')).arg(solution);
    let judge =
        judge.current_dir(folder).env("TMPDIR", folder).stdout(Stdio::piped()).spawn().unwrap();
    while fs::read(folder.join("id")).unwrap_or_default().is_empty() {
        sleep(Duration::from_millis(5));
    }
    (judge, fs::read_to_string(folder.join("id")).unwrap().trim().to_owned())
}

#[test]
fn a_pause_stops_the_solution_and_is_on_no_clock() {
    let folder = tempfile::tempdir().unwrap();
    let (judge, solution) = waiting_solution("env", folder.path());
    kill_process(Pid::from_child(&judge), Signal::TSTP).unwrap();
    await_state(&judge.id().to_string(), "T");
    await_state(&solution, "T");
    // Longer than the clock limit of 2.5 s.
    sleep(Duration::from_secs(3));
    kill_process(Pid::from_child(&judge), Signal::CONT).unwrap();
    await_state(&solution, "S");
    fs::write(folder.path().join("go"), "").unwrap();
    assert!(judge.wait_with_output().unwrap().stdout.starts_with(b"AC: "));
}

#[test]
fn a_stopped_solution_has_not_ended() {
    let stopping = "(sleep 0.3; kill -CONT $$) & kill -STOP $$; echo First";
    assert_eq!(report(&script("--json", "5", stopping))["verdict"], "AC");
}

#[test]
fn a_wait_for_a_core_is_on_no_clock_even_after_its_process_has_ended() {
    // The first part gets a twentieth of a core, so it takes longer than the clock limit of 1.9 s.
    let starved = r#"core=$(taskset -pc $$ | grep -o '[0-9]*$'); taskset -pc $core $$ > /dev/null
        timeout 60 sh -c 'while :; do :; done' & trap "kill $!" EXIT
        ordered-nim judge --time-limit 0.3 --only 1 -- nice -n 13 sh -c '
            sh -c "while read used rest < /proc/self/schedstat; [ \$used -lt 150000000 ]; do :; done"
            sleep 0.2; echo First'"#;
    assert_has(&finish(&mut shell(starved)).quiet(), "AC: accepted");
}

#[test]
fn nohup_is_honoured() {
    let folder = tempfile::tempdir().unwrap();
    let (judge, _) = waiting_solution("nohup", folder.path());
    kill_process(Pid::from_child(&judge), Signal::HUP).unwrap();
    fs::write(folder.path().join("go"), "").unwrap();
    assert!(judge.wait_with_output().unwrap().stdout.starts_with(b"AC: "));
}

#[test]
fn signals_that_the_caller_ignores_change_no_verdict() {
    let ignoring = "exec python3 -c \"import os, signal as s, sys; s.signal(s.SIGCHLD, s.SIG_IGN); \
        s.signal(s.SIGXFSZ, s.SIG_IGN); os.execvp('ordered-nim', sys.argv)\" \
        judge --only 1 tests/solutions/faults/endless_file.cpp";
    assert_has(&finish(&mut shell(ignoring)).out, "OLE: ");
}

#[test]
fn a_read_only_folder_is_removed_too() {
    let home = tempfile::tempdir().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    for folder in [&home, &scratch] {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
    }
    // Root may remove anything, so the judge runs as another user, from where that user can reach.
    let copy = home.path().join("judge");
    assert!(Command::new("cp").arg(TOOL).arg(&copy).status().unwrap().success());
    let mut judge = Command::new(copy);
    if rustix::process::geteuid().is_root() {
        judge.uid(65_534).gid(65_534);
    }
    let locking = "cd $TMPDIR && mkdir -p a/b && touch a/b/c && chmod 0 a/b a . && echo First";
    judge.args(["judge", "--only", "5", "--", "/bin/sh", "-c", locking]).current_dir(&home);
    assert!(judge.env("TMPDIR", scratch.path()).output().unwrap().stdout.starts_with(b"AC: "));
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
}
