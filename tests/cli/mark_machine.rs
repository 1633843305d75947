//! A failure that the machine could explain gives no mark, and is not stored.

use std::fs;

use tempfile::TempDir;

use crate::mark::{RIGHT, WRONG, sheet};
use crate::{Run, TOOL, assert_has, finish, folder_of, mark_flags, prose, run_in, shell};

const RECURSIVE: &str = r#"#include <stdio.h>
int depth(int left) { volatile char frame[1000] = {0}; return left ? depth(left - 1) + frame[0] : 0; }
int main(void) { int cases = 0; scanf("%d", &cases); while (cases--) puts(depth(20000) ? "" : "First"); }
"#;

fn marking(folder: &TempDir, before: &str, flags: &str) -> String {
    let script =
        format!("{before} ordered-nim mark in --cases - {flags} {}", mark_flags().concat());
    prose(&run_in(folder, &script).out)
}

fn stored(folder: &TempDir, out: &str) -> usize {
    fs::read_dir(folder.path().join(out).join(".cache")).map_or(0, Iterator::count)
}

#[test]
fn a_cap_on_the_stack_withholds_the_mark_until_it_is_lifted() {
    let folder = folder_of(&[("in/a.c", RECURSIVE)]);
    let capped = marking(&folder, "ulimit -s 8192;", "--out capped");
    assert_has(&capped, "1 withheld: this machine could explain its failure");
    assert_has(&capped, "this system caps the stack at 8 MB");
    assert_has(&marking(&folder, "", "--out free --keep capped"), "Marks: 1 passed");
}

#[test]
fn a_cap_on_memory_or_a_kill_gives_no_0() {
    let folder = folder_of(&[("in/a.py", WRONG)]);
    let capped = marking(&folder, "ulimit -v 2097152;", "--out out");
    assert_has(&capped, "0 failed, 1 withheld");
    assert_has(&capped, "this system caps memory at 2048 MB");

    let killed = "import os\nclass OrderedNim:\n  def winner(self, a): os.kill(os.getpid(), 9)";
    fs::write(folder.path().join("in/a.py"), killed).unwrap();
    assert_has(&marking(&folder, "", "--out killed"), "the system may have killed it");
    assert_eq!(stored(&folder, "out") + stored(&folder, "killed"), 0);
}

#[test]
fn nothing_that_ended_at_a_limit_is_stored() {
    let floods = "class OrderedNim:\n  def winner(self, a):\n    while True: print('x' * 99999)";
    let folder = folder_of(&[("in/a.py", floods), ("in/b.py", WRONG)]);
    assert_has(&marking(&folder, "", "--out out"), "1 OLE, 1 WA. Marks: 0 passed, 2 failed");
    assert_eq!(stored(&folder, "out"), 1);
}

#[test]
fn another_build_of_the_same_version_uses_no_stored_findings() {
    let folder = folder_of(&[("in/a.pdf", "")]);
    marking(&folder, "", "--out first");
    let other = format!("mkdir bin; cp {TOOL} bin; echo >> bin/ordered-nim; PATH=$PWD/bin:$PATH");
    marking(&folder, &other, "--out other");
    marking(&folder, "", "--out same");
    let key = |out: &str| run_in(&folder, &format!("ls {out}/.cache")).quiet();
    assert_eq!(key("same"), key("first"));
    assert_ne!(key("other"), key("first"));
}

/// The script's temporary folder has 1 MB.
fn on_a_small_disk(folder: &TempDir, script: &str) -> Run {
    let mount =
        "mkdir -p small && mount -t tmpfs -o size=1m none small && export TMPDIR=$PWD/small";
    let mut shell = shell("unshare -rm bash -c \"$SCRIPT\"");
    finish(shell.env("SCRIPT", format!("{mount} && {script}")).current_dir(folder))
}

#[test]
#[ignore = "needs to mount a disk"]
fn a_full_disk_is_no_verdict() {
    let class = fs::read_to_string("submission/OrderedNim.cpp").unwrap();
    let big = format!("int big[1 << 20] = {{1}};\n{class}");
    let folder =
        folder_of(&[("in/a.py", RIGHT), ("in/b.cpp", &big), ("in/c.py", RIGHT), ("cases", "1 2")]);
    let by_default = format!("mark in --out confined {}", mark_flags().concat());
    for command in ["judge in", &by_default, "mark in --out out --unconfined"] {
        let run = on_a_small_disk(&folder, &format!("ordered-nim {command} --cases cases"));
        assert!(!run.out.contains("CE") && !run.out.contains("c.py"), "{run:?}");
        assert_has(&run.error(), "has less than 64 MB free");
    }
    // Right work that needs no room is marked all the same.
    for out in ["confined", "out"] {
        assert_eq!(sheet(&folder.path().join(out)).0, ["1|a||AC|a.py|Python||||"]);
    }
}
