//! Results to stdout, notes to stderr, and the exit code earned so far.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use anyhow::{Context, Result};

pub const CANNOT_WRITE: &str = "cannot write the output";
const FLUSH_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Console<Stream = Box<dyn Write>> {
    pub out: Stream,
    pub err: Stream,
    /// Results that have not been written yet.
    pub pending: Vec<u8>,
    pub exit_code: u8,
    colour: bool,
}

impl Console {
    pub fn standard() -> Self {
        let stdout = io::stdout();
        let colour = stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never;
        let out: Box<dyn Write> =
            if colour { Box::new(anstream::stdout()) } else { Box::new(stdout) };
        Self { out, err: Box::new(io::stderr()), pending: Vec::new(), exit_code: 0, colour }
    }
}

impl<Stream: Write> Console<Stream> {
    pub fn line(&mut self, text: impl Display) -> Result<()> {
        writeln!(self.pending, "{text}")?;
        if self.pending.len() >= FLUSH_BYTES { self.flush() } else { Ok(()) }
    }

    /// Prints prose, wrapped.
    pub fn say(&mut self, text: &str) -> Result<()> {
        self.line(super::wording::paragraph(text))
    }

    pub fn note(&mut self, text: impl Display) -> Result<()> {
        self.flush()?;
        self.tell("note", text);
        Ok(())
    }

    /// Unlike `eprintln!`, this does not panic when stderr is closed or full.
    pub fn tell(&mut self, label: &str, text: impl Display) {
        let _ = writeln!(self.err, "{label}: {text}");
    }

    pub fn flush(&mut self) -> Result<()> {
        let written = self.out.write_all(&self.pending).and_then(|()| self.out.flush());
        self.pending.clear();
        written.context(CANNOT_WRITE)
    }

    pub fn paint(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}
