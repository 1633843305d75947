//! The time to a verdict.

use std::fs;

use anyhow::{Result, ensure};

use crate::{SOURCES, TOOL, race, run};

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
    ["Python class", "tests/solutions/python/random.py", "a.py", "python3 a.py"],
    ["Python program", "tests/solutions/python/right_plain_program.py", "a.py", "python3 a.py"],
    ["C", "tests/solutions/c/right.c", "a.c", "cc -O2 a.c && ./a.out"],
    ["Go", "tests/solutions/go/right.go", "a.go", "go build a.go && ./a"],
    ["Rust", "tests/solutions/rust/right.rs", "a.rs", "rustc -O a.rs && ./a"],
];

fn with_all_headers(path: &str) -> Result<String> {
    Ok(fs::read_to_string(path)?.replace("<string>", "<bits/stdc++.h>"))
}

/// Each language against a C++ class that includes `bits/stdc++.h`, in the same rounds.
pub fn languages() -> Result<()> {
    fs::write("base.cpp", with_all_headers(SUBMISSION)?)?;
    fs::write("input", "1\n2\n1 2\n")?;
    println!(
        "\n| Solution | Right | Against the C++ class | Against one run by hand | Wrong at `{{257,1}}` | Wrong at 34 heaps |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for [label, path, file, by_hand] in LANGUAGES {
        let right = with_all_headers(&format!("{ROOT}/{path}"))?;
        let and = if file.ends_with(".py") { "and" } else { "&&" };
        let [narrow, short] = ["narrow", "short"].map(|fault| format!("{fault}-{file}"));
        fs::write(file, &right)?;
        fs::write(&narrow, right.replace("] == 1", "] % 256 == 1"))?;
        fs::write(&short, right.replace("] == 1", &format!("] == 1 {and} forced < 32")))?;
        for (file, verdict) in [(file, "AC"), (&narrow, "WA"), (&short, "WA")] {
            run(&[TOOL, "judge", file], "input", "log")?;
            ensure!(fs::read_to_string("log")?.starts_with(verdict), "{file} is not {verdict}");
        }
        let judged = ["base.cpp", file, &narrow, &short].map(|file| [TOOL, "judge", file]);
        let [base, right, narrow, short] = judged.each_ref().map(|words| (&words[..], "input"));
        let by_hand = (&["sh", "-c", by_hand][..], "input");
        let [base, right, narrow, short, by_hand] =
            race(5, [base, right, narrow, short, by_hand])?.map(|cost| cost.seconds);
        println!(
            "| {label} | {right:.1} s | {:.2}x | {:.1}x | {:.2}x | {:.2}x |",
            right / base,
            right / by_hand,
            narrow / base,
            short / base
        );
    }
    Ok(())
}

/// Shows whether a change has slowed any language down.
pub fn against_an_earlier_build() -> Result<()> {
    let Ok(earlier) = std::env::var("EARLIER") else {
        println!("\nEARLIER is not the whole path of an earlier build, so none was measured");
        return Ok(());
    };
    println!("\n| Solution | Right | Against the earlier build |\n|---|--:|--:|");
    for [label, path, file, _] in LANGUAGES {
        fs::write(file, with_all_headers(&format!("{ROOT}/{path}"))?)?;
        let judged = [TOOL, &earlier].map(|tool| [tool, "judge", file]);
        for words in judged {
            run(&words, "/dev/null", "log")?;
            ensure!(fs::read_to_string("log")?.starts_with("AC"), "{words:?} is not AC");
        }
        let [now, before] = race(9, judged.each_ref().map(|words| (&words[..], "/dev/null")))?;
        println!("| {label} | {:.1} s | {:.2}x |", now.seconds, now.seconds / before.seconds);
    }
    Ok(())
}

/// A C++ class that is edited between runs, against building it and running one case by hand.
pub fn cache() -> Result<()> {
    fs::write("class.cpp", with_all_headers(SUBMISSION)?)?;
    let edit = "{ cat class.cpp; echo \"int edit_$$;\"; } > a.cpp";
    let ways = [
        ("By hand", "echo 'int main() {}' >> a.cpp && c++ -O2 a.cpp && ./a.out"),
        ("The whole suite", "\"$0\" judge a.cpp"),
        ("`--only`", "\"$0\" judge --only 1,2 a.cpp"),
        ("The first time", "rm -rf new; ORDERED_NIM_CACHE=new \"$0\" judge a.cpp"),
        ("With the cache off", "ORDERED_NIM_CACHE=off \"$0\" judge a.cpp"),
    ];
    let scripts = ways.map(|(_, script)| format!("{edit}; {script}"));
    let commands = scripts.each_ref().map(|script| ["sh", "-c", script, TOOL]);
    run(&commands[1], "/dev/null", "log")?;
    let costs = race(7, commands.each_ref().map(|words| (&words[..], "/dev/null")))?;
    println!("\n| C++ class | Time | Against by hand |\n|---|--:|--:|");
    for ((label, _), cost) in ways.iter().zip(costs) {
        println!("| {label} | {:.2} s | {:.2}x |", cost.seconds, cost.seconds / costs[0].seconds);
    }
    Ok(())
}

/// Every fifth student is wrong.
pub fn marking() -> Result<()> {
    let right = fs::read_to_string(format!("{ROOT}/tests/solutions/python/random.py"))?;
    let wrong = right.replace("] == 1", "] <= 2");
    for students in [10, 100] {
        for student in 1..=students {
            let folder = format!("class-{students}/Student_{student}_assignsubmission_file");
            fs::create_dir_all(&folder)?;
            fs::write(folder + "/nim.py", if student % 5 == 0 { &wrong } else { &right })?;
        }
    }
    let mark = |class: &str| {
        run(&[TOOL, "mark", class, "--out", &format!("{class}-marks")], "/dev/null", "log")
    };
    let (ten, hundred) = (mark("class-10")?, mark("class-100")?);
    println!(
        "\nmark: {:.0} s for 10 students; 100 take {:.1}x the time and {:.2}x the memory",
        ten.seconds,
        hundred.seconds / ten.seconds,
        hundred.megabytes / ten.megabytes
    );
    Ok(())
}

pub fn against_a_loop() -> Result<()> {
    let cases = [TOOL, "cases", "--random", "227", "--seed", "1"];
    run(&cases, "/dev/null", "cases")?;
    run(&[&cases[..], &["--dir", "test"]].concat(), "/dev/null", "log")?;
    let compile = r#"c++ -std=c++17 -O2 "$0/by_hand.cpp" -o a.out"#;
    let by_hand = format!("{compile} && for input in test/*.in; do ./a.out < $input; done");
    let judge = [TOOL, "judge", SUBMISSION, "--cases", "cases"];
    let [ours, theirs] =
        race(11, [(&judge, "/dev/null"), (&["bash", "-c", &by_hand, SOURCES], "/dev/null")])?;
    println!(
        "\njudge on 227 cases: {:.2} s, {:.2}x the time of compiling by hand and a shell loop",
        ours.seconds,
        ours.seconds / theirs.seconds
    );
    if run(&["oj", "--help"], "/dev/null", "log").is_err() {
        println!("oj is not installed, so it was not measured");
        return Ok(());
    }
    let [oj] =
        race(3, [(&["bash", "-c", &format!("{compile} && oj test"), SOURCES], "/dev/null")])?;
    println!("and {:.2}x the time of compiling by hand and oj test", ours.seconds / oj.seconds);
    Ok(())
}
