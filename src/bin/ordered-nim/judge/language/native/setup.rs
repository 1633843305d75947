//! C or C++, with the compiler, the standard and the flags that are in force.

use std::process::Command;

use anyhow::Result;

use crate::judge::language::{Language, clean_command};

/// Warnings that usually are the bug.
const WARNINGS: [&str; 4] = ["-Wreturn-type", "-Wuninitialized", "-Wformat", "-Wno-error=format"];

#[derive(Clone)]
pub struct Setup {
    pub language: &'static Language,
    /// Gives way to a standard in the user's flags.
    pub default_standard: &'static str,
    compiler: Vec<String>,
    pub flags: Vec<String>,
}

impl Setup {
    pub fn new(language: &'static Language, default_standard: &'static str) -> Result<Self> {
        let compiler = language.compiler()?;
        Ok(Self { language, default_standard, compiler, flags: language.flags()? })
    }

    /// Of the two, only C++ has the class.
    pub fn is_cpp(&self) -> bool {
        self.language.starter.is_some()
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
