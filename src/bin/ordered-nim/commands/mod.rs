//! One module per command: read, call, show.

pub mod cases;
pub mod check;
pub mod explain;
#[cfg(unix)]
pub mod judge;
#[cfg(unix)]
pub mod mark;
pub mod play;
#[cfg(unix)]
mod rules;
pub mod solve;

use std::path::PathBuf;

use anyhow::Result;

use crate::input::{self, Case, CaseSink, InputSource, ReadOptions};
use crate::output::Console;

pub const NO_JUDGE: &str =
    "judging needs Linux, macOS or FreeBSD\nhelp: on Windows, run it under WSL";

/// Calls `each` with every case of these files, and the name of its file.
fn read_cases(
    paths: &[PathBuf],
    options: ReadOptions,
    console: &mut Console,
    mut each: impl FnMut(&str, &Case, &mut Console) -> Result<()>,
) -> Result<()> {
    paths.iter().try_for_each(|path| {
        let source = InputSource::open(path)?;
        let name = source.name.clone();
        let each = |case: &Case, console: &mut Console| each(&name, case, console);
        input::read(source, options, &mut EachCase { each, console })
    })
}

struct EachCase<'a, Each> {
    each: Each,
    console: &'a mut Console,
}

impl<Each: FnMut(&Case, &mut Console) -> Result<()>> CaseSink for EachCase<'_, Each> {
    fn case(&mut self, case: &Case) -> Result<()> {
        (self.each)(case, self.console)
    }

    fn note(&mut self, text: String) -> Result<()> {
        self.console.note(text)
    }

    fn flush(&mut self) -> Result<()> {
        self.console.flush()
    }
}
