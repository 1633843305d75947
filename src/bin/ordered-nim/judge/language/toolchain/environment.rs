//! The variables that a build or a run gets. Others could hold a secret, hide a fault or make one.

use std::env;
use std::ffi::OsStr;
use std::process::Command;

/// These only say where things are installed.
pub const ALLOWED: [&str; 25] = [
    "PATH",
    "HOME",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "DEVELOPER_DIR",
    "SDKROOT",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "ASAN_SYMBOLIZER_PATH",
    "JAVA_HOME",
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONUSERBASE",
    "GOROOT",
    "GOPATH",
    "GOCACHE",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "ASDF_DATA_DIR",
    "MISE_DATA_DIR",
    "XDG_CACHE_HOME",
];

pub fn clean_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_clear();
    command.envs(ALLOWED.iter().filter_map(|name| Some((name, env::var_os(name)?))));
    command
}
