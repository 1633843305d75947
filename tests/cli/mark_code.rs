//! The work of each student without full marks is at hand, under `code/`.

use std::fs::{self, File};
use std::io::read_to_string;

use tempfile::TempDir;

use crate::mark::{PDF, RIGHT, WRONG, mark, zip_of};
use crate::mark_keep::{PASSED, edit_csv, tabs};
use crate::{add_program, assert_has, folder_of, run_in};

fn class() -> TempDir {
    let folder = folder_of(&[
        ("in/al/nim.py", RIGHT),
        ("in/bo/nim.py", WRONG),
        ("in/bo/a.out", "\0"),
        ("in/bo/out/final.py", RIGHT),
        ("in/bo/venv/people.py", "import os"),
        ("in/di/.keep", ""),
    ]);
    add_program(&folder, "in/bo/run.sh", "python3 nim.py");
    let notebook = zip_of(&[("nim.ipynb", RIGHT), ("essay.pdf", PDF)]);
    fs::write(folder.path().join("in/c\u{e9} y.zip"), notebook).unwrap();
    folder
}

#[test]
fn what_could_hold_the_work_is_copied_and_cannot_be_run() {
    let folder = class();
    let copies = |out: &str| {
        run_in(&folder, &format!("cd {out}/code; find * -type f | LC_ALL=C sort")).quiet()
    };
    assert_has(
        &mark(&folder, "in", "marked").out,
        "\n  ordered-nim judge --confined --cases - FILE\n",
    );
    let notebook = "c\u{e9}_y/c\u{e9} y.zip/essay.pdf\nc\u{e9}_y/c\u{e9} y.zip/nim.ipynb\n";
    assert_eq!(copies("marked"), format!("bo/nim.py\nbo/out/final.py\nbo/run.sh\n{notebook}"));
    assert_eq!(fs::read_to_string(folder.path().join("marked/code/bo/nim.py")).unwrap(), WRONG);
    assert_eq!(run_in(&folder, "find marked -type f -perm -100").quiet(), "");

    edit_csv(&folder.path().join("marked/marks.csv"), &[(1, PASSED, "0.9"), (2, PASSED, "1")]);
    mark(&folder, "in --keep marked", "final");
    assert_eq!(copies("final"), format!("al/nim.py\n{notebook}"));

    fs::rename(folder.path().join("marked"), folder.path().join("in/marked")).unwrap();
    assert_has(&mark(&folder, "in --keep in/marked", "none").error(), "is inside the download");
}

#[test]
fn the_workbook_links_to_reports_and_folders_by_relative_paths() {
    let folder = class();
    mark(&folder, "in", "marked");
    let workbook = folder.path().join("marked/marks.xlsx");
    let mut zip = zip::ZipArchive::new(File::open(&workbook).unwrap()).unwrap();
    let links =
        read_to_string(zip.by_name("xl/worksheets/_rels/sheet1.xml.rels").unwrap()).unwrap();
    let targets = links.split("Target=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    assert_eq!(
        Vec::from_iter(targets),
        ["code/bo/", "bo.txt", "code/c\u{e9}_y/", "c\u{e9}_y.txt", "di.txt", "al.txt"]
    );
    let files = Vec::from_iter(tabs(&workbook)[0].1.rows().map(|row| row[3].to_string()));
    assert_eq!(files, ["file", "nim.py", "code/c\u{e9}_y/", "", "nim.py"]);
}
