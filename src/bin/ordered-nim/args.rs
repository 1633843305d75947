//! The command line and its help.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, ArgGroup, Args, Parser, ValueEnum, value_parser};
use ordered_nim::Rule;

use crate::input::{Format, Limits};

/// Who wins Ordered Nim?
///
/// Alice and Bob take turns, Alice first. A move takes one or more stones from
/// the first heap that is not empty. Whoever takes the last stone wins.
#[derive(Parser)]
#[command(
    name = "ordered-nim",
    version,
    verbatim_doc_comment,
    after_help = "\
Examples:
  ordered-nim solve 1 2
  ordered-nim explain 1 1 3 2"
)]
pub enum Command {
    /// Print the winner of each position
    #[command(after_help = "\
Examples:
  ordered-nim solve 1 2
  ordered-nim solve -i page.txt --json")]
    Solve(SolveArgs),

    /// Compare the answers recorded in files with the right ones
    #[command(after_help = "\
Example:
  ordered-nim check --strict cases.txt")]
    Check(CheckArgs),

    /// Show who wins a position, why, and how
    #[command(after_help = "\
Examples:
  ordered-nim explain 1 1 3 2
  ordered-nim explain --misere \"{1} + {2}\"")]
    Explain(ExplainArgs),

    /// Play against a perfect opponent
    #[command(after_help = "\
Examples:
  ordered-nim play
  ordered-nim play --second 1 3 2")]
    Play(PlayArgs),

    /// Test a solution and show its smallest failing case
    #[command(
        override_usage = "ordered-nim judge [OPTIONS] (FILE|FOLDER... | -- COMMAND...)",
        after_help = "\
The ending names the language: .cpp, .c, .java, .py, .go or .rs. A class
OrderedNim in C++, Java or Python is judged as on TopCoder. Anything else, or
a command, reads Codeforces input. CXX, CXXFLAGS, CC and CFLAGS apply.

This is no sandbox: the solution runs with your rights. For other people's
code, add --confined.

Examples:
  ordered-nim judge OrderedNim.cpp
  ordered-nim judge nim.py --only 1,1,2
  ordered-nim judge attempts --csv > verdicts.csv
  ordered-nim judge --time-limit 1 -- node nim.js"
    )]
    Judge(JudgeArgs),

    /// Mark a class's download: a row and a report for each student
    #[command(after_help = "\
The students' code is confined: it cannot reach your files or the network.
That needs Linux with Landlock's ABI 3, such as 6.2 or later.

Examples:
  ordered-nim mark submissions.zip --out marked
  ordered-nim mark submissions.zip --out final --keep marked
  ordered-nim mark submissions.zip --out final --keep marked --grades export.csv
  ordered-nim mark groups --depth 2 --out marked")]
    Mark(MarkArgs),

    /// Print the judge's built-in suite, or random cases
    #[command(after_help = "\
Examples:
  ordered-nim cases --random 10 --max-heaps 5 --max-stones 4
  ordered-nim cases --dir test")]
    Cases(CasesArgs),

    /// Print a script that completes these commands in your shell
    #[command(after_help = "\
Examples:
  source <(ordered-nim completions bash)
  ordered-nim completions fish > ~/.config/fish/completions/ordered-nim.fish")]
    Completions {
        /// The shell to print it for
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct SolveArgs {
    /// One position, such as 1 2 or "{1,2} + {3}" [default: read stdin]
    #[arg(allow_negative_numbers = true)]
    pub position: Vec<OsString>,
    /// Read positions from a file, or from stdin for -
    #[arg(short, long = "input", value_name = "FILE")]
    pub inputs: Vec<PathBuf>,
    /// Detected if left out
    #[arg(long, value_name = "F", value_parser = format_among(&[LINES, STATEMENT, CODEFORCES]))]
    pub format: Option<Format>,
    #[command(flatten)]
    pub misere: Misere,
    #[command(flatten)]
    pub strict: Strict,
    /// Print JSON lines, with Grundy values and winning moves
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Files of positions with answers, or - for stdin
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Detected if left out
    #[arg(long, value_name = "F", value_parser = format_among(&[LINES, STATEMENT]))]
    pub format: Option<Format>,
    #[command(flatten)]
    pub misere: Misere,
    #[command(flatten)]
    pub strict: Strict,
}

#[derive(Args)]
pub struct ExplainArgs {
    /// One position, such as 1 2 or "{1,2} + {3}"
    #[arg(required = true, allow_negative_numbers = true)]
    pub position: Vec<OsString>,
    #[command(flatten)]
    pub misere: Misere,
}

#[derive(Args)]
pub struct PlayArgs {
    /// One position, such as 1 2 [default: a random one you can win]
    #[arg(allow_negative_numbers = true)]
    pub position: Vec<OsString>,
    #[command(flatten)]
    pub misere: Misere,
    /// Play as Bob, who moves second
    #[arg(long)]
    pub second: bool,
    /// Get the same random position each time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(group = ArgGroup::new("solution").required(true).args(["files", "command"]))]
pub struct JudgeArgs {
    /// Solutions, or folders of them
    #[arg(value_name = "FILE|FOLDER")]
    pub files: Vec<PathBuf>,
    /// Or any command, after --
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Run just this layout, such as 1,2, and show all its output
    #[arg(long, value_name = "POSITION", conflicts_with = "cases")]
    pub only: Option<OsString>,
    #[command(flatten)]
    pub rules: RulesArgs,
    /// Run it as mark would, so that it cannot reach your files or the network
    #[arg(long, conflicts_with = "command")]
    pub confined: bool,
    /// Print a line of JSON for each solution
    #[arg(long)]
    pub json: bool,
    /// Print a spreadsheet, with a row for each solution
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args)]
pub struct MarkArgs {
    /// A folder or a zip, with a folder, zip or file for each student
    pub download: PathBuf,
    /// A new folder for marks.xlsx, marks.csv, the reports, the code and the uploads
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// The students lie N levels down; 0 means that it is all one student's
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=40))]
    pub depth: Option<u8>,
    /// The folder or sheet of an earlier marking, whose marks and comments are kept
    #[arg(long, value_name = "EARLIER")]
    pub keep: Option<PathBuf>,
    /// Moodle's grading worksheet or Canvas's gradebook export, to make grades.csv from
    #[arg(long, value_name = "EXPORT")]
    pub grades: Option<PathBuf>,
    /// The title or number of the assignment in Canvas's export
    #[arg(long, value_name = "ASSIGNMENT", requires = "grades")]
    pub column: Option<String>,
    /// Run the students' code with your own rights
    #[arg(long)]
    pub unconfined: bool,
    #[command(flatten)]
    pub rules: RulesArgs,
}

/// What a solution is held to.
#[derive(Args)]
pub struct RulesArgs {
    /// Use this file instead of the built-in suite
    #[arg(long, value_name = "FILE")]
    pub cases: Vec<PathBuf>,
    /// Of the case files; detected if left out
    #[arg(long, value_name = "F", value_parser = format_among(&[LINES, STATEMENT, CODEFORCES]))]
    pub format: Option<Format>,
    /// CPU time for each run
    #[arg(long, value_name = "SECONDS", default_value = TIME_LIMIT, value_parser = seconds)]
    pub time_limit: Duration,
    /// Peak memory for each run
    #[arg(long, value_name = "MB", default_value = MEMORY_LIMIT, value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: u64,
    /// Judge each file as this; guessed if left out
    #[arg(long = "as", value_name = "SHAPE")]
    pub shape: Option<ShapeFlag>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ShapeFlag {
    Class,
    Program,
}

const TIME_LIMIT: &str = "2";
const MEMORY_LIMIT: &str = "256";

impl RulesArgs {
    /// The flags for a shape, and for limits that are not the usual ones, each after a space.
    pub fn changed_flags(&self) -> String {
        let limits = [
            ("time", self.time_limit.as_secs_f64().to_string(), TIME_LIMIT),
            ("memory", self.memory_limit.to_string(), MEMORY_LIMIT),
        ];
        let changed = limits.iter().filter(|(_, value, usual)| value != usual);
        let limits = changed.map(|(name, value, _)| format!(" --{name}-limit {value}"));
        let shape = self.shape.and_then(|shape| shape.to_possible_value());
        limits.chain(shape.map(|shape| format!(" --as {}", shape.get_name()))).collect()
    }
}

#[derive(Args)]
pub struct CasesArgs {
    /// Make N random cases, about half of them Bob's
    #[arg(long, value_name = "N")]
    pub random: Option<usize>,
    /// Get the same random cases each time
    #[arg(long, value_name = "N", requires = "random")]
    pub seed: Option<u64>,
    /// The most heaps in a random case
    #[arg(long, value_name = "N", default_value = "50", requires = "random", value_parser = value_parser!(u64).range(1..=100_000))]
    pub max_heaps: u64,
    /// The most stones in a random heap
    #[arg(long, value_name = "N", default_value = "1000000000", requires = "random", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    pub max_stones: u64,
    /// Write NAME.in and NAME.out pairs there, in Codeforces form
    #[arg(long)]
    pub dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct Misere {
    /// Whoever takes the last stone loses
    #[arg(long = "misere", action = ArgAction::SetTrue, value_parser = flag(Rule::Normal, Rule::Misere))]
    pub rule: Rule,
}

#[derive(Args)]
pub struct Strict {
    /// Refuse a sum, over 50 heaps, or a heap over 10^9
    #[arg(long = "strict", action = ArgAction::SetTrue, value_parser = flag(&Limits::TOOL, &Limits::STRICT))]
    pub limits: &'static Limits,
}

fn flag<T: Copy + Send + Sync + 'static>(absent: T, given: T) -> impl TypedValueParser<Value = T> {
    clap::builder::BoolValueParser::new().map(move |set| if set { given } else { absent })
}

const LINES: (&str, Format) = ("lines", Format::Lines);
const STATEMENT: (&str, Format) = ("statement", Format::Statement);
const CODEFORCES: (&str, Format) = ("codeforces", Format::Codeforces);

fn format_among(formats: &'static [(&str, Format)]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(formats.iter().map(|entry| entry.0)).try_map(move |chosen| {
        formats.iter().find(|entry| entry.0 == chosen).map(|entry| entry.1).ok_or("unknown format")
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected seconds from 0.001 to 86400, such as 2 or 0.5"),
    }
}
