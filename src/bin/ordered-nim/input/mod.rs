//! Bytes to cases. `docs/input.md` describes what is read and what is refused.

mod error;
mod error_kind;
mod formats;
mod grammar;
#[cfg(test)]
mod in_memory;
mod limits;
mod line_reader;
mod scan;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use ordered_nim::{Player, Position};

use error::LineError;
pub use error::{InputError, LineColumn};
pub use error_kind::InputErrorKind;
use formats::{codeforces, detect, lines, statement};
pub use grammar::line::player_named;
use grammar::{Cursor, heap};
pub use limits::Limits;
use line_reader::Line;
pub use line_reader::{InputSource, LineReader};
pub use scan::ScanOptions;

use crate::escape::escape_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Lines,
    Statement,
    Codeforces,
}

#[derive(Clone, Copy)]
pub struct ReadOptions {
    /// `None` lets the start of the input decide.
    pub format: Option<Format>,
    pub limits: &'static Limits,
    /// Rules out the Codeforces format, which records no answers.
    pub needs_answers: bool,
    /// Set by a caller that needs only winners, so that runs of lines can be answered whole.
    pub scan: Option<ScanOptions>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub position: Position,
    pub answer: Option<Player>,
    pub place: LineColumn,
}

/// Where cases go as they are read.
pub trait CaseSink {
    /// Called before an input's cases.
    fn start(&mut self, _: Format) {}

    fn case(&mut self, case: &Case) -> Result<()>;

    /// Stands for a run of cases. Called only if [`ReadOptions::scan`] is set.
    fn winners(&mut self, _: &[Player]) -> Result<()> {
        Ok(())
    }

    /// Called before any wait for input, so that a program can converse through pipes.
    fn flush(&mut self) -> Result<()>;

    fn note(&mut self, text: String) -> Result<()>;
}

/// Streams every case of `source` to `sink`, and stops at the first error.
pub fn read(source: InputSource, options: ReadOptions, sink: &mut impl CaseSink) -> Result<()> {
    let name = source.name.clone();
    read_any_format(source, options, sink).map_err(|error| match error.downcast::<InputError>() {
        Ok(error) => anyhow!("{name}:{error}"),
        Err(other) => other,
    })
}

fn read_any_format(
    source: InputSource,
    mut options: ReadOptions,
    sink: &mut impl CaseSink,
) -> Result<()> {
    sink.flush()?;
    let input = &mut LineReader::new(source);
    let format = match options.format {
        Some(format) => format,
        None if input.source.is_terminal => Format::Lines,
        None => detect::format(input, options.needs_answers)?,
    };
    sink.start(format);
    // The scanner knows no narrower limits.
    if *options.limits != Limits::TOOL {
        options.scan = None;
    }
    let found_any = match format {
        Format::Lines => lines::read(input, options, sink)?,
        Format::Statement => statement::read(input, options.limits, sink)?,
        Format::Codeforces => codeforces::read(input, options, sink)?,
    };
    if !found_any {
        bail!(InputError::at(LineColumn { line: 1, column: 1 }, InputErrorKind::NoPosition));
    }
    Ok(())
}

/// Reads command-line words as one position.
pub fn read_words(words: &[OsString], limits: &'static Limits) -> Result<Position> {
    let text = words.join(" ".as_ref());
    let line = Line { number: 1, text: text.as_encoded_bytes().trim_ascii_end() };
    let line_break = line.text.iter().position(|byte| b"\r\n".contains(byte));
    let error = match (line_break, grammar::line::read(line, limits)) {
        (Some(at), _) => InputErrorKind::LineBreak.at(at),
        (_, Ok(Some(case))) => return Ok(case.position),
        (_, Ok(None)) => InputErrorKind::NoPosition.at(0),
        (_, Err(error)) => error,
    };
    match words.iter().find(|word| Path::new(word).is_file()).map(escape_name) {
        Some(file) => bail!(
            "{file} is a file, not a position\n\
             help: to read positions from it, run: ordered-nim solve -i {file}"
        ),
        None => bail!("<arguments>:{}", line.locate(error)),
    }
}

/// Reads a word that is one heap and nothing else.
pub fn read_heap(word: &str) -> Option<u64> {
    let mut cursor = Cursor::new(word.as_bytes());
    heap::read(&mut cursor, &Limits::TOOL).ok().filter(|_| cursor.peek().is_none())
}
