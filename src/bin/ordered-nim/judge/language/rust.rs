use std::path::Path;

use anyhow::Result;

use super::toolchain::compiler::{Compiler, OUTPUT};
use super::{
    BuildNotes, BuildOptions, Built, Crash, Executable, Installation, Language, Launch, Shape,
    SourceText, clean_command, missing_library,
};

const EDITION: &str = "--edition=2021";

pub static RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    tool: "rustc",
    version_flag: "--version",
    variables: &[],
    install: "install Rust, so that rustc is on the PATH",
    build_seconds: 30,
    symptoms: &[missing_library(&["undeclared crate", "unlinked crate", "missing crate"])],
    starter: None,
    sample: "fn main() { print!(\"First\") }\n",
    build,
    locate,
};

fn locate(options: BuildOptions) -> Result<Installation> {
    let answer = RUST.ask(&["rustc", "--print", "sysroot"], options)?.stdout.text();
    let root = Path::new(answer.trim_end());
    let mut installation = Installation::default();
    installation.programs.push(("rustc", root.join("bin/rustc")));
    installation.add_parts(root);
    // Rust's linker.
    installation.add_from_path("cc");
    Ok(installation)
}

fn build(source: &SourceText, options: BuildOptions) -> Built<Executable> {
    options.ensure_program("a file in Rust")?;
    let command = || {
        let mut rustc = clean_command(options.program("rustc"));
        rustc.args([
            EDITION,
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
    let compiler = Compiler::new(&RUST, "solution.rs", source.path, options, &command);
    let compiler = Compiler { standard: Some(EDITION), ..compiler };
    let output = compiler.compile(source.text.as_bytes())?;
    let launch = Launch::new(vec![output.path.into()], Shape::Program);
    let launch = Launch { tracing: Some("RUST_BACKTRACE"), ..launch };
    let notes = BuildNotes { language: Some(&RUST), ..BuildNotes::reading(read_panic) };
    Ok(Executable::new(launch, notes))
}

/// After a panic inside the library, only the backtrace names the solution's line.
fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, panic) = stderr.rsplit_once("panicked at ")?;
    let place = panic.split_once("/solution.rs:").map_or("0", |(_, place)| place);
    Crash::at(place, panic.lines().nth(1)?)
}
