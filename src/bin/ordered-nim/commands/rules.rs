//! The limits and the cases that `judge` and `mark` hold a solution to.

use anyhow::{Result, bail, ensure};
use ordered_nim::{Position, Rule};

use crate::args::{RulesArgs, ShapeFlag};
use crate::input::{InputError, InputErrorKind, Limits, LineColumn, ReadOptions};
use crate::judge::{Cases, Settings, Shape, Suite};
use crate::output::Console;

pub fn settings(rules: &RulesArgs) -> Result<Settings> {
    // Elsewhere the time and memory of one child cannot be told from those of the others.
    ensure!(
        cfg!(any(target_os = "linux", target_os = "macos", target_os = "freebsd")),
        super::NO_JUDGE
    );
    let shape = rules.shape.map(|flag| match flag {
        ShapeFlag::Class => Shape::Class,
        ShapeFlag::Program => Shape::Program,
    });
    let memory = rules.memory_limit << 20;
    Ok(Settings { cpu: rules.time_limit, memory, shape, checks: true, ..Settings::default() })
}

pub fn cases(args: &RulesArgs, console: &mut Console) -> Result<Cases> {
    if args.cases.is_empty() {
        return Ok(Cases::BuiltIn);
    }
    let mut suite = Suite::empty()?;
    let options = ReadOptions {
        format: args.format,
        limits: &Limits::CODEFORCES,
        needs_answers: false,
        scan: None,
    };
    super::read_cases(&args.cases, options, console, |file, case, _| {
        let winner = case.position.winner(Rule::Normal);
        if case.answer == Some(winner.opponent()) {
            bail!(InputError::at(case.place, InputErrorKind::WrongAnswer(winner)));
        }
        add_case(&mut suite, &case.position, file, case.place)
    })?;
    Ok(Cases::Given(suite))
}

pub fn add_case(
    suite: &mut Suite,
    position: &Position,
    file: &str,
    place: LineColumn,
) -> Result<()> {
    let heaps = position.layouts()[0].heaps();
    if heaps.len() > Limits::STATEMENT.heaps {
        let error = InputError::at(place, InputErrorKind::TooManyHeaps(&Limits::STATEMENT));
        suite.unfit_for_class.get_or_insert(format!("{file}:{error}"));
    }
    suite.push(heaps)
}
