//! A class's download to its marks. Each part uses only those above it.
//!
//! ```text
//! download/     a zip or a folder as one tree
//! class/        who the students are, by each platform's names
//! submission/   one student's files: their digest, their copy, and what each holds
//! rule/         judged files to a mark, with no I/O
//! examiner.rs   gives each source file to the judge
//! findings/     what was found in words, which can be stored for the next marking
//! out.rs        the folder that is written
//! sheet/        the sheet: read back, joined with what the teacher typed, and written
//! report/       a student's report, and the teacher's summary
//! upload/       feedback.zip and grades.csv
//! ```

mod class;
mod download;
mod examiner;
mod findings;
mod out;
mod report;
mod rule;
mod sheet;
mod submission;
#[cfg(test)]
mod tests;
mod upload;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::args::MarkArgs;
use crate::judge::{Cases, Confiner, Judge, Settings, with_scratch};
use crate::output::Console;
use class::{ClassList, Student};
use findings::Findings;
use findings::cache::{self, Cache};
use out::OutFolder;
pub use out::students_folder;
use report::summary;
use sheet::{Row, SheetWriter};
use submission::{FileToCopy, WorkDigests};
use upload::Export;

pub fn run(
    args: &MarkArgs,
    cases: &Cases,
    settings: Settings,
    console: &mut Console,
) -> Result<()> {
    // Whatever can be refused is refused before anything is judged or written.
    let kept = args.keep.as_deref().map(sheet::to_keep).transpose()?;
    let earlier = kept.as_ref().map(|sheet| sheet.path.with_file_name(""));
    let private = private_paths(args, earlier.as_deref());
    let confiner = (!args.unconfined).then(|| Confiner::new(private)).transpose()?;
    let class = ClassList::read(&args.download, args.depth.map(usize::from))?;
    kept.iter().try_for_each(|sheet| sheet.ensure_rows_are_whole(&class.students))?;
    let read_export = |path| Export::read(path, args.column.as_deref(), &class);
    let export = args.grades.as_deref().map(read_export).transpose()?;
    let out = OutFolder::choose(&args.out, &args.download, earlier.as_deref())?;
    let judge = Judge { cases, settings, confiner: confiner.as_ref(), work: &[] };
    let cache = Cache::new(earlier.as_deref(), &out.path, judge)?;

    summary::announce(&class, console)?;
    out.start(kept.as_ref().map(|sheet| &*sheet.path))?;
    let mut sheet = SheetWriter::create(&out, kept.as_ref())?;
    for (done, student) in class.students.iter().enumerate() {
        let stopped = || summary::stopped_at(student, done, &out);
        let (digests, findings, files) = examine(student, judge, &cache).with_context(stopped)?;
        let mut row = Row::new(student, digests, findings, kept.as_ref());
        if !row.has_full_marks() {
            row.code_folder = out.copy_code(student, &files)?;
        }
        out.write(&row.report_name(), report::for_the_student(&row))?;
        summary::progress(&row, done, &class, console);
        sheet.add(row)?;
    }
    let rows = sheet.finish()?;

    let mut closing = summary::of_the_marks(&rows, &class, kept.as_ref(), &out);
    upload::write(&rows, export.as_ref(), &out, &mut closing)?;
    out.finish()?;
    summary::next_steps(&rows, args, &out, &mut closing)?;
    console.line(format_args!("\n{}", closing.0.join("\n\n")))
}

/// What no student's code may read.
fn private_paths(args: &MarkArgs, earlier: Option<&Path>) -> Vec<PathBuf> {
    let mut private = vec![args.download.clone(), args.out.clone()];
    private.extend(args.rules.cases.iter().chain(&args.keep).chain(&args.grades).cloned());
    // A kept sheet may be a link, and these lie beside the link.
    private.extend(
        earlier.iter().flat_map(|folder| [cache::FOLDER, out::CODE].map(|name| folder.join(name))),
    );
    private
}

/// An error is the machine's.
fn examine(
    student: &Student,
    judge: Judge,
    cache: &Cache,
) -> Result<(WorkDigests, Findings, Vec<FileToCopy>)> {
    // Ctrl-C ends the process as this returns, so nothing is kept of a run that it cut short.
    let (digests, findings, files, key) = with_scratch(|folder| {
        let (digests, mut unpacked) = examiner::unpack(student, folder)?;
        let files = std::mem::take(&mut unpacked.to_copy);
        let key = cache.key(student, &unpacked);
        if let Some(findings) = cache.load(&key) {
            return Ok((digests, findings, files, Some(key)));
        }
        let work = examiner::examine(student, unpacked, folder, judge)?;
        let assessment = rule::assess(&work);
        let key = cache::would_be_found_again(&work).then_some(key);
        Ok((digests, Findings::of(&work, &assessment), files, key))
    })?;
    if let Some(key) = key {
        cache.store(&key, &findings)?;
    }
    Ok((digests, findings, files))
}
