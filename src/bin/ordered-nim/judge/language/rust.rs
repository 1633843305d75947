use std::path::Path;

use super::compiler::{Compiler, OUTPUT};
use super::{Built, Clues, Crash, Executable, Launch, Shape, SourceFile, Standard, clean_command};

pub fn build(source: &SourceFile, scratch: &Path, _memory: u64) -> Built<Executable> {
    let command = |folder: &Path| {
        let mut rustc = clean_command("rustc");
        rustc.args([
            "--edition=2021",
            "-O",
            "-Cdebuginfo=1",
            "--cfg=ONLINE_JUDGE",
            "-Awarnings",
            "--crate-type=bin",
        ]);
        // So that a panic in any thread ends the run.
        rustc.args(["-Cpanic=abort", "-o", OUTPUT, "./solution.rs"]).current_dir(folder);
        rustc
    };
    let compiler = Compiler {
        language: "Rust",
        file: "solution.rs",
        command: &command,
        trivial: "fn main() {}\n",
        install: "install Rust, so that rustc is on the PATH",
        symptoms: &[],
        version: &["rustc", "--version"],
        standard: Standard::RustEdition(2021),
    };
    let product = compiler.compile(&source.text, source.path, scratch)?;
    let launch = Launch::new(vec![product.path.into()], Shape::Program);
    let launch = Launch { tracing: Some("RUST_BACKTRACE"), ..launch };
    Ok(Executable::new(launch, Clues::reading(read_panic)))
}

/// After a panic inside the library, only the backtrace names the solution's line.
fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, panic) = stderr.rsplit_once("panicked at ")?;
    let place = panic.split_once("/solution.rs:").map_or("0", |(_, place)| place);
    Crash::at(place, panic.lines().nth(1)?)
}
