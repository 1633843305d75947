use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use fearless_simd::Level;

use crate::args::SolveArgs;
use crate::input::{self, CaseSink, InputSource, ReadOptions, ScanOptions};
use crate::output::{AnswerPrinter, Console};

pub fn run(args: &SolveArgs, console: &mut Console) -> Result<()> {
    let rule = args.misere.rule;
    let format = args.format;
    let limits = args.strict.limits;
    let scan = (!args.json).then(|| ScanOptions { rule, level: Level::new() });
    let options = ReadOptions { format, limits, needs_answers: false, scan };
    let mut answers = AnswerPrinter::new(rule, format, args.json, console);

    let stdin = Path::new("-");
    match &args.position[..] {
        [] if !args.inputs.is_empty() => {}
        [] => {
            if io::stdin().is_terminal() {
                answers.note("type one position per line, such as 1 2; Ctrl-C stops".into())?;
            }
            input::read(InputSource::open(stdin)?, options, &mut answers)?;
        }
        [word] if word == stdin => input::read(InputSource::open(stdin)?, options, &mut answers)?,
        words => answers.position(&input::read_words(words, limits)?)?,
    }
    args.inputs
        .iter()
        .try_for_each(|path| input::read(InputSource::open(path)?, options, &mut answers))
}
