//! Any bytes give answers or a located error, the same with or without the fast path, however the
//! reads fall.

#![no_main]
// The tool's own modules are compiled in whole, though only the readers are called.
#![allow(dead_code, unused_imports)]

#[path = "../../src/bin/ordered-nim/output/mod.rs"]
mod output;
#[path = "../../src/bin/ordered-nim/escape.rs"]
mod escape;
#[path = "../../src/bin/ordered-nim/input/mod.rs"]
mod input;
#[path = "../../src/bin/ordered-nim/input/twin.rs"]
mod twin;

use input::Format;
use ordered_nim::Rule;
use twin::{assert_located, solve};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[choices, read_size, ref text @ ..] = data else { return };
    let formats = [None, Some(Format::Lines), Some(Format::Statement), Some(Format::Codeforces)];
    let format = formats[usize::from(choices % 4)];
    let rule = if choices & 4 == 0 { Rule::Normal } else { Rule::Misere };
    // Repeats make even a short text long enough for the fast path.
    let text = text.repeat(if choices & 8 == 0 { 1 } else { 1 + 300 / (text.len() + 1) });

    let level = Some(fearless_simd::Level::new());
    let general = solve(&text, format, usize::MAX, rule, None).0;
    assert_eq!(solve(&text, format, usize::MAX, rule, level).0, general);
    assert_eq!(solve(&text, format, usize::from(read_size) + 1, rule, level).0, general);
    match general {
        (answers, None) => assert!(!answers.is_empty()),
        (_, Some(error)) => assert_located(&error, &text),
    }
});
