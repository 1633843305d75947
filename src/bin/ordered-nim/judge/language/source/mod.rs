//! A solution's file, read once. Compilers get a copy, so the user's folder is never touched.

pub mod editor;
pub mod facts;
pub mod tokens;

use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};

use anyhow::Result;

use crate::escape::escape_name;
use crate::judge::no_verdict::NoVerdict;

pub const MOST_SOURCE_BYTES: usize = 16 << 20;
const NOT_SOURCE_CODE: &str = "it cannot be read as source code";

pub struct SourceText<'a> {
    pub path: &'a Path,
    pub bytes: Vec<u8>,
    /// Whatever is not UTF-8 is replaced, which does no harm in a comment.
    pub text: String,
}

impl<'a> SourceText<'a> {
    pub fn read(path: &'a Path) -> Result<Self> {
        let name = escape_name(path);
        let mut bytes: Vec<u8> = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| {
                NoVerdict::error(NOT_SOURCE_CODE, format!("cannot read {name}: {error}"))
            })?;
        let Some(text) = decode(&bytes) else {
            return Err(NoVerdict::error(
                NOT_SOURCE_CODE,
                format!(
                    "{name} is not source code of up to 16 MiB\n\
                 help: judge a built program by its command: ordered-nim judge -- ./a.out"
                ),
            ));
        };
        Ok(Self { path, bytes, text })
    }

    /// Trimmed. Lines are counted as compilers count them: from 1, and a bare CR ends one too.
    pub fn line(&self, number: usize) -> Option<String> {
        let text = self.text.replace("\r\n", "\n");
        Some(text.split(['\n', '\r']).nth(number.checked_sub(1)?)?.trim().to_owned())
    }

    /// Where its headers and modules are.
    pub fn folder(&self) -> Result<PathBuf> {
        Ok(path::absolute(self.path)?.with_file_name(""))
    }
}

/// `None` if the bytes cannot be source code.
fn decode(bytes: &[u8]) -> Option<String> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let is_binary = text.bytes().take(64).any(|byte| byte == 0);
    (bytes.len() <= MOST_SOURCE_BYTES && !is_binary).then(|| text.into_owned())
}
