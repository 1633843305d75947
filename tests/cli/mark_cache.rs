//! A second marking judges only what is new.

use std::fs;

use crate::mark::sheet;
use crate::{finish, folder_of, mark_flags, tool};

/// Each run leaves other letters in the report, so the same report shows that there was no run.
const TELLTALE: &str = "import os, sys\nprint(os.urandom(8).hex(), file=sys.stderr)\n\
    class OrderedNim:\n  def winner(self, a): return 'Bob'\n";

#[test]
fn findings_are_used_again_only_if_nothing_has_changed() {
    let folder = folder_of(&[("in/a.py", TELLTALE), ("one", "1"), ("other", "2")]);
    let path = |name: &str| folder.path().join(name);
    let marking = |out: &str, args: &str, variables: &[(&str, &str)]| {
        let mut mark = tool();
        mark.args(["mark", "in", "--out", out]).args(args.split(' ')).args(mark_flags());
        let run = finish(mark.envs(variables.iter().copied()).current_dir(&folder));
        assert_eq!(run.code, 0, "{run:?}");
        let report = sheet(&path(out)).1.remove(0);
        report.split_once("Its error output").expect(&report).1.to_owned()
    };
    let first = marking("first", "--cases one", &[]);
    assert_eq!(marking("second", "--cases one --keep first", &[]), first);
    assert_eq!(marking("third", "--cases one --keep second/marks.csv", &[]), first);

    assert_ne!(marking("cases", "--cases other --keep first", &[]), first);
    assert_ne!(marking("limit", "--cases one --keep first --memory-limit 200", &[]), first);
    let elsewhere = [("LD_LIBRARY_PATH", "/usr/lib/absent")];
    assert_ne!(marking("toolchain", "--cases one --keep first", &elsewhere), first);

    let stored = fs::read_dir(path("second/.cache")).unwrap().next().unwrap().unwrap().path();
    let text = fs::read_to_string(&stored).unwrap();
    fs::write(&stored, text.replace("\"passed\":false", "\"passed\":true")).unwrap();
    assert_ne!(marking("damaged", "--cases one --keep second", &[]), first);

    fs::write(path("in/a.py"), TELLTALE.replace("(8)", "(9)")).unwrap();
    assert_ne!(marking("work", "--cases one --keep first", &[]), first);
}

#[test]
fn what_an_installation_could_mend_is_not_stored() {
    let folder = folder_of(&[
        ("in/a.py", &format!("import absent\n{TELLTALE}")),
        ("in/b.c", "int main() {}"),
        ("in/c.pdf", ""),
    ]);
    let mut mark = tool();
    mark.args("mark in --out out --cases -".split(' ')).args(mark_flags()).write_stdin("1");
    assert_eq!(finish(mark.env("CC", "/absent/cc").current_dir(&folder)).code, 0);
    assert_eq!(fs::read_dir(folder.path().join("out/.cache")).unwrap().count(), 1);
}
