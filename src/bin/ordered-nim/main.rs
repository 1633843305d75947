//! The `ordered-nim` command. `docs/architecture.md` is the map.

#![deny(unsafe_code)]
// Some shared helpers serve only the judge, which needs Unix.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))]

mod args;
mod commands;
mod escape;
mod generate;
#[cfg(unix)]
mod hash;
mod input;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod lock;
#[cfg(unix)]
mod mark;
mod output;
mod phrase;
mod random;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};

use args::Command;
use output::{CANNOT_WRITE, Console};

fn main() -> ExitCode {
    let mut console = Console::standard();
    let outcome = match Command::try_parse() {
        Ok(command) => run(&command, &mut console),
        Err(usage) if usage.use_stderr() => {
            // The message quotes arguments as they are, so it is made again from escaped ones.
            let escaped = std::env::args_os().map(|word| escape::escape(word.as_encoded_bytes()));
            Command::try_parse_from(escaped)
                .err()
                .filter(|again| again.use_stderr())
                .unwrap_or(usage)
                .exit()
        }
        Err(help) => help.print().context(CANNOT_WRITE),
    };
    // The answers that were found come before the error.
    let flushed = console.flush();
    let errors = [outcome.err(), flushed.err()];
    match errors.into_iter().flatten().find(|error| !is_closed_pipe(error)) {
        Some(error) => {
            console.tell("error", format_args!("{error:#}"));
            ExitCode::from(2)
        }
        None => ExitCode::from(console.exit_code),
    }
}

fn run(command: &Command, console: &mut Console) -> Result<()> {
    match command {
        Command::Solve(args) => commands::solve::run(args, console),
        Command::Check(args) => commands::check::run(args, console),
        Command::Explain(args) => commands::explain::run(args, console),
        Command::Play(args) => commands::play::run(args, console),
        #[cfg(unix)]
        Command::Judge(args) => commands::judge::run(args, console),
        #[cfg(unix)]
        Command::Mark(args) => commands::mark::run(args, console),
        #[cfg(not(unix))]
        Command::Judge(_) | Command::Mark(_) => anyhow::bail!(commands::NO_JUDGE),
        Command::Cases(args) => commands::cases::run(args, console),
        Command::Completions { shell } => {
            let name = env!("CARGO_BIN_NAME");
            clap_complete::generate(*shell, &mut Command::command(), name, &mut console.pending);
            Ok(())
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|cause: &io::Error| cause.kind() == ErrorKind::BrokenPipe)
}
