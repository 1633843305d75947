use anyhow::Result;

use crate::args::Judge;
use crate::output::Console;

#[cfg(unix)]
pub fn run(args: &Judge, console: &mut Console) -> Result<()> {
    use crate::judge::{self, Verdict};

    let judgement = judge::judge(args)?;
    console.failed = judgement.verdict() != Verdict::Accepted;
    if args.json {
        judge::json::print(&judgement, console)
    } else {
        judge::report::print(&judgement, console)
    }
}

#[cfg(not(unix))]
pub fn run(_: &Judge, _: &mut Console) -> Result<()> {
    anyhow::bail!("judge needs a Unix system\nhelp: on Windows, run it under WSL")
}
