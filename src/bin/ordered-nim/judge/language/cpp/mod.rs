//! C++ and C, with the system's compilers.

mod outline;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::compiler::{Compiler, HARNESS, OUTPUT, Product, words_of};
use super::{BuildError, Built, Runnable, Shape, Sign, SourceFile, editor};
use outline::Outline;

const ENTRY_FLAG: &str =
    if cfg!(target_vendor = "apple") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" };
const MISSING_MAIN: [&str; 3] =
    ["reference to `main'", "undefined symbol: main", "\"_main\", referenced"];
/// In the words of GCC or Clang.
const SIGNS: [Sign; 4] = [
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

pub fn build(source: &SourceFile, scratch: &Path, _memory: u64) -> Built<Runnable> {
    Project::new(&CPP, source, scratch)?.build()
}

pub fn build_c(source: &SourceFile, scratch: &Path, memory: u64) -> Built<Runnable> {
    let c_error = match Project::new(&C, source, scratch)?.build() {
        Ok(runnable) => return Ok(runnable),
        Err(error) => error,
    };
    // A header that C lacks, such as <vector>, shows that the errors of C++ are the ones to mend.
    let meant_as_cpp =
        matches!(&c_error, BuildError::Solution(error) if error.message.contains("fatal error"));
    match build(source, scratch, memory) {
        Ok(runnable) => Ok(Runnable { language: Some(CPP.name), ..runnable }),
        Err(cpp_error) => Err(if meant_as_cpp { cpp_error } else { c_error }),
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

    fn build(&self) -> Built<Runnable> {
        fs::create_dir_all(self.scratch.join("bits"))?;
        fs::write(self.scratch.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        let name = line_directive(self.source.path.as_os_str().as_encoded_bytes());
        // The blank line ends a last line that a backslash would continue.
        let mut text = name + &editor::strip_blocks(&self.source.text, "//") + "\n\n";
        // The preprocessor decides, since the class may be in a header or behind an `#if`.
        let preprocessed = self.compile(&text, self.scratch, &["-E", "-P"])?;
        let outline = Outline::of(&String::from_utf8_lossy(&fs::read(&preprocessed.path)?));
        let is_class = outline.is_class && self.dialect.name == CPP.name;
        if is_class {
            text += &(line_directive(HARNESS.as_bytes()) + include_str!("harness.cpp"));
        }
        let flags: &[&str] = if is_class { &[ENTRY_FLAG] } else { &["-lm"] };
        let product = self.compile(&text, self.scratch, flags)?;
        let shape = if is_class { Shape::Class } else { Shape::Program };
        Ok(Runnable::new(vec![product.path.into()], shape))
    }

    fn compile(&self, text: &str, folder: &Path, last_flags: &[&str]) -> Built<Product> {
        let Dialect { name: language, file, standard, trivial, install, signs, .. } = *self.dialect;
        let command = |folder: &Path| {
            let mut command = Command::new(&self.compiler[0]);
            command.args(&self.compiler[1..]).args([standard, "-O2", "-DONLINE_JUDGE"]);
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

/// A `#line` directive that makes the compiler blame `file`, whatever bytes its name holds.
fn line_directive(file: &[u8]) -> String {
    let name: String = file.iter().map(|byte| format!("\\{byte:03o}")).collect();
    format!("#line 1 \"{name}\"\n")
}
