use std::path::Path;

use super::compiler::{Compiler, OUTPUT};
use super::{Built, Clues, Crash, Executable, Launch, Shape, SourceFile, Standard, clean_command};

pub fn build(source: &SourceFile, scratch: &Path, _memory: u64) -> Built<Executable> {
    let command = |folder: &Path| {
        let mut go = clean_command("go");
        go.args(["build", "-buildmode=exe", "-o", OUTPUT, "./solution.go"]);
        go.current_dir(folder).env("GOWORK", "off");
        // These could ask for a program that cannot run here.
        go.env_remove("GOOS").env_remove("GOARCH").env_remove("GOFLAGS");
        go
    };
    let compiler = Compiler {
        language: "Go",
        file: "solution.go",
        command: &command,
        trivial: "package main\nfunc main() {}\n",
        install: "install Go, so that go is on the PATH",
        symptoms: &[],
        version: &["go", "version"],
        standard: Standard::Fixed,
    };
    let product = compiler.compile(&source.text, source.path, scratch)?;
    let launch = Launch::new(vec![product.path.into()], Shape::Program);
    Ok(Executable::new(launch, Clues::reading(read_panic)))
}

fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, panic) = stderr.rsplit_once("panic: ").or(stderr.rsplit_once("fatal error: "))?;
    // A panic that was recovered and raised again has its first cause further down the stack.
    let first_cause = panic.rsplit("\npanic(").next()?;
    Crash::at(first_cause.split_once("/solution.go:")?.1, panic.lines().next()?)
}
