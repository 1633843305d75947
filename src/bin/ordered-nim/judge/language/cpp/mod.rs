//! A C++ file to an executable, with the system's compiler.

mod errors;
mod source;

use std::env;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Build, CompileError, Runnable, Shape};
use crate::escape::escape_name;
use crate::judge::process::{self, Allowance, Run};
use errors::{HARNESS_NAME, NOT_THE_CLASS, diagnose};

const DEFAULT_FLAGS: [&str; 3] = ["-std=c++17", "-O2", "-DONLINE_JUDGE"];
const ENTRY_FLAG: &str =
    if cfg!(target_vendor = "apple") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" };
const INSTALL: &str = "install g++ or clang++, or name a compiler in CXX";
const MOST_SOURCE_BYTES: usize = 16 << 20;
const OTHER_LANGUAGES: [&str; 10] = ["py", "java", "kt", "rs", "go", "js", "rb", "cs", "sh", "jar"];
const ALLOWANCE: Allowance = Allowance {
    cpu: Duration::from_secs(30),
    clock: Duration::from_secs(30),
    memory: 2 << 30,
    caps_files: false,
};

pub fn build(path: &Path, scratch: &Path) -> Result<Build> {
    Compiler::for_file(path)?.build(scratch)
}

/// A file that the compiler made, or why it made none.
type Product = Result<PathBuf, CompileError>;

struct Compiler {
    /// `CXX`, which may have several words, as in `ccache g++`.
    command: Vec<String>,
    flags: Vec<String>,
    allowance: Allowance,
    /// The solution without its editor blocks.
    text: Vec<u8>,
    /// Where its headers are.
    folder: PathBuf,
}

impl Compiler {
    fn for_file(path: &Path) -> Result<Self> {
        let cxx = words_of("CXX")?;
        let text = source::strip_editor_blocks(&read_source(path)?);
        let directive = source::line_directive(path.as_os_str().as_encoded_bytes());
        Ok(Self {
            command: if cxx.is_empty() { vec!["c++".to_owned()] } else { cxx },
            flags: words_of("CXXFLAGS")?,
            allowance: ALLOWANCE,
            // The blank line ends a last line that a backslash would continue.
            text: [directive.as_bytes(), &text, b"\n\n"].concat(),
            folder: Path::new(".").join(path.parent().unwrap_or(path)),
        })
    }

    fn build(&self, scratch: &Path) -> Result<Build> {
        // The preprocessor decides, since the class may be in a header or behind an `#if`.
        let preprocessed = match self.compile(scratch, &self.text, &["-E", "-P"])? {
            Ok(output) => BufReader::new(File::open(output)?),
            Err(error) => return Ok(Build { shape: Shape::Program, outcome: Err(error) }),
        };
        let (shape, product) = if source::defines_class(preprocessed)? {
            let directive = source::line_directive(HARNESS_NAME.as_bytes());
            let text = [&self.text, directive.as_bytes(), include_bytes!("harness.cpp")].concat();
            (Shape::Class, self.compile(scratch, &text, &[ENTRY_FLAG])?)
        } else {
            (Shape::Program, self.compile(scratch, &self.text, &[])?)
        };
        let outcome = product.map(|executable| Runnable {
            start: vec![executable.into()],
            shares_folder: false,
            // A misnamed class with a main of its own fails at once.
            hint_for_case_0: (shape == Shape::Program).then_some(NOT_THE_CLASS),
        });
        Ok(Build { shape, outcome })
    }

    /// A failed build is the solution's fault only if the compiler can build something else.
    fn compile(&self, scratch: &Path, text: &[u8], extra: &[&str]) -> Result<Product> {
        let output = scratch.join("solution");
        let built = |run: &Run| run.status.success() && output.exists();
        let run = self.run(scratch, text, extra)?;
        if built(&run) {
            return Ok(Ok(output));
        }
        if run.excess.is_none() {
            let trivial = b"int* volatile kept;\nint main() { kept = new int; delete kept; }\n";
            let trivial = self.run(scratch, trivial, &[])?;
            ensure!(
                built(&trivial),
                "{} cannot build even a trivial C++ program\n{}\nhelp: check CXX and CXXFLAGS",
                escape_name(&self.command[0]),
                diagnose(&trivial).message
            );
        }
        Ok(Err(diagnose(&run)))
    }

    fn run(&self, scratch: &Path, text: &[u8], extra: &[&str]) -> Result<Run> {
        let (input, output) = (scratch.join("ordered-nim-solution.cpp"), scratch.join("solution"));
        fs::write(&input, text).context("cannot write to the scratch folder")?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(DEFAULT_FLAGS).args(extra);
        command.arg("-iquote").arg(&self.folder).arg("-o").arg(&output).arg(input);
        // The hints look for English messages.
        command.args(&self.flags).env("LC_ALL", "C").env("TMPDIR", scratch).stdin(Stdio::null());
        let run = process::run(command, self.allowance, &|| false).map_err(|error| {
            let name = escape_name(&self.command[0]);
            anyhow!("cannot run the C++ compiler {name}: {error}\nhelp: {INSTALL}")
        });
        run?.context("interrupted")
    }
}

/// Splits a variable as a shell would, but expands nothing. A file's whole name stays one word.
fn words_of(variable: &str) -> Result<Vec<String>> {
    match env::var(variable) {
        Err(env::VarError::NotPresent) => Ok(Vec::new()),
        Ok(value) if Path::new(&value).is_file() => Ok(vec![value]),
        value => shlex::split(&value.with_context(|| format!("cannot read {variable}"))?)
            .with_context(|| format!("{variable} has an unclosed quote")),
    }
}

fn read_source(path: &Path) -> Result<Vec<u8>> {
    let name = escape_name(path);
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned().into_bytes();
    let foreign =
        path.extension().is_some_and(|ending| OTHER_LANGUAGES.iter().any(|&other| ending == other));
    if foreign || bytes.len() > MOST_SOURCE_BYTES || text.iter().take(64).any(|&byte| byte == 0) {
        bail!(
            "{name} is not C++ source of up to 16 MiB\n\
             help: judge any other program by its command: ordered-nim judge -- python3 nim.py"
        );
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_that_hangs_is_stopped() {
        let hanging = Compiler {
            command: ["sh", "-c", "sleep 600"].map(String::from).into(),
            allowance: Allowance { clock: Duration::from_millis(50), ..ALLOWANCE },
            ..Compiler::for_file(Path::new("submission/OrderedNim.cpp")).unwrap()
        };
        let scratch = tempfile::tempdir().unwrap();
        let error = hanging.build(scratch.path()).unwrap().outcome.err().unwrap();
        assert_eq!(
            error.message,
            "The compiler was stopped: it was still waiting after 0.05 s on the clock."
        );
    }
}
