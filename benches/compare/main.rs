//! `cargo bench` prints the tables of `docs/performance.md`.
//!
//! `cargo bench -- WORD` runs only the inputs whose name holds WORD, or `growth`, `start`, `cache`,
//! `languages`, `earlier`, `mark` or `again`.

mod data;
mod judging;
mod marking_again;

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use data::{SPACES, SPELLINGS, Spelling};

const TOOL: &str = env!("CARGO_BIN_EXE_ordered-nim");
const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/compare");
const BYTES: usize = 200_000_000;

fn main() -> Result<()> {
    let filter = std::env::args().skip(1).find(|word| word != "--bench").unwrap_or_default();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    std::env::set_current_dir(&folder)?;
    for name in ["scalar", "iostream"] {
        let source = format!("{SOURCES}/{name}.cpp");
        run(
            &["c++", "-std=c++17", "-O2", "-march=native", &source, "-o", name],
            "/dev/null",
            "log",
        )?;
    }
    let spellings: Vec<&Spelling> =
        SPELLINGS.iter().filter(|spelling| spelling.name.contains(&filter)).collect();
    if !spellings.is_empty() {
        println!(
            "| Input | Heaps up to | `solve` | Speed against scalar C++ | Speed against iostream | Time against `wc -l` | Peak memory |"
        );
        println!("|---|---|--:|--:|--:|--:|--:|");
    }
    for spelling in spellings {
        batch(spelling, 1_000_000_000, "10^9")?;
        batch(spelling, 3, "3")?;
    }
    for (name, measure) in [
        ("growth", growth as fn() -> _),
        ("start", start),
        ("cache", judging::cache),
        ("languages", judging::languages),
        ("earlier", judging::earlier),
        ("mark", judging::marking),
        ("again", marking_again::measure),
    ] {
        if name.contains(&filter) {
            measure()?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
}

fn run(words: &[&str], stdin: &str, stdout: &str) -> Result<Cost> {
    let mut command = Command::new(words[0]);
    command
        .args(&words[1..])
        .stdin(File::open(stdin)?)
        .stdout(File::create(stdout)?)
        .stderr(Stdio::null())
        .env("ORDERED_NIM_CACHE", "cache");
    // SAFETY: the hook does nothing. Having one keeps this process's peak out of the child's.
    unsafe { command.pre_exec(|| Ok(())) };
    let started = Instant::now();
    let ended = command.spawn().with_context(|| format!("cannot run {}", words[0]))?.wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    // 1 is the judge's code for a wrong solution.
    let found_wrong = words.get(1) == Some(&"judge") && ended.status.code() == Some(1);
    ensure!(ended.status.success() || found_wrong, "{words:?} failed");
    Ok(Cost { seconds, megabytes: ended.rusage.maxrss as f64 / f64::from(1 << 20) })
}

/// The median run of each command with its stdin. They take turns, so noise hits all alike.
fn race<const N: usize>(rounds: usize, rivals: [(&[&str], &str); N]) -> Result<[Cost; N]> {
    let mut costs: [Vec<Cost>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..rounds {
        for (costs, (words, stdin)) in costs.iter_mut().zip(rivals) {
            costs.push(run(words, stdin, "/dev/null")?);
        }
    }
    Ok(costs.map(|mut costs| {
        costs.sort_by(|left, right| left.seconds.total_cmp(&right.seconds));
        costs[rounds / 2]
    }))
}

fn batch(spelling: &Spelling, most_stones: u64, label: &str) -> Result<()> {
    data::generate(Path::new("input"), spelling, most_stones, BYTES)?;
    let codeforces = spelling.format == "codeforces";
    let solve: &[&str] =
        if codeforces { &[TOOL, "solve", "--format", "codeforces"] } else { &[TOOL, "solve"] };
    let agreeing = |rival: &[&str]| -> Result<Cost> {
        let cost = run(rival, "input", "theirs")?;
        run(&["cmp", "ours", "theirs"], "/dev/null", "log").context("the answers differ")?;
        Ok(cost)
    };
    run(solve, "input", "ours")?;
    let scalar = ["./scalar", spelling.format];
    agreeing(&scalar)?;
    let [ours, scalar, floor] =
        race(7, [(solve, "input"), (&scalar, "input"), (&["wc", "-l"], "input")])?;
    // The iostream program reads only numbers and spaces, and is slow enough to be timed once.
    let iostream = match spelling.parts {
        SPACES => {
            format!("{:.0}x", agreeing(&["./iostream", spelling.format])?.seconds / ours.seconds)
        }
        _ => String::new(),
    };
    println!(
        "| {} | {label} | {:.0} ms | {:.1}x | {iostream} | {:.1}x | {:.1} MB |",
        spelling.name,
        ours.seconds * 1e3,
        scalar.seconds / ours.seconds,
        ours.seconds / floor.seconds,
        ours.megabytes
    );
    Ok(())
}

fn growth() -> Result<()> {
    data::generate(Path::new("input"), &SPELLINGS[0], 1_000_000_000, BYTES)?;
    run(&[&["cat"][..], &["input"; 10]].concat(), "/dev/null", "tenfold")?;
    File::open("tenfold")?.sync_all()?;
    let [once, tenfold] = race(1, [(&[TOOL, "solve"], "input"), (&[TOOL, "solve"], "tenfold")])?;
    println!("\nTen times the input: {:.1}x the memory", tenfold.megabytes / once.megabytes);
    Ok(fs::remove_file("tenfold")?)
}

fn start() -> Result<()> {
    fs::write("input", "1 2\n")?;
    let [ours, theirs] =
        race(501, [(&[TOOL, "solve", "1", "2"], "input"), (&["./iostream", "lines"], "input")])?;
    println!(
        "\nsolve 1 2: {:.1} ms, {:.1}x the iostream program's time",
        ours.seconds * 1e3,
        ours.seconds / theirs.seconds
    );
    Ok(())
}
