//! Bytes to numbered lines, in memory that follows the longest line.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::{Decoder, UTF_8};

use super::InputErrorKind;
use super::limits::MAX_LINE_BYTES;
use crate::escape::escape_name;

/// Small enough to stay in the cache between the read and the scan.
pub const READ_BYTES: usize = 128 << 10;

pub struct InputSource {
    /// Escaped for display.
    pub name: String,
    pub bytes: Box<dyn Read>,
    pub is_terminal: bool,
    /// Whether it is known to be a regular file, where reading ahead waits for nobody.
    pub is_file: bool,
}

impl InputSource {
    /// Opens a file, or stdin for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            let stdin = io::stdin();
            let is_terminal = stdin.is_terminal();
            let name = "<stdin>".to_owned();
            return Ok(Self { name, is_terminal, is_file: false, bytes: Box::new(stdin) });
        }
        let name = escape_name(path);
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let is_file = file.metadata().is_ok_and(|metadata| metadata.is_file());
        Ok(Self { name, is_terminal: file.is_terminal(), is_file, bytes: Box::new(file) })
    }
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: u64,
    /// Without its ending.
    pub text: &'a [u8],
}

/// On AMD EPYC, a read into a buffer that starts just past a page's start takes four times as long.
#[repr(align(4096))]
struct PageAligned([u8; READ_BYTES]);

pub struct LineReader {
    pub source: InputSource,
    /// Follows a byte-order mark, and takes anything else for UTF-8.
    decoder: Decoder,
    undecoded: Box<PageAligned>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is not yet consumed.
    start: usize,
    end: usize,
    exhausted: bool,
    /// A line ends at its CR without waiting, so an LF that arrives next is still part of it.
    after_cr: bool,
    lines_read: u64,
}

impl LineReader {
    pub fn new(source: InputSource) -> Self {
        Self {
            source,
            decoder: UTF_8.new_decoder(),
            undecoded: Box::new(PageAligned([0; READ_BYTES])),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            exhausted: false,
            after_cr: false,
            lines_read: 0,
        }
    }

    /// The first `length` bytes, without consuming them, and whether more follow.
    pub fn head(&mut self, length: usize) -> Result<(&[u8], bool)> {
        while self.end <= length && !self.exhausted {
            self.fill()?;
        }
        Ok((&self.buffer[..self.end.min(length)], self.end > length))
    }

    /// The bytes that have arrived and are not yet consumed.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Consumes so many buffered bytes, which are so many whole lines.
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.lines_read += lines as u64;
    }

    /// The next line. `flush` runs before each read, since a read may block.
    #[inline]
    pub fn line(&mut self, mut flush: impl FnMut() -> Result<()>) -> Result<Option<Line<'_>>> {
        let mut searched = 0;
        let length = loop {
            if let Some(found) = memchr::memchr2(b'\n', b'\r', &self.buffered()[searched..]) {
                break searched + found;
            }
            searched = self.buffered().len();
            if self.exhausted && searched == 0 {
                return Ok(None);
            }
            if self.exhausted || searched > MAX_LINE_BYTES {
                break searched;
            }
            flush()?;
            self.fill()?;
        };
        let start = self.start;
        self.after_cr = self.buffered().get(length) == Some(&b'\r');
        self.start = self.end.min(start + length + 1);
        self.finish_crlf();
        self.lines_read += 1;
        let line = Line { number: self.lines_read, text: &self.buffer[start..start + length] };
        if length > MAX_LINE_BYTES {
            bail!(line.error(InputErrorKind::LineTooLong));
        }
        Ok(Some(line))
    }

    fn finish_crlf(&mut self) {
        if self.after_cr && self.start < self.end {
            self.after_cr = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    fn fill(&mut self) -> Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        let count = match self.source.bytes.read(&mut self.undecoded.0) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read.with_context(|| format!("cannot read {}", self.source.name))?,
        };
        self.exhausted = count == 0;
        let most_bytes = self.decoder.max_utf8_buffer_length(count).unwrap_or(0);
        self.buffer.resize(self.buffer.len().max(self.end + most_bytes), 0);
        let bytes = &self.undecoded.0[..count];
        let text = &mut self.buffer[self.end..];
        let (_, _, written, _) = self.decoder.decode_to_utf8(bytes, text, self.exhausted);
        self.end += written;
        self.finish_crlf();
        Ok(())
    }
}
