//! Runs the tool as a user does, for the tests in `cli/`, `confinement/` and `solutions/`.

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;

pub const TOOL: &str = env!("CARGO_BIN_EXE_ordered-nim");

pub const CACHE: &str = "ORDERED_NIM_CACHE";

/// The tests leave the user's own cache alone.
pub fn shared_cache() -> String {
    format!("{}/cache", env!("CARGO_TARGET_TMPDIR"))
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn tool() -> Command {
    let mut command = Command::new(TOOL);
    // Turns a hang into a failure; it measures nothing.
    command.timeout(Duration::from_secs(300)).env_remove("CXXFLAGS").env(CACHE, shared_cache());
    if cfg!(unix) {
        command.env("PATH", &*PATH_WITH_PYTHON);
    }
    command
}

/// A version manager's stand-in for Python takes longer to start than most tests take. Only
/// [`shell`] goes through it.
static PATH_WITH_PYTHON: LazyLock<String> = LazyLock::new(|| {
    let path = std::env::var("PATH").unwrap();
    let script = "import os, sys; print(os.path.dirname(sys.executable), end='')";
    let asked = Command::new("python3").args(["-c", script]).output().expect("python3 is needed");
    let folder = String::from_utf8(asked.stdout).unwrap();
    // A folder that is there already may hold other tools, which must keep their order.
    if path.split(':').any(|known| known == folder) { path } else { format!("{folder}:{path}") }
});

/// A script, with the tool on the `PATH`.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    let folder = std::path::Path::new(TOOL).parent().unwrap().display();
    let mut bash = Command::new("bash");
    bash.args(["-c", script]).env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    bash.timeout(Duration::from_secs(300)).env_remove("CXXFLAGS").env(CACHE, shared_cache());
    bash
}

/// Under `nohup`, or with `&` in a script, the tests would hand on signals that are ignored.
#[cfg(unix)]
pub fn with_default_signals(program: &str) -> std::process::Command {
    use std::os::unix::process::CommandExt;
    let restore = || {
        for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGTSTP] {
            // SAFETY: no handler is installed.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        Ok(())
    };
    let mut command = std::process::Command::new(program);
    // SAFETY: the hook only makes system calls.
    unsafe { command.pre_exec(restore) };
    command
}

pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Runs a shell script in the folder, with the layout `1` as its input.
#[cfg(unix)]
pub fn run_in(folder: &TempDir, script: &str) -> Run {
    finish(shell(script).current_dir(folder).write_stdin("1"))
}

/// A shell script, in which `TOP` stands for the folder.
#[cfg(unix)]
pub fn add_program(folder: &TempDir, name: &str, script: &str) {
    use std::os::unix::fs::PermissionsExt;
    let file = folder.path().join(name);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let script = script.replace("TOP", folder.path().to_str().unwrap());
    fs::write(&file, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
}

/// Which test fills the shared cache is a matter of timing.
pub fn without_progress(stderr: &str) -> String {
    let is_progress = |line: &&str| line.starts_with("note: filling the cache");
    stderr.split_inclusive('\n').filter(|line| !is_progress(line)).collect()
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    Run {
        code: output.status.code().expect("the tool ended by a signal"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: without_progress(&String::from_utf8(output.stderr).unwrap()),
    }
}

/// Runs the tool on the words of `args`.
pub fn run(args: &str, stdin: impl Into<Vec<u8>>) -> Run {
    finish(tool().args(args.split_whitespace()).write_stdin(stdin))
}

impl Run {
    /// The output of a run that had nothing to complain of.
    #[track_caller]
    pub fn quiet(self) -> String {
        assert_eq!((self.code, &*self.err), (0, ""), "{self:?}");
        self.out
    }

    /// The message of a run that gave up.
    #[track_caller]
    pub fn error(self) -> String {
        assert_eq!(self.code, 2, "{self:?}");
        self.err
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is missing from:\n{text}");
}

/// The text with its line breaks and padding reduced to single spaces.
pub fn prose(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether `mark` should be able to confine code here. The kernel is asked, so that a `mark` that
/// refuses wrongly fails its tests.
pub fn can_confine() -> bool {
    landlock_version() >= 3
}

/// What `mark` needs to run at all on this system.
pub fn mark_flags() -> &'static [&'static str] {
    if can_confine() { &[] } else { &["--unconfined"] }
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
fn landlock_version() -> libc::c_long {
    // SAFETY: with this flag, the call only returns a number.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, 1) }
}

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
fn landlock_version() -> i64 {
    0
}
