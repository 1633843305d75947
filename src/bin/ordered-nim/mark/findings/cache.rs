//! What an earlier marking found, so that only new work is judged.
//!
//! Each student's findings are one file, named by a hash of all that they depend on. This is no
//! format: a file that is missing, damaged or from another build just means more judging.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Findings;
use crate::escape::escape_name;
use crate::hash;
use crate::judge::advice::Topic;
use crate::judge::{Cases, CompileErrorKind, Judge, Judgement, Run, SearchResult, Solution};
use crate::mark::class::Student;
use crate::mark::rule::Work;
use crate::mark::submission::Unpacked;

pub const FOLDER: &str = ".cache";
const MOST_BYTES: u64 = 16 << 20;

pub struct Cache {
    earlier: Option<PathBuf>,
    folder: PathBuf,
    /// All that is the same for the whole class.
    rules: String,
}

pub struct Key(String);

impl Cache {
    /// To be read from the `earlier` marking's folder, and written into `out`.
    pub fn new(earlier: Option<&Path>, out: &Path, judge: Judge) -> Result<Self> {
        let earlier = earlier.map(|folder| folder.join(FOLDER));
        Ok(Self { earlier, folder: out.join(FOLDER), rules: rules(judge)? })
    }

    /// The sheet's `work` would not do: it is made of checksums, and leaves out some folders' names.
    pub fn key(&self, student: &Student, unpacked: &Unpacked) -> Key {
        let paths = unpacked.sources.iter().map(|(file, _)| file.path.clone());
        let toolchains: Vec<String> =
            paths.map(|path| Solution::File(path).toolchain_id()).collect();
        let Unpacked { sources, others, skipped, hashes, to_copy: _ } = unpacked;
        let all = (
            &self.rules,
            toolchains,
            &student.name,
            student.depth(),
            sources,
            others,
            skipped,
            hashes,
        );
        Key(hash::of(format!("{all:?}")))
    }

    pub fn load(&self, key: &Key) -> Option<Findings> {
        let path = Some(self.earlier.as_ref()?.join(&key.0)).filter(|path| path.is_file())?;
        let mut text = String::new();
        File::open(path).ok()?.take(MOST_BYTES).read_to_string(&mut text).ok()?;
        let (stated, json) = text.split_once('\n')?;
        if stated != checksum(key, json) {
            return None;
        }
        serde_json::from_str(json).ok()
    }

    pub fn store(&self, key: &Key, findings: &Findings) -> Result<()> {
        let json = serde_json::to_string(findings)?;
        let text = format!("{}\n{json}", checksum(key, &json));
        fs::create_dir_all(&self.folder)
            .and_then(|()| fs::write(self.folder.join(&key.0), text))
            .with_context(|| format!("cannot write to {}", escape_name(&self.folder)))
    }
}

fn checksum(key: &Key, json: &str) -> String {
    hash::of(format!("{}{json}", key.0))
}

/// This very program, since two builds from Git can have one version. Then the limits and flags, and the cases.
fn rules(Judge { cases, settings, confiner, .. }: Judge) -> Result<String> {
    let program = env::current_exe().and_then(|path| hash::checksum(&path));
    let program = program.context("cannot read this program's own file")?;
    let mut rules = format!("{program} {settings:?} {}", confiner.is_some());
    if let Cases::Given(suite) = cases {
        rules += &format!(" {:?}", suite.unfit_for_class);
        for number in 0..suite.count() {
            rules = hash::of(format!("{rules} {:?}", suite.get(number)?.heaps()));
        }
    }
    Ok(rules)
}

/// Only what the code alone decided is stored. A limit, a missing module or chance may be the
/// machine's doing.
pub fn would_be_found_again(work: &Work) -> bool {
    let is_the_codes_own = |judgement: &Judgement| {
        let build = judgement.compile_error.as_ref().map(|error| error.kind);
        build != Some(CompileErrorKind::Stopped)
            && !judgement.failed_run().is_some_and(Run::hit_a_limit)
            && !matches!(judgement.result, SearchResult::NotRepeatable(_))
            && judgement.machine_cause.is_none()
            && judgement.unchecked.is_none()
            && judgement.advice.hints.iter().all(|hint| hint.topic != Topic::Missing)
    };
    work.sources.iter().all(|file| {
        file.judgement().is_some_and(is_the_codes_own)
            && file.forgiven.iter().all(|forgiven| is_the_codes_own(&forgiven.judgement))
    })
}
