//! C is built as C++ is, by `cpp/`. A file that builds only as C++ is judged as that.

use super::cpp::{self, CPP};
use super::{BuildError, BuildOptions, Built, Executable, Language, Shape, SourceText};

pub static C: Language = Language {
    name: "C",
    endings: &["c"],
    tool: "cc",
    version_flag: "--version",
    variables: &["CC", "CFLAGS", "CXX", "CXXFLAGS"],
    install: "install gcc or clang, or check CC and CFLAGS",
    build_seconds: 30,
    symptoms: cpp::SYMPTOMS,
    tokenize: |text| super::source::tokens::tokens(text).collect(),
    starter: None,
    sample: "#include <stdio.h>\nint main(void) { puts(\"First\"); return 0; }\n",
    build,
    locate: cpp::locate,
};

fn build(source: &SourceText, options: BuildOptions) -> Built<Executable> {
    if options.shape == Some(Shape::Class) {
        return (CPP.build)(source, options);
    }
    let c_error = match cpp::build_as(&C, "-std=gnu11", source, options) {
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
