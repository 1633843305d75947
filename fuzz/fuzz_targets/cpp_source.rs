//! Stripping editor blocks only ever empties whole lines, and leaves no block behind.

#![no_main]

#[expect(dead_code)]
#[path = "../../src/bin/ordered-nim/judge/language/cpp/source.rs"]
mod source;

/// The lines as a compiler counts them.
fn lines(text: &[u8]) -> Vec<String> {
    let text: String = text.iter().copied().map(char::from).collect();
    text.replace("\r\n", "\n").split(['\r', '\n']).map(str::to_owned).collect()
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let stripped = source::strip_editor_blocks(text);
    let (before, after) = (lines(text), lines(&stripped));
    assert_eq!(before.len(), after.len());
    assert!(before.iter().zip(&after).all(|(old, new)| old == new || new.trim().is_empty()));
    assert_eq!(source::strip_editor_blocks(&stripped), stripped);
    assert!(source::defines_class(text).is_ok());
});
