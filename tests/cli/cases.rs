use std::fs;

use crate::{assert_has, finish, run, tool};

fn fnv1a(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[test]
fn the_suite_is_pinned_and_within_the_constraints() {
    let suite = run("cases", "").quiet();
    assert!(suite.starts_with("{5} Alice\n{1,2} Bob\n{2,1} Alice\n{10,9,8,7,6,5,4,3,2,1} Alice\n"));
    assert_eq!(run("check --strict -", &*suite).quiet(), "1012 passed, 0 failed\n");
    let first_release: String = suite.split_inclusive('\n').take(442).collect();
    assert_eq!(fnv1a(&first_release), 0xd578_2dd2_e462_fd4b);
    let first_thousand: String = suite.split_inclusive('\n').take(1000).collect();
    assert_eq!(fnv1a(&first_thousand), 0x118e_347b_5836_2e71);
    let later: Vec<&str> = suite.lines().skip(1003).take(2).collect();
    let large = "1000000000,".repeat(4);
    assert_eq!(
        later,
        [format!("{{1,1,1,{large}2,294967300}} Bob"), format!("{{{large}294967301,1}} Alice")]
    );
    (2..=33).for_each(|size| assert_has(&suite, &format!("\n{{{size},1}} ")));
}

#[test]
fn random_cases_are_pinned_by_their_seed_and_balanced() {
    let cases = run("cases --random 2000 --seed 1", "").quiet();
    assert_eq!(run("check --strict -", &*cases).quiet(), "2000 passed, 0 failed\n");
    assert!((900..1100).contains(&cases.matches("Bob").count()));
    assert_eq!(fnv1a(&cases), 0x5c3a_23bf_5410_5a40);
    assert_ne!(run("cases --random 2000 --seed 2", "").quiet(), cases);
}

#[test]
fn an_unseeded_run_tells_its_seed() {
    let first = run("cases --random 5", "");
    let seed = first.err.split(' ').nth(2).unwrap();
    assert_eq!(run(&format!("cases --random 5 --seed {seed}"), "").quiet(), first.out);
    assert_has(&run("cases --seed 1", "").error(), "--random");
}

#[test]
fn a_folder_gets_pairs_and_loses_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("new/test");
    let write = || finish(tool().args(["cases", "--dir"]).arg(&folder));
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(write().code, 0);
    assert_eq!([read("0001.in"), read("0001.out")], ["1\n2\n1 2\n", "Second\n"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 * (1071 + 6));
    assert!(
        read("many.in").starts_with("1000\n") && read("large-1013.in").starts_with("1\n100000\n")
    );
    assert_eq!(read("many.in").split_whitespace().count(), 1 + 1000 + 100_000);
    let mut inputs: Vec<String> = (1012..1071).map(|case| format!("large-{case}")).collect();
    let released: String = inputs[..7].iter().map(|name| read(&format!("{name}.in"))).collect();
    assert_eq!(fnv1a(&(released + &read("many.in"))), 0xf958_6f89_c601_2259);
    inputs.extend(
        ["many", "two-halves", "longest-line", "long-then-short", "collisions", "huge-heaps"]
            .map(String::from),
    );
    for name in inputs {
        let input = read(&format!("{name}.in"));
        let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
        let lines: Vec<Vec<u64>> = input.lines().map(numbers).collect();
        let heaps: Vec<u64> = lines[2..].iter().step_by(2).flatten().copied().collect();
        assert!(lines[0][0] <= 1000 && heaps.len() <= 100_000, "{name}");
        assert!(heaps.iter().all(|heap| (1..=1_000_000_000).contains(heap)), "{name}");
        assert_eq!(run("solve --format codeforces", input).quiet(), read(&format!("{name}.out")));
    }

    fs::remove_dir_all(&folder).unwrap();
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("0200.out"), "mine").unwrap();
    assert_has(&write().error(), "0200.out already exists, so nothing was written");
    assert_eq!((fs::read_dir(&folder).unwrap().count(), read("0200.out")), (1, "mine".to_owned()));
}

#[test]
fn bounded_random_cases_stay_within_bounds_and_balanced() {
    for (heaps, stones, bobs) in
        [(5, 4, 400..600), (2, 2, 400..600), (2, 1, 400..600), (1, 9, 0..1)]
    {
        let bounds = format!("--max-heaps {heaps} --max-stones {stones}");
        let cases = run(&format!("cases --random 1000 --seed 3 {bounds}"), "").quiet();
        let layouts = cases.lines().map(|line| line.split(' ').next().unwrap());
        let layouts: Vec<ordered_nim::Layout> = layouts.map(|text| text.parse().unwrap()).collect();
        assert_eq!(layouts.iter().map(|layout| layout.heaps().len()).max(), Some(heaps));
        assert_eq!(layouts.iter().flat_map(|layout| layout.heaps()).max(), Some(&stones));
        assert!(bobs.contains(&cases.matches("Bob").count()), "{bounds}");
    }
    assert_has(&run("cases --max-heaps 3", "").error(), "--random");
    assert_has(&run("cases --random 1 --max-stones 0", "").error(), "--max-stones");
}
