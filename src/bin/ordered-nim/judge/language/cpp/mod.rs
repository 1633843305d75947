//! C++, with the system's compiler.

mod cache;
mod checked;
mod outline;
mod precompiled;
mod project;
mod setup;
mod standards;
mod steps;
mod warnings;

use anyhow::Result;

use super::c::C;
use super::source::tokens::tokens;
use super::{
    BuildError, BuildOptions, Built, Executable, Installation, Language, SourceText, Symptom,
};
use crate::judge::advice::Hint;
use cache::Cache;
use project::Project;
use setup::Setup;

pub const SYMPTOMS: &[Symptom] = &[
    (&[": No such file or directory", "' file not found"], Hint::MissingHeader),
    (&["undefined reference", "ndefined symbol"], Hint::OnlyOneFile),
];

pub static CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++", "cp"],
    tool: "c++",
    version_flag: "--version",
    variables: &["CXX", "CXXFLAGS"],
    install: "install g++ or clang++, or check CXX and CXXFLAGS",
    build_seconds: 30,
    symptoms: SYMPTOMS,
    tokenize: |text| tokens(text).collect(),
    starter: Some(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.cpp"))),
    sample: "#include <string>\n#include <vector>\n\
        struct OrderedNim { std::string winner(std::vector<int>&) { return \"Alice\"; } };\n",
    build,
    locate,
};

/// Finds the compilers of both languages, since a C file may be built as C++.
pub fn locate(_: BuildOptions) -> Result<Installation> {
    let mut installation = Installation::default();
    for language in [&CPP, &C] {
        // A word such as `ccache` may come before the compiler.
        language.compiler()?.iter().for_each(|word| installation.add_from_path(word));
    }
    installation.places.extend(Cache::open().map(|cache| cache.folder));
    Ok(installation)
}

fn build(source: &SourceText, options: BuildOptions) -> Built<Executable> {
    let project = Project::new(Setup::new(&CPP, "-std=c++17")?, source, options)?;
    match project.build() {
        Err(BuildError::Solution(error)) if project.steps.setup.own_standard().is_none() => {
            standards::try_others(&project, error)
        }
        other => other,
    }
}

/// Tries no other standard than this one, or the user's own.
pub fn build_as(
    language: &'static Language,
    standard: &'static str,
    source: &SourceText,
    options: BuildOptions,
) -> Built<Executable> {
    Project::new(Setup::new(language, standard)?, source, options)?.build()
}
