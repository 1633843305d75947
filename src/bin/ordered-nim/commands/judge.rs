use anyhow::{Result, bail};
use ordered_nim::Rule;

use crate::args::Judge;
use crate::input::{Cause, Limits, Options, Refusal};
use crate::judge::{self, Settings, Solution, Suite, Verdict};
use crate::output::Console;
use crate::output::judgement::{json, progress, report};

pub fn run(args: &Judge, console: &mut Console) -> Result<()> {
    let solution = match &args.file {
        Some(path) => Solution::File(path.clone()),
        None => Solution::Command(args.command.clone()),
    };
    let suite = if args.cases.is_empty() { Suite::built_in()? } else { load(args, console)? };
    let settings = Settings { cpu: args.time_limit, memory: args.memory_limit << 20 };
    let judgement = judge::judge(&solution, &suite, settings, &progress::bar()?)?;
    console.exit_code = u8::from(judgement.verdict() != Verdict::Accepted);
    if args.json { json::print(&judgement, console) } else { report::print(&judgement, console) }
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
        let heaps = case.position.layouts()[0].heaps();
        if heaps.len() > Limits::STATEMENT.heaps {
            let refusal = Refusal::at(case.place, Cause::TooManyHeaps(&Limits::STATEMENT));
            suite.unfit_for_class.get_or_insert(format!("{file}:{refusal}"));
        }
        suite.push(heaps)
    })?;
    Ok(suite)
}
