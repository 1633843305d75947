//! Results to stdout, notes to stderr, and the exit code earned so far.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use anyhow::Result;

const FLUSH_BYTES: usize = 64 << 10;

pub struct Console {
    /// Results that have not been written yet.
    pub pending: Vec<u8>,
    /// A mismatch or a verdict other than AC has been seen.
    pub failed: bool,
    colour: bool,
}

#[derive(Debug)]
pub struct WriteError(pub io::Error);

impl Console {
    pub fn new() -> Self {
        let stdout = io::stdout();
        let colour = stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never;
        Self { pending: Vec::new(), failed: false, colour }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.pending.extend_from_slice(bytes);
    }

    pub fn line(&mut self, text: impl Display) -> Result<()> {
        writeln!(self.pending, "{text}")?;
        if self.pending.len() >= FLUSH_BYTES { self.flush() } else { Ok(()) }
    }

    /// Prints prose, wrapped.
    pub fn say(&mut self, text: &str) -> Result<()> {
        self.line(super::wording::paragraph(text))
    }

    pub fn flush(&mut self) -> Result<()> {
        let mut stdout: Box<dyn Write> =
            if self.colour { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        let written = stdout.write_all(&self.pending).and_then(|()| stdout.flush());
        self.pending.clear();
        Ok(written.map_err(WriteError)?)
    }

    pub fn paint(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

/// Unlike `eprintln!`, this does not panic when stderr is closed or full.
pub fn tell(label: &str, text: impl Display) {
    let _ = writeln!(io::stderr(), "{label}: {text}");
}

impl Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write the output: {}", self.0)
    }
}

impl std::error::Error for WriteError {}
