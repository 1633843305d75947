use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ordered_nim::Layout;

use crate::args::Cases;
use crate::escape::escape_name;
use crate::generate::{self, winner};
use crate::output::Console;
use crate::phrase::{codeforces_name, count};
use crate::random::{Random, fresh_seed};

pub fn run(args: &Cases, console: &mut Console) -> Result<()> {
    let Some(total) = args.random else {
        return emit(generate::built_in().into_iter(), args, console);
    };
    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.seed.is_none() {
        console.note(format_args!("--seed {seed} gives these cases again"))?;
    }
    let mut random = Random::new(seed);
    emit((0..total).map(|_| generate::random(&mut random)), args, console)
}

fn emit(
    mut cases: impl ExactSizeIterator<Item = Layout>,
    args: &Cases,
    console: &mut Console,
) -> Result<()> {
    match &args.dir {
        Some(folder) => write_pairs(cases, folder, console),
        None => cases.try_for_each(|case| console.line(format_args!("{case} {}", winner(&case)))),
    }
}

fn write_pairs(
    cases: impl ExactSizeIterator<Item = Layout>,
    folder: &Path,
    console: &mut Console,
) -> Result<()> {
    let total = cases.len();
    let digits = total.saturating_sub(1).to_string().len().max(3);
    let pair = |number: usize| -> [PathBuf; 2] {
        ["in", "out"].map(|ending| folder.join(format!("{number:0digits$}.{ending}")))
    };
    if let Some(taken) = (0..total).flat_map(pair).find(|path| path.symlink_metadata().is_ok()) {
        bail!(
            "{} already exists, so nothing was written\nhelp: choose another folder",
            escape_name(taken)
        );
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", escape_name(folder)))?;
    for (number, layout) in cases.enumerate() {
        let output = format!("{}\n", codeforces_name(winner(&layout)));
        let input = generate::codeforces_input(&[layout]);
        for (path, text) in pair(number).iter().zip([input, output]) {
            let written =
                File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
            written.with_context(|| format!("cannot write {}", escape_name(path)))?;
        }
    }
    console.note(format_args!("wrote {} to {}", count(total, "case"), escape_name(folder)))
}
