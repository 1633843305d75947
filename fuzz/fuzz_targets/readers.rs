//! Any bytes give answers or a located error, the same with or without the scanner, however the
//! reads fall.

#![no_main]
// The tool's own modules are compiled in whole, though only the readers are called.
#![allow(dead_code, unused_imports)]

#[path = "../../src/bin/ordered-nim"]
mod tool {
    pub mod escape;
    #[path = "input/in_memory.rs"]
    pub mod in_memory;
    pub mod input;
    pub mod phrase;

    pub mod output {
        mod answers;
        mod console;
        mod wording;

        pub use answers::AnswerPrinter;
        pub use console::Console;
    }
}

use input::Format;
use ordered_nim::Rule;
use tool::in_memory::{assert_located, solve};
use tool::{escape, input, output, phrase};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[choices, read_size, ref text @ ..] = data else { return };
    let formats = [None, Some(Format::Lines), Some(Format::Statement), Some(Format::Codeforces)];
    let format = formats[usize::from(choices % 4)];
    let rule = if choices & 4 == 0 { Rule::Normal } else { Rule::Misere };
    // Repeats make even a short text long enough for the scanner.
    let text = text.repeat(if choices & 8 == 0 { 1 } else { 1 + 300 / (text.len() + 1) });

    let level = Some(fearless_simd::Level::new());
    let general = solve(&text, format, usize::MAX, rule, None);
    assert_eq!(solve(&text, format, usize::MAX, rule, level), general);
    assert_eq!(solve(&text, format, usize::from(read_size) + 1, rule, level), general);
    match general {
        (answers, None) => assert!(!answers.is_empty()),
        (_, Some(error)) => assert_located(&error, &text),
    }
});
