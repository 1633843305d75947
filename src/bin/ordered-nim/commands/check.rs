use anyhow::Result;

use crate::args::CheckArgs;
use crate::input::{InputError, InputErrorKind, ReadOptions};
use crate::output::Console;
use crate::output::wording::brief_position;

pub fn run(args: &CheckArgs, console: &mut Console) -> Result<()> {
    let options = ReadOptions {
        format: args.format,
        limits: args.strict.limits,
        needs_answers: true,
        scan: None,
    };
    let mut passed: u64 = 0;
    let mut failed: u64 = 0;
    super::read_cases(&args.files, options, console, |file, case, console| {
        let recorded =
            case.answer.ok_or_else(|| InputError::at(case.place, InputErrorKind::NoAnswer))?;
        let winner = case.position.winner(args.misere.rule);
        if recorded == winner {
            passed += 1;
            return Ok(());
        }
        let number = passed + failed;
        let position = brief_position(&case.position);
        failed += 1;
        console.exit_code = 1;
        console.line(format_args!(
            "{file}:{}: case {number}: {position} is recorded as {recorded}, but {winner} wins",
            case.place
        ))
    })?;
    console.line(format_args!("{passed} passed, {failed} failed"))
}
