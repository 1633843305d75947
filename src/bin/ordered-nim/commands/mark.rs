use anyhow::Result;

use super::rules;
use crate::args::MarkArgs;
use crate::judge::Settings;
use crate::output::Console;

pub fn run(args: &MarkArgs, console: &mut Console) -> Result<()> {
    let settings = Settings { is_for_a_mark: true, ..rules::settings(&args.rules)? };
    let cases = rules::cases(&args.rules, console)?;
    crate::mark::run(args, &cases, settings, console)
}
