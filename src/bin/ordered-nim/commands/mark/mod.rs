mod cache;
mod judge;
#[cfg(test)]
mod tests;
mod work;

use std::fs;
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::rules;
use crate::args;
use crate::escape::escape_name;
use crate::gradebook::{Gradebook, KeptSheet, sheet_to_keep};
use crate::homework::{ClassList, ReadError};
use crate::judge::{Settings, Solution};
use crate::output::Console;
use crate::output::marks::{self, MarksWriter};
use cache::Cache;

pub fn run(args: &args::MarkArgs, console: &mut Console) -> Result<()> {
    let kept = args.keep.as_deref().map(read_kept_sheet).transpose()?;
    let settings = Settings { is_for_a_mark: true, ..rules::settings(&args.rules)? };
    let judge = judge::for_students(args, settings)?;
    let cases = rules::cases(&args.rules, console)?;
    let judge = |file: &Solution, work: &Path| judge(file, work, &cases);
    let class = find_the_students(&args.download, args.depth.map(usize::from))?;
    let out = free_folder(&args.out, &args.download)?;
    let rules = cache::rules(settings, !args.unconfined, &cases)?;
    let cache = Cache::new(kept.as_ref().map(|sheet| &*sheet.path), &out, rules);
    marks::announce(&class, console)?;
    let gradebook = Gradebook::new(&class, kept.as_ref());
    let mut writer = MarksWriter::create(&out, &gradebook)?;
    for (done, student) in class.students.iter().enumerate() {
        let stopped = || marks::stopped_at(student, done, &args.out);
        let (digests, findings) = work::examine(student, &judge, &cache).with_context(stopped)?;
        let result = gradebook.result(student, digests, findings.passed, findings.origin.as_ref());
        writer.add(&result, &findings, console)?;
    }
    writer.close(&args.out, console)
}

fn read_kept_sheet(path: &Path) -> Result<KeptSheet> {
    sheet_to_keep(path).map_err(|error| anyhow!(marks::keep_error(path, &error)))
}

fn find_the_students(download: &Path, depth: Option<usize>) -> Result<ClassList> {
    let name = escape_name(download);
    let class = match ClassList::read(download, depth) {
        Ok(class) => class,
        Err(ReadError::Download(error)) => {
            bail!("cannot read {name} as a folder or a zip: {}", marks::download_error(&error))
        }
        Err(ReadError::Machine(error)) => {
            return Err(error).context(format!("cannot look into {name}"));
        }
    };
    let there = if depth.is_some() { " at that depth" } else { "" };
    ensure!(!class.students.is_empty(), "{name} holds no student's work{there}");
    Ok(class)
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
