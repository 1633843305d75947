//! What a file holds, as far as that matters for a mark.

use std::path::{Path, PathBuf};

use super::text;
use crate::escape::escape_name;

/// A larger file is not read as text.
const MOST_TEXT_BYTES: usize = 4 << 20;
pub const DOCUMENT_ENDINGS: &str = "pdf doc docx odt pptx xlsx png jpg jpeg gif heic svg";
const ARCHIVE_ENDINGS: &str = "rar 7z tar gz tgz";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkFile {
    /// Within the student's work.
    pub path: PathBuf,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Text with code that could be a solution.
    Code {
        /// The same for copies.
        checksum: u32,
        /// Whether it calls the method `winner`, as a test or a demo does.
        calls_winner: bool,
    },
    /// Text without such code, or a header that is part of the class's file.
    OtherText,
    /// A file that is not text, or a folder that could not be searched.
    Unread,
    /// A link that was not followed, or a web page that has one.
    Link,
    /// A folder that a tool filled. Any code in it that could be a solution is listed by itself.
    ToolFolder,
}

pub fn has_an_ending_among(path: &Path, endings: &str) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.split(' ').any(|known| ending.eq_ignore_ascii_case(known))
}

impl WorkFile {
    /// Whether a teacher may need to open it. Built code is not among these.
    pub(super) fn is_for_reading(&self) -> bool {
        let is_among = |endings: &str| has_an_ending_among(&self.path, endings);
        self.content != Content::Unread || is_among(DOCUMENT_ENDINGS) || is_among(ARCHIVE_ENDINGS)
    }

    pub fn describe(&self) -> String {
        let remark = match self.content {
            Content::ToolFolder => "/",
            Content::Link => " (a link, not followed)",
            Content::Code { .. } => " (code, not judged)",
            Content::OtherText | Content::Unread => "",
        };
        escape_name(&self.path) + remark
    }
}

impl Content {
    pub(super) fn of(bytes: &[u8]) -> Self {
        if bytes.len() > MOST_TEXT_BYTES {
            return Self::Unread;
        }
        let Some(text) = text::decode(bytes) else { return Self::Unread };
        let page = text::of_a_page(&text);
        let shown = page.as_deref().unwrap_or(&text);
        if text::could_be_a_solution(shown) {
            let calls_winner = shown.contains(".winner(");
            Self::Code { checksum: crc32fast::hash(bytes), calls_winner }
        } else if page.is_some() && (shown.contains("://") || text.contains("href=\"http")) {
            Self::Link
        } else {
            Self::OtherText
        }
    }
}
