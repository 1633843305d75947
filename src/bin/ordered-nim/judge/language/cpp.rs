//! C++. A class stays C++17, as on TopCoder, while a program may need what Codeforces offers.

use std::sync::Mutex;

use super::native::{self, Project, Setup};
use super::{
    BuildError, BuildOptions, Built, CompileError, CompileErrorKind, Executable, Language, Shape,
    SourceText,
};
use crate::judge::advice::Topic;
use crate::judge::process::parallel;
use crate::lock::locked;

/// Each flag is in a spelling that old and new compilers take.
const NEWER: [(&str, &str); 3] =
    [("-std=c++2a", "C++20"), ("-std=c++2b", "C++23"), ("-std=c++2c", "C++26")];

pub static CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++", "cp"],
    tool: "c++",
    version_flag: "--version",
    variables: &["CXX", "CXXFLAGS"],
    install: "install g++ or clang++, or check CXX and CXXFLAGS",
    build_seconds: 30,
    symptoms: native::SYMPTOMS,
    starter: Some(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.cpp"))),
    sample: "#include <string>\n#include <vector>\n\
        struct OrderedNim { std::string winner(std::vector<int>&) { return \"Alice\"; } };\n",
    build,
    locate: |_| native::locate(&[&CPP]),
};

fn build(source: &SourceText, options: BuildOptions) -> Built<Executable> {
    let setup = Setup::new(&CPP, "-std=c++17")?;
    let may_choose = setup.own_standard().is_none();
    let project = Project::new(setup, source, options)?;
    let error = match project.build() {
        Err(BuildError::Solution(error)) => error,
        other => return other,
    };
    let is_a_program = error.kind == CompileErrorKind::Refused && error.shape != Some(Shape::Class);
    // If it compiles as it is, the linker has refused it, which no standard changes.
    if !(may_choose && is_a_program) || (error.names_no_line() && project.probe().is_ok()) {
        return Err(BuildError::Solution(error));
    }
    build_as_newer(&project, error)
}

fn build_as_newer(project: &Project, error: Box<CompileError>) -> Built<Executable> {
    let errors: Mutex<Vec<(&str, Box<CompileError>)>> = Mutex::default();
    let found = parallel::first_result(&NEWER, parallel::workers(), |&(flag, name), _| {
        match project.with_standard(flag).probe() {
            Ok(()) => return Ok(Some((flag, name))),
            // Without an error in the file, the compiler may lack this standard.
            Err(BuildError::Solution(newer)) if (1..error.count).contains(&newer.count) => {
                locked(&errors).push((flag, newer));
            }
            Err(_) => {}
        }
        Ok(None)
    })?;
    let Some((_, (flag, name))) = found else {
        // The standard under which it has the fewest errors is most likely the one that was meant.
        let errors = std::mem::take(&mut *locked(&errors));
        let fewest = errors.into_iter().min_by_key(|(flag, newer)| (newer.count, *flag));
        return Err(BuildError::Solution(fewest.map_or(error, |(_, newer)| newer)));
    };
    let mut executable = project.with_standard(flag).build()?;
    if executable.launch.shape == Shape::Class {
        return Err(BuildError::Solution(error));
    }
    executable.notes.warnings.push(Topic::Code.hint(format!("It needs {name} or later.")));
    Ok(executable)
}
