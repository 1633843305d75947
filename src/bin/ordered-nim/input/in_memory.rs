//! `solve` on bytes in memory, for the tests and the fuzzer.

use std::io::{self, Read};

use fearless_simd::Level;
use ordered_nim::Rule;

use crate::input::{Format, InputSource, Limits, ReadOptions, ScanOptions, read};
use crate::output::{AnswerPrinter, Console};

/// Hands out its bytes in pieces of the given sizes, in rotation. A size of 0 is an interruption.
struct Pieces {
    bytes: io::Cursor<Vec<u8>>,
    sizes: Vec<usize>,
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.sizes.rotate_left(1);
        match self.sizes[0].min(buffer.len()) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            size => self.bytes.read(&mut buffer[..size]),
        }
    }
}

pub fn source(bytes: &[u8], sizes: &[usize]) -> InputSource {
    let pieces = Pieces { bytes: io::Cursor::new(bytes.to_vec()), sizes: sizes.to_vec() };
    InputSource {
        name: "in".to_owned(),
        bytes: Box::new(pieces),
        is_terminal: false,
        is_file: false,
    }
}

pub fn options(format: Option<Format>) -> ReadOptions {
    ReadOptions { format, limits: &Limits::TOOL, needs_answers: false, scan: None }
}

/// The answers and the error. Without a `level`, the scanner is not used.
pub fn solve(
    text: &[u8],
    format: Option<Format>,
    read_size: usize,
    rule: Rule,
    level: Option<Level>,
) -> (Vec<u8>, Option<String>) {
    let mut console: Console<Vec<u8>> = Console::default();
    let options =
        ReadOptions { scan: level.map(|level| ScanOptions { rule, level }), ..options(format) };
    let mut answers = AnswerPrinter::new(rule, format, false, &mut console);
    let ending = read(source(text, &[read_size]), options, &mut answers);
    ([console.out, console.pending].concat(), ending.err().map(|error| error.to_string()))
}

pub fn assert_located(error: &str, text: &[u8]) {
    let parts: Vec<&str> = error.splitn(4, ':').collect();
    assert_eq!(parts[0], "in");
    assert!(
        parts[1..3].iter().all(|number| (1..=text.len() + 1).contains(&number.parse().unwrap()))
    );
    assert!(error.contains("\nhelp: "));
    assert!(!error.contains(|shown: char| shown.is_control() && shown != '\n'));
}
