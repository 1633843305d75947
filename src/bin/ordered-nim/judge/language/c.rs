//! C. A file that builds only as C++ is judged as that.

use super::cpp::CPP;
use super::native::{self, Project, Setup};
use super::{BuildError, BuildOptions, Built, Executable, Language, Shape, SourceText};

pub static C: Language = Language {
    name: "C",
    endings: &["c"],
    tool: "cc",
    version_flag: "--version",
    variables: &["CC", "CFLAGS", "CXX", "CXXFLAGS"],
    install: "install gcc or clang, or check CC and CFLAGS",
    build_seconds: 30,
    symptoms: native::SYMPTOMS,
    starter: None,
    sample: "#include <stdio.h>\nint main(void) { puts(\"First\"); return 0; }\n",
    build,
    locate: |_| native::locate(&[&C, &CPP]),
};

fn build(source: &SourceText, options: BuildOptions) -> Built<Executable> {
    if options.shape == Some(Shape::Class) {
        return (CPP.build)(source, options);
    }
    let c_error = match Project::new(Setup::new(&C, "-std=gnu11")?, source, options)?.build() {
        Err(BuildError::Solution(error)) => error,
        other => return other,
    };
    // Without a shape, the preprocessor refused it, as it does for a header such as <vector>.
    let is_meant_as_cpp = c_error.shape.is_none();
    (CPP.build)(source, options).map_err(|cpp_error| match cpp_error {
        BuildError::Solution(_) if is_meant_as_cpp => cpp_error,
        _ => BuildError::Solution(c_error),
    })
}
