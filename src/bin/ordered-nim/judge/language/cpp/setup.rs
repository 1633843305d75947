//! C or C++, with the compiler, the standard and the flags that are in force.

use std::process::Command;

use anyhow::Result;

use crate::judge::advice::Hint;
use crate::judge::language::clean_command;
use crate::judge::language::compiler::{HARNESS, words_of};
use crate::judge::language::notes::Symptom;

/// Warnings that usually are the bug.
const WARNINGS: [&str; 4] = ["-Wreturn-type", "-Wuninitialized", "-Wformat", "-Wno-error=format"];
const NO_HEADER: Symptom =
    (&[": No such file or directory", "' file not found"], Hint::MissingHeader);
const NO_DEFINITION: Symptom = (&["undefined reference", "ndefined symbol"], Hint::OnlyOneFile);

pub struct Dialect {
    pub name: &'static str,
    pub is_cpp: bool,
    pub file: &'static str,
    /// The variables that hold the compiler and its flags.
    pub variables: [&'static str; 2],
    compiler: &'static str,
    standard: &'static str,
    pub trivial: &'static str,
    pub install: &'static str,
    pub symptoms: &'static [Symptom],
}

pub const CPP: Dialect = Dialect {
    name: "C++",
    is_cpp: true,
    file: "ordered-nim-solution.cpp",
    variables: ["CXX", "CXXFLAGS"],
    compiler: "c++",
    standard: "-std=c++17",
    trivial: "int* volatile kept;\nint main() { kept = new int; delete kept; }\n\
              extern \"C\" int __wrap_main() { return 0; }\n",
    install: "install g++ or clang++, or check CXX and CXXFLAGS",
    symptoms: &[(&[HARNESS], Hint::UnfitForTheCall), NO_HEADER, NO_DEFINITION],
};

pub const C: Dialect = Dialect {
    name: "C",
    is_cpp: false,
    file: "ordered-nim-solution.c",
    variables: ["CC", "CFLAGS"],
    compiler: "cc",
    standard: "-std=gnu11",
    trivial: "int main(void) { return 0; }\n",
    install: "install gcc or clang, or check CC and CFLAGS",
    symptoms: &[NO_HEADER, NO_DEFINITION],
};

#[derive(Clone)]
pub struct Setup {
    pub dialect: &'static Dialect,
    /// It gives way to one of the user's.
    pub default_standard: &'static str,
    /// It may have several words, as in `ccache g++`.
    pub compiler: Vec<String>,
    pub flags: Vec<String>,
}

impl Setup {
    pub fn new(dialect: &'static Dialect) -> Result<Self> {
        let mut compiler = words_of(dialect.variables[0], dialect.name)?;
        if compiler.is_empty() {
            compiler.push(dialect.compiler.to_owned());
        }
        let flags = words_of(dialect.variables[1], dialect.name)?;
        Ok(Self { dialect, default_standard: dialect.standard, compiler, flags })
    }

    /// All that the user gives the compiler.
    pub fn own_words(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.compiler.iter().skip(1).chain(&self.flags).map(String::as_str)
    }

    pub fn own_standard(&self) -> Option<&str> {
        self.own_words().rfind(|word| word.starts_with("-std=") || word.starts_with("--std"))
    }

    pub fn has_a_sanitizer(&self) -> bool {
        self.own_words().any(|word| word.starts_with("-fsanitize"))
    }

    pub fn standard(&self) -> &str {
        self.own_standard().unwrap_or(self.default_standard)
    }

    pub fn version_command(&self) -> Vec<String> {
        [&self.compiler[..], &["--version".to_owned()]].concat()
    }

    /// The compiler with the judge's own flags, which the user's may follow and override.
    pub fn command(&self) -> Command {
        let mut command = clean_command(&self.compiler[0]);
        command.args(&self.compiler[1..]).args(WARNINGS);
        command.args([self.standard(), "-O2", "-DONLINE_JUDGE"]);
        // The hints look for English messages.
        command.env("LC_ALL", "C");
        command
    }
}
