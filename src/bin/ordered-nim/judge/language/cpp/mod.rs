//! C++ and C, with the system's compilers.

mod cache;
mod outline;
mod project;
mod sanitizer;
mod shortcuts;

use std::path::Path;
use std::sync::Mutex;
use std::thread;

use super::clues::Symptom;
use super::compiler::HARNESS;
use super::{BuildError, Built, Complaint, Executable, SourceFile, Standard};
use crate::judge::advice::{Hint, Warning};
use crate::judge::process::parallel;
use crate::lock::locked;
use outline::Outline;
use project::Project;
use shortcuts::Shortcuts;

const SYMPTOMS: &[Symptom] = &[(&[HARNESS], Hint::UnfitForTheCall)];
/// What Codeforces offers beyond C++17, in spellings that old and new compilers take.
const NEWER: [(&str, &str); 3] =
    [("-std=c++2a", "C++20"), ("-std=c++2b", "C++23"), ("-std=c++2c", "C++26")];

pub struct Dialect {
    name: &'static str,
    file: &'static str,
    /// The variables that hold the compiler and its flags.
    variables: [&'static str; 2],
    compiler: &'static str,
    standard: &'static str,
    /// What a static link needs.
    library: &'static str,
    trivial: &'static str,
    install: &'static str,
    described: fn(String) -> Standard,
    symptoms: &'static [Symptom],
}

const CPP: Dialect = Dialect {
    name: "C++",
    file: "ordered-nim-solution.cpp",
    variables: ["CXX", "CXXFLAGS"],
    compiler: "c++",
    standard: "-std=c++17",
    library: "libstdc++.a",
    trivial: "int* volatile kept;\nint main() { kept = new int; delete kept; }\n\
              extern \"C\" int __wrap_main() { return 0; }\n",
    install: "install g++ or clang++, or check CXX and CXXFLAGS",
    described: Standard::Cpp,
    symptoms: SYMPTOMS,
};

const C: Dialect = Dialect {
    name: "C",
    file: "ordered-nim-solution.c",
    variables: ["CC", "CFLAGS"],
    compiler: "cc",
    standard: "-std=gnu11",
    library: "libc.a",
    trivial: "int main(void) { return 0; }\n",
    install: "install gcc or clang, or check CC and CFLAGS",
    described: Standard::C,
    symptoms: &[],
};

pub const CPP_VARIABLES: [&str; 2] = CPP.variables;
/// A C file may be built as C++.
pub const ALL_VARIABLES: [&str; 4] =
    [C.variables[0], C.variables[1], CPP.variables[0], CPP.variables[1]];

pub fn build(source: &SourceFile, scratch: &Path, memory: u64) -> Built<Executable> {
    let project = Project::new(&CPP, CPP.standard, source, scratch)?;
    let shortcuts = Shortcuts::of(&project);
    let outline = project.outline(&shortcuts);
    let is_program = outline.as_ref().map_or(true, |outline| outline.has_main && !outline.is_class);
    let error = match outline.and_then(|outline| project.build(&outline, &shortcuts, memory)) {
        Err(BuildError::Solution(error)) if is_program && project.own_standard().is_none() => error,
        other => return other,
    };
    let errors = Mutex::new(Vec::from_iter([(CPP.standard, error)]));
    let found = parallel::first_finding(&NEWER, parallel::workers(), |&(standard, _), _| {
        let Ok(newer) = Project::new(&CPP, standard, source, scratch) else { return Ok(None) };
        match newer.probe() {
            Ok(_) => return Ok(Some(newer)),
            Err(BuildError::Solution(error)) => locked(&errors).push((standard, error)),
            // The compiler lacks this standard.
            Err(BuildError::Judge(_)) => {}
        }
        Ok(None)
    })?;
    if let Some((number, newer)) = found
        && let shortcuts = Shortcuts::of(&newer)
        && let Ok(outline @ Outline { is_class: false, .. }) = newer.outline(&shortcuts)
    {
        let mut executable = newer.build(&outline, &shortcuts, memory)?;
        executable.clues.warnings.push(Warning::NeedsStandard(NEWER[number].1));
        return Ok(executable);
    }
    // The standard under which it has the fewest errors is most likely the one that was meant.
    let mut errors = locked(&errors);
    errors.sort_by_key(|(standard, error)| {
        (
            match &error.complaint {
                Complaint::Errors(errors) => errors.count,
                _ => 0,
            },
            *standard,
        )
    });
    Err(BuildError::Solution(errors.swap_remove(0).1))
}

pub fn build_c(source: &SourceFile, scratch: &Path, memory: u64) -> Built<Executable> {
    let project = Project::new(&C, C.standard, source, scratch)?;
    let shortcuts = Shortcuts::of(&project);
    let c_error = match project
        .outline(&shortcuts)
        .and_then(|outline| project.build(&outline, &shortcuts, memory))
    {
        Err(BuildError::Solution(error)) => error,
        other => return other,
    };
    // A header that C lacks, such as <vector>, shows that the errors of C++ are the ones to mend.
    let meant_as_cpp = c_error.mentions(&["fatal error"]);
    match build(source, scratch, memory) {
        Ok(mut executable) => {
            executable.clues.built_as = Some(CPP.name);
            Ok(executable)
        }
        Err(cpp_error) => Err(if meant_as_cpp { cpp_error } else { BuildError::Solution(c_error) }),
    }
}

/// Makes the real build and the checked one side by side or, should the system refuse a thread, in turn.
fn both<First, Second: Send>(
    first: impl FnOnce() -> First,
    second: impl Fn() -> Second + Sync,
) -> (First, Second) {
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &second);
        (first(), helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_else(&second))
    })
}
