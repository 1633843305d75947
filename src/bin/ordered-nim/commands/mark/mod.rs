mod choice;

use std::fs;
use std::path::{self, Path};

use anyhow::{Result, ensure};

use super::judge::{settings, suite};
use crate::args::Mark;
use crate::escape::escape_name;
use crate::homework::Download;
use crate::judge::{self, Solution};
use crate::output::Console;
use crate::output::judgement::marks::{MarkBook, Work};
use crate::output::judgement::progress;

/// Each takes seconds, and no homework has nearly as many.
const MOST_SOLUTIONS: usize = 100;

pub fn run(args: &Mark, console: &mut Console) -> Result<()> {
    let (settings, suite) = (settings(&args.rules, false)?, suite(&args.rules, console)?);
    let (mut download, students) = Download::open(&args.download)?;
    refuse_unfit_folder(&args.out, &args.download)?;
    if let Some(number) = &download.shared_number {
        console.note(format_args!(
            "each file is taken for a student, though all have the number {number}. If they are \
             one student's from Canvas, give them their own names back and use judge."
        ))?;
    }
    let mut book = MarkBook::create(&args.out, students.len(), args.rules.limit_flags())?;
    let judge = |file: &Solution| judge::judge(file, &suite, settings, &progress::bar()?);
    for student in &students {
        // Ctrl-C ends the process as this returns, so no row comes from a run that it cut short.
        let work = judge::with_scratch(|folder| {
            let (contents, mut problems) = download.copy(student, folder);
            let mut files: Vec<Solution> =
                contents.solutions.into_iter().map(Solution::File).collect();
            if files.len() > MOST_SOLUTIONS {
                problems.push(format!("it holds over {MOST_SOLUTIONS} source files"));
                files.clear();
            }
            let (judged, errors) = choice::best(files, &judge).unzip();
            problems.extend(errors.unwrap_or_default());
            Ok(Work { judged, passed_over: contents.passed_over, problems })
        })?;
        book.add(student, &work, console)?;
    }
    book.summarise(console)
}

fn refuse_unfit_folder(out: &Path, download: &Path) -> Result<()> {
    let name = escape_name(out);
    let is_free = !out.exists() || fs::read_dir(out).is_ok_and(|mut old| old.next().is_none());
    ensure!(is_free, "{name} already exists, so nothing was marked\nhelp: choose another folder");
    let nearest = path::absolute(out)?.ancestors().find_map(|folder| folder.canonicalize().ok());
    let download = download.canonicalize()?;
    ensure!(
        nearest.is_none_or(|folder| !folder.starts_with(download)),
        "{name} is inside the download, which is never changed\nhelp: choose a folder outside it"
    );
    Ok(())
}
