use std::path::Path;

use anyhow::Result;

use super::compiler::{Compiler, OUTPUT};
use super::installation::{Installation, ask};
use super::{
    BuildNotes, BuildOptions, Built, Crash, Executable, Launch, Shape, SourceFile, Standard,
    clean_command,
};
use crate::judge::advice::Hint;

const INSTALL: &str = "install Rust, so that rustc is on the PATH";
pub const SAMPLE: &str = "fn main() { print!(\"First\") }\n";

pub fn locate(scratch: &Path) -> Result<Installation> {
    let answer = ask(&["rustc", "--print", "sysroot"], "Rust", INSTALL, scratch)?.stdout.text();
    let root = Path::new(answer.trim_end());
    let mut installation = Installation::default();
    installation.programs.push(("rustc", root.join("bin/rustc")));
    installation.add_parts(root);
    // Its linker.
    installation.add_from_path("cc");
    Ok(installation)
}

pub fn build(source: &SourceFile, options: BuildOptions) -> Built<Executable> {
    options.ensure_program("a file in Rust")?;
    let command = || {
        let mut rustc = clean_command(options.program("rustc"));
        rustc.args([
            "--edition=2021",
            "-O",
            "-Cdebuginfo=1",
            "--cfg=ONLINE_JUDGE",
            "-Awarnings",
            "--crate-type=bin",
        ]);
        // So that a panic in any thread ends the run.
        rustc.args(["-Cpanic=abort", "-o", OUTPUT, "./solution.rs"]).current_dir(options.scratch);
        rustc
    };
    let compiler = Compiler {
        language: "Rust",
        file: "solution.rs",
        name: source.path,
        options,
        folder: options.scratch,
        command: &command,
        trivial: "fn main() {}\n",
        install: INSTALL,
        symptoms: &[(
            &["undeclared crate", "unlinked crate", "missing crate"],
            Hint::MissingLibrary,
        )],
        version_command: ["rustc", "--version"].map(String::from).into(),
        standard: Standard::RustEdition(2021),
    };
    let output = compiler.compile(source.text.as_bytes())?;
    let launch = Launch::new(vec![output.path.into()], Shape::Program);
    let launch = Launch { tracing: Some("RUST_BACKTRACE"), ..launch };
    let notes =
        BuildNotes { version_command: compiler.version_command, ..BuildNotes::reading(read_panic) };
    Ok(Executable::new(launch, notes))
}

/// After a panic inside the library, only the backtrace names the solution's line.
fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, panic) = stderr.rsplit_once("panicked at ")?;
    let place = panic.split_once("/solution.rs:").map_or("0", |(_, place)| place);
    Crash::at(place, panic.lines().nth(1)?)
}
