//! Toolchains as other people's machines have them, each imitated by a small tree.

use std::fs;

use crate::judge::report;
use crate::mark::RIGHT;
use crate::{add_program, assert_has, folder_of, mark_flags, prose, run_in};

fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/solutions/{name}")).unwrap()
}

#[test]
#[ignore = "slow"]
fn without_sanitizers_no_c_or_cpp_passes_in_silence() {
    let folder = folder_of(&[
        ("class/right.c", &sample("c/right.c")),
        ("class/unset.c", &sample("unset/past_the_last_heap.c")),
        ("class/counter.cpp", &sample("unset/counter.cpp")),
        ("class/outside.cpp", &sample("lines/accepted_past_the_end.cpp")),
        ("class/python.py", RIGHT),
    ]);
    for name in ["cc", "c++"] {
        let lacks_them =
            r#"case "$*" in *-fsanitize=*) echo "cannot find libasan" >&2; exit 1; esac"#;
        add_program(&folder, &format!("bin/{name}"), &format!("{lacks_them}\nexec {name} \"$@\""));
    }
    let tool = "CC=$PWD/bin/cc CXX=$PWD/bin/c++ ordered-nim";
    let judged = prose(&run_in(&folder, &format!("{tool} judge --only 1 class/right.c")).quiet());
    assert_has(&judged, "It was not fully checked for faults: ");
    assert_has(&judged, "install libasan and libubsan");
    let judged = report(&run_in(&folder, &format!("{tool} judge --json --only 1 class/right.c")));
    assert_has(judged["unchecked"].as_str().unwrap(), "libasan");

    let flags = mark_flags().join(" ");
    let marked =
        prose(&run_in(&folder, &format!("{tool} mark class --cases - --out out {flags}")).out);
    for words in [
        "1 passed, 0 failed, 4 withheld",
        "3 withheld: passes, but has a fault",
        "outside: an index is past the end",
        "unset: it answers \"First\", but \"Second\"",
        "1 withheld: passes, but was not fully checked for faults right: the compiler cannot use",
    ] {
        assert_has(&marked, words);
    }
}

#[test]
#[ignore = "slow"]
fn a_checked_build_that_breaks_down_blames_nobody() {
    let breaks = "#include <stdlib.h>\n#ifndef __OPTIMIZE__\n\
        __attribute__((constructor)) static void start(void) { _Exit(9); }\n#endif\n";
    let folder = folder_of(&[
        ("breaks.c", &(sample("c/right.c") + breaks)),
        ("refuses.c", &(sample("c/right.c") + "#ifndef __OPTIMIZE__\n#error\n#endif\n")),
    ]);
    for (file, cause) in [("breaks.c", "exited with code 9"), ("refuses.c", "does not build with")]
    {
        let judged = report(&run_in(&folder, &format!("ordered-nim judge --json --only 1 {file}")));
        assert!(judged["verdict"] == "AC" && judged["diagnosis"].is_null(), "{judged}");
        assert_has(judged["unchecked"].as_str().unwrap(), cause);
    }
}

#[test]
#[ignore = "needs Clang and its sanitizers"]
fn clang_shows_memory_that_was_never_set_too() {
    let folder = folder_of(&[]);
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions/unset");
    let script = format!("CC=clang CXX=clang++ ordered-nim judge --json --cases - {samples}");
    let judged = run_in(&folder, &script).out;
    assert_eq!(judged.lines().count(), fs::read_dir(samples).unwrap().count());
    for line in judged.lines() {
        let is_clean = line.contains("\"verdict\":\"AC\"") && line.contains("\"diagnosis\":null");
        assert_eq!(is_clean, line.contains("sound.cpp"), "{line}");
    }
}

#[test]
fn a_python_that_cannot_check_a_class_gives_no_verdict() {
    let folder = folder_of(&[("nim.py", RIGHT)]);
    let real = run_in(&folder, "python3 -c 'import sys; print(sys.executable)'").quiet();
    let fails_on_classes = format!("grep -qs ^class \"$3\" && exit 1\nexec {} \"$@\"", real.trim());
    add_program(&folder, "bin/python3", &fails_on_classes);
    let refusal = run_in(&folder, "PATH=$PWD/bin:$PATH ordered-nim judge nim.py").error();
    assert_has(&refusal, "even a trivial Python solution fails here");
}

#[test]
#[ignore = "needs Go"]
fn go_has_minutes_to_build_its_own_library() {
    let folder = folder_of(&[("nim.go", &sample("go/right.go"))]);
    let real = run_in(&folder, "command -v go").quiet();
    add_program(
        &folder,
        "bin/go",
        &format!("test $(ulimit -t) -ge 300 && exec {} \"$@\"", real.trim()),
    );
    let judged = run_in(&folder, "PATH=$PWD/bin:$PATH ordered-nim judge --only 1 nim.go");
    assert_has(&judged.quiet(), "AC: accepted");
}

/// Some installations import `threading` at every start, and a new virtual environment does not.
#[test]
fn a_python_thread_may_fail_where_nothing_imported_threading_before() {
    let folder = folder_of(&[("nim.py", &sample("python/fails_in_a_thread.py"))]);
    let script = "python3 -m venv --without-pip env && . env/bin/activate && \
        python3 -c 'import sys; assert \"threading\" not in sys.modules' && \
        ordered-nim judge --only 1 nim.py";
    assert_has(&run_in(&folder, script).out, "RE: runtime error");
}
