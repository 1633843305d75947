//! Stripping editor blocks only ever empties whole lines, and leaves no block behind. Any text
//! splits into tokens.

#![no_main]

#[path = "../../src/bin/ordered-nim/judge/language/source/editor.rs"]
mod editor;
#[path = "../../src/bin/ordered-nim/judge/language/source/tokens.rs"]
mod tokens;

/// The lines as a compiler counts them.
fn lines(text: &str) -> Vec<String> {
    text.replace("\r\n", "\n").split(['\r', '\n']).map(str::to_owned).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let stripped = editor::strip_blocks(text, "//");
    let (before, after) = (lines(text), lines(&stripped));
    assert_eq!(before.len(), after.len());
    assert!(before.iter().zip(&after).all(|(old, new)| old == new || new.trim().is_empty()));
    assert_eq!(editor::strip_blocks(&stripped, "//"), stripped);
    assert!(tokens::tokens(text).chain(tokens::python_tokens(text)).all(|token| !token.is_empty()));
});
