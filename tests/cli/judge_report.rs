//! What the judge tells a contestant beyond the verdict.

use std::fs;

use serde_json::json;

use crate::judge::{RIGHT, report, script};
use crate::{assert_has, finish, prose, run, shell, tool};

#[test]
fn only_runs_one_layout_and_shows_all_that_was_printed() {
    let only = |json: &[&str], answer: &str| {
        let chatty = format!("seq 50000 >&2; echo {answer}");
        finish(
            tool().args(["judge", "--only", "{7, 7}"]).args(json).args(["--", "sh", "-c", &chatty]),
        )
    };
    let right = only(&[], "First").quiet();
    assert_has(&right, "Layout: {7,7}\n  Expected First (Alice), and it printed \"First\".");
    assert_eq!(right.matches("\n  | ").count(), 3 + 1 + 50_000);
    let wrong = report(&only(&["--json"], "Second"));
    assert_eq!(
        (&wrong["smallest"]["layout"], &wrong["search_complete"]),
        (&json!([7, 7]), &json!(null))
    );
    assert_eq!((&wrong["verdict"], &wrong["stdout"]), (&json!("WA"), &json!("Second\n")));
}

#[test]
fn long_output_keeps_its_start_and_its_end() {
    let wrong = script("", "5", "seq 100000 >&2; seq 200000 300000; echo last words >&2").out;
    for part in
        ["stdout on that run:\n  | 200000\n", "  | 300000\n", "stderr on that run:\n  | 1\n"]
    {
        assert_has(&wrong, part);
    }
    assert_has(&wrong, "  | 100000\n  | last words\n");
}

#[test]
fn a_flood_on_one_stream_hides_nothing_on_the_other() {
    for flood in ["echo early >&2; yes", "echo early; yes >&2"] {
        assert_has(&script("", "5", flood).out, "on that run:\n  | early\n");
    }
}

#[test]
fn each_failure_ends_with_a_command_that_repeats_it() {
    let folder = tempfile::tempdir().unwrap();
    let name = "it's $(odd)\x1b.py";
    fs::write(folder.path().join(name), "print('Second')").unwrap();
    let mut awkward = tool();
    awkward.current_dir(&folder).args(["judge", "--time-limit", "3", name]);
    let long = format!("i=$(cat); [ $(echo \"$i\" | wc -w) -gt 12000 ] || echo \"$i\" | {RIGHT}");
    let varied: String = (0..50).map(|heap| format!("{} ", 999_999_000 + heap)).collect();
    let only_varied = format!(
        "i=$(cat); [ $(echo \"$i\" | grep -o 999999 | wc -l) = 50 ] || echo \"$i\" | {RIGHT}"
    );
    for (failed, part) in [
        (finish(&mut awkward), "--time-limit 3 --only 1 $'"),
        (script("", "5\n1 2\n3", &format!("{RIGHT} | sed 2s/Second/First/")), "' 1 1,1 | "),
        (script("", &"1 ".repeat(12_000), &long), "$(seq 11999)"),
        (script("", &varied, &only_varied), ",\\\n"),
    ] {
        assert!(failed.out.lines().all(|line| line.len() < 400), "{failed:?}");
        let (_, command) = failed.out.split_once("Run it again with:\n").unwrap();
        assert_has(command, part);
        let again = finish(shell(command).current_dir(&folder));
        assert!(again.code == 1 && again.out.starts_with("WA: "), "{command}: {again:?}");
    }
}

#[test]
fn a_failure_says_where_it_stopped_and_only_a_wrong_winner_gets_the_reason() {
    let wrong = script("", "5\n1 2", "read t; yes First | head -$t").out;
    assert_has(&wrong, "WA: wrong answer. Stopped at case 1, using");
    assert_has(&wrong, "So Bob can force a win.");
    assert!(!script("", "5", "echo Carol").out.contains("Why:"));
}

#[test]
fn a_layout_is_not_called_the_smallest_if_the_search_stopped_early() {
    // Only the given layout floods, and each smaller one uses up the search's time.
    let solution = "read t; read n; if [ $n = 50 ]; then yes; else sleep 1; fi";
    let row = script("--csv", &"7 ".repeat(50), solution).out;
    assert_has(&row, "; the search stopped early");
}

#[test]
fn a_failure_that_does_not_repeat_blames_no_layout() {
    let folder = tempfile::tempdir().unwrap();
    let once = format!("mkdir '{}/first' && echo Second || {RIGHT}", folder.path().display());
    let flaky = prose(&script("", "5", &once).out);
    assert_has(&flaky, "Hint: The failure does not repeat");
    assert!(flaky.starts_with("WA: ") && !flaky.contains("Smallest"), "{flaky}");
}

#[test]
fn an_accepted_program_is_warned_of_the_time_limit_of_codeforces() {
    let busy = "import time\nwhile time.process_time() < 1.05: pass\nprint('First')";
    let slow = finish(
        tool().args("judge --json --time-limit 9 --only 5 -- python3 -c".split(' ')).arg(busy),
    );
    assert_has(report(&slow)["warnings"][0].as_str().unwrap(), "Codeforces allows 1 s");
    assert_eq!((slow.code, &report(&script("--json", "5", RIGHT))["warnings"]), (0, &json!([])));
}

#[test]
fn a_stack_that_the_system_caps_is_named() {
    let capped =
        "ulimit -s 16384; ordered-nim judge --only 1 tests/solutions/lines/endless_recursion.cpp";
    assert_has(
        &prose(&finish(&mut shell(capped)).out),
        "to blame: this system caps the stack at 16 MB",
    );
}

#[test]
fn a_fault_in_a_header_is_shown_there() {
    let folder = tempfile::tempdir().unwrap();
    let class = fs::read_to_string("submission/OrderedNim.cpp").unwrap();
    fs::write(
        folder.path().join("class.h"),
        class.replace(
            "forced + 1 < layout.size() && layout[forced] == 1",
            "layout[forced] == 1 && forced < layout.size()",
        ),
    )
    .unwrap();
    fs::write(folder.path().join("a.cpp"), "#include \"class.h\"").unwrap();
    let found =
        report(&run(&format!("judge --json --only 1 {}/a.cpp", folder.path().display()), ""));
    let file = folder.path().join("class.h");
    let expected =
        json!({"file": file, "line": 11, "message": "an index is past the end", "layout": [1]});
    assert_eq!(found["diagnosis"], expected);
}
