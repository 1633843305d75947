//! C++ and C, with the system's compilers.

mod outline;
mod sanitizer;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use super::compiler::{Compiler, HARNESS, OUTPUT, Product, words_of};
use super::{BuildError, Built, Executable, Shape, Sign, SourceFile, editor};
use crate::escape::escape_start;
use outline::Outline;

const ENTRY_FLAG: &str =
    if cfg!(target_vendor = "apple") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" };
const MISSING_MAIN: [&str; 3] =
    ["reference to `main'", "undefined symbol: main", "\"_main\", referenced"];
/// In the words of GCC or Clang.
const SIGNS: [Sign; 5] = [
    (&["'typeof'"], "typeof is GNU C++: write auto or decltype, or try CXXFLAGS=-std=gnu++17."),
    (&MISSING_MAIN, "Name the class exactly OrderedNim."),
    (
        &["std::size(", "std::data(", "std::byte", "'size(", "'size' is ambig", "C++17 does not"],
        "C++17 has its own size, data and byte, and dropped some old forms. For older code, \
         try CXXFLAGS=-std=c++14; the real judge uses C++17.",
    ),
    (
        &["extra qualification"],
        "Remove OrderedNim:: from inside the class, or try CXXFLAGS=-fpermissive.",
    ),
    (
        &[HARNESS],
        "The judge calls new OrderedNim(), then its public method string winner(vector<int>).",
    ),
];

const FREOPEN: &str = "It calls freopen, but the judge uses stdin and stdout. Remove the calls, or \
    put them between #ifndef ONLINE_JUDGE and #endif.";
/// Warnings that usually are the bug, and how many of them are shown.
const WARNINGS: [&str; 2] = ["-Wreturn-type", "-Wuninitialized"];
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
    signs: &[],
};

pub const CPP_VARIABLES: [&str; 2] = CPP.variables;
/// A C file may be built as C++.
pub const ALL_VARIABLES: [&str; 4] =
    [C.variables[0], C.variables[1], CPP.variables[0], CPP.variables[1]];

pub fn build(source: &SourceFile, scratch: &Path, memory: u64) -> Built<Executable> {
    Project::new(&CPP, source, scratch)?.build(memory)
}

pub fn build_c(source: &SourceFile, scratch: &Path, memory: u64) -> Built<Executable> {
    let c_error = match Project::new(&C, source, scratch)?.build(memory) {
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

struct Project<'a> {
    dialect: &'static Dialect,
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
        Ok(Self { dialect, source, scratch, compiler, flags, headers: source.folder()? })
    }

    fn build(&self, memory: u64) -> Built<Executable> {
        let checked_folder = self.scratch.join("checked");
        fs::create_dir_all(&checked_folder)?;
        fs::create_dir_all(self.scratch.join("bits"))?;
        fs::write(self.scratch.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        let own_text = editor::strip_blocks(&self.source.text, "//");
        // The blank line ends a last line that a backslash would continue.
        let named = |name: &[u8], text: &str| line_directive(name) + text + "\n\n";
        let mut text = named(self.source.path.as_os_str().as_encoded_bytes(), &own_text);
        let mut checked_text =
            named(sanitizer::NAME.as_bytes(), &sanitizer::without_line_directives(&own_text));

        // The preprocessor decides, since the class may be in a header or behind an `#if`.
        let preprocessed = self.compile(&text, self.scratch, &["-E", "-P"])?;
        let outline = Outline::of(&String::from_utf8_lossy(&fs::read(&preprocessed.path)?));
        let is_class = outline.is_class && self.dialect.name == CPP.name;
        if is_class {
            let harness = named(HARNESS.as_bytes(), include_str!("harness.cpp"));
            (text, checked_text) = (text + &harness, checked_text + &harness);
        }
        let (shape, link) =
            if is_class { (Shape::Class, ENTRY_FLAG) } else { (Shape::Program, "-lm") };
        let (product, checked) = thread::scope(|scope| {
            let flags = [&sanitizer::FLAGS[..], &[link]].concat();
            let build = move || self.compile(&checked_text, &checked_folder, &flags).ok();
            let checked = thread::Builder::new().spawn_scoped(scope, build);
            let product = self.compile(&text, self.scratch, &[link]);
            (product, checked.ok().and_then(|building| building.join().ok()?))
        });
        let product = product?;
        let checked =
            checked.map(|built| sanitizer::executable(&built.path, shape, &self.headers, memory));
        Ok(Executable {
            tracing: Some("ORDERED_NIM_UNBUFFERED"),
            checked: checked.map(Box::new),
            warnings: likely_bugs(&product.log),
            if_silent: (outline.reopens_streams && !is_class).then_some(FREOPEN),
            ..Executable::new(vec![product.path.into()], shape)
        })
    }

    fn compile(&self, text: &str, folder: &Path, last_flags: &[&str]) -> Built<Product> {
        let Dialect { name: language, file, standard, trivial, install, signs, .. } = *self.dialect;
        let command = |folder: &Path| {
            let mut command = Command::new(&self.compiler[0]);
            command
                .args(&self.compiler[1..])
                .args([standard, "-O2", "-DONLINE_JUDGE"])
                .args(WARNINGS);
            // The compiler's own <bits/stdc++.h> comes first, if it has one.
            command.arg("-iquote").arg(&self.headers).arg("-idirafter").arg(self.scratch);
            command.arg("-o").arg(folder.join(OUTPUT)).arg(folder.join(file)).args(&self.flags);
            // The hints look for English messages.
            command.args(last_flags).env("LC_ALL", "C");
            command
        };
        let compiler = Compiler { language, file, command: &command, trivial, install, signs };
        let mut built = compiler.compile(text, self.source.path, folder);
        if let Err(BuildError::Solution(error)) = &mut built
            && MISSING_MAIN.iter().any(|words| error.message.contains(words))
        {
            error.message = "There is neither a class OrderedNim nor a main function.".to_owned();
        }
        built
    }
}

fn likely_bugs(log: &str) -> Vec<String> {
    let wanted = |line: &&str| {
        let kind = line.ends_with("[-Wreturn-type]") || line.ends_with("uninitialized]");
        kind && !line.contains("/include/") && !line.starts_with(HARNESS)
    };
    let shown = |line: &str| {
        let words = line.rsplit_once(" [").map_or(line, |(words, _)| words);
        escape_start(words.replacen(" warning:", "", 1).as_bytes(), 300)
    };
    log.lines().filter(wanted).take(MOST_WARNINGS).map(shown).collect()
}

/// A `#line` directive that makes the compiler blame `file`, whatever bytes its name holds.
fn line_directive(file: &[u8]) -> String {
    let name: String = file.iter().map(|byte| format!("\\{byte:03o}")).collect();
    format!("#line 1 \"{name}\"\n")
}
