//! C++ and C, with the system's compilers.

mod outline;
mod sanitizer;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{fs, thread};

use super::compiler::{Compiler, HARNESS, OUTPUT, Product, words_of};
use super::{BuildError, Built, Executable, Shape, Sign, SourceFile, class_wanted, editor};
use crate::escape::{escape_name, escape_start};
use crate::judge::locked;
use crate::judge::process::parallel;
use outline::Outline;

const ENTRY_FLAG: &str =
    if cfg!(target_vendor = "apple") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" };
const MISSING_MAIN: [&str; 3] =
    ["reference to `main'", "undefined symbol: main", "\"_main\", referenced"];
const STARTER: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/OrderedNim.cpp"));
const SIGNS: [Sign; 1] = [(
    &[HARNESS],
    "The judge calls new OrderedNim(), then its public method string winner(vector<int>).",
)];
/// What Codeforces offers beyond C++17, in spellings that old and new compilers take.
const NEWER: [(&str, &str); 3] =
    [("-std=c++2a", "C++20"), ("-std=c++2b", "C++23"), ("-std=c++2c", "C++26")];

const FREOPEN: &str = "It calls freopen, but the judge uses stdin and stdout. Remove the calls, or \
    put them between #ifndef ONLINE_JUDGE and #endif.";
/// Warnings that usually are the bug, and how many of them are shown.
const WARNINGS: [&str; 4] = ["-Wreturn-type", "-Wuninitialized", "-Wformat", "-Wno-error=format"];
const MOST_WARNINGS: usize = 3;

struct Dialect {
    name: &'static str,
    file: &'static str,
    /// The variables that hold the compiler and its flags.
    variables: [&'static str; 2],
    compiler: &'static str,
    standard: &'static str,
    trivial: &'static str,
    install: &'static str,
    how_to_change: &'static str,
    signs: &'static [Sign],
}

const CPP: Dialect = Dialect {
    name: "C++",
    file: "ordered-nim-solution.cpp",
    variables: ["CXX", "CXXFLAGS"],
    compiler: "c++",
    standard: "-std=c++17",
    trivial: "int* volatile kept;\nint main() { kept = new int; delete kept; }\n\
              extern \"C\" int __wrap_main() { return 0; }\n",
    install: "install g++ or clang++, or check CXX and CXXFLAGS",
    how_to_change: "to change them, set CXX or CXXFLAGS, as in CXXFLAGS=-std=gnu++14.",
    signs: &SIGNS,
};

const C: Dialect = Dialect {
    name: "C",
    file: "ordered-nim-solution.c",
    variables: ["CC", "CFLAGS"],
    compiler: "cc",
    standard: "-std=gnu11",
    trivial: "int main(void) { return 0; }\n",
    install: "install gcc or clang, or check CC and CFLAGS",
    how_to_change: "to change them, set CC or CFLAGS.",
    signs: &[],
};

pub const CPP_VARIABLES: [&str; 2] = CPP.variables;
/// A C file may be built as C++.
pub const ALL_VARIABLES: [&str; 4] =
    [C.variables[0], C.variables[1], CPP.variables[0], CPP.variables[1]];

pub fn build(source: &SourceFile, scratch: &Path, memory: u64) -> Built<Executable> {
    let project = Project::new(&CPP, source, scratch)?;
    let outline = project.outline();
    let is_program = outline.as_ref().map_or(true, |outline| outline.has_main && !outline.is_class);
    let error = match outline.and_then(|outline| project.build(&outline, memory)) {
        Err(BuildError::Solution(error)) if is_program && project.own_standard().is_none() => error,
        other => return other,
    };
    let errors = Mutex::new(Vec::from_iter([(CPP.standard, error)]));
    let found = parallel::first_finding(&NEWER, parallel::cores(), |&(standard, _), _| {
        let newer = Project { standard, ..project.clone() };
        match newer.compile(&newer.text(), &scratch.join(standard), &["-O0", "-c"]) {
            Ok(_) => return Ok(Some(newer)),
            Err(BuildError::Solution(error)) => locked(&errors).push((standard, error)),
            // The compiler lacks this standard.
            Err(BuildError::Judge(_)) => {}
        }
        Ok(None)
    })?;
    if let Some((number, newer)) = found
        && let Ok(outline @ Outline { is_class: false, .. }) = newer.outline()
    {
        let needed = NEWER[number].1;
        let warnings = vec![format!("It needs {needed}. Choose that or later when you submit it.")];
        return Ok(Executable { warnings, ..newer.build(&outline, memory)? });
    }
    // The standard under which it has the fewest errors is most likely the one that was meant.
    let mut errors = locked(&errors);
    errors.sort_by_key(|(standard, error)| (error.count, *standard));
    Err(BuildError::Solution(errors.swap_remove(0).1))
}

pub fn build_c(source: &SourceFile, scratch: &Path, memory: u64) -> Built<Executable> {
    let project = Project::new(&C, source, scratch)?;
    let c_error = match project.outline().and_then(|outline| project.build(&outline, memory)) {
        Err(BuildError::Solution(error)) => error,
        other => return other,
    };
    // A header that C lacks, such as <vector>, shows that the errors of C++ are the ones to mend.
    let meant_as_cpp = c_error.message.contains("fatal error");
    match build(source, scratch, memory) {
        Ok(executable) => Ok(Executable { language: Some(CPP.name), ..executable }),
        Err(cpp_error) => Err(if meant_as_cpp { cpp_error } else { BuildError::Solution(c_error) }),
    }
}

#[derive(Clone)]
struct Project<'a> {
    dialect: &'static Dialect,
    standard: &'static str,
    source: &'a SourceFile<'a>,
    scratch: &'a Path,
    /// It may have several words, as in `ccache g++`.
    compiler: Vec<String>,
    flags: Vec<String>,
    headers: PathBuf,
}

impl<'a> Project<'a> {
    fn new(dialect: &'static Dialect, source: &'a SourceFile, scratch: &'a Path) -> Built<Self> {
        let (mut compiler, flags) =
            (words_of(dialect.variables[0])?, words_of(dialect.variables[1])?);
        if compiler.is_empty() {
            compiler.push(dialect.compiler.to_owned());
        }
        fs::create_dir_all(scratch.join("bits"))?;
        fs::write(scratch.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        let (standard, headers) = (dialect.standard, source.folder()?);
        Ok(Self { dialect, standard, source, scratch, compiler, flags, headers })
    }

    /// The standard that the user asks for.
    fn own_standard(&self) -> Option<&str> {
        let mut words = self.compiler.iter().chain(&self.flags).map(String::as_str);
        words.rfind(|word| word.starts_with("-std=") || word.starts_with("--std"))
    }

    fn text(&self) -> String {
        let name = self.source.path.as_os_str().as_encoded_bytes();
        named(name, &editor::strip_blocks(&self.source.text, "//"))
    }

    /// The preprocessor decides, since the class may be in a header or behind an `#if`.
    fn outline(&self) -> Built<Outline> {
        let preprocessed = self.compile(&self.text(), self.scratch, &["-E", "-P"])?;
        Ok(Outline::of(&String::from_utf8_lossy(&fs::read(&preprocessed.path)?)))
    }

    fn build(&self, outline: &Outline, memory: u64) -> Built<Executable> {
        let is_cpp = self.dialect.name == CPP.name;
        let (shape, link, harness) = if outline.is_class && is_cpp {
            (Shape::Class, ENTRY_FLAG, named(HARNESS.as_bytes(), include_str!("harness.cpp")))
        } else {
            (Shape::Program, "-lm", String::new())
        };
        let own_text =
            sanitizer::without_line_directives(&editor::strip_blocks(&self.source.text, "//"));
        let checked_text = named(sanitizer::NAME.as_bytes(), &own_text) + &harness;
        let checked_folder = self.scratch.join("checked");
        let (product, checked) = thread::scope(|scope| {
            let flags = [&sanitizer::FLAGS[..], &[link]].concat();
            let build = move || self.compile(&checked_text, &checked_folder, &flags).ok();
            let checked = thread::Builder::new().spawn_scoped(scope, build);
            let product = self.compile(&(self.text() + &harness), self.scratch, &[link]);
            (product, checked.ok().and_then(|building| building.join().ok()?))
        });
        let product = product?;
        let checked =
            checked.map(|built| sanitizer::executable(&built.path, shape, &self.headers, memory));
        let mut executable = Executable {
            tracing: (shape == Shape::Class).then_some("ORDERED_NIM_UNBUFFERED"),
            checked: checked.map(Box::new),
            likely_bugs: likely_bugs(&product.log),
            ..Executable::new(vec![product.path.into()], shape)
        };
        if outline.reopens_streams {
            (executable.if_unread, executable.if_silent) = (FREOPEN.to_owned(), FREOPEN);
        } else if is_cpp {
            executable.if_unread = class_wanted(super::NEVER_READ, STARTER);
        }
        Ok(executable)
    }

    fn compile(&self, text: &str, folder: &Path, last_flags: &[&str]) -> Built<Product> {
        let Dialect { name: language, file, trivial, install, signs, .. } = *self.dialect;
        fs::create_dir_all(folder)?;
        let command = |folder: &Path| {
            let mut command = Command::new(&self.compiler[0]);
            command.args(&self.compiler[1..]);
            command.args([self.own_standard().unwrap_or(self.standard), "-O2", "-DONLINE_JUDGE"]);
            // The compiler's own <bits/stdc++.h> comes first, if it has one.
            command
                .args(WARNINGS)
                .arg("-iquote")
                .arg(&self.headers)
                .arg("-idirafter")
                .arg(self.scratch);
            command.arg("-o").arg(folder.join(OUTPUT)).arg(folder.join(file)).args(&self.flags);
            // The hints look for English messages.
            command.args(last_flags).env("LC_ALL", "C");
            command
        };
        let version: Vec<&str> =
            self.compiler.iter().map(String::as_str).chain(["--version"]).collect();
        let standard = escape_name(self.own_standard().unwrap_or(self.standard));
        let settings = format!(" and {standard}; {}", self.dialect.how_to_change);
        let (command, version, settings) = (&command, &version, &settings);
        let compiler =
            Compiler { language, file, command, trivial, install, signs, version, settings };
        let mut built = compiler.compile(text, self.source.path, folder);
        if let Err(BuildError::Solution(error)) = &mut built
            && MISSING_MAIN.iter().any(|words| error.message.contains(words))
        {
            error.message = "There is no main function.".to_owned();
            if language == CPP.name {
                (error.lead, error.message) =
                    (Some(class_wanted("It has no main", STARTER)), String::new());
            }
        }
        built
    }
}

fn likely_bugs(log: &str) -> Vec<String> {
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
    log.lines().filter(wanted).take(MOST_WARNINGS).map(shown).collect()
}

/// Makes the compiler blame `file` for `text`, whatever bytes its name holds.
fn named(file: &[u8], text: &str) -> String {
    let name: String = file.iter().map(|byte| format!("\\{byte:03o}")).collect();
    // The blank line ends a last line that a backslash would continue.
    format!("#line 1 \"{name}\"\n{text}\n\n")
}
