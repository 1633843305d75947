use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use ordered_nim::{Position, Rule};
use walkdir::{DirEntry, WalkDir};

use crate::args::Judge;
use crate::escape::escape_name;
use crate::input::{self, Cause, Limits, Options, Place, Refusal};
use crate::judge::{self, Judgement, Settings, Solution, Suite, Verdict};
use crate::output::Console;
use crate::output::judgement::table::{self, Table};
use crate::output::judgement::{json, progress, report};

pub fn run(args: &Judge, console: &mut Console) -> Result<()> {
    // Elsewhere the time and memory of one child cannot be told from those of the others.
    ensure!(
        cfg!(any(target_os = "linux", target_os = "macos", target_os = "freebsd")),
        super::NO_JUDGE
    );
    let solutions = find_solutions(args)?;
    let suite = match &args.only {
        Some(position) => one_case(position, args)?,
        None if args.cases.is_empty() => Suite::built_in()?,
        None => load(args, console)?,
    };
    let (cpu, memory) = (args.time_limit, args.memory_limit << 20);
    let settings = Settings { cpu, memory, only: args.only.is_some() };
    let judge = |solution: &Solution| judge::judge(solution, &suite, settings, &progress::bar()?);

    let is_many = args.files.len() > 1 || args.files.iter().any(|path| path.is_dir());
    if is_many || args.csv {
        return mark(&solutions, judge, args, console);
    }
    let judgement = judge(&solutions[0])?;
    console.exit_code = exit_code(&judgement);
    if args.json {
        json::print(&solutions[0], &judgement, console)
    } else {
        report::print(&solutions[0], &judgement, &args.limit_flags(), console)
    }
}

/// Gives each solution a line, and goes on past those that cannot be judged.
fn mark(
    solutions: &[Solution],
    judge: impl Fn(&Solution) -> Result<Judgement>,
    args: &Judge,
    console: &mut Console,
) -> Result<()> {
    let table = (!args.json && !args.csv).then(|| Table::start(solutions, console)).transpose()?;
    if args.csv {
        table::csv_header(console)?;
    }
    for solution in solutions {
        console.flush()?;
        let judged = judge(solution).map_err(|error| format!("{error:#}"));
        let entry = judged.as_ref().map_err(String::as_str);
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

fn find_solutions(args: &Judge) -> Result<Vec<Solution>> {
    if args.files.is_empty() {
        return Ok(vec![Solution::Command(args.command.clone())]);
    }
    let mut solutions: Vec<Solution> = Vec::new();
    for path in &args.files {
        let found = if path.is_dir() { files_in(path) } else { vec![Solution::File(path.clone())] };
        ensure!(
            !found.is_empty(),
            "{} holds no solution\nhelp: the endings are .cpp, .cc, .cxx, .c, .java, .py, .go and .rs",
            escape_name(path)
        );
        solutions.extend(found);
    }
    Ok(solutions)
}

/// What cannot be read is listed too, so that it gets its error and no homework goes missing.
fn files_in(folder: &Path) -> Vec<Solution> {
    let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry));
    let paths = entries.filter_map(|entry| match entry {
        Ok(entry) => (entry.file_type().is_file() && Solution::has_known_ending(entry.path()))
            .then(|| entry.into_path()),
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) => {
            let is_wanted = |path: &&Path| path.is_dir() || Solution::has_known_ending(path);
            error.path().filter(is_wanted).map(Path::to_owned)
        }
    });
    paths.map(Solution::File).collect()
}

fn load(args: &Judge, console: &mut Console) -> Result<Suite> {
    let mut suite = Suite::empty()?;
    let (format, limits) = (args.format, &Limits::CODEFORCES);
    let options = Options { format, limits, needs_answers: false, scan: None };
    super::read_cases(&args.cases, options, console, |file, case, _| {
        let winner = case.position.winner(Rule::Normal);
        if case.answer == Some(winner.opponent()) {
            bail!(Refusal::at(case.place, Cause::Disputed(winner)));
        }
        add_case(&mut suite, &case.position, file, case.place)
    })?;
    Ok(suite)
}

fn one_case(position: &OsString, args: &Judge) -> Result<Suite> {
    let is_heap =
        |path: &Path| path.to_str().and_then(input::read_heap).is_some() && !path.exists();
    ensure!(
        !args.files.iter().any(|path| is_heap(path)),
        "--only takes its layout as one word\nhelp: write --only 1,2"
    );
    let position = input::read_words(std::slice::from_ref(position), &Limits::CODEFORCES)?;
    let mut suite = Suite::empty()?;
    add_case(&mut suite, &position, "<arguments>", Place { line: 1, column: 1 })?;
    Ok(suite)
}

fn add_case(suite: &mut Suite, position: &Position, file: &str, place: Place) -> Result<()> {
    let heaps = position.layouts()[0].heaps();
    if heaps.len() > Limits::STATEMENT.heaps {
        let refusal = Refusal::at(place, Cause::TooManyHeaps(&Limits::STATEMENT));
        suite.unfit_for_class.get_or_insert(format!("{file}:{refusal}"));
    }
    suite.push(heaps)
}
