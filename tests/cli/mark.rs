//! A class's download, in the layouts of the learning platforms.

use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::judge_many::judge_in;
use crate::{
    Run, TOOL, assert_has, finish, folder_of, mark_flags, prose, shell, tool, with_default_signals,
};

const HELPER: &str = "def forced(a): return [h > 1 for h in a[:-1]].__add__([True]).index(True)\n";
const USES_HELPER: &str = "from helper import forced\nclass OrderedNim:\n  \
    def winner(self, a): return ['Alice', 'Bob'][forced(a) % 2]\n";
pub const RIGHT: &str = "class OrderedNim:\n  \
    def winner(self, a): return ['Alice', 'Bob'][[h > 1 for h in a[:-1] + (2,)].index(True) % 2]\n";
pub const WRONG: &str = "class OrderedNim:\n  def winner(self, a): return 'Bob'\n";
const CRASHING: &str =
    "class OrderedNim:\n  def winner(self, a): return ['Bob', 'Alice'][a[1] - 1]\n";
pub const PDF: &str = "%PDF\0";
const PROGRAM: &str = "for a in open(0).readlines()[2::2]:\n  \
    print(['Alice', 'Bob'][[h != '1' for h in a.split()[:-1] + [2]].index(True) % 2])\n";

pub fn zip_of(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn mark(folder: &TempDir, download: &str, out: &str) -> Run {
    let mut mark = tool();
    mark.current_dir(folder).args(["mark", "--out", out, "--cases", "-"]).args(download.split(' '));
    // With just this case, a failure needs no shrinking.
    finish(mark.args(mark_flags()).write_stdin("1"))
}

/// Each row with its mark first and without its report, and each report.
pub fn sheet(out: &Path) -> (Vec<String>, Vec<String>) {
    let text = fs::read_to_string(out.join("marks.csv")).unwrap();
    assert!(text.starts_with(
        "\u{feff}student,id,verdict,file,language,smallest,reason,report,passed,check,late,to_student,work"
    ));
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap);
    let (rows, reports): (Vec<String>, Vec<String>) = rows
        .map(|row| {
            let cells = [8, 0, 1, 2, 3, 4, 5, 6, 9, 10].map(|column| &row[column]);
            (cells.join("|"), fs::read_to_string(out.join(&row[7])).unwrap())
        })
        .unzip();
    let others =
        ["marks.csv", "marks.xlsx", "feedback.zip", "grades.csv", ".cache", "code", "UNFINISHED"];
    let others = others.iter().filter(|name| out.join(name).exists()).count();
    assert_eq!(fs::read_dir(out).unwrap().count(), rows.len() + others);
    let scratch = std::env::temp_dir().display().to_string();
    for text in reports.iter().chain([&text]) {
        assert!(!text.contains(&scratch) && !text.contains("-scratch-"), "{text}");
    }
    (rows, reports)
}

/// Each row starts as given, and has what follows a `*` later on.
#[track_caller]
pub fn assert_rows(folder: &TempDir, download: &str, starts: &[&str]) -> (Run, Vec<String>) {
    let run = mark(folder, download, "out");
    assert_eq!(run.code, 0, "{run:?}");
    let (rows, reports) = sheet(&folder.path().join("out"));
    assert_eq!(rows.len(), starts.len(), "{rows:#?}");
    for (row, pattern) in rows.iter().zip(starts) {
        let (start, later) = pattern.split_once('*').unwrap_or((pattern, ""));
        assert!(row.starts_with(start) && row.contains(later), "{pattern}: {rows:#?}");
    }
    let groups = run.out.split("\n\n").filter(|group| group.contains(" withheld: "));
    let listed = groups.flat_map(|group| group.lines().skip(1));
    let withheld = rows.iter().filter(|row| row.starts_with('|'));
    assert_eq!(listed.filter(|line| !line.starts_with("    ")).count(), withheld.count());
    (run, reports)
}

#[test]
fn a_moodle_zip_gives_each_student_a_row_and_a_report() {
    let inner = zip_of(&[("hw\\nim.py", USES_HELPER), ("hw\\helper.py", HELPER)]);
    let download = zip_of(&[
        ("__MACOSX/week 3/._x", &b""[..]),
        ("week 3/Zoe\u{308} Müller_11_assignsubmission_file_/nim.py.txt", RIGHT.as_bytes()),
        ("week 3/Zoe\u{308} Müller_11_assignsubmission_onlinetext_/onlinetext.html", b"Hello"),
        ("week 3/Al Li_12_assignsubmission_file/my nim.py", CRASHING.as_bytes()),
        ("week 3/Al Li_13_assignsubmission_file/hw.zip", &inner),
        ("week 3/=Bo_14_assignsubmission_file_answer.pdf", b"%PDF"),
    ]);
    let folder = folder_of(&[]);
    fs::write(folder.path().join("all.zip"), download).unwrap();
    let (run, reports) = assert_rows(
        &folder,
        "all.zip",
        &[
            "|'=Bo|14|not judged|||||no attempt: only answer.pdf",
            "0|Al Li|12|RE|my nim.py|Python|{1}|{1}: expected Alice, but it exited with code 1; line 2: IndexError",
            "1|Al Li|13|AC|hw.zip/hw/nim.py|Python||",
            "1|Zoe\u{308} Müller|11|AC|nim.py.txt|Python||",
        ],
    );
    assert!(reports[0].starts_with("No mark yet. Your teacher will look"));
    assert!(reports[1].starts_with("Not passed.\n\nmy nim.py fails on the heaps {1}."));
    assert_has(&reports[1], "Look at line 2 of my nim.py:\n");
    assert_eq!(reports[1].matches("IndexError").count(), 1, "{}", reports[1]);
    assert!(reports[2].starts_with("Passed.\n"));
    assert_has(&run.out, "\n  --out NEW_FOLDER --keep out\n");
    assert_has(&run.err, "[2/4] Al Li (12): RE");
    let summary = "Found 4 students by Moodle's names: =Bo (14), Al Li (12), Al Li (13), Zoe\u{308} Müller (11). \
        4 students: 2 AC, 1 RE, 1 not judged. Marks: 2 passed, 1 failed, 1 withheld. \
        1 withheld: no attempt =Bo (14): only answer.pdf The";
    assert_has(&prose(&run.out), summary);
}

#[test]
fn no_report_names_the_folder_of_a_build_or_a_run() {
    let folder = folder_of(&[
        ("in/a.py", &format!("import sys\n{WRONG}print(sys.path[0] + '/data'); exit(1)")),
        ("in/b.py", &format!("import os\n{WRONG}open(os.path.abspath('input.txt'))")),
    ]);
    let (_, reports) = assert_rows(&folder, "in", &["|a||RE|", "|b||RE|"]);
    assert_has(&reports[0], "| data\n");
    assert_has(&reports[1], "directory: 'input.txt'");
}

#[test]
fn a_date_or_a_course_in_the_names_joins_no_students() {
    for [ada, bob] in [
        ["hw_2025_11_ada", "hw_2025_11_bob"],
        ["hw_2025_1114_ada", "hw_2025_1115_bob"],
        ["hw_1_20231234_ada", "task_1_20231235_bob"],
    ] {
        // A zip counts as code, and an empty one takes no time to judge.
        let folder = folder_of(&[(&format!("in/{ada}.zip"), ""), (&format!("in/{bob}.zip"), "")]);
        let rows = [&*format!("|{ada}||"), &format!("|{bob}||")];
        assert_has(&assert_rows(&folder, "in", &rows).0.err, "each file is taken for a student");
    }
}

#[test]
fn canvas_files_get_their_own_names_back() {
    let folder = folder_of(&[
        ("in/lial_LATE_21_901_my_nim.py", USES_HELPER),
        ("in/lial_21_902_helper-1.py", HELPER),
        ("in/hw_2025_03_ada.py", RIGHT),
        ("in/lial_22_903_nim.py", USES_HELPER),
        ("in/. Wati_7_assignsubmission_file/contest.py", "if"),
        ("in/. Wati_7_assignsubmission_file/helper.py", HELPER),
        ("in/ng_bo_23_906_rule.py", WRONG),
        ("in/ng_bo_23_904_nim.py", PROGRAM),
        ("in/ng_bo_23_905_nim.py", "if"),
    ]);
    assert_rows(
        &folder,
        "in",
        &[
            "|. Wati|7|not judged|*no attempt: only contest.py, helper.py",
            "1|hw_2025_03_ada||AC|",
            "1|lial|21|AC|my_nim.py|Python||||1",
            "|lial|22|RE|nim.py|*does not end normally: line 1: ModuleNotFoundError",
            "|ng_bo|23|several|||||several attempts: nim.py (AC), rule.py (WA)",
        ],
    );
}

#[test]
#[ignore = "slow"]
fn in_a_repository_the_solution_counts_and_nothing_else() {
    let starter = fs::read_to_string("starters/OrderedNim.py").unwrap();
    let folder = folder_of(&[
        ("in/a/ordered-nim-master/nim.py", WRONG),
        ("in/a/other.py", HELPER),
        ("in/b/nim.py", &RIGHT.replace("):", ")")),
        ("in/b/check.py", "import nim"),
        ("in/build/OrderedNim.py", &starter),
        ("in/build/first.py", "print(input())"),
        ("in/build/second.py", PROGRAM),
        ("in/c/a_test.py", "if"),
        ("in/c/nim.py", "def winner(a): return 'Alice'"),
        ("in/d/.git/nim.py", RIGHT),
        ("in/d/node_modules/x/nim.py", RIGHT),
        ("in/d/cmake-build-debug/nim.py", RIGHT),
        ("in/d/my env/pyvenv.cfg", ""),
        ("in/d/my env/bin/nim.py", RIGHT),
        ("in/e.cpp", "\0"),
        ("in/e2.cpp", "\0"),
        ("in/e.py", RIGHT),
        ("in/f/.keep", ""),
    ]);
    std::os::unix::fs::symlink("../e.py", folder.path().join("in/f/nim.py")).unwrap();
    std::os::unix::fs::symlink("a", folder.path().join("in/g")).unwrap();
    let listing = || finish(shell("find in -printf '%p %s %T@\n'").current_dir(&folder)).quiet();
    let before = listing();
    assert_rows(
        &folder,
        "in",
        &[
            "0|a||WA|ordered-nim-master/nim.py|Python|{1}|{1}: expected Alice, but it returned \"Bob\"",
            "|b||CE|nim.py|Python||SyntaxError: *does not build",
            "1|build||AC|second.py|",
            "|c||not judged|*no attempt: only a_test.py, nim.py",
            "|d||not judged|*only cmake-build-debug/, cmake-build-debug/nim.py (code, not judged), my env/bin/",
            "1|e||AC|e.py|",
            "|e2||not judged|e2.cpp|C++||e2.cpp is not source code",
            "|f||not judged|||||no attempt: only nim.py (a link, not followed)",
            "|g||not judged|||||no attempt: only g (a link, not followed)",
        ],
    );
    assert_has(&mark(&folder, "in", "out").error(), "out already exists");
    std::os::unix::fs::symlink("in/a", folder.path().join("link")).unwrap();
    for out in ["in/a/new/out", "absent/../in/x", "link/../x", "absent/../link/x"] {
        assert_has(&mark(&folder, "in", out).error(), "is inside the download");
    }
    assert_has(
        &mark(&folder, "in/e.py", "new").error(),
        "cannot read in/e.py as a folder or a zip",
    );
    assert_eq!(listing(), before);

    let judged = judge_in(&folder, &["in/d", "in/a"]);
    assert_eq!((judged.code, judged.out.lines().count()), (2, 3));
    assert_has(
        &judged.err,
        "passed over in in/d: cmake-build-debug/, my env/bin/, my env/pyvenv.cfg",
    );
}

#[test]
fn students_are_found_under_wrappers_and_beside_other_things() {
    let moodle = [
        ("A_11_assignsubmission_file/nim.py", RIGHT),
        ("B_12_assignsubmission_file/nim.py", WRONG),
    ];
    let folder = folder_of(&[
        ("in/roster.csv", "name"),
        ("in/Icon\r", ""),
        ("in/ada.py", RIGHT),
        ("in/ada.pdf", "%PDF"),
        ("in/mail/cy.py", WRONG),
        ("in/mail/di.pdf", "%PDF"),
        ("in/zed/nim.py", WRONG),
        ("in/zed/build/nim.py", RIGHT),
        ("in/all/x/A_11_assignsubmission_file/nim.py", RIGHT),
    ]);
    fs::write(folder.path().join("in/all.zip"), zip_of(&[&[("/", "")], &moodle[..]].concat()))
        .unwrap();
    let (run, _) = assert_rows(
        &folder,
        "in",
        &[
            "1|A|11|AC|nim.py|",
            "1|ada||AC|",
            "0|B|12|WA|",
            "0|mail|",
            "|zed|*real work: build/nim.py",
        ],
    );
    assert_has(&run.out, "See that it is:\n  mail: cy.py, di.pdf\n");
    assert_has(&run.out, "These belong to no student, and were not judged:\n  roster.csv\n\n");
}

#[test]
fn the_depth_says_where_the_students_lie() {
    let groups = || {
        folder_of(&[
            ("in/mon/a/nim.py", RIGHT),
            ("in/mon/b/nim.py", WRONG),
            ("in/fri/a/nim.py", RIGHT),
            ("in/list.csv", "a"),
        ])
    };
    let several = "|mon||several|*several attempts: a/nim.py (AC), b/nim.py (WA); if they are several people's, try --depth 2";
    let (_, reports) = assert_rows(&groups(), "in", &["1|fri|", "|list|", several]);
    assert!(
        reports[2].contains("a/nim.py gave the right") && reports[2].contains("b/nim.py fails on")
    );
    let (run, _) = assert_rows(&groups(), "in --depth 2", &["0|b|", "1|fri/a|", "1|mon/a|"]);
    assert_has(&prose(&run.out), "no student, and were not judged: list.csv");
    assert_rows(&groups(), "in/fri --depth 0", &["1|fri||AC|a/nim.py"]);
    assert_has(&mark(&groups(), "in --depth 9", "out").error(), "no student's work at that depth");

    let files = [("in/nim-a/OrderedNim.py", RIGHT), ("in/nim-a/.git/HEAD", "")];
    assert_rows(&folder_of(&files), "in", &["1|nim-a||AC|OrderedNim.py"]);
    assert_rows(&folder_of(&files[..1]), "in", &["|OrderedNim||AC|*use --depth 0"]);
}

#[test]
fn the_other_forms_of_the_platforms_are_read() {
    let canvas = folder_of(&[
        ("in/a_11_text.html", "<p>"),
        ("in/team_1_12_9012_nim.py", WRONG),
        ("in/c_LATE_13_9013_nim.py-1.txt", RIGHT),
        ("in/d_14_9014_2026_nim.py", RIGHT),
        ("in/LATE_anon_Qx1_9015_nim.py", RIGHT),
    ]);
    let rows = [
        "|a|11|not judged",
        "1|anon_Qx1|Qx1|AC|nim.py|Python||||1",
        "1|c|13|AC|nim.py.txt|Python||||1",
        "1|d|14|AC|2026_nim.py",
        "0|team_1|12|WA|nim.py",
    ];
    assert_rows(&canvas, "in", &rows);
    let blackboard = folder_of(&[
        ("in/Nim_1_al_b_attempt_2026-03-02-10-15-00_nim.py", WRONG),
        ("in/Nim_1_al_b_attempt_2026-03-02-10-15-00.txt", "Name: Al B (al_b)\r\nAssignment: Nim_1"),
        ("in/Nim_1_cy_attempt_2026-03-02-10-15-00_nim.py", WRONG),
        ("in/Nim_1_cy_attempt_2026-03-03-10-15-00_nim.py", RIGHT),
    ]);
    // Without a receipt, nothing says where the title ends.
    let both =
        "|1_cy|1_cy|several|*2026-03-02-10-15-00/nim.py (WA), 2026-03-03-10-15-00/nim.py (AC)";
    assert_rows(&blackboard, "in", &[both, "0|al_b|al_b|WA|nim.py"]);
    let brightspace = folder_of(&[
        ("in/51-7 - Jo Li-Wu - Apr 1, 2026 905 AM/nim.py", WRONG),
        ("in/51-7 - Jo Li-Wu - Apr 2, 2026 110 PM/nim.py", RIGHT),
        ("in/52-7 - Max - Apr 1, 2026 906 AM - essay.pdf", PDF),
        ("in/index.html", "<html>"),
    ]);
    let both = "|Jo Li-Wu|51|several|*905 AM/nim.py (WA), Apr 2, 2026 110 PM/nim.py (AC)";
    assert_rows(&brightspace, "in", &[both, "|Max|52|*only essay.pdf"]);
}

#[test]
fn names_with_numbers_invent_no_canvas_student() {
    let beside = folder_of(&[
        ("in/al_111_9001_nim.py", RIGHT),
        ("in/bo_112_9002_nim.py", RIGHT),
        ("in/a late one/cy_113_9003_nim.py", RIGHT),
        ("in/di/nim_2_1_final.py", WRONG),
        ("in/hw_2025_11_ed.py", RIGHT),
        ("in/hw_2025_12_flo.py", RIGHT),
    ]);
    assert_rows(
        &beside,
        "in",
        &[
            "1|al|111|",
            "1|bo|112|",
            "1|cy|113|",
            "0|di||",
            "1|hw_2025_11_ed||",
            "1|hw_2025_12_flo||",
        ],
    );
    let within = folder_of(&[
        ("in/al/nim.py", RIGHT),
        ("in/al/test_1_1_small.py", "if"),
        ("in/al/check_2_5_big.py", "if"),
        ("in/bo.py", WRONG),
        ("in/bo.tar.gz", "packed\0"),
    ]);
    assert_rows(&within, "in", &["1|al||", "|bo||WA|*could hold the real work: bo.tar.gz"]);
}

#[test]
#[ignore = "slow"]
fn right_logic_in_another_form_is_not_failed() {
    let folder = folder_of(&[
        ("in/a.py", &(RIGHT.replace("winner", "Winner") + "print(input('Heaps: '))")),
        ("in/b.py", &RIGHT.replace("self, a", "self, n, a")),
        ("in/c.py", &format!("{RIGHT}import unittest\nunittest.main()")),
        ("in/d.py", "def winner(input): return 'Alice'"),
        ("in/e.py", &RIGHT.replace("self, a", "self, a, /")),
        ("in/f.py", &(RIGHT.replace("winner", "Winner") + "print('Bob')")),
        ("in/g.py", "heaps = input().split(); print('Alice' if int(heaps[0]) > 1 else 'Bob')"),
        ("in/h.py", &format!("{PROGRAM}exit(3)")),
        ("in/i/nim.py", RIGHT),
        ("in/i/scrap.py", "print(input('How large is the first heap? '))"),
        ("in/j.py", "print('Second ' * int(input()))"),
        ("in/k.py", "a = open(0).read().split()\nwhile a: print('Bob'); a = a[1 + int(a[0]):]"),
    ]);
    let (_, reports) = assert_rows(
        &folder,
        "in",
        &[
            "|a|*it passes: its class has no method that is spelled exactly winner",
            "|b|*does not end normally: TypeError",
            "|c|*it passes: its code outside the class fails",
            "|d|*it passes: winner is a plain function",
            "1|e|",
            "|f||not judged|f.py|Python||no class with the starter's names and parameters was found|Apart",
            "|g|*does not answer in the form that was set: it printed \"Bob\"",
            "|h|*does not end normally: it exited with code 3",
            "1|i||AC|nim.py",
            "0|j||WA|",
            "|k|*does not answer in the form that was set",
        ],
    );
    assert_has(&prose(&reports[3]), "Compare each name, parameter and type with the starter");
    assert!(!reports[3].contains("stdin") && !reports[3].contains("First"), "{}", reports[3]);
}

#[test]
#[ignore = "slow"]
fn what_does_not_build_gets_no_mark() {
    const HEADER: &str = "#include <string>\n#include <vector>\n\
        struct OrderedNim { int one() { return 1; } std::string winner(std::vector<int> a); };";
    const METHOD: &str = "#include \"nim.h\"\n\
        std::string OrderedNim::winner(std::vector<int> a) { return one() == a[0] ? \"Alice\" : \"Bob\"; }";
    let starter = fs::read_to_string("starters/OrderedNim.py").unwrap();
    let class = "#include <string>\n#include <vector>\nint forced();\nstruct OrderedNim {\n  \
        std::string winner(std::vector<int> a) { return forced() < a[0] ? \"Alice\" : \"Bob\"; } };";
    let folder = folder_of(&[
        ("in/a/nim.py", &format!("{RIGHT}print 'done'")),
        ("in/b/nim.cpp", class),
        ("in/b/rule.cpp", "int forced() { return 0; }"),
        ("in/c/nim.h", &class.replace("forced();", "forced() { return 0; }")),
        ("in/c/main.cpp", "#include \"nim.h\"\nint main() {}"),
        ("in/d/OrderedNim.py", &starter),
        ("in/e/nim.py", &format!("# Tried on tests/*.txt\n{WRONG}")),
        ("in/e/demo.py", PROGRAM),
        ("in/g/nim.h", HEADER),
        ("in/g/nim.cpp", METHOD),
    ]);
    fs::write(folder.path().join("in/f.py"), [b"# Z\xe4hler\n", RIGHT.as_bytes()].concat())
        .unwrap();
    let rows = [
        "|a||CE|*does not build: SyntaxError: Missing parentheses",
        "|b||CE|nim.cpp|*does not build: ",
        "1|c||AC|nim.h|C++||||",
        "0|d||WA|OrderedNim.py|Python|{1}|the starter was not filled in||",
        "|e||several|",
        "|f||CE|*(with Python 3.",
        "1|g||AC|nim.cpp|C++||||",
    ];
    let (run, reports) = assert_rows(&folder, "in", &rows);
    assert_has(&run.out, "\n3 withheld: does not build\n  a: SyntaxError");
    assert_has(&reports[0], "Python 2");
    assert_has(&reports[5], "not saved as UTF-8");
}

#[test]
fn a_limit_is_no_evidence_if_winner_was_never_called() {
    let menu = fs::read_to_string("tests/solutions/python/menu_that_never_ends.py").unwrap();
    let slow = "class OrderedNim:\n  def winner(self, a):\n    while True: pass";
    let folder = folder_of(&[("in/menu.py", &menu), ("in/slow.py", slow), ("cases", "1")]);
    let args = "mark in --out out --cases cases --time-limit 0.4";
    let run = finish(tool().args(args.split(' ')).args(mark_flags()).current_dir(&folder));
    assert_has(&run.out, "Marks: 0 passed, 1 failed, 1 withheld.");
    assert_has(&run.err, "menu: TLE, no mark");
}

#[test]
fn the_text_says_whether_another_file_could_hold_the_work() {
    let starter = fs::read_to_string("starters/OrderedNim.py").unwrap();
    let task = fs::read_to_string("starters/task.md").unwrap().replace("____", "17");
    let library = "for name in ['Alice', 'Bob']: assert name != ''";
    let folder = folder_of(&[
        ("in/a/OrderedNim.py", &starter),
        ("in/a/task.txt", RIGHT),
        ("in/b/nim.py", WRONG),
        ("in/b/out/final/nim.py", RIGHT),
        ("in/b/venv/lib/site-packages/nim.py", RIGHT),
        ("in/c/nim.py", WRONG),
        ("in/c/homework.txt", &task),
        ("in/c/README.md", "Run nim.py to see if \"Alice\" or \"Bob\" wins."),
        ("in/c/essay.pdf", PDF),
        ("in/c/onlinetext.html", "<!DOCTYPE html><html><body></body></html>"),
        ("in/c/venv/lib/site-packages/people.py", library),
        ("in/c_v2.py", PROGRAM),
    ]);
    let rows = [
        "|a||WA|*the real work: task.txt|",
        "|b||WA|*the real work: out/final/nim.py, venv/lib/site-packages/nim.py|",
        "0|c||WA|",
        "1|c_v2||AC|c_v2.py|Python||it is a program, not the class that was set|",
    ];
    assert_has(&assert_rows(&folder, "in", &rows).0.out, "but may be one:\n  c, c_v2\n");
}

#[test]
fn any_picture_or_document_beside_an_untouched_starter_could_be_the_answer() {
    let starter = fs::read_to_string("starters/OrderedNim.py").unwrap();
    let folder = folder_of(&[
        ("in/a/OrderedNim.py", &starter),
        ("in/a/answer.pdf", "%PDF-1.4"),
        ("in/a/answer.svg", "<svg/>"),
        ("in/a/README", "I gave up."),
    ]);
    assert_rows(&folder, "in --depth 1", &["|a||WA|*the real work: answer.pdf, answer.svg|"]);
}

#[test]
fn a_report_speaks_as_the_task_sheet_does_and_blames_only_what_was_seen() {
    let folder = folder_of(&[
        ("in/a.py", "print(input('How many heaps? '))"),
        ("in/b.py", "print('Alice', 'Bob')"),
        ("in/c.py", "class OrderedNim:\n  def winner(self, a): pass"),
        ("in/d.ipynb", RIGHT),
        ("in/e.py", "print('Bob ' * int(input()))"),
    ]);
    let rows = [
        "|a||WA|",
        "|b||not judged|b.py|Python||no class with",
        "|c|*it returned None|",
        "|d|",
        "0|e|",
    ];
    let (_, reports) = assert_rows(&folder, "in", &rows);
    assert_has(&prose(&reports[0]), "It needs the class OrderedNim with its method winner");
    assert_has(&prose(&reports[3]), "Nothing could be tested: you handed in only d.ipynb");
    assert!(!["First", "stdin", "stdout"].iter().any(|word| reports.concat().contains(word)));
}

#[test]
fn blackboard_is_read_in_any_language() {
    let dutch = folder_of(&[
        ("in/Nim_a7_poging_2026-03-02-10-15-00_essay.pdf", PDF),
        ("in/Nim_a7_poging_2026-03-02-10-15-00.txt", "Naam: a"),
        ("in/Nim_b8_poging_2026-03-02-11-20-00_nim.py", WRONG),
        ("in/Nim_b8_poging_2026-03-02-11-20-00_Thumbs.db", "\0"),
    ]);
    assert_rows(&dutch, "in", &["|a7|a7|*only essay.pdf|", "0|b8|b8|WA|nim.py"]);
    let only_times = folder_of(&[
        ("in/al/my_test_run_2026-03-02-10-15-00.txt", ""),
        ("in/al/my_test_run_2026-03-02-10-16-00_screen.png", ""),
        ("in/hw_1_bo_2026-03-02-10-15-00_nim.py", RIGHT),
        ("in/hw_1_cy_2026-03-02-10-15-00_nim.py", RIGHT),
    ]);
    assert_rows(&only_times, "in", &["|al||", "1|hw_1_bo_2026", "1|hw_1_cy_2026"]);
}

#[test]
#[ignore = "slow"]
fn a_report_says_nothing_of_the_marking_machine() {
    let wrong = fs::read_to_string("tests/solutions/mistakes/always_alice.cpp").unwrap();
    let folder = folder_of(&[
        ("in/a.cpp", &wrong),
        ("in/b.cpp", &fs::read_to_string("tests/solutions/compile_errors/own_size.cpp").unwrap()),
        ("in/c.py", &format!("import json\n{}", WRONG.replace("'Bob'", "json.loads('')"))),
        ("in/d.py", &format!("from json import absent\n{RIGHT}")),
        ("in/e.py", &RIGHT.replace("):", ")")),
        ("in/f.c", "int main() { scanf; puts(\"First\"); }"),
    ]);
    let mut mark = tool();
    mark.current_dir(&folder)
        .args("mark in --out out --cases -".split(' '))
        .args(mark_flags())
        .write_stdin("1 2");
    assert_eq!(finish(mark.env("CXXFLAGS", "-DSECRET").env("CC", "/secret/cc")).code, 0);
    let reports = sheet(&folder.path().join("out")).1.concat();
    let python =
        finish(&mut shell("python3 -c 'import os; print(os.path.dirname(os.__file__))'")).out;
    for private in
        ["SECRET", "secret", "CXX", "PATH", python.trim(), "ordered-nim judge", " MB", "Why:"]
    {
        assert!(!reports.contains(private), "{private}: {reports}");
    }
    for shown in [
        "a.cpp fails on the heaps {1,1}. The right answer is Bob, but it returned \"Alice\".",
        "and -std=c++17.",
        "<Python>/json/__init__.py",
        "no working tools for C",
    ] {
        assert_has(&prose(&reports), shown);
    }
}

#[test]
fn names_show_as_people_write_them() {
    let names = ["ADA", "Ada", "a\u{1b}b\u{202e}", "wide\u{3000}and\u{a0}hard", "علی\u{200c}زاده"];
    let folder = folder_of(&[]);
    let files = names.map(|name| format!("{name}/essay.pdf"));
    fs::write(
        folder.path().join("in.zip"),
        zip_of(&files.each_ref().map(|file| (&**file, "%PDF"))),
    )
    .unwrap();
    let rows = [
        "|a\\u{1b}b\\u{202e}|",
        "|ADA|",
        "|Ada|",
        &format!("|{}|", names[3]),
        &format!("|{}|", names[4]),
    ];
    let (_, reports) = assert_rows(&folder, "in.zip", &rows);
    assert!(reports[3].contains(names[3]) && folder.path().join("out/Ada-2.txt").exists());
}

#[test]
fn an_interruption_keeps_what_is_done() {
    let waiting = "import time\ntime.sleep(600)";
    let folder = folder_of(&[("in/a.py", RIGHT), ("in/b.py", waiting), ("cases", "1 2")]);
    let scratch = folder_of(&[]);
    // One folder holds the second student's work, and one their build.
    let has_started =
        || folder.path().join("out/a.txt").exists() && fs::read_dir(&scratch).unwrap().count() >= 2;
    let mut mark = with_default_signals(TOOL);
    mark.args("mark in --out out --cases cases --time-limit 99".split(' '))
        .args(mark_flags())
        .current_dir(&folder);
    let mut mark = mark
        .env("TMPDIR", scratch.path())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !has_started() && mark.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&mark), Signal::TERM).unwrap();
    assert_eq!(mark.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(sheet(&folder.path().join("out")).0, ["1|a||AC|a.py|Python||||"]);
    assert_has(&self::mark(&folder, "in --keep out", "again").error(), "again without --keep");
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
}
