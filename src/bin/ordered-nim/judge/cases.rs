//! The cases of one judging, and the inputs that hold several at once.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ordered_nim::Rule;

use crate::input::{self, Case, Cause, Format, Limits, Options, Refusal, Sink, Source};
use crate::suite::{self, ones_then};

/// Codeforces' limits for one input.
const MOST_CASES: usize = 1000;
const MOST_HEAPS: usize = Limits::CODEFORCES.heaps;
const HEAP_BYTES: usize = size_of::<u64>();

/// The heaps wait in a nameless file, since a child's memory figure starts from the judge's own.
pub struct Cases {
    file: File,
    /// How many heaps precede each case, and then how many there are in all.
    starts: Vec<usize>,
    /// The cases of an input at both of Codeforces' limits, if there is one.
    largest_input: Vec<usize>,
}

impl Cases {
    /// Reads `files`, or makes the built-in suite if there are none.
    pub fn load(files: &[PathBuf], format: Option<Format>, class: bool) -> Result<Self> {
        let file = tempfile::tempfile().context("cannot make a scratch file; check TMPDIR")?;
        let mut cases = Self { file, starts: vec![0], largest_input: Vec::new() };
        let limits = if class { &Limits::STATEMENT } else { &Limits::CODEFORCES };
        for path in files {
            let options = Options { format, limits, needs_answers: false };
            input::read(Source::open(path)?, options, &mut cases)?;
        }
        if files.is_empty() {
            suite::built_in().iter().try_for_each(|heaps| cases.push(heaps))?;
            if !class {
                cases.push_codeforces_sizes()?;
            }
        }
        Ok(cases)
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn get(&self, number: usize) -> Result<Vec<u64>> {
        let mut bytes = vec![0; self.length(number) * HEAP_BYTES];
        self.file.read_exact_at(&mut bytes, (self.starts[number] * HEAP_BYTES) as u64)?;
        Ok(bytes.as_chunks().0.iter().map(|&heap| u64::from_ne_bytes(heap)).collect())
    }

    /// The cases in order, as many to an input as Codeforces allows.
    pub fn shared_inputs(&self) -> impl Iterator<Item = Vec<usize>> {
        let mut next = 0;
        let packed = std::iter::from_fn(move || {
            let first = next;
            let fits = |&last: &usize| self.starts[last + 1] - self.starts[first] <= MOST_HEAPS;
            let input: Vec<usize> =
                (first..self.count()).take(MOST_CASES).take_while(fits).collect();
            next = input.last()? + 1;
            Some(input)
        });
        packed.chain([self.largest_input.clone()]).filter(|input| input.len() > 1)
    }

    fn length(&self, number: usize) -> usize {
        self.starts[number + 1] - self.starts[number]
    }

    fn push(&mut self, heaps: &[u64]) -> Result<()> {
        let bytes: Vec<u8> = heaps.iter().flat_map(|stones| stones.to_ne_bytes()).collect();
        self.file.write_all(&bytes).context("cannot write a scratch file; check TMPDIR")?;
        self.starts.push(self.starts[self.count()] + heaps.len());
        Ok(())
    }

    fn push_codeforces_sizes(&mut self) -> Result<()> {
        let repeated: Vec<usize> = (0..self.count()).rev().cycle().take(MOST_CASES - 1).collect();
        let remainder =
            MOST_HEAPS - repeated.iter().map(|&number| self.length(number)).sum::<usize>();
        self.largest_input = [repeated, vec![self.count()]].concat();
        let most_stones = Limits::CODEFORCES.stones;
        for (length, ones) in [
            (remainder, 1001),
            (MOST_HEAPS, 0),
            (MOST_HEAPS, 1),
            (MOST_HEAPS, MOST_HEAPS - 2),
            (MOST_HEAPS, MOST_HEAPS - 1),
            (MOST_HEAPS, MOST_HEAPS),
            (MOST_HEAPS - 1, MOST_HEAPS - 1),
        ] {
            self.push(&ones_then(ones, &vec![most_stones; length - ones]))?;
        }
        Ok(())
    }
}

impl Sink for Cases {
    fn case(&mut self, case: &Case) -> Result<()> {
        let winner = case.position.winner(Rule::Normal);
        if case.answer == Some(winner.opponent()) {
            bail!(Refusal::at(case.place, Cause::Disputed(winner)));
        }
        self.push(case.position.layouts()[0].heaps())
    }
}
