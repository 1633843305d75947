//! Runs the `console` examples of the README and the manual, and checks the help.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use crate::{assert_has, finish, mark_flags, run, shell, without_progress};

const COMMANDS: [&str; 8] =
    ["solve", "check", "explain", "play", "judge", "mark", "cases", "completions"];

/// Time and memory differ from run to run.
pub fn without_measurements(text: &str) -> String {
    let steady = |line: &str| {
        let measured = line.find("using at most").map(|start| start..line.len());
        let measured =
            measured.or_else(|| Some(line.find("\"max_time_ms")?..line.find("\"failure")?));
        let mut line = line.to_owned();
        line.replace_range(measured.unwrap_or_default(), "");
        line + "\n"
    };
    text.lines().map(steady).collect()
}

#[test]
fn the_examples_print_what_the_pages_show() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().unwrap() == "md");
    // An example may write a folder, so they run beside links to those that they read.
    let folder = tempfile::tempdir().unwrap();
    for name in ["examples", "submission", "tests"] {
        symlink(fs::canonicalize(name).unwrap(), folder.path().join(name)).unwrap();
    }
    let mut examples = 0;
    for page in pages.chain([PathBuf::from("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let length =
                1 + example.lines().skip(1).take_while(|line| line.starts_with("> ")).count();
            let lines: Vec<_> = example.lines().collect();
            let script = format!("exec 2>&1\n{}", lines[..length].join("\n").replace("\n> ", "\n"));
            let script = script.replace(" --out", &format!(" {} --out", mark_flags().concat()));
            let ran = finish(shell(&script).current_dir(&folder));
            let shown = without_measurements(&lines[length..].join("\n"));
            assert_eq!(
                without_measurements(&without_progress(&ran.out)),
                shown,
                "{}: {script}",
                page.display()
            );
            examples += 1;
        }
    }
    assert!(examples >= 10);
}

#[test]
fn each_help_ends_with_examples() {
    for command in COMMANDS {
        let help = run(&format!("{command} --help"), "").quiet();
        let last = help.trim_end().rsplit("\n\n").next().unwrap();
        assert!(last.starts_with("Example"), "{help}");
        assert_has(last, &format!("ordered-nim {command}"));
    }
}

#[test]
fn completions_know_every_command() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = run(&format!("completions {shell}"), "").quiet();
        COMMANDS.iter().chain(&["time-limit"]).for_each(|word| assert_has(&script, word));
    }
    assert_has(&run("completions dos", "").error(), "possible values");
}
