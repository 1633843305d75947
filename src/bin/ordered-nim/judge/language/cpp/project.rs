//! One file, one compiler and one standard, to the real build and the checked one.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::outline::Outline;
use super::shortcuts::Shortcuts;
use super::{CPP, Dialect, both, sanitizer};
use crate::escape::{escape_name, escape_start};
use crate::judge::advice::{Lead, Warning};
use crate::judge::language::compiler::{Compiler, HARNESS, OUTPUT, Product, words_of};
use crate::judge::language::{
    BuildError, Built, Clues, Complaint, Executable, Launch, Shape, SourceFile, editor,
};

const ENTRY_FLAG: &str =
    if cfg!(target_vendor = "apple") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" };
const MISSING_MAIN: [&str; 3] =
    ["reference to `main'", "undefined symbol: main", "\"_main\", referenced"];
const STARTER: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.cpp"));
/// Warnings that usually are the bug, and how many of them are shown.
const WARNINGS: [&str; 4] = ["-Wreturn-type", "-Wuninitialized", "-Wformat", "-Wno-error=format"];
const MOST_WARNINGS: usize = 3;

pub struct Project<'a> {
    pub dialect: &'static Dialect,
    standard: &'static str,
    source: &'a SourceFile<'a>,
    /// The source as it is submitted.
    pub own_text: String,
    pub scratch: &'a Path,
    /// It may have several words, as in `ccache g++`.
    pub compiler: Vec<String>,
    pub flags: Vec<String>,
    headers: PathBuf,
}

impl<'a> Project<'a> {
    pub fn new(
        dialect: &'static Dialect,
        standard: &'static str,
        source: &'a SourceFile,
        scratch: &'a Path,
    ) -> Built<Self> {
        let (mut compiler, flags) =
            (words_of(dialect.variables[0])?, words_of(dialect.variables[1])?);
        if compiler.is_empty() {
            compiler.push(dialect.compiler.to_owned());
        }
        let (own_text, headers) = (editor::strip_blocks(&source.text, "//"), source.folder()?);
        Ok(Self { dialect, standard, source, own_text, scratch, compiler, flags, headers })
    }

    /// The standard that the user asks for.
    pub fn own_standard(&self) -> Option<&str> {
        let mut words = self.compiler.iter().chain(&self.flags).map(String::as_str);
        words.rfind(|word| word.starts_with("-std=") || word.starts_with("--std"))
    }

    fn text(&self) -> String {
        named(self.source.path.as_os_str().as_encoded_bytes(), &self.own_text)
    }

    /// Only sees whether it builds as a program, in a folder of its own.
    pub fn probe(&self) -> Built<Product> {
        self.compile(&self.text(), &self.scratch.join(self.standard), &["-O0", "-lm"], &[])
    }

    /// The preprocessor decides, since the class may be in a header or behind an `#if`.
    pub fn outline(&self, shortcuts: &Shortcuts) -> Built<Outline> {
        let flags = ["-E", "-P", "-fpch-preprocess"];
        let preprocessed = self.compile(&self.text(), self.scratch, &flags, &shortcuts.real)?;
        Ok(Outline::of(&String::from_utf8_lossy(&fs::read(&preprocessed.path)?)))
    }

    pub fn build(
        &self,
        outline: &Outline,
        shortcuts: &Shortcuts,
        memory: u64,
    ) -> Built<Executable> {
        let is_cpp = self.dialect.name == CPP.name;
        let (shape, link, harness) = if outline.is_class && is_cpp {
            (Shape::Class, ENTRY_FLAG, named(HARNESS.as_bytes(), include_str!("harness.cpp")))
        } else {
            (Shape::Program, "-lm", String::new())
        };
        let own_text = sanitizer::without_line_directives(&self.own_text);
        let checked_text = named(sanitizer::NAME.as_bytes(), &own_text) + &harness;
        let (checked_folder, flags) =
            (self.scratch.join("checked"), [&sanitizer::FLAGS[..], &[link]].concat());
        let (product, checked) = both(
            || self.compile(&(self.text() + &harness), self.scratch, &[link], &shortcuts.real),
            || self.compile(&checked_text, &checked_folder, &flags, &shortcuts.checked).ok(),
        );
        let product = product?;
        let checked =
            checked.map(|built| sanitizer::executable(&built.path, shape, &self.headers, memory));
        let launch = Launch {
            tracing: (shape == Shape::Class).then_some("ORDERED_NIM_UNBUFFERED"),
            ..Launch::new(vec![product.path.into()], shape)
        };
        let clues = Clues {
            likely_bugs: likely_bugs(&product.log),
            starter: is_cpp.then_some(STARTER),
            reopens_streams: outline.reopens_streams,
            ..Clues::default()
        };
        Ok(Executable { launch, clues, checked: checked.map(Box::new) })
    }

    /// The compiler with the judge's own flags, which the user's may follow and override.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.compiler[0]);
        command.args(&self.compiler[1..]).args(WARNINGS);
        command.args([self.own_standard().unwrap_or(self.standard), "-O2", "-DONLINE_JUDGE"]);
        // The hints look for English messages.
        command.env("LC_ALL", "C");
        command
    }

    /// Errors only ever come from a build without `shortcuts`.
    fn compile(
        &self,
        text: &str,
        folder: &Path,
        last_flags: &[&str],
        shortcuts: &[OsString],
    ) -> Built<Product> {
        let Dialect { name: language, file, trivial, install, symptoms, .. } = *self.dialect;
        fs::create_dir_all(folder.join("bits"))?;
        fs::write(folder.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        let command = |folder: &Path| {
            let mut command = self.command();
            // The compiler's own <bits/stdc++.h> comes first, if it has one.
            command.arg("-iquote").arg(&self.headers).arg("-idirafter").arg(folder);
            command.arg("-o").arg(folder.join(OUTPUT)).arg(folder.join(file));
            command.args(&self.flags).args(last_flags);
            command
        };
        let version: Vec<&str> =
            self.compiler.iter().map(String::as_str).chain(["--version"]).collect();
        let standard = escape_name(self.own_standard().unwrap_or(self.standard));
        let standard = (self.dialect.described)(standard);
        let compiler = Compiler {
            language,
            file,
            command: &command,
            trivial,
            install,
            symptoms,
            version: &version,
            standard,
        };
        if !shortcuts.is_empty()
            && let Some(product) = compiler.try_with(shortcuts, text, self.source.path, folder)?
        {
            return Ok(product);
        }
        let mut built = compiler.compile(text, self.source.path, folder);
        if let Err(BuildError::Solution(error)) = &mut built
            && error.mentions(&MISSING_MAIN)
        {
            error.complaint = Complaint::NoMain;
            if language == CPP.name {
                error.lead = Some(Lead::NoMain { starter: STARTER });
            }
        }
        built
    }
}

fn likely_bugs(log: &str) -> Vec<Warning> {
    let wanted = |line: &&str| {
        let kind = ["[-Wreturn-type]", "uninitialized]", "[-Wformat=]", "[-Wformat]"]
            .iter()
            .any(|end| line.ends_with(end));
        kind && !line.contains("/include/") && !line.starts_with(HARNESS)
    };
    let shown = |line: &str| {
        let words = line.rsplit_once(" [").map_or(line, |(words, _)| words);
        escape_start(words.replacen(" warning:", "", 1).as_bytes(), 300)
    };
    log.lines().filter(wanted).take(MOST_WARNINGS).map(shown).map(Warning::FromCompiler).collect()
}

/// Makes the compiler blame `file` for `text`, whatever bytes its name holds.
fn named(file: &[u8], text: &str) -> String {
    let name: String = file.iter().map(|byte| format!("\\{byte:03o}")).collect();
    // The blank line ends a last line that a backslash would continue.
    format!("#line 1 \"{name}\"\n{text}\n\n")
}
