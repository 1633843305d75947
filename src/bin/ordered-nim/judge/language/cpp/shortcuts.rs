//! Flags that only save time: a precompiled `bits/stdc++.h`, and libraries that need no loading.

use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs};

use super::cache::Cache;
use super::project::Project;
use super::{CPP, both, sanitizer};
use crate::judge::language::compiler::run_tool;
use crate::judge::language::tokens::tokens;
use crate::judge::process::Finished;

const INCLUDE: &str = "#include <bits/stdc++.h>\n";
/// With any of these flags or variables, that header could take in files of the user's.
const SEARCH_FLAGS: [&str; 7] = ["-I", "-i", "-B", "-Wp", "-X", "--", "@"];
const SEARCH_VARIABLES: [&str; 2] = ["CPATH", "CPLUS_INCLUDE_PATH"];

#[derive(Default)]
pub struct Shortcuts {
    pub real: Vec<OsString>,
    pub checked: Vec<OsString>,
}

impl Shortcuts {
    pub fn of(project: &Project) -> Self {
        let mut shortcuts = Self::default();
        let ask =
            |question: &str| run(project, &[question.into()], project.scratch).unwrap_or_default();
        let version = ask("-v").stderr.text();
        if !version.contains("\ngcc version ") {
            return shortcuts;
        }
        let mut words = project.compiler.iter().chain(&project.flags);
        let searches_elsewhere = words
            .any(|word| SEARCH_FLAGS.iter().any(|flag| word.starts_with(flag)))
            || SEARCH_VARIABLES.iter().any(|name| env::var_os(name).is_some());
        // A macro or a pragma before the header may change it.
        let comes_first =
            tokens(&project.own_text).take(tokens(INCLUDE).count()).eq(tokens(INCLUDE));
        if comes_first
            && project.dialect.name == CPP.name
            && !searches_elsewhere
            && let Some(cache) = Cache::open()
        {
            let header = |flags: &[&str]| {
                precompiled(project, flags, &version, &cache).into_iter().collect()
            };
            (shortcuts.real, shortcuts.checked) =
                both(|| header(&[]), || header(&sanitizer::FLAGS));
        }
        // Loading libraries would take most of each run. GCC gives the whole path of one that it has.
        let mut words = project.compiler.iter().skip(1).chain(&project.flags);
        if words.all(|word| word.starts_with("-std="))
            && cfg!(target_os = "linux")
            && ask(&format!("-print-file-name={}", project.dialect.library))
                .stdout
                .text()
                .starts_with('/')
        {
            shortcuts.real.push("-static".into());
        }
        shortcuts
    }
}

/// The flag by which GCC finds the header that was compiled with these `flags`.
fn precompiled(
    project: &Project,
    flags: &[&str],
    version: &str,
    cache: &Cache,
) -> Option<OsString> {
    let mut flags: Vec<OsString> = flags.iter().map(OsString::from).collect();
    let command = format!("{:?}", (project.command(), &project.flags, &flags, version));
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(command);
    let folder = project.scratch.join(key.to_string());
    fs::create_dir_all(folder.join("bits")).ok()?;
    let file = cache.get(key, || {
        let [stub, made] = ["all.hpp", "all.gch"].map(|name| folder.join(name));
        fs::write(&stub, INCLUDE).ok()?;
        flags.extend(["-c".into(), stub.into(), "-o".into(), made.clone().into()]);
        run(project, &flags, &folder)?.status.success().then_some(made)
    })?;
    symlink(file, folder.join("bits/stdc++.h.gch")).ok()?;
    Some(OsString::from_iter(["-I".as_ref(), folder.as_os_str()]))
}

fn run(project: &Project, last_flags: &[OsString], folder: &Path) -> Option<Finished> {
    let mut command = project.command();
    command.args(&project.flags).args(last_flags);
    run_tool(command, folder, "C++", "").ok()
}
