//! One file and one setup, to the real build, the quick one and the checked one.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use super::outline::Outline;
use super::sanitizer;
use super::setup::Setup;
use super::shortcuts::Shortcuts;
use crate::escape::{escape_name, escape_start};
use crate::judge::advice::{Hint, Lead, Warning};
use crate::judge::language::compiler::{Compiler, HARNESS, OUTPUT, Product};
use crate::judge::language::{
    BuildError, Built, Clues, Complaint, Executable, Launch, Order, Shape, SourceFile, Standard,
    editor, starters,
};
use crate::judge::process::parallel::both;

const ENTRY_FLAG: &str =
    if cfg!(target_vendor = "apple") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" };
const MISSING_MAIN: [&str; 3] =
    ["reference to `main'", "undefined symbol: main", "\"_main\", referenced"];
/// How a warning ends if the compiler is sure of a fault, and if right code may earn it too.
const SURE: [&str; 1] = ["[-Wuninitialized]"];
const LIKELY: [&str; 4] = ["[-Wreturn-type]", "-uninitialized]", "[-Wformat=]", "[-Wformat]"];
const MOST_WARNINGS: usize = 3;

pub struct Project<'a> {
    pub setup: Setup,
    source: &'a SourceFile<'a>,
    /// The source as it is submitted.
    pub own_text: String,
    order: Order<'a>,
    /// Where the solution's own headers are.
    headers: PathBuf,
    shape: OnceLock<Shape>,
}

/// The real build, and where the quick one is.
type Products = (Product, Option<PathBuf>);

impl<'a> Project<'a> {
    pub fn new(setup: Setup, source: &'a SourceFile, order: Order<'a>) -> Built<Self> {
        let own_text = editor::strip_blocks(&source.text, "//");
        let headers = source.folder()?;
        Ok(Self { setup, source, own_text, order, headers, shape: OnceLock::new() })
    }

    pub fn with_standard(&self, default_standard: &'static str) -> Self {
        Self {
            setup: Setup { default_standard, ..self.setup.clone() },
            own_text: self.own_text.clone(),
            headers: self.headers.clone(),
            shape: OnceLock::new(),
            ..*self
        }
    }

    /// It is known once a build has got past the preprocessor.
    pub fn known_shape(&self) -> Option<Shape> {
        self.shape.get().copied()
    }

    /// Only sees whether it compiles.
    pub fn probe(&self) -> Built<()> {
        self.compile(&self.text(), self.setup.default_standard, &["-O0", "-S"], &[]).map(drop)
    }

    pub fn build(&self) -> Built<Executable> {
        let is_cpp = self.setup.dialect.is_cpp;
        let shortcuts = Shortcuts::new(&self.setup, &self.own_text, self.order);
        let outline = self.outline(&shortcuts)?;
        let shape = if outline.is_class && is_cpp { Shape::Class } else { Shape::Program };
        let _ = self.shape.set(shape);
        let (link_flag, harness) = match shape {
            Shape::Class => (ENTRY_FLAG, named(HARNESS.as_bytes(), include_str!("harness.cpp"))),
            Shape::Program => ("-lm", String::new()),
        };
        let (products, checked) = both(
            || self.build_real(&(self.text() + &harness), link_flag, &shortcuts),
            || self.build_checked(&harness, link_flag, &shortcuts),
        );
        let (real, quick) = products.map_err(|error| self.explain_a_missing_main(error))?;
        let clues = Clues {
            warnings: warnings(&real.log, &SURE),
            likely_bugs: warnings(&real.log, &LIKELY),
            starter: is_cpp.then_some(starters::CPP),
            reopens_streams: outline.reopens_streams,
            ..Clues::default()
        };
        // What such code does may depend on how it is linked.
        let quick = quick.filter(|_| clues.warnings.is_empty() && clues.likely_bugs.is_empty());
        let quick = quick.map(|path| Executable::new(launch(path, shape), Clues::default()));
        let checked = checked.map(|checked| {
            sanitizer::executable(&checked.path, shape, &self.headers, self.order.memory)
        });
        Ok(Executable {
            launch: launch(real.path, shape),
            clues,
            checked: checked.map(Box::new),
            quick: quick.map(Box::new),
        })
    }

    fn text(&self) -> String {
        named(self.source.path.as_os_str().as_encoded_bytes(), &self.own_text)
    }

    /// The preprocessor decides, since the class may be in a header or behind an `#if`.
    fn outline(&self, shortcuts: &Shortcuts) -> Built<Outline> {
        let flags = ["-E", "-P", "-fpch-preprocess"];
        let preprocessed = self.compile(&self.text(), "outline", &flags, &shortcuts.real)?;
        Ok(Outline::of(&String::from_utf8_lossy(&fs::read(&preprocessed.path)?)))
    }

    fn build_real(&self, text: &str, link_flag: &str, shortcuts: &Shortcuts) -> Built<Products> {
        if !shortcuts.links_statically {
            return Ok((self.compile(text, "real", &[link_flag], &shortcuts.real)?, None));
        }
        let compiled = self.compile(text, "object", &["-c"], &shortcuts.real)?;
        let object = compiled.path.with_extension("o");
        fs::rename(&compiled.path, &object)?;
        let (real, quick) = both(
            || self.link(&object, "real", &[link_flag]),
            || self.link(&object, "quick", &[link_flag, "-static"]).ok(),
        );
        Ok((Product { path: real?, log: compiled.log }, quick))
    }

    fn build_checked(
        &self,
        harness: &str,
        link_flag: &str,
        shortcuts: &Shortcuts,
    ) -> Option<Product> {
        let own_text = sanitizer::without_line_directives(&self.own_text);
        let text = named(sanitizer::NAME.as_bytes(), &own_text) + harness;
        let flags = [&sanitizer::FLAGS[..], &[link_flag]].concat();
        // Its errors are never shown, so there is no need to look into them.
        let built = self.with_compiler("checked", &flags, |compiler| {
            Ok(compiler.product(&compiler.run(text.as_bytes(), &shortcuts.checked)?))
        });
        built.ok()?
    }

    /// Errors only ever come from a build without `shortcuts`.
    fn compile(
        &self,
        text: &str,
        step: &str,
        flags: &[&str],
        shortcuts: &[OsString],
    ) -> Built<Product> {
        self.with_compiler(step, flags, |compiler| {
            if !shortcuts.is_empty() {
                let run = compiler.run(text.as_bytes(), shortcuts)?;
                if let Some(product) = compiler.product(&run) {
                    return Ok(product);
                }
            }
            compiler.compile(text.as_bytes())
        })
    }

    fn link(&self, object: &Path, step: &str, flags: &[&str]) -> Built<PathBuf> {
        self.with_compiler(step, flags, |compiler| {
            let run = compiler.run_tool(self.command(object, compiler.folder, flags))?;
            Ok(compiler.outcome(&run)?.path)
        })
    }

    /// Each `step` has a folder of its own, so steps can go side by side.
    fn with_compiler<T>(
        &self,
        step: &str,
        flags: &[&str],
        work: impl FnOnce(&Compiler) -> Built<T>,
    ) -> Built<T> {
        let dialect = self.setup.dialect;
        let folder = &self.order.scratch.join(step);
        fs::create_dir_all(folder.join("bits"))?;
        fs::write(folder.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        work(&Compiler {
            language: dialect.name,
            file: dialect.file,
            name: self.source.path,
            folder,
            command: &|| self.command(&folder.join(dialect.file), folder, flags),
            trivial: dialect.trivial,
            install: dialect.install,
            symptoms: dialect.symptoms,
            version: self.setup.compiler.iter().map(String::as_str).chain(["--version"]).collect(),
            standard: Standard::Flag(escape_name(self.setup.standard())),
        })
    }

    fn command(&self, input: &Path, folder: &Path, last_flags: &[&str]) -> Command {
        let mut command = self.setup.command();
        // The compiler's own <bits/stdc++.h> comes first, if it has one.
        command.arg("-iquote").arg(&self.headers).arg("-idirafter").arg(folder);
        command.arg("-o").arg(folder.join(OUTPUT)).arg(input);
        command.args(&self.setup.flags).args(last_flags);
        command
    }

    fn explain_a_missing_main(&self, mut error: BuildError) -> BuildError {
        if let BuildError::Solution(error) = &mut error
            && error.mentions(&MISSING_MAIN)
        {
            error.complaint = Complaint::NoMain;
            error.hints.retain(|hint| *hint != Hint::OnlyOneFile);
            error.lead =
                self.setup.dialect.is_cpp.then_some(Lead::NoMain { starter: starters::CPP });
        }
        error
    }
}

fn launch(path: PathBuf, shape: Shape) -> Launch {
    let tracing = (shape == Shape::Class).then_some("ORDERED_NIM_UNBUFFERED");
    Launch { tracing, ..Launch::new(vec![path.into()], shape) }
}

/// Those about the solution's own code that have one of these endings.
fn warnings(log: &str, endings: &[&str]) -> Vec<Warning> {
    let is_wanted = |line: &&str| {
        let is_own = !line.contains("/include/") && !line.starts_with(HARNESS);
        is_own && endings.iter().any(|ending| line.ends_with(ending))
    };
    let shown = |line: &str| {
        let words = line.rsplit_once(" [").map_or(line, |(words, _)| words);
        escape_start(words.replacen(" warning:", "", 1).as_bytes(), 300)
    };
    log.lines()
        .filter(is_wanted)
        .take(MOST_WARNINGS)
        .map(shown)
        .map(Warning::FromCompiler)
        .collect()
}

/// Makes the compiler blame `file` for `text`, whatever bytes its name holds.
fn named(file: &[u8], text: &str) -> String {
    let name: String = file.iter().map(|byte| format!("\\{byte:03o}")).collect();
    // The blank line ends a last line that a backslash would continue.
    format!("#line 1 \"{name}\"\n{text}\n\n")
}
