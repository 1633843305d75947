//! A C++ file that does not build as C++17 may be written for another standard.

use std::sync::Mutex;

use super::project::Project;
use crate::judge::advice::{Hint, Warning};
use crate::judge::language::{
    BuildError, Built, CompileError, CompileErrorKind, Executable, Shape,
};
use crate::judge::process::parallel;
use crate::lock::locked;

#[derive(Clone, Copy, PartialEq, Eq)]
struct OtherStandard {
    /// In a spelling that old and new compilers take.
    flag: &'static str,
    name: &'static str,
}

/// What Codeforces offers beyond C++17.
const NEWER: [OtherStandard; 3] = [
    OtherStandard { flag: "-std=c++2a", name: "C++20" },
    OtherStandard { flag: "-std=c++2b", name: "C++23" },
    OtherStandard { flag: "-std=c++2c", name: "C++26" },
];
const OLDER: OtherStandard = OtherStandard { flag: "-std=gnu++14", name: "GNU C++14" };

/// Each try costs about a build, so one that could only give a hint needs a symptom.
const NEWER_SYMPTOMS: [&str; 5] = ["C++2", "c++2", "no member named", "not a member of", "ranges"];
const OLDER_SYMPTOMS: [&str; 5] = ["ambiguous", "typeof", "C++17", "random_shuffle", "auto_ptr"];

/// A program is built with a newer standard if it needs one. Any other success is only a hint.
pub fn try_others(project: &Project, mut error: Box<CompileError>) -> Built<Executable> {
    let is_program = error.shape != Some(Shape::Class);
    let others = worth_trying(&error, is_program);
    // If it compiles as it is, the linker has refused it, which no standard changes.
    if !others.is_empty() && error.names_no_line() && project.probe().is_ok() {
        return Err(BuildError::Solution(error));
    }
    let errors: Mutex<Vec<(&str, Box<CompileError>)>> = Mutex::default();
    let found = parallel::first_result(&others, parallel::workers(), |other, _| {
        match project.with_standard(other.flag).probe() {
            Ok(()) => return Ok(Some(*other)),
            // The compiler may lack this standard.
            Err(BuildError::Solution(error)) if error_count(&error) == 0 => {}
            Err(BuildError::Solution(error)) if is_program && *other != OLDER => {
                locked(&errors).push((other.flag, error));
            }
            Err(_) => {}
        }
        Ok(None)
    })?;
    let Some((_, other)) = found else {
        // The standard under which it has the fewest errors is most likely the one that was meant.
        let mut errors = std::mem::take(&mut *locked(&errors));
        errors.sort_by_key(|(flag, error)| (error_count(error), *flag));
        let fewest = errors.into_iter().map(|(_, newer)| newer).next();
        let fewest = fewest.filter(|newer| error_count(newer) < error_count(&error));
        return Err(BuildError::Solution(fewest.unwrap_or(error)));
    };
    if is_program && other != OLDER {
        let mut executable = project.with_standard(other.flag).build()?;
        if executable.launch.shape == Shape::Program {
            executable.notes.warnings.push(Warning::NeedsStandard(other.name));
            return Ok(executable);
        }
    }
    error.hints.push(Hint::BuildsAs { standard: other.name, flag: other.flag });
    Err(BuildError::Solution(error))
}

fn worth_trying(error: &CompileError, is_program: bool) -> Vec<OtherStandard> {
    if !matches!(error.kind, CompileErrorKind::Messages(_)) {
        return Vec::new();
    }
    let mut others: Vec<OtherStandard> = Vec::new();
    if is_program || error.mentions(&NEWER_SYMPTOMS) {
        others.extend(NEWER);
    }
    if error.mentions(&OLDER_SYMPTOMS) {
        others.push(OLDER);
    }
    others
}

fn error_count(error: &CompileError) -> usize {
    if let CompileErrorKind::Messages(errors) = &error.kind { errors.count } else { 0 }
}
