use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ordered_nim::Layout;

use crate::args::CasesArgs;
use crate::escape::escape_name;
use crate::generate::{self, winner};
use crate::output::Console;
use crate::phrase::{codeforces_name, count};
use crate::random::{Random, fresh_seed};

pub fn run(args: &CasesArgs, console: &mut Console) -> Result<()> {
    let Some(total) = args.random else {
        let cases = generate::common();
        let more = if args.dir.is_some() { codeforces_inputs(&cases)? } else { Vec::new() };
        return emit(cases.into_iter(), more, args, console);
    };
    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.seed.is_none() {
        console.note(format_args!("--seed {seed} gives these cases again"))?;
    }
    let mut random = Random::new(seed);
    emit(
        (0..total).map(|_| generate::random(&mut random, args.max_heaps, args.max_stones)),
        Vec::new(),
        args,
        console,
    )
}

/// A name, and the cases of one input.
type Named = (String, Vec<Layout>);

/// What the judge gives a program beyond each of the common cases alone.
fn codeforces_inputs(common: &[Layout]) -> Result<Vec<Named>> {
    let mut all: Vec<Layout> = common.to_vec();
    let inputs =
        generate::for_programs(common, |heaps| Layout::new(heaps).map(|case| all.push(case)))?;
    let alone = (common.len()..all.len()).map(|case| (format!("large-{case}"), vec![case]));
    let several = inputs.into_iter().filter(|(_, cases)| cases.len() > 1);
    let named = alone.chain(several.map(|(name, cases)| (name.to_owned(), cases)));
    let layouts = |cases: Vec<usize>| cases.into_iter().map(|case| all[case].clone()).collect();
    Ok(named.map(|(name, cases)| (name, layouts(cases))).collect())
}

fn emit(
    mut cases: impl ExactSizeIterator<Item = Layout>,
    more: Vec<Named>,
    args: &CasesArgs,
    console: &mut Console,
) -> Result<()> {
    let Some(folder) = &args.dir else {
        return cases.try_for_each(|case| console.line(format_args!("{case} {}", winner(&case))));
    };
    let digits = cases.len().saturating_sub(1).to_string().len().max(3);
    let numbers = (0..cases.len()).map(|number| format!("{number:0digits$}"));
    let names = numbers.clone().chain(more.iter().map(|(name, _)| name.clone()));
    let mut paths = names.flat_map(|name| pair(folder, &name));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let taken = escape_name(taken);
        bail!("{taken} already exists, so nothing was written\nhelp: choose another folder");
    }
    let total = cases.len() + more.len();
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", escape_name(folder)))?;
    for (name, input) in numbers.zip(cases.map(|case| vec![case])).chain(more.iter().cloned()) {
        let output = input.iter().flat_map(|case| [codeforces_name(winner(case)), "\n"]).collect();
        for (path, text) in
            pair(folder, &name).iter().zip([generate::codeforces_input(&input), output])
        {
            let written =
                File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
            written.with_context(|| format!("cannot write {}", escape_name(path)))?;
        }
    }
    console.note(format_args!("wrote {} to {}", count(total, "input"), escape_name(folder)))
}

fn pair(folder: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|ending| folder.join(format!("{name}.{ending}")))
}
