//! The cost of a second marking, against that of the first.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use wait4::Wait4;

use crate::TOOL;

const SOLUTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
const STUDENTS: usize = 20;
/// The students take turns to hand these in.
const WORK: [&str; 5] = [
    "python/right_plain_class.py",
    "java/RightClass.java",
    "python/counts_every_one.py",
    "mistakes/forgets_all_ones.cpp",
    "python/syntax_error.py",
];

pub fn measure() -> Result<()> {
    let file = |student: usize| {
        let (_, name) = WORK[student % WORK.len()].split_once('/').unwrap_or_default();
        format!("again/Student_{}_assignsubmission_file_{name}", student + 1)
    };
    fs::create_dir("again")?;
    for student in 0..STUDENTS {
        fs::copy(format!("{SOLUTIONS}/{}", WORK[student % WORK.len()]), file(student))?;
    }
    let first = cpu_seconds(&["--out", "first"])?;
    for student in [0, 1] {
        fs::write(file(student), fs::read_to_string(file(student))? + "\n")?;
    }
    let second = cpu_seconds(&["--out", "second", "--keep", "first"])?;
    println!(
        "\nmark --keep, with 2 of {STUDENTS} submissions changed: {second:.1} s of CPU time, {:.2}x \
         the first marking's",
        second / first
    );
    Ok(())
}

/// With all the processes that it starts.
fn cpu_seconds(flags: &[&str]) -> Result<f64> {
    let mut mark = Command::new(TOOL);
    mark.args(["mark", "again"]).args(flags).env("ORDERED_NIM_CACHE", "cache");
    let ended = mark.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
    ensure!(ended.status.success(), "mark {flags:?} failed");
    Ok((ended.rusage.utime + ended.rusage.stime).as_secs_f64())
}
