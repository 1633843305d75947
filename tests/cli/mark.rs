//! A class's download, in the layouts of the learning platforms.

use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::judge_many::{folder_of, judge_in};
use crate::{Run, TOOL, assert_has, finish, prose, shell, tool};

const HELPER: &str = "def forced(a): return [h > 1 for h in a[:-1]].__add__([True]).index(True)\n";
const USES_HELPER: &str = "from helper import forced\nclass OrderedNim:\n  \
    def winner(self, a): return ['Alice', 'Bob'][forced(a) % 2]\n";
const RIGHT: &str = "class OrderedNim:\n  \
    def winner(self, a): return ['Alice', 'Bob'][[h > 1 for h in a[:-1] + (2,)].index(True) % 2]\n";
const WRONG: &str = "class OrderedNim:\n  def winner(self, a): return 'Alice'\n";
const CRASHING: &str = "class OrderedNim:\n  def winner(self, a): return a[9]\n";
const PROGRAM: &str = "for a in open(0).readlines()[2::2]:\n  \
    print(['Alice', 'Bob'][[h != '1' for h in a.split()[:-1] + [2]].index(True) % 2])\n";

fn zip_of(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Overwrites a field of the first entry in a zip's directory.
fn patched(mut zip: Vec<u8>, offset: usize, field: &[u8]) -> Vec<u8> {
    let start = zip.windows(4).position(|four| four == b"PK\x01\x02").unwrap() + offset;
    zip[start..start + field.len()].copy_from_slice(field);
    zip
}

fn mark(folder: &TempDir, download: &str, out: &str) -> Run {
    let mut mark = tool();
    mark.current_dir(folder).args(["mark", download, "--out", out, "--cases", "-"]);
    finish(mark.write_stdin("5\n1 2"))
}

/// Each row without its report, and each report.
fn sheet(out: &Path) -> (Vec<String>, Vec<String>) {
    let text = fs::read_to_string(out.join("marks.csv")).unwrap();
    assert!(text.starts_with("\u{feff}student,id,verdict,file,language,smallest,reason,report\n"));
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap);
    let (rows, reports): (Vec<String>, Vec<String>) = rows
        .map(|row| {
            let cells: Vec<&str> = row.iter().take(7).collect();
            (cells.join("|"), fs::read_to_string(out.join(&row[7])).unwrap())
        })
        .unzip();
    assert_eq!(fs::read_dir(out).unwrap().count(), 1 + rows.len());
    let scratch = std::env::temp_dir().display().to_string();
    for text in reports.iter().chain([&text]) {
        assert!(!text.contains(&scratch) && !text.contains("-scratch-"), "{text}");
    }
    (rows, reports)
}

#[track_caller]
fn assert_rows(folder: &TempDir, download: &str, starts: &[&str]) -> (Run, Vec<String>) {
    let run = mark(folder, download, "out");
    assert_eq!(run.code, 0, "{run:?}");
    let (rows, reports) = sheet(&folder.path().join("out"));
    assert_eq!(rows.len(), starts.len(), "{rows:#?}");
    rows.iter().zip(starts).for_each(|(row, start)| assert!(row.starts_with(start), "{rows:#?}"));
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
            "'=Bo|14|not judged||||only answer.pdf",
            "Al Li|12|RE|my nim.py|Python|{1}|{1}: expected Alice, but it exited with code 1; line 2: IndexError",
            "Al Li|13|AC|hw.zip/hw/nim.py|Python||",
            "Zoe\u{308} Müller|11|AC|nim.py.txt|Python||",
        ],
    );
    assert_has(&reports[1], "Fault at my nim.py:2, on {1}");
    assert_has(&reports[1], "ordered-nim judge --only 1 'my nim.py'");
    assert_has(&run.err, "[2/4] Al Li (12): RE\n");
    let summary = "4 students: 2 AC, 1 RE, 1 not judged. Look at these by hand: =Bo (14): only answer.pdf The";
    assert_has(&prose(&run.out), summary);
}

#[test]
fn no_report_names_the_folder_of_a_build_or_a_run() {
    let folder = folder_of(&[
        ("in/a.py", "import sys\nsys.setrecursionlimit(1e6)"),
        ("in/b.py", "import os\nopen(os.path.abspath('input.txt'))"),
    ]);
    let (_, reports) = assert_rows(&folder, "in", &["a||RE|", "b||RE|"]);
    assert_has(&reports[0], "File \"ordered-nim-harness.py\"");
    assert_has(&reports[1], "directory: 'input.txt'");
}

#[test]
fn a_date_or_a_course_in_the_names_joins_no_students() {
    for [ada, bob] in [
        ["hw_2025_11_ada", "hw_2025_11_bob"],
        ["hw_2025_1114_ada", "hw_2025_1115_bob"],
        ["hw_1_20231234_ada", "task_1_20231235_bob"],
    ] {
        let folder =
            folder_of(&[(&format!("in/{ada}.py"), RIGHT), (&format!("in/{bob}.py"), WRONG)]);
        let rows = [&*format!("{ada}||AC|"), &format!("{bob}||WA|")];
        assert_has(&assert_rows(&folder, "in", &rows).0.err, "each file is taken for a student");
    }
}

#[test]
fn canvas_files_get_their_own_names_back() {
    let folder = folder_of(&[
        ("in/lial_LATE_21_901_my_nim.py", USES_HELPER),
        ("in/lial_21_902_helper-1.py", HELPER),
        ("in/lial_21_902_helper-1.py~", HELPER),
        ("in/hw_2025_03_ada.py", RIGHT),
        ("in/lial_22_903_nim.py", USES_HELPER),
        ("in/. Wati_7_assignsubmission_file/contest.py", "if"),
        ("in/. Wati_7_assignsubmission_file/helper.py", HELPER),
        ("in/ng_bo_23_906_rule.py", &WRONG.replace("'Alice'", "True")),
        ("in/ng_bo_23_904_nim.py", PROGRAM),
        ("in/ng_bo_23_905_nim.py", "if"),
    ]);
    assert_rows(
        &folder,
        "in",
        &[
            ". Wati|7|CE|contest.py|",
            "hw_2025_03_ada||AC|",
            "lial|21|AC|my_nim.py|",
            "lial|22|RE|nim.py|",
            "ng_bo|23|AC|nim.py|Python||Codeforces takes only the words",
        ],
    );
}

#[test]
fn in_a_repository_the_solution_counts_and_nothing_else() {
    let starter = fs::read_to_string("starters/OrderedNim.py").unwrap();
    let folder = folder_of(&[
        ("in/a/ordered-nim-master/nim.py", WRONG),
        ("in/a/other.py", PROGRAM),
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
            "a||WA|ordered-nim-master/nim.py|Python|{1,1}|{1,1}: expected Bob, but it returned \"Alice\"",
            "b||CE|nim.py|Python||SyntaxError: ",
            "build||AC|second.py|",
            "c||WA|nim.py|Python|{1}|It never read its input",
            "d||not judged||||only my env/pyvenv.cfg, my env/bin/, cmake-build-debug/, node_modules/",
            "e||not judged|e.cpp|C++||e.cpp is not source code",
            "e||AC|e.py|",
            "f||not judged||||only nim.py (a link, not followed)",
            "g||not judged||||only g (a link, not followed)",
        ],
    );
    assert_has(&mark(&folder, "in", "out").error(), "out already exists");
    assert_has(&mark(&folder, "in", "in/a/new/out").error(), "is inside the download");
    assert_has(
        &mark(&folder, "in/e.py", "new").error(),
        "cannot read in/e.py as a folder or a zip",
    );
    assert_eq!(listing(), before);

    let judged = judge_in(&folder, &["in/d", "in/a"]);
    assert_eq!((judged.code, judged.out.lines().count()), (2, 3));
    assert_has(
        &judged.err,
        "passed over in in/d: my env/pyvenv.cfg, cmake-build-debug/, my env/bin/",
    );
}

#[test]
fn a_bad_zip_is_its_students_reason() {
    let good = || zip_of(&[("nim.py", RIGHT)]);
    let names: Vec<String> = (0..10_001).map(|file| file.to_string()).collect();
    let folder = folder_of(&[("in/z.py", RIGHT)]);
    for (name, zip) in [
        ("a", good()[..60].to_vec()),
        ("b", patched(good(), 8, &[1])),
        ("c", zip_of(&[("nim.py", RIGHT), ("../../up.py", RIGHT)])),
        ("d", patched(good(), 24, &(600_u32 << 20).to_le_bytes())),
        ("e", patched(good(), 24, &[9, 0, 0, 0])),
        ("f", patched(good(), 16, &[1, 2, 3, 4])),
        ("g", zip_of(&names.iter().map(|name| (&**name, "")).collect::<Vec<_>>())),
        ("h", (0..4).fold(good(), |zip, _| zip_of(&[("z.zip", zip)]))),
        ("i", zip_of(&[(&*("x/".repeat(40) + "nim.py"), RIGHT)])),
        ("j", zip_of(&[("/nim.py", RIGHT)])),
    ] {
        fs::write(folder.path().join(format!("in/{name}.zip")), zip).unwrap();
    }
    assert_rows(
        &folder,
        "in",
        &[
            "a||not judged||||cannot unpack a.zip: invalid Zip",
            "b||not judged||||cannot unpack b.zip: it is encrypted",
            "c||not judged||||cannot unpack c.zip: the path ../../up.py leaves its folder",
            "d||not judged||||cannot unpack d.zip: it holds over 512 MB",
            "e||not judged||||cannot unpack e.zip: e.zip/nim.py is damaged",
            "f||not judged||||cannot unpack f.zip: f.zip/nim.py is damaged",
            "g||not judged||||cannot unpack g.zip: it holds over 10000 files",
            "h||not judged||||cannot unpack h.zip/z.zip/z.zip/z.zip/z.zip: over 4 zips",
            "i||not judged||||cannot unpack i.zip: its folders are over 40 deep",
            "j||not judged||||cannot unpack j.zip: the path /nim.py leaves its folder",
            "z||AC|",
        ],
    );
}

#[test]
fn an_interruption_keeps_what_is_done() {
    let (folder, scratch) = (folder_of(&[("in/a.py", RIGHT)]), folder_of(&[]));
    let started = folder.path().join("started");
    let waiting = format!("import time\nopen({started:?}, 'w')\ntime.sleep(600)");
    fs::write(folder.path().join("in/b.py"), waiting).unwrap();
    let mut mark = Command::new(TOOL);
    mark.args("mark in --out out --time-limit 99".split(' ')).current_dir(&folder);
    let mut mark = mark.env("TMPDIR", scratch.path()).stderr(Stdio::null()).spawn().unwrap();
    while !started.exists() && mark.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&mark), Signal::TERM).unwrap();
    assert_eq!(mark.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(sheet(&folder.path().join("out")).0, ["a||AC|a.py|Python||"]);
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
}
