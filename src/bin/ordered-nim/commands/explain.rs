use anyhow::Result;
use ordered_nim::teach::Session;

use crate::args::ExplainArgs;
use crate::input::{self, Limits};
use crate::output::{Console, explanation};

pub fn run(args: &ExplainArgs, console: &mut Console) -> Result<()> {
    let position = input::read_words(&args.position, &Limits::TOOL)?;
    explanation::print(&Session::new(position, args.misere.rule, None), console)
}
