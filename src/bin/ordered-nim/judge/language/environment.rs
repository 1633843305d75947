//! The user's settings for a runtime must neither hide a fault nor make one.

use std::env;
use std::ffi::OsStr;
use std::process::Command;
use std::sync::LazyLock;

/// The starts of the names of variables that change how a program runs.
const TUNING: [&str; 15] = [
    "_JAVA_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA",
    "PYTHON",
    "GOGC",
    "GODEBUG",
    "GOMAXPROCS",
    "GOMEMLIMIT",
    "GOTRACEBACK",
    "RUST_BACKTRACE",
    "RUST_MIN_STACK",
    "MALLOC_",
    "GLIBC_TUNABLES",
    "LSAN_OPTIONS",
    "ORDERED_NIM_",
];
/// These only say where things are installed.
const PLACES: [&str; 3] = ["PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE"];

/// Those that are set. They are looked for once, since there are a thousand runs.
static UNWANTED: LazyLock<Vec<String>> = LazyLock::new(|| {
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let tunes = |name: &String| TUNING.iter().any(|start| name.starts_with(start));
    names.filter(|name| tunes(name) && !PLACES.contains(&&**name)).collect()
});

pub fn clean_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for name in &*UNWANTED {
        command.env_remove(name);
    }
    command
}
