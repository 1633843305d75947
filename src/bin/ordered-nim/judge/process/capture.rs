//! A process's output, kept in bounded memory.

/// Enough for a compiler's first errors, and for the answers to a thousand cases.
const KEPT_BYTES: usize = 32 << 10;

#[derive(Default)]
pub struct Capture {
    /// The first bytes, as they came.
    pub head: Vec<u8>,
    /// The first words, with one space for any white space.
    pub words: Vec<u8>,
    pub total_bytes: u64,
}

impl Capture {
    pub fn add(&mut self, bytes: &[u8]) {
        self.total_bytes += bytes.len() as u64;
        self.head.extend(bytes.iter().take(KEPT_BYTES - self.head.len()));
        for &byte in bytes {
            match self.words.last() {
                _ if self.words.len() == KEPT_BYTES => break,
                _ if !byte.is_ascii_whitespace() => self.words.push(byte),
                None | Some(b' ') => {}
                Some(_) => self.words.push(b' '),
            }
        }
    }
}
