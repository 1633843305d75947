use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::TOOL;

/// The exit code and stderr of a run that writes to `stdout`.
fn run_into(stdout: impl Into<Stdio>, args: &str, input: &str) -> (Option<i32>, String) {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let run =
        Command::new(TOOL).args(args.split(' ')).stdin(stdin).stdout(stdout).output().unwrap();
    (run.status.code(), String::from_utf8(run.stderr).unwrap())
}

const WRITERS: [(&str, &str, i32); 8] = [
    ("solve 1 2", "", 0),
    ("check -", "1 Alice\n", 0),
    ("check -", "1 Bob\n", 1),
    ("explain 1 2", "", 0),
    ("play 3 2", "hint\n", 0),
    ("cases", "", 0),
    ("completions bash", "", 0),
    ("--help", "", 0),
];

#[test]
fn a_closed_pipe_ends_the_run_quietly_with_the_code_earned_so_far() {
    for (args, input, code) in WRITERS {
        let (_, closed) = std::io::pipe().unwrap();
        let ended = run_into(closed, args, &input.repeat(100_000));
        assert_eq!(ended, (Some(code), String::new()), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    for (args, input, _) in WRITERS {
        let message = "error: cannot write the output: No space left on device (os error 28)\n";
        assert_eq!(run_into(full(), args, input), (Some(2), message.to_owned()), "{args}");
    }
    let unheard = Command::new(TOOL).args(["solve", "0"]).stderr(full()).status().unwrap();
    assert_eq!(unheard.code(), Some(2));
}

#[test]
fn a_program_can_converse_through_pipes() {
    let mut solve = Command::new(TOOL);
    solve.args(["solve", "--format", "lines"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut solve = solve.spawn().unwrap();
    let (sender, answers) = mpsc::channel();
    let stdout = BufReader::new(solve.stdout.take().unwrap());
    std::thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (question, answer) in [("5\n", "Alice"), ("1 2\r", "Bob"), ("\n2 1\n\n# more\n", "Alice")] {
        solve.stdin.as_ref().unwrap().write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
    }
    assert!(solve.wait().unwrap().success());
}

#[test]
fn a_usage_error_spells_out_control_characters() {
    for words in [
        &["solve", "--format", "\x1b[2J"][..],
        &["solve", "--\x1b[2J"],
        &["\x1b[2J"],
        &["cases", "--random", "\x1b[2J"],
    ] {
        let message = crate::finish(crate::tool().args(words).env("CLICOLOR_FORCE", "1")).error();
        assert!(!message.contains("\x1b[2J") && message.contains("\\u{1b}[2J"), "{message:?}");
    }
}
