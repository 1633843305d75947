//! A solution to something that can be run. The rest of the judge knows no language.

mod cpp;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

pub enum Solution {
    File(PathBuf),
    Command(Vec<OsString>),
}

/// How a solution gets its cases and gives its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A harness takes a file for the result and the heaps as arguments, and calls `winner`.
    Class,
    /// Codeforces input on stdin, and answers on stdout.
    Program,
}

pub struct Build {
    pub shape: Shape,
    pub outcome: Result<Runnable, CompileError>,
}

pub struct Runnable {
    /// The program and its arguments.
    pub start: Vec<OsString>,
    /// It runs in the user's folder, where two runs could disturb each other.
    pub shares_folder: bool,
    pub hint_for_case_0: Option<&'static str>,
}

#[derive(Debug)]
pub struct CompileError {
    /// Escaped and bounded.
    pub message: String,
    pub hints: Vec<&'static str>,
}

impl Solution {
    pub fn build(&self, scratch: &Path) -> Result<Build> {
        match self {
            Self::File(path) => cpp::build(path, scratch),
            Self::Command(words) => {
                let start = words.clone();
                let runnable = Runnable { start, shares_folder: true, hint_for_case_0: None };
                Ok(Build { shape: Shape::Program, outcome: Ok(runnable) })
            }
        }
    }
}
