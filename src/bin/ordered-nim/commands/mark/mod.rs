mod judge;
#[cfg(test)]
mod tests;
mod work;

use std::fs;
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::args;
use crate::escape::escape_name;
use crate::homework::{Roll, Trouble};
use crate::judge::{Solution, with_scratch};
use crate::marking;
use crate::output::Console;
use crate::output::marks::{self, MarkBook};

pub fn run(args: &args::Mark, console: &mut Console) -> Result<()> {
    let judge = judge::for_students(args, console)?;
    let roll = call_the_roll(&args.download, args.depth.map(usize::from))?;
    let out = free_folder(&args.out, &args.download)?;
    marks::announce(&roll, console)?;
    let mut book = MarkBook::create(&out, &roll, args.rules.limit_flags())?;
    for (done, student) in roll.students.iter().enumerate() {
        // Ctrl-C ends the process as this returns, so no row comes from a run that it cut short.
        let work = with_scratch(|folder| {
            work::gather(student, folder, &|file: &Solution| judge(file, folder))
        });
        let work = work.with_context(|| marks::stopped_at(student, done, &args.out))?;
        book.add(student, &work, &marking::mark(&work), console)?;
    }
    book.close(&args.out, console)
}

fn call_the_roll(download: &Path, depth: Option<usize>) -> Result<Roll> {
    let name = escape_name(download);
    let roll = match Roll::call(download, depth) {
        Ok(roll) => roll,
        Err(Trouble::Work(flaw)) => {
            bail!("cannot read {name} as a folder or a zip: {}", marks::flaw(&flaw))
        }
        Err(Trouble::Machine(error)) => {
            return Err(error).context(format!("cannot look into {name}"));
        }
    };
    let there = if depth.is_some() { " at that depth" } else { "" };
    ensure!(!roll.students.is_empty(), "{name} holds no student's work{there}");
    Ok(roll)
}

/// Where `out` really is, if that is fit for the marks.
fn free_folder(out: &Path, download: &Path) -> Result<PathBuf> {
    let name = escape_name(out);
    let real = resolved(out).with_context(|| format!("cannot create {name}"))?;
    let is_free = !real.exists() || fs::read_dir(&real).is_ok_and(|mut old| old.next().is_none());
    ensure!(is_free, "{name} already exists, so nothing was marked\nhelp: choose another folder");
    ensure!(
        !real.starts_with(download.canonicalize()?),
        "{name} is inside the download, which is never changed\nhelp: choose a folder outside it"
    );
    Ok(real)
}

/// Without links and `..`, even where a part of it does not exist yet.
fn resolved(path: &Path) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in path::absolute(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        if real.symlink_metadata().is_ok() {
            real = real.canonicalize()?;
        }
    }
    Ok(real)
}
