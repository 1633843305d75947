use super::compiler::{Compiler, OUTPUT};
use super::{
    Built, Clues, Crash, Executable, Launch, Order, Shape, SourceFile, Standard, clean_command,
};
use crate::judge::advice::Hint;

pub fn build(source: &SourceFile, order: Order) -> Built<Executable> {
    order.ensure_program("a file in Go")?;
    let command = || {
        let mut go = clean_command("go");
        go.args(["build", "-buildmode=exe", "-o", OUTPUT, "./solution.go"]);
        go.current_dir(order.scratch).env("GOWORK", "off");
        // These could ask for a program that cannot run here.
        go.env_remove("GOOS").env_remove("GOARCH").env_remove("GOFLAGS");
        go
    };
    let compiler = Compiler {
        language: "Go",
        file: "solution.go",
        name: source.path,
        order,
        folder: order.scratch,
        command: &command,
        trivial: "package main\nfunc main() {}\n",
        install: "install Go, so that go is on the PATH",
        symptoms: &[(
            &["is not in GOROOT", "is not in std", "no required module"],
            Hint::MissingLibrary,
        )],
        version_command: ["go", "version"].map(String::from).into(),
        standard: Standard::Fixed,
    };
    let product = compiler.compile(source.text.as_bytes())?;
    let launch = Launch::new(vec![product.path.into()], Shape::Program);
    let clues = Clues { version_command: compiler.version_command, ..Clues::reading(read_panic) };
    Ok(Executable::new(launch, clues))
}

fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, panic) = stderr.rsplit_once("panic: ").or(stderr.rsplit_once("fatal error: "))?;
    // A panic that was recovered and raised again has its first cause further down the stack.
    let first_cause = panic.rsplit("\npanic(").next()?;
    Crash::at(first_cause.split_once("/solution.go:")?.1, panic.lines().next()?)
}
