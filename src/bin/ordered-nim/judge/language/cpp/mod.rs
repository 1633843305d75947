//! C++ and C, with the system's compilers.

mod cache;
mod outline;
mod precompiled;
mod project;
mod sanitizer;
mod setup;
mod standards;

use super::{BuildError, Built, Executable, Order, Shape, SourceFile};
use project::Project;
use setup::{C, CPP, Setup};

pub const CPP_VARIABLES: [&str; 2] = CPP.variables;
/// A C file may be built as C++.
pub const ALL_VARIABLES: [&str; 4] =
    [C.variables[0], C.variables[1], CPP.variables[0], CPP.variables[1]];

pub fn build(source: &SourceFile, order: Order) -> Built<Executable> {
    let project = Project::new(Setup::new(&CPP)?, source, order)?;
    match project.build() {
        Err(BuildError::Solution(error)) if project.setup.own_standard().is_none() => {
            standards::try_others(&project, error)
        }
        other => other,
    }
}

pub fn build_c(source: &SourceFile, order: Order) -> Built<Executable> {
    if order.shape == Some(Shape::Class) {
        return build_as_cpp(source, order);
    }
    let c_error = match Project::new(Setup::new(&C)?, source, order)?.build() {
        Err(BuildError::Solution(error)) => error,
        other => return other,
    };
    // A header that C lacks, such as <vector>, shows that the errors of C++ are the ones to mend.
    let meant_as_cpp = c_error.mentions(&["fatal error"]);
    build_as_cpp(source, order).map_err(|cpp_error| match cpp_error {
        BuildError::Solution(_) if meant_as_cpp => cpp_error,
        _ => BuildError::Solution(c_error),
    })
}

fn build_as_cpp(source: &SourceFile, order: Order) -> Built<Executable> {
    let mut executable = build(source, order)?;
    executable.clues.built_as = Some(CPP.name);
    Ok(executable)
}
