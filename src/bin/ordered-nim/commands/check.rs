use anyhow::Result;
use ordered_nim::Rule;

use crate::args::Check;
use crate::input::{self, Case, Cause, Options, Refusal, Sink, Source};
use crate::output::Console;
use crate::output::wording::brief_position;

pub fn run(args: &Check, console: &mut Console) -> Result<()> {
    let options = Options {
        format: args.format,
        limits: args.strict.limits,
        needs_answers: true,
        scan: None,
    };
    let mut checker =
        Checker { rule: args.misere.rule, file: String::new(), passed: 0, failed: 0, console };
    for path in &args.files {
        let source = Source::open(path)?;
        checker.file.clone_from(&source.name);
        input::read(source, options, &mut checker)?;
    }
    checker.console.line(format_args!("{} passed, {} failed", checker.passed, checker.failed))
}

struct Checker<'a> {
    rule: Rule,
    file: String,
    passed: u64,
    failed: u64,
    console: &'a mut Console,
}

impl Sink for Checker<'_> {
    fn case(&mut self, case: &Case) -> Result<()> {
        let recorded = case.answer.ok_or_else(|| Refusal::at(case.place, Cause::NoAnswer))?;
        let winner = case.position.winner(self.rule);
        if recorded == winner {
            self.passed += 1;
            return Ok(());
        }
        let (number, position) = (self.passed + self.failed, brief_position(&case.position));
        self.failed += 1;
        self.console.exit_code = 1;
        self.console.line(format_args!(
            "{}:{}: case {number}: {position} is recorded as {recorded}, but {winner} wins",
            self.file, case.place
        ))
    }

    fn note(&mut self, text: String) -> Result<()> {
        self.console.note(text)
    }

    fn flush(&mut self) -> Result<()> {
        self.console.flush()
    }
}
