use std::path::Path;

use anyhow::Result;

use super::toolchain::compiler::{Compiler, OUTPUT};
use super::{
    BuildNotes, BuildOptions, Built, Crash, Executable, Installation, Language, Launch, Shape,
    SourceText, clean_command, missing_library,
};

pub static GO: Language = Language {
    name: "Go",
    endings: &["go"],
    tool: "go",
    version_flag: "version",
    variables: &[],
    install: "install Go, so that go is on the PATH",
    // Without a cache, as when it is confined, Go builds its own library too.
    build_seconds: 300,
    symptoms: &[missing_library(&["is not in GOROOT", "is not in std", "no required module"])],
    starter: None,
    sample: "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"First\") }\n",
    build,
    locate,
};

fn locate(options: BuildOptions) -> Result<Installation> {
    let answer = GO.ask(&["go", "env", "GOROOT"], options)?.stdout.text();
    let root = Path::new(answer.trim_end());
    let mut installation = Installation::default();
    installation.programs.push(("go", root.join("bin/go")));
    installation.add_whole(root);
    Ok(installation)
}

fn build(source: &SourceText, options: BuildOptions) -> Built<Executable> {
    options.ensure_program("a file in Go")?;
    let command = || {
        let mut go = clean_command(options.program("go"));
        go.args(["build", "-buildmode=exe", "-o", OUTPUT, "./solution.go"]);
        go.current_dir(options.scratch).env("GOWORK", "off");
        go
    };
    let compiler = Compiler::new(&GO, "solution.go", source.path, options, &command);
    let output = compiler.compile(source.text.as_bytes())?;
    let launch = Launch::new(vec![output.path.into()], Shape::Program);
    let notes = BuildNotes { language: Some(&GO), ..BuildNotes::reading(read_panic) };
    Ok(Executable::new(launch, notes))
}

fn read_panic(stderr: &str) -> Option<Crash> {
    let (_, panic) = stderr.rsplit_once("panic: ").or(stderr.rsplit_once("fatal error: "))?;
    // A panic that was recovered and raised again has its first cause further down the stack.
    let first_cause = panic.rsplit("\npanic(").next()?;
    Crash::at(first_cause.split_once("/solution.go:")?.1, panic.lines().next()?)
}
