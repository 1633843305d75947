//! Work that fails for its form is judged once more, in a forgiving way.

use std::fs;

use tempfile::TempDir;

use crate::mark::{PDF, RIGHT, WRONG, mark, sheet};
use crate::mark_keep::{PASSED, column, edit_csv, tabs};
use crate::{assert_has, finish, folder_of, mark_flags, prose, tool};

const PASSES: &str = "|Apart from its form, it passes: ";
const NAME: &str = "['Alice', 'Bob'][[h > 1 for h in [*a[:-1], 2]].index(True) % 2]";

/// `NAME` in the body stands for the right answer.
fn python(body: &str) -> String {
    format!("class OrderedNim:\n  def winner(self, a):\n    {}\n", body.replace("NAME", NAME))
}

fn java(head: &str, end: &str) -> String {
    format!(
        "class OrderedNim {{ {head}(int[] a) {{ int k = 0; while (k + 1 < a.length && a[k] == 1) k++;
        String name = k % 2 == 0 ? \"Alice\" : \"Bob\"; {end} }} }}"
    )
}

fn cpp(result: &str, end: &str) -> String {
    format!(
        "#include <iostream>\n#include <vector>\nstruct OrderedNim {{ {result} winner(std::vector<int> a) {{
        size_t k = 0; while (k + 1 < a.size() && a[k] == 1) k++;
        std::string name = k % 2 ? \"Bob\" : \"Alice\"; {end} }} }};"
    )
}

/// Each student's file, their mark, and a part of their row. Returns their reports.
#[track_caller]
fn assert_marks(class: &[(&str, String, &str, String)]) -> (TempDir, Vec<String>) {
    let names = Vec::from_iter(class.iter().map(|(name, ..)| format!("in/{name}")));
    let files = names.iter().zip(class).map(|(name, (_, code, ..))| (&**name, &**code));
    let folder = folder_of(&Vec::from_iter(files));
    let mut mark = tool();
    mark.args("mark in --out out --cases -".split(' ')).args(mark_flags()).current_dir(&folder);
    // The last two share a run.
    let run = finish(mark.write_stdin("1\n1 2\n2\n1 1 2\n3 1\n1 1\n2 1 1 1"));
    assert_eq!(run.code, 0, "{run:?}");
    let (rows, reports) = sheet(&folder.path().join("out"));
    assert_eq!(rows.len(), class.len());
    for (row, (_, _, mark, part)) in rows.iter().zip(class) {
        assert!(row.starts_with(&format!("{mark}|")) && row.contains(part), "{part}: {row}");
    }
    (folder, reports)
}

fn passes(
    name: &'static str,
    code: String,
    slip: &str,
) -> (&'static str, String, &'static str, String) {
    (name, code, "", format!("{PASSES}{slip}"))
}

#[test]
fn python_that_is_right_apart_from_its_form_is_withheld_with_its_slip() {
    let tuple = "it treats the layout as a list, but is given a tuple";
    assert_marks(&[
        passes(
            "a.py",
            python("return NAME.lower()"),
            "it returned \"alice\", not exactly \"Alice\"",
        ),
        passes(
            "b.py",
            python("print('Alice or Bob?'); return NAME + ' wins!'"),
            "it returned \"Alice wins!\"",
        ),
        passes(
            "c.py",
            python("print('The winner:', NAME)") + "print('Bob')",
            "it printed the name, and did not return it",
        ),
        passes("d.py", format!("def Winner(a): return {NAME}"), "winner is a plain function"),
        passes(
            "e.py",
            RIGHT.replace("winner", "WINNER"),
            "its class has no method that is spelled",
        ),
        passes(
            "f.py",
            python("return NAME") + "input('Heaps? ')",
            "its code outside the class fails when it is loaded (line 4: EOFError",
        ),
        passes(
            "g.py",
            python("a.append(a.pop()); return NAME"),
            &format!("{tuple} (line 3: AttributeError"),
        ),
        passes("h.py", python("return NAME if a == list(a) else 'Bob'"), tuple),
        passes("i.py", python("seen = {a: 1}; return NAME.upper()"), "it returned \"ALICE\""),
        passes("j.py", python("while a[:0] != []: print(a * 9999)\n    return NAME"), tuple),
        passes(
            "k.py",
            python("print(NAME if calls.pop() else ''); exit()") + "calls = [1]",
            "it printed",
        ),
    ]);
}

#[test]
fn what_fails_this_way_too_keeps_its_mark_and_shows_its_layout() {
    let fails = "apart from its form, it fails on {2,1,1}: expected Alice, but it named Bob";
    let (_, reports) = assert_marks(&[
        ("a.py", python("print('Bob' if a[0] > 1 and len(a) > 2 else NAME)"), "", fails.into()),
        (
            "b.py",
            python("return ('Bob' if a[0] > 1 and len(a) > 2 else NAME).upper()"),
            "0",
            fails.into(),
        ),
        (
            "c.py",
            python("print('Alice or Bob:', NAME)"),
            "",
            "that was set: it returned None|".into(),
        ),
        ("d.py", WRONG.to_owned(), "0", "but it returned \"Bob\"||".into()),
    ]);
    assert_has(&prose(&reports[0]), fails);
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_forgiven_its_spelling_and_its_prints() {
    assert_marks(&[
        passes("a.java", java("String Winner", "return name;"), "its class has no method"),
        passes(
            "b.java",
            java("void winner", "System.out.print(name);"),
            "it printed the name, and did not return it",
        ),
        passes(
            "c.java",
            java("String winner", "return name.toUpperCase();"),
            "it returned \"ALICE\"",
        ),
        ("d.java", java("String winner", "return name"), "", "|does not build: ".into()),
    ]);
}

#[test]
#[ignore = "slow"]
fn cpp_is_forgiven_its_prints_but_not_a_fault() {
    let unsynced = "std::ios::sync_with_stdio(false); std::cout << name; return \"\";";
    assert_marks(&[
        passes("a.cpp", cpp("std::string", unsynced), "it printed the name, and did not return it"),
        passes("b.cpp", cpp("void", "std::cout << name;"), "winner is void"),
        passes("c.cpp", cpp("std::string", "return name + \"\\n\";"), "it returned \"Alice\\n\""),
        (
            "d.cpp",
            cpp("std::string", "volatile int next = a[a.size()]; return name + \"!\";"),
            "",
            "|passes, but has a fault: line 5: an index is past the end; and it returned".into(),
        ),
    ]);
}

#[test]
fn these_rows_stand_together_and_the_report_names_the_slip_under_any_mark() {
    let lower = python("return NAME.lower()");
    let folder = folder_of(&[("in/a.py", &lower), ("in/b.pdf", PDF), ("in/c.py", &lower)]);
    let path = |name: &str| folder.path().join(name);
    let said = mark(&folder, "in", "marked").out;
    assert_has(&said, "2 withheld: Apart from its form, it passes\n  a: it returned \"alice\"");
    let students =
        Vec::from_iter(tabs(&path("marked/marks.xlsx"))[0].1.rows().map(|row| row[0].to_string()));
    assert_eq!(students, ["student", "a", "c", "b"]);
    assert_eq!(column(&path("marked/marks.csv"), 2), ["WA", "not judged", "WA"]);

    edit_csv(&path("marked/marks.csv"), &[(1, PASSED, "1")]);
    mark(&folder, "in --keep marked", "final");
    assert_eq!(
        prose(&fs::read_to_string(path("final/a.txt")).unwrap()),
        "Passed. Your teacher gave this mark. Apart from its form, a.py gave the right answer in \
         every test. The slip: it returned \"alice\", not exactly \"Alice\". This report is for a."
    );
}
