//! A precompiled `bits/stdc++.h` for GCC. It only saves time.

use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::cache::Cache;
use super::checked;
use super::setup::Setup;
use crate::judge::language::BuildOptions;
use crate::judge::language::source::tokens::tokens;
use crate::judge::process::ProcessResult;
use crate::judge::process::parallel::both;
use crate::judge::progress::Progress;

const INCLUDE: &str = "#include <bits/stdc++.h>\n";
/// GCC can use a precompiled header only once, and finds this beside it the second time.
const SECOND_TIME: &str = "#include_next <bits/stdc++.h>\n";
/// With any of these flags or variables, that header could take in files of the user's.
const SEARCH_FLAGS: [&str; 7] = ["-I", "-i", "-B", "-Wp", "-X", "--", "@"];
const SEARCH_VARIABLES: [&str; 2] = ["CPATH", "CPLUS_INCLUDE_PATH"];

/// More flags for each build. There are none without the header.
#[derive(Default)]
pub struct HeaderFlags {
    pub real: Vec<OsString>,
    pub checked: Vec<OsString>,
}

impl HeaderFlags {
    pub fn new(setup: &Setup, text: &str, options: BuildOptions) -> Self {
        let cache = may_precompile(setup, text).then(Cache::open).flatten();
        let Some(files) = cache.and_then(|cache| headers(setup, &cache, options)) else {
            return Self::default();
        };
        let [real, checked] = files.map(|file| Vec::from_iter(flag_for(&file, options.scratch)));
        Self { real, checked }
    }
}

fn may_precompile(setup: &Setup, text: &str) -> bool {
    let is_search_flag = |word: &str| SEARCH_FLAGS.iter().any(|flag| word.starts_with(flag));
    let searches_elsewhere = setup.own_words().any(is_search_flag)
        || SEARCH_VARIABLES.iter().any(|name| env::var_os(name).is_some());
    // A macro or a pragma before the header may change it.
    let comes_first = tokens(text).take(tokens(INCLUDE).count()).eq(tokens(INCLUDE));
    setup.is_cpp() && comes_first && !searches_elsewhere
}

/// The precompiled header of each build, if the cache has them or thinks them worth making.
fn headers(setup: &Setup, cache: &Cache, options: BuildOptions) -> Option<[PathBuf; 2]> {
    let version = run(setup, &["-v".into()], options)?.stderr.text();
    if !version.contains("\ngcc version ") {
        return None;
    }
    let command = setup.command();
    // GCC refuses a header that was compiled for the other build.
    let checks = [checked::PLAIN_FLAGS, checked::SANITIZER_FLAGS].concat();
    let recipe = (command.get_program(), command.get_args(), &setup.flags, &checks, version);
    let recipe = format!("{recipe:?}");
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(recipe);
    cache.get(key, |[real, checked]| {
        (options.progress)(Progress::FillingTheCache);
        let stub = options.scratch.join("all.hpp");
        let make = |flags: &[&str], file: &Path| {
            let mut flags: Vec<OsString> = flags.iter().map(OsString::from).collect();
            flags.extend(["-c".into(), stub.clone().into(), "-o".into(), file.into()]);
            run(setup, &flags, options).is_some_and(|run| run.status.success())
        };
        fs::write(&stub, INCLUDE).is_ok()
            && both(|| make(&[], real), || make(&checks, checked)) == (true, true)
    })
}

/// The flag by which GCC finds this precompiled header.
fn flag_for(header: &Path, scratch: &Path) -> Option<OsString> {
    let folder = scratch.join(header.file_stem()?);
    fs::create_dir_all(folder.join("bits")).ok()?;
    fs::write(folder.join("bits/stdc++.h"), SECOND_TIME).ok()?;
    symlink(header, folder.join("bits/stdc++.h.gch")).ok()?;
    Some(OsString::from_iter(["-I".as_ref(), folder.as_os_str()]))
}

/// This compiler gets none of the solution, and has to write to the cache, so it is never confined.
fn run(setup: &Setup, last_flags: &[OsString], options: BuildOptions) -> Option<ProcessResult> {
    let mut command = setup.command();
    command.args(&setup.flags).args(last_flags);
    setup.language.run_tool(command, BuildOptions { confined: None, ..options }).ok()
}
