use std::path::Path;
use std::process::Command;

use super::compiler::{Compiler, OUTPUT};
use super::{Built, Crash, Runnable, Shape, SourceFile};

pub fn build(source: &SourceFile, scratch: &Path, _memory: u64) -> Built<Runnable> {
    let command = |folder: &Path| {
        let mut rustc = Command::new("rustc");
        rustc.args([
            "--edition=2021",
            "-O",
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
        signs: &[],
    };
    let product = compiler.compile(&source.text, source.path, scratch)?;
    let runnable = Runnable::new(vec![product.path.into()], Shape::Program);
    Ok(Runnable { read_crash: Box::new(read_panic), ..runnable })
}

fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, place) = stderr.rsplit_once("panicked at ./solution.rs:")?;
    Crash::at(place, place.lines().nth(1)?)
}
