//! The build that C and C++ share, with the system's compiler. It knows neither as a language.

mod cache;
mod checked;
mod outline;
mod precompiled;
mod project;
mod setup;
mod steps;
mod warnings;

use anyhow::Result;

use super::{Installation, Language, Symptom};
use crate::judge::advice::Topic;
pub use project::Project;
pub use setup::Setup;

pub const SYMPTOMS: &[Symptom] = &[
    (
        &[": No such file or directory", "' file not found"],
        Topic::Missing,
        "A header was not found. Only one source file is built, with the standard headers and those \
         that it includes by their path from its own folder.",
    ),
    (
        &["undefined reference", "ndefined symbol"],
        Topic::Code,
        "Something is declared and used, but not defined. Only one source file is built, so it has \
         to be defined in this file or in a header that this file includes.",
    ),
];

pub fn locate(languages: &[&Language]) -> Result<Installation> {
    let mut installation = Installation::default();
    for language in languages {
        // A word such as `ccache` may come before the compiler.
        language.compiler()?.iter().for_each(|word| installation.add_from_path(word));
    }
    installation.places.extend(cache::Cache::open().map(|cache| cache.folder));
    Ok(installation)
}
