//! Finding the solution in a file and beside it, and the starters.

use std::fs;

use serde_json::json;

use crate::judge::report;
use crate::judge_many::judge_in;
use crate::{assert_has, finish, folder_of, prose, shell, tool};

const RULE: &str = "public class Rule {\n  public static int forced(int[] a) {\n    int k = 0;\n    \
    while (k + 1 < a.length && a[k] == 1) k++;\n    return k; }\n  \
    public static void main(String[] args) {} }";
const READING: &str = r#"Scanner in = new Scanner(System.in);
    for (int t = in.nextInt(); t > 0; t--) {
        int[] a = new int[in.nextInt()];
        for (int i = 0; i < a.length; i++) a[i] = in.nextInt();
        System.out.println(Rule.forced(a) % 2 == 0 ? "First" : "Second");
    }"#;

fn java_program(head: &str, main: &str) -> String {
    format!("{head} import java.util.*; class Nim {{ {main} {{ {READING} }} }}")
}

fn check_starter(name: &str, solution: &str) {
    let starter = fs::read_to_string(format!("starters/{name}")).unwrap();
    let filled = starter.replace("return \"\"", solution);
    let folder = folder_of(&[(&format!("a/{name}"), &starter), (&format!("b/{name}"), &filled)]);
    let judge = |which| finish(tool().arg("judge").arg(folder.path().join(which).join(name))).out;
    assert_has(&judge("a"), "WA: wrong answer");
    assert_has(&judge("b"), "AC: accepted. Passed 1012 of 1012");
}

#[test]
#[ignore = "slow"]
fn the_starters_fail_until_they_are_filled_in() {
    let forced = "int k = 0; while (k + 1 < layout.size() && layout[k] == 1) k++;";
    check_starter("OrderedNim.cpp", &format!(r#"{forced} return k % 2 ? "Bob" : "Alice""#));
    let forced = "[heap > 1 for heap in layout[:-1] + (2,)].index(True)";
    check_starter("OrderedNim.py", &format!("return ['Alice', 'Bob'][{forced} % 2]"));
}

/// `file` has a right class, and a `main` that is wrong.
fn check_both_shapes(file: &str, text: &str) {
    let folder = folder_of(&[(file, text)]);
    let facts = |flags: &[&str]| {
        let report = report(&judge_in(&folder, &[flags, &["--json", file]].concat()));
        json!([report["verdict"], report["shape"], report["skipped_main"]])
    };
    assert_eq!(facts(&[]), json!(["AC", "class", true]));
    assert_eq!(facts(&["--as", "program"]), json!(["WA", "program", false]));
}

#[test]
#[ignore = "slow"]
fn the_user_may_choose_the_shape() {
    check_both_shapes(
        "a.cpp",
        &fs::read_to_string("tests/solutions/shapes/wrong_main.cpp").unwrap(),
    );
    let class = "class OrderedNim:\n  def winner(self, a): return ['Bob', 'Alice'][a[0] > 1]\n";
    check_both_shapes("a.py", &format!("{class}if __name__ == '__main__': print('Second')"));

    let folder = folder_of(&[
        ("class.py", class),
        ("a.py", "exec(open(__file__[:-4] + 'class.py').read())"),
    ]);
    assert_has(&judge_in(&folder, &["a.py"]).out, "Judged as a program.");
    assert_has(&judge_in(&folder, &["--as", "class", "a.py"]).quiet(), "Judged as the class.\n");
    assert_has(
        &judge_in(&folder, &["--as", "program", "class.py"]).out,
        "judge --as program --only",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn the_user_may_choose_the_shape_in_java() {
    let winner = r#"String winner(int[] a) { return a[0] > 1 ? "Alice" : "Bob"; }"#;
    let main = "public static void main(String[] a) {}";
    check_both_shapes("a.java", &format!("class OrderedNim {{ {winner} {main} }}"));
    let folder = folder_of(&[("a.java", &format!("class Nim {{ {main} }}"))]);
    assert_has(&judge_in(&folder, &["--as", "class", "a.java"]).out, "It does not hold the class");
}

#[test]
fn the_examples_of_the_task_sheet_are_right() {
    let rows = "awk -F'|' '$2 ~ /[0-9]/ { print $2, $3 }' starters/task.md | ordered-nim check -";
    assert_eq!(finish(&mut shell(rows)).quiet(), "3 passed, 0 failed\n");
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_starter_fails_until_it_is_filled_in() {
    let forced = "int k = 0; while (k + 1 < layout.length && layout[k] == 1) k++;";
    check_starter("OrderedNim.java", &format!(r#"{forced} return k % 2 > 0 ? "Bob" : "Alice""#));
}

#[test]
#[ignore = "needs a JDK"]
fn java_finds_helpers_beside_the_file_and_in_its_package_tree() {
    let main = "public static void main(String[] args)";
    let folder = folder_of(&[
        ("plain/Nim.java", &java_program("", main)),
        ("plain/Rule.java", RULE),
        ("flat/Nim.java", &java_program("package a.b;", main)),
        ("flat/Rule.java", &format!("package a.b; {RULE}")),
        ("src/a/b/Nim.java", &java_program("package a.b; import c.Rule;", main)),
        ("src/c/Rule.java", &format!("package c; {RULE}")),
        ("src/module-info.java", "module nim {}"),
        ("crowd/Nim.java", &(java_program("", main) + &RULE.replacen("public ", "", 1))),
        ("crowd/Scanner.java", "somebody else's"),
    ]);
    for place in ["plain", "flat", "src/a/b", "crowd"] {
        assert_has(&judge_in(&folder, &[&format!("{place}/Nim.java")]).out, "AC: accepted");
    }
    for (change, shown) in
        [("a[k + 9]", "src/c/Rule.java:4, on {1,1}"), ("b", "src/c/Rule.java:4: error")]
    {
        let helper = format!("package c; {}", RULE.replace("a[k]", change));
        fs::write(folder.path().join("src/c/Rule.java"), helper).unwrap();
        assert_has(&judge_in(&folder, &["src/a/b/Nim.java"]).out, shown);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_helper_is_read_as_the_main_file_is() {
    let folder =
        folder_of(&[("Nim.java", &java_program("", "public static void main(String[] a_)"))]);
    let judge = |start: &[u8]| {
        fs::write(folder.path().join("Rule.java"), [start, RULE.as_bytes()].concat()).unwrap();
        prose(&judge_in(&folder, &["Nim.java"]).out)
    };
    for harmless in [&b"// Z\xe4hler\n"[..], b"\xef\xbb\xbf", b"// CUT begin\n?\n// CUT end\n"] {
        assert_has(&judge(harmless), "AC: accepted");
    }
    assert_has(&judge(b"class Z\xe4hler {}\n"), "set the encoding to UTF-8");
    assert!(!judge(b"oops; // Z\xe4hler\n").contains("UTF-8"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_takes_the_forms_of_main_that_its_jdk_takes() {
    let compact = format!("import java.util.*; void main() {{ {READING} }}");
    let folder = folder_of(&[
        ("Nim.java", &java_program("", "void main()")),
        ("my nim.java", &compact),
        ("Rule.java", RULE),
    ]);
    let by_hand = "javac -d built Nim.java && echo 0 | java -cp built Nim";
    let verdict =
        if finish(shell(by_hand).current_dir(&folder)).code == 0 { "AC: " } else { "CE: " };
    for file in ["Nim.java", "my nim.java"] {
        assert_has(&judge_in(&folder, &[file]).out, verdict);
    }
}

#[test]
#[ignore = "needs Clang and its sanitizers"]
fn clang_names_the_line_without_its_own_symbolizer() {
    let mut judge = tool();
    judge.args(["judge", "--only", "1", "tests/solutions/lines/accepted_past_the_end.cpp"]);
    judge.env("CXX", "clang++").env("ASAN_SYMBOLIZER_PATH", "/usr/bin/addr2line");
    assert_has(&finish(&mut judge).out, "accepted_past_the_end.cpp:19, on {1}");
}
