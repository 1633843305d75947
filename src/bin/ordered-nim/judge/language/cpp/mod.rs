//! C++ and C, with the system's compilers.

mod cache;
mod outline;
mod precompiled;
mod project;
mod sanitizer;
mod setup;
mod standards;

use std::path::Path;

use anyhow::Result;

use super::installation::Installation;
use super::{BuildError, BuildOptions, Built, Executable, Shape, SourceFile};
use cache::Cache;
use project::Project;
use setup::{C, CPP, Setup};

pub const CPP_VARIABLES: [&str; 2] = CPP.variables;
/// A C file may be built as C++.
pub const ALL_VARIABLES: [&str; 4] =
    [C.variables[0], C.variables[1], CPP.variables[0], CPP.variables[1]];

pub const SAMPLE: &str = "#include <iostream>\nint main() { std::cout << \"First\"; }\n";
pub const C_SAMPLE: &str = "#include <stdio.h>\nint main(void) { puts(\"First\"); }\n";

/// It is for both languages, since a C file may be built as C++.
pub fn locate(_: &Path) -> Result<Installation> {
    let mut installation = Installation::default();
    for dialect in [&CPP, &C] {
        // A word such as `ccache` may come before the compiler.
        Setup::new(dialect)?.compiler.iter().for_each(|word| installation.add_from_path(word));
    }
    installation.places.extend(Cache::open().map(|cache| cache.folder));
    Ok(installation)
}

pub fn build(source: &SourceFile, options: BuildOptions) -> Built<Executable> {
    let project = Project::new(Setup::new(&CPP)?, source, options)?;
    match project.build() {
        Err(BuildError::Solution(error)) if project.setup.own_standard().is_none() => {
            standards::try_others(&project, error)
        }
        other => other,
    }
}

pub fn build_c(source: &SourceFile, options: BuildOptions) -> Built<Executable> {
    if options.shape == Some(Shape::Class) {
        return build_as_cpp(source, options);
    }
    let c_error = match Project::new(Setup::new(&C)?, source, options)?.build() {
        Err(BuildError::Solution(error)) => error,
        other => return other,
    };
    // A header that C lacks, such as <vector>, shows that the errors of C++ are the ones to mend.
    let meant_as_cpp = c_error.mentions(&["fatal error"]);
    build_as_cpp(source, options).map_err(|cpp_error| match cpp_error {
        BuildError::Solution(_) if meant_as_cpp => cpp_error,
        _ => BuildError::Solution(c_error),
    })
}

fn build_as_cpp(source: &SourceFile, options: BuildOptions) -> Built<Executable> {
    let mut executable = build(source, options)?;
    executable.notes.built_as = Some(CPP.name);
    Ok(executable)
}
