use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::rules::{add_case, cases, settings};
use crate::args::JudgeArgs;
use crate::escape::escape_name;
use crate::input::{self, Limits, LineColumn};
use crate::judge::folder::SolutionFolder;
use crate::judge::report::table::{self, Table};
use crate::judge::report::{json, text};
use crate::judge::{
    Cases, Confiner, Judge, Judgement, NoVerdict, Settings, Solution, Suite, Verdict,
};
use crate::mark;
use crate::output::Console;
use crate::output::wording::listing;

pub fn run(args: &JudgeArgs, console: &mut Console) -> Result<()> {
    let settings = Settings { only: args.only.is_some(), ..settings(&args.rules)? };
    let solutions = find_solutions(args, console)?;
    let cases = match &args.only {
        Some(position) => Cases::Given(one_case(position, args)?),
        None => cases(&args.rules, console)?,
    };
    let confiner = args.confined.then(|| Confiner::new(args.rules.cases.clone())).transpose()?;
    let judge = |solution: &Solution| {
        let work = &solution.path().filter(|_| args.confined).map(work_around).unwrap_or_default();
        Judge { cases: &cases, settings, confiner: confiner.as_ref(), work }.judge(solution)
    };

    let is_many = args.files.len() > 1 || args.files.iter().any(|path| path.is_dir());
    if solutions.is_empty() {
        return Ok(());
    }
    if is_many || args.csv {
        return tabulate(&solutions, judge, args, console);
    }
    let judgement = judge(&solutions[0])?;
    console.exit_code = exit_code(&judgement);
    if args.json {
        json::print(&solutions[0], &judgement, console)
    } else {
        let flags = if args.confined { " --confined" } else { "" }.to_owned();
        text::print(&solutions[0], &judgement, &(flags + &args.rules.changed_flags()), console)
    }
}

/// What a confined file may read: its student's folder in a marking, or else the code beside it.
fn work_around(file: &Path) -> Vec<PathBuf> {
    let Ok(file) = file.canonicalize() else { return Vec::new() };
    if let Some(folder) = mark::students_folder(&file) {
        return vec![folder.to_owned()];
    }
    let entries = fs::read_dir(file.with_file_name("")).into_iter().flatten().flatten();
    let beside = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    let is_code = |path: &PathBuf| Solution::has_known_ending(path) || Solution::is_header(path);
    beside.map(|entry| entry.path()).filter(is_code).chain([file]).collect()
}

/// Gives each solution a line, and goes on past those that cannot be judged.
fn tabulate(
    solutions: &[Solution],
    judge: impl Fn(&Solution) -> Result<Judgement>,
    args: &JudgeArgs,
    console: &mut Console,
) -> Result<()> {
    let table = (!args.json && !args.csv).then(|| Table::start(solutions, console)).transpose()?;
    if args.csv {
        table::csv_header(console)?;
    }
    for solution in solutions {
        console.flush()?;
        let judged = NoVerdict::catch(judge(solution))?;
        let entry = judged.as_ref().map_err(|no_verdict| &*no_verdict.message);
        console.exit_code = console.exit_code.max(entry.map_or(2, exit_code));
        match (&table, entry) {
            (Some(table), _) => table.row(solution, entry, console)?,
            _ if args.csv => table::csv_row(solution, entry, console)?,
            (None, Ok(judgement)) => json::print(solution, judgement, console)?,
            (None, Err(error)) => json::print_error(solution, error, console)?,
        }
        if let Err(error) = entry {
            console.flush()?;
            console.tell("error", error);
        }
    }
    Ok(())
}

fn exit_code(judgement: &Judgement) -> u8 {
    u8::from(judgement.verdict() != Verdict::Accepted)
}

fn find_solutions(args: &JudgeArgs, console: &mut Console) -> Result<Vec<Solution>> {
    if args.files.is_empty() {
        return Ok(vec![Solution::Command(args.command.clone())]);
    }
    let mut files: Vec<PathBuf> = Vec::new();
    for path in &args.files {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let name = escape_name(path);
        let SolutionFolder { solutions, passed_over } = SolutionFolder::read(path);
        if !passed_over.is_empty() {
            console.note(format_args!("passed over in {name}: {}", listing(&passed_over, 100)))?;
        }
        if solutions.is_empty() {
            let help = "the endings are .cpp, .cc, .cxx, .c, .java, .py, .go and .rs";
            console.tell("error", format_args!("{name} holds no solution\nhelp: {help}"));
            console.exit_code = 2;
        }
        files.extend(solutions);
    }
    Ok(files.into_iter().map(Solution::File).collect())
}

fn one_case(position: &OsString, args: &JudgeArgs) -> Result<Suite> {
    let is_heap =
        |path: &Path| path.to_str().and_then(input::read_heap).is_some() && !path.exists();
    ensure!(
        !args.files.iter().any(|path| is_heap(path)),
        "--only takes its layout as one word\nhelp: write --only 1,2"
    );
    let position = input::read_words(std::slice::from_ref(position), &Limits::CODEFORCES)?;
    let mut suite = Suite::empty()?;
    add_case(&mut suite, &position, "<arguments>", LineColumn { line: 1, column: 1 })?;
    Ok(suite)
}
