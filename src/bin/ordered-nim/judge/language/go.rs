use std::path::Path;
use std::process::Command;

use super::compiler::{Compiler, OUTPUT};
use super::{Built, Crash, Runnable, Shape, SourceFile};

pub fn build(source: &SourceFile, scratch: &Path, _memory: u64) -> Built<Runnable> {
    let command = |folder: &Path| {
        let mut go = Command::new("go");
        go.args(["build", "-buildmode=exe", "-o", OUTPUT, "./solution.go"]);
        go.current_dir(folder).env("GOWORK", "off");
        go
    };
    let compiler = Compiler {
        language: "Go",
        file: "solution.go",
        command: &command,
        trivial: "package main\nfunc main() {}\n",
        install: "install Go, so that go is on the PATH",
        signs: &[],
    };
    let product = compiler.compile(&source.text, source.path, scratch)?;
    let runnable = Runnable::new(vec![product.path.into()], Shape::Program);
    Ok(Runnable { read_crash: Box::new(read_panic), ..runnable })
}

fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, panic) = stderr.rsplit_once("panic: ").or(stderr.rsplit_once("fatal error: "))?;
    Crash::at(panic.split_once("/solution.go:")?.1, panic.lines().next()?)
}
