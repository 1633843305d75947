use std::path::Path;

use anyhow::Result;

use super::compiler::{Compiler, OUTPUT};
use super::installation::{Installation, ask};
use super::{
    BuildNotes, BuildOptions, Built, Crash, Executable, Launch, Shape, SourceFile, Standard,
    clean_command,
};
use crate::judge::advice::Hint;

const INSTALL: &str = "install Go, so that go is on the PATH";
pub const SAMPLE: &str =
    "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"First\") }\n";

pub fn locate(scratch: &Path) -> Result<Installation> {
    let answer = ask(&["go", "env", "GOROOT"], "Go", INSTALL, scratch)?.stdout.text();
    let root = Path::new(answer.trim_end());
    let mut installation = Installation::default();
    installation.programs.push(("go", root.join("bin/go")));
    installation.add_whole(root);
    Ok(installation)
}

pub fn build(source: &SourceFile, options: BuildOptions) -> Built<Executable> {
    options.ensure_program("a file in Go")?;
    let command = || {
        let mut go = clean_command(options.program("go"));
        go.args(["build", "-buildmode=exe", "-o", OUTPUT, "./solution.go"]);
        go.current_dir(options.scratch).env("GOWORK", "off");
        go
    };
    let compiler = Compiler {
        language: "Go",
        file: "solution.go",
        name: source.path,
        options,
        folder: options.scratch,
        command: &command,
        trivial: "package main\nfunc main() {}\n",
        install: INSTALL,
        symptoms: &[(
            &["is not in GOROOT", "is not in std", "no required module"],
            Hint::MissingLibrary,
        )],
        version_command: ["go", "version"].map(String::from).into(),
        standard: Standard::Fixed,
    };
    let output = compiler.compile(source.text.as_bytes())?;
    let launch = Launch::new(vec![output.path.into()], Shape::Program);
    let notes =
        BuildNotes { version_command: compiler.version_command, ..BuildNotes::reading(read_panic) };
    Ok(Executable::new(launch, notes))
}

fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, panic) = stderr.rsplit_once("panic: ").or(stderr.rsplit_once("fatal error: "))?;
    // A panic that was recovered and raised again has its first cause further down the stack.
    let first_cause = panic.rsplit("\npanic(").next()?;
    Crash::at(first_cause.split_once("/solution.go:")?.1, panic.lines().next()?)
}
