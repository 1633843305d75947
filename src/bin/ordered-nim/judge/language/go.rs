use std::path::Path;

use super::compiler::{Compiler, FROM_THE_PATH, OUTPUT};
use super::{Built, Crash, Executable, Shape, SourceFile, clean_command};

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
        signs: &[],
        version: &["go", "version"],
        settings: FROM_THE_PATH,
    };
    let product = compiler.compile(&source.text, source.path, scratch)?;
    let executable = Executable::new(vec![product.path.into()], Shape::Program);
    Ok(Executable { read_crash: Box::new(read_panic), ..executable })
}

fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, panic) = stderr.rsplit_once("panic: ").or(stderr.rsplit_once("fatal error: "))?;
    // A panic that was recovered and raised again has its first cause further down the stack.
    let first_cause = panic.rsplit("\npanic(").next()?;
    Crash::at(first_cause.split_once("/solution.go:")?.1, panic.lines().next()?)
}
