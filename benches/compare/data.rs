//! The benchmark's inputs: layouts of 1 to 50 heaps, in each spelling.

use std::fs::File;
use std::io::{BufWriter, Seek, Write};
use std::path::Path;

use anyhow::Result;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

pub struct Spelling {
    pub name: &'static str,
    /// What the C++ programs are told to expect.
    pub format: &'static str,
    /// Before, between and after the heaps. Each line takes one of these at random.
    pub parts: &'static [[&'static str; 3]],
}

const fn lines(name: &'static str, parts: &'static [[&'static str; 3]]) -> Spelling {
    Spelling { name, format: "lines", parts }
}

pub const SPACES: &[[&str; 3]] = &[["", " ", "\n"]];

pub const SPELLINGS: [Spelling; 10] = [
    lines("`1 2`", SPACES),
    lines("`{1,2}`", &[["{", ",", "}\n"]]),
    lines("`{1,2}` CRLF", &[["{", ",", "}\r\n"]]),
    lines("`1,2,,,`", &[["", ",", "\n"], ["", ",", ",\n"], ["", ",", ",,,\n"]]),
    lines("`[1, 2]`", &[["[", ", ", "]\n"]]),
    lines("`\"1\",\"2\"`", &[["\"", "\",\"", "\"\n"]]),
    Spelling { name: "`1.0 2.0`", format: "decimals", parts: &[["", ".0 ", ".0\n"]] },
    lines("`{1,2} Bob`", &[["{", ",", "} Bob\n"], ["{", ",", "} Alice\n"]]),
    Spelling { name: "Codeforces", format: "codeforces", parts: SPACES },
    lines("Three spellings, shuffled", &[["", " ", "\n"], ["{", ",", "}\n"], ["", ";", "\n"]]),
];

pub fn generate(path: &Path, spelling: &Spelling, most_stones: u64, bytes: usize) -> Result<()> {
    let codeforces = spelling.format == "codeforces";
    let mut random = Pcg64::new(450, 0);
    let mut file = BufWriter::new(File::create(path)?);
    if codeforces {
        // Room for t, which is known only at the end.
        writeln!(file, "{:9}", "")?;
    }
    let mut written: usize = 0;
    let mut cases: u64 = 0;
    let mut line: Vec<u8> = Vec::new();
    while written < bytes {
        let heaps = random.next_u64() % 50 + 1;
        let [before, between, after] =
            spelling.parts[random.next_u64() as usize % spelling.parts.len()];
        line.clear();
        if codeforces {
            writeln!(line, "{heaps}")?;
        }
        // Without these, Alice would win nearly every layout of large heaps.
        let leading_ones = random.next_u64() % 4;
        for heap in 0..heaps {
            let stones = if heap < leading_ones { 1 } else { random.next_u64() % most_stones + 1 };
            write!(line, "{}{stones}", if heap == 0 { before } else { between })?;
        }
        line.extend(after.bytes());
        file.write_all(&line)?;
        written += line.len();
        cases += 1;
    }
    if codeforces {
        file.rewind()?;
        write!(file, "{cases}")?;
    }
    Ok(file.into_inner()?.sync_all()?)
}
