use crate::{assert_has, run};

#[test]
fn matching_answers_pass() {
    assert_eq!(run("check -", "{5} Alice\n1,2,second\n").quiet(), "2 passed, 0 failed\n");
    assert_eq!(run("check --misere -", "1 Bob").quiet(), "1 passed, 0 failed\n");
    let page = "Returns: String\n{1,\n2} Returns: \"Bob\"\n{5}\n\n\u{a0}Returns: \"Alice\" x\n{";
    assert_eq!(run("check -", page).quiet(), "2 passed, 0 failed\n");
}

#[test]
fn each_mismatch_is_listed_with_its_place() {
    let input =
        format!("5 Alice\n\n  1 2 Alice\n{} Bob\n{}1 Alice", "7 ".repeat(50), "1 + ".repeat(9));
    let checked = run("check -", input);
    assert_eq!(checked.code, 1);
    assert_eq!(
        checked.out,
        "<stdin>:3:3: case 1: {1,2} is recorded as Alice, but Bob wins
<stdin>:4:1: case 2: {7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,...} (50 heaps) is recorded as Bob, but Alice wins
<stdin>:5:1: case 3: a sum of 10 layouts is recorded as Alice, but Bob wins
1 passed, 3 failed
"
    );
}

#[test]
fn an_answer_must_be_recorded() {
    for (input, place) in [("5 Bob\n 1 2", "2:2"), ("1\n2\n1", "1:1")] {
        let message = format!("<stdin>:{place}: this position has no recorded answer");
        assert_has(&run("check -", input).error(), &message);
    }
    for page in ["{5}\nprose\n", "{5} is prose\n", "{5}"] {
        assert_has(&run("check --format statement -", page).error(), "1:1: this position has no");
    }
    assert_has(
        &run("check --format codeforces -", "").error(),
        "possible values: lines, statement]",
    );
}

#[test]
#[cfg(unix)]
fn a_pair_of_codeforces_files_gets_a_command_that_compares_them() {
    let folder = crate::folder_of(&[
        ("INPUT", "2\n2\n1 2\n1\n5\n"),
        ("ANSWERS", "Second\r\nFirst"),
        ("WRONG", "First\nFirst\n"),
    ]);
    let run = |script: &str| crate::finish(crate::shell(script).current_dir(&folder));
    let refusal = run("ordered-nim check INPUT ANSWERS").error();
    assert_has(&refusal, "INPUT:1:1: this starts like Codeforces input");
    let (_, advice) = refusal.split_once("run: ").unwrap();
    assert_eq!(run(advice).quiet(), "");
    assert_eq!(run(&advice.replace("ANSWERS", "WRONG")).code, 1);
}
