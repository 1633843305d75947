//! `solve` on bytes in memory, with or without the fast path, for the tests and the fuzzer.

use std::io::{self, Read};

use fearless_simd::Level;
use ordered_nim::{Player, Rule};

use crate::input::{Answered, Case, Count, FastPath, Format, Limits, Options, Sink, Source, read};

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

pub fn source(bytes: &[u8], sizes: &[usize]) -> Source {
    let pieces = Pieces { bytes: io::Cursor::new(bytes.to_vec()), sizes: sizes.to_vec() };
    Source { name: "in".to_owned(), bytes: Box::new(pieces), is_terminal: false }
}

pub fn options(format: Option<Format>) -> Options {
    Options { format, limits: &Limits::TOOL, needs_answers: false }
}

/// The answers and the error, and then how many lines the fast path took.
pub fn solve(
    text: &[u8],
    format: Option<Format>,
    read_size: usize,
    rule: Rule,
    fast_level: Option<Level>,
) -> ((Vec<u8>, Option<String>), usize) {
    let fast = fast_level.map(|level| FastPath::new(level, rule, answer_line).unwrap());
    let mut solver = Solver { rule, fast, out: Vec::new(), fast_lines: 0 };
    let ending = read(source(text, &[read_size]), options(format), &mut solver);
    ((solver.out, ending.err().map(|error| error.to_string())), solver.fast_lines)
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

fn answer_line(winner: Player) -> String {
    format!("{winner}\n")
}

struct Solver {
    rule: Rule,
    fast: Option<FastPath>,
    out: Vec<u8>,
    fast_lines: usize,
}

impl Sink for Solver {
    fn case(&mut self, case: &Case) -> anyhow::Result<()> {
        self.out.extend(answer_line(case.position.winner(self.rule)).bytes());
        Ok(())
    }

    fn plain_lines(&mut self, text: &[u8], count: Count) -> Answered {
        let fast = self.fast.as_mut();
        let answered = fast.map(|fast| fast.answer(text, count, &mut self.out)).unwrap_or_default();
        self.fast_lines += answered.lines;
        answered
    }

    fn note(&mut self, _: String) -> anyhow::Result<()> {
        Ok(())
    }
}
