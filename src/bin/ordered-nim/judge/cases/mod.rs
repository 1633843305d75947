//! The cases of one judging.

mod plan;

use std::fs::File;
use std::io::Write;
use std::ops::Range;
use std::os::unix::fs::FileExt;

use anyhow::{Context, Result};
use ordered_nim::Layout;

use super::language::Shape;
use crate::generate;
pub use plan::Plan;

const HEAP_BYTES: usize = size_of::<u64>();

pub enum Cases {
    /// A program gets more of them than a class.
    BuiltIn,
    Given(Suite),
}

impl Cases {
    pub fn just(heaps: &[u64]) -> Result<Self> {
        let mut suite = Suite::empty()?;
        suite.push(heaps)?;
        Ok(Self::Given(suite))
    }

    /// How many a class gets.
    pub fn count(&self) -> usize {
        match self {
            Self::BuiltIn => generate::common().len(),
            Self::Given(suite) => suite.count(),
        }
    }
}

/// The heaps wait in a nameless file, since a child's memory figure starts from the judge's own.
pub struct Suite {
    file: File,
    /// How many heaps precede each case, and then how many there are in all.
    starts: Vec<usize>,
    /// How many of the last cases are made for programs.
    for_programs_only: usize,
    /// The inputs in which a program meets those cases.
    pub inputs_for_programs: Vec<Vec<usize>>,
    /// The error to give for a class, if a case is too large for one.
    pub unfit_for_class: Option<String>,
}

impl Suite {
    pub fn empty() -> Result<Self> {
        let file = tempfile::tempfile().context("cannot make a scratch file; set TMPDIR")?;
        Ok(Self {
            file,
            starts: vec![0],
            for_programs_only: 0,
            inputs_for_programs: Vec::new(),
            unfit_for_class: None,
        })
    }

    pub fn built_in(shape: Shape) -> Result<Self> {
        let mut suite = Self::empty()?;
        let cases = generate::common();
        cases.iter().try_for_each(|layout| suite.push(layout.heaps()))?;
        if shape == Shape::Class {
            return Ok(suite);
        }
        let inputs = generate::for_programs(&cases, |heaps| suite.push(&heaps))?;
        suite.inputs_for_programs = inputs.into_iter().map(|(_, cases)| cases).collect();
        suite.for_programs_only = suite.count() - cases.len();
        Ok(suite)
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many cases come before those that are made for programs.
    pub fn common_count(&self) -> usize {
        self.count() - self.for_programs_only
    }

    pub fn get(&self, number: usize) -> Result<Layout> {
        let mut bytes = vec![0; self.heaps_in(number..number + 1) * HEAP_BYTES];
        self.file.read_exact_at(&mut bytes, (self.starts[number] * HEAP_BYTES) as u64)?;
        let heaps = bytes.as_chunks().0.iter().map(|&heap| u64::from_ne_bytes(heap));
        Ok(Layout::new(heaps.collect::<Vec<u64>>())?)
    }

    pub fn heaps_in(&self, cases: Range<usize>) -> usize {
        self.starts[cases.end] - self.starts[cases.start]
    }

    pub fn push(&mut self, heaps: &[u64]) -> Result<()> {
        let bytes: Vec<u8> = heaps.iter().flat_map(|stones| stones.to_ne_bytes()).collect();
        self.file.write_all(&bytes).context("cannot write a scratch file; check TMPDIR")?;
        self.starts.push(self.starts[self.count()] + heaps.len());
        Ok(())
    }
}
