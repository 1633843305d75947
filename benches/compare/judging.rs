//! The time to a verdict.

use std::fs;

use anyhow::{Result, ensure};

use crate::{TOOL, race, run};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SUBMISSION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/submission/OrderedNim.cpp");

/// The label, the right solution, what its copy is called, and how to build and run that once.
const LANGUAGES: [[&str; 4]; 8] = [
    [
        "C++ class",
        "submission/OrderedNim.cpp",
        "a.cpp",
        "echo 'int main() {}' | cat a.cpp - | c++ -O2 -xc++ - && ./a.out",
    ],
    [
        "Java class",
        "tests/solutions/java/RightClass.java",
        "OrderedNim.java",
        "sed '/BEGIN CUT/,/END CUT/d' -i OrderedNim.java && javac -d . OrderedNim.java && java srm450.div1.OrderedNim",
    ],
    [
        "Java program",
        "tests/solutions/java/RightProgram.java",
        "Main.java",
        "javac Main.java && java Main",
    ],
    ["Python class", "tests/solutions/python/right_plain_class.py", "a.py", "python3 a.py"],
    ["Python program", "tests/solutions/python/right_plain_program.py", "a.py", "python3 a.py"],
    ["C", "tests/solutions/c/right.c", "a.c", "cc -O2 a.c && ./a.out"],
    ["Go", "tests/solutions/go/right.go", "a.go", "go build a.go && ./a"],
    ["Rust", "tests/solutions/rust/right.rs", "a.rs", "rustc -O a.rs && ./a"],
];

fn with_all_headers(path: &str) -> Result<String> {
    Ok(fs::read_to_string(path)?.replace("<string>", "<bits/stdc++.h>"))
}

/// Each language: a right solution, and two with a fault that only a larger case shows.
pub fn languages() -> Result<()> {
    fs::write("input", "1\n2\n1 2\n")?;
    println!(
        "\n| Solution | Right | Against one run by hand | Wrong at `{{257,1}}` | Wrong at 34 heaps |"
    );
    println!("|---|--:|--:|--:|--:|");
    for [label, path, file, by_hand] in LANGUAGES {
        let right = with_all_headers(&format!("{ROOT}/{path}"))?;
        let and = if file.ends_with(".py") { "and" } else { "&&" };
        let narrow = format!("narrow-{file}");
        let short = format!("short-{file}");
        fs::write(file, &right)?;
        fs::write(&narrow, right.replace("] == 1", "] % 256 == 1"))?;
        fs::write(&short, right.replace("] == 1", &format!("] == 1 {and} forced < 32")))?;
        for (file, verdict) in [(file, "AC"), (&narrow, "WA"), (&short, "WA")] {
            run(&[TOOL, "judge", file], "input", "log")?;
            ensure!(fs::read_to_string("log")?.starts_with(verdict), "{file} is not {verdict}");
        }
        let judged = [file, &narrow, &short].map(|file| [TOOL, "judge", file]);
        let [right, narrow, short] = judged.each_ref().map(|words| (&words[..], "input"));
        let by_hand = (&["sh", "-c", by_hand][..], "input");
        let [right, narrow, short, by_hand] =
            race(3, [right, narrow, short, by_hand])?.map(|cost| cost.seconds);
        println!(
            "| {label} | {right:.1} s | {:.1}x | {narrow:.1} s | {short:.1} s |",
            right / by_hand
        );
    }
    Ok(())
}

/// Right solutions, beside the release whose tool the variable `EARLIER` names.
pub fn earlier() -> Result<()> {
    let Ok(earlier) = std::env::var("EARLIER") else {
        println!("\nSet EARLIER to the whole path of another release's tool to compare with it.");
        return Ok(());
    };
    println!("\n| Time to AC | This release | The earlier one | Ratio |\n|---|--:|--:|--:|");
    // The cache is filled at the third judging. Without it, each is as the first.
    let first_time = ["C++ class, the first time", "submission/OrderedNim.cpp", "a.cpp", "off"];
    let filled = LANGUAGES.map(|[label, path, file, _]| [label, path, file, "cache"]);
    for [label, path, file, cache] in [first_time].into_iter().chain(filled) {
        fs::write(file, with_all_headers(&format!("{ROOT}/{path}"))?)?;
        let script = format!("ORDERED_NIM_CACHE={cache} \"$0\" judge {file} | grep ^AC");
        let commands = [TOOL, &earlier].map(|tool| ["sh", "-c", &script, tool]);
        let rivals = commands.each_ref().map(|words| (&words[..], "/dev/null"));
        if cache != "off" && file.ends_with(".cpp") {
            race(3, rivals)?;
        }
        let [now, before] = race(7, rivals)?.map(|cost| cost.seconds);
        println!("| {label} | {now:.2} s | {before:.2} s | {:.2}x |", now / before);
    }
    Ok(())
}

/// The label, the file to copy, the cache to copy, and the judge's flags with the verdict.
const WAYS_TO_JUDGE: [[&str; 4]; 8] = [
    ["With the cache off", "class", "off", "| grep AC"],
    ["The first time", "class", "empty", "| grep AC"],
    ["With a cache that is full", "class", "full", "| grep AC"],
    ["The third time, which fills the cache", "class", "missed-twice", "| grep AC"],
    ["After that", "class", "cache", "| grep AC"],
    ["The same, with the header included twice", "twice", "cache", "| grep AC"],
    ["The same, with `--only`", "class", "cache", "--only 1,2 | grep AC"],
    ["A program with a syntax error, with the cache off", "typo", "off", "| grep CE"],
];

/// C++ that is edited between runs, against building it and running one case by hand.
pub fn cache() -> Result<()> {
    let class = with_all_headers(SUBMISSION)?;
    fs::write("class.cpp", &class)?;
    fs::write("twice.cpp", format!("#include <bits/stdc++.h>\n{class}"))?;
    fs::write("typo.cpp", "#include <bits/stdc++.h>\nint main() { return 0 }\n")?;
    let prepare = r#"mkdir empty
        for cache in cache cache cache missed-twice missed-twice; do
            ORDERED_NIM_CACHE=$cache "$0" judge --only 1 class.cpp
        done
        cp -r missed-twice full && truncate -s 479000000 full/headers/other.gch"#;
    run(&["sh", "-c", prepare, TOOL], "/dev/null", "log")?;
    let edit = |file: &str| format!("{{ cat {file}.cpp; echo \"int edit_$$;\"; }} > a.cpp");
    let script = |[_, file, cache, rest]: [&str; 4]| {
        let cache = match cache {
            "off" | "cache" => format!("ORDERED_NIM_CACHE={cache}"),
            _ => format!("cp -r {cache} cache-$$; ORDERED_NIM_CACHE=cache-$$"),
        };
        format!("{}; {cache} \"$0\" judge a.cpp {rest}", edit(file))
    };
    let by_hand =
        format!("{}; echo 'int main() {{}}' >> a.cpp && c++ -O2 a.cpp && ./a.out", edit("class"));
    let scripts: [String; 9] = std::array::from_fn(|row| {
        if row == 0 { by_hand.clone() } else { script(WAYS_TO_JUDGE[row - 1]) }
    });
    let commands = scripts.each_ref().map(|script| ["sh", "-c", script, TOOL]);
    let [by_hand, costs @ ..] =
        race(7, commands.each_ref().map(|words| (&words[..], "/dev/null")))?;
    println!("\n| C++ | Time | Against by hand |\n|---|--:|--:|");
    println!("| By hand | {:.2} s | |", by_hand.seconds);
    for ([label, ..], cost) in WAYS_TO_JUDGE.iter().zip(costs) {
        println!("| {label} | {:.2} s | {:.2}x |", cost.seconds, cost.seconds / by_hand.seconds);
    }
    Ok(())
}

/// Every fifth student is wrong.
pub fn marking() -> Result<()> {
    let right = fs::read_to_string(format!("{ROOT}/tests/solutions/python/right_plain_class.py"))?;
    let wrong = right.replace("] == 1", "] <= 2");
    for students in [10, 100] {
        for student in 1..=students {
            let folder = format!("class-{students}/Student_{student}_assignsubmission_file");
            fs::create_dir_all(&folder)?;
            fs::write(folder + "/nim.py", if student % 5 == 0 { &wrong } else { &right })?;
        }
    }
    let [confined, unconfined, hundred] = ["class-10", "class-10 --unconfined", "class-100"]
        .map(|words| format!("exec \"$0\" mark {words} --out marks-$$"));
    let commands = [&confined, &unconfined].map(|script| ["sh", "-c", script, TOOL]);
    let [ten, unconfined] = race(3, commands.each_ref().map(|words| (&words[..], "/dev/null")))?;
    let hundred = run(&["sh", "-c", &hundred, TOOL], "/dev/null", "log")?;
    println!(
        "\nmark: {:.0} s for 10 students, {:.2}x the time with --unconfined",
        ten.seconds,
        ten.seconds / unconfined.seconds
    );
    println!(
        "100 students take {:.0}x the time and {:.1}x the memory",
        hundred.seconds / ten.seconds,
        hundred.megabytes / ten.megabytes
    );
    Ok(())
}
