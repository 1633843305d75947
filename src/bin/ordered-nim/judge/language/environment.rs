//! The user's settings for a runtime must neither hide a fault nor make one.

use std::env;
use std::ffi::OsStr;
use std::process::Command;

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

pub fn clean_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if TUNING.iter().any(|start| name.starts_with(start)) && !PLACES.contains(&&*name) {
            command.env_remove(name);
        }
    }
    command
}
