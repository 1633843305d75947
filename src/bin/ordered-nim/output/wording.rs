//! Wrapping, tables, and positions of any size in a few words.

use ordered_nim::Position;
use textwrap::{Options, WordSplitter};

pub const WIDTH: usize = 79;
const BRIEF_WIDTH: usize = 48;

/// `{1,2}`, or as much of its start as fits in `width` columns: `{1,2,...} (50 heaps)`.
pub fn brief_layout(heaps: &[u64], width: usize) -> String {
    let mut shown: Vec<String> = heaps.iter().take(width).map(u64::to_string).collect();
    let mut text = format!("{{{}}}", shown.join(","));
    while text.len() > width && shown.len() > 1 {
        shown.pop();
        text = format!("{{{},...}} ({} heaps)", shown.join(","), heaps.len());
    }
    if text.len() > width && heaps.len() > 1 { format!("{{{},...}}", heaps[0]) } else { text }
}

pub fn brief_position(position: &Position) -> String {
    let layouts = position.layouts();
    let shown = layouts.iter().take(BRIEF_WIDTH).map(|row| brief_layout(row.heaps(), BRIEF_WIDTH));
    let text = shown.collect::<Vec<String>>().join(" + ");
    if text.len() > BRIEF_WIDTH { format!("a sum of {} layouts", layouts.len()) } else { text }
}

/// `heap 3`, or `heaps 3-7` for a run of five.
pub fn numbered(noun: &str, first: usize, run: usize) -> String {
    if run == 1 {
        format!("{noun} {first}")
    } else {
        format!("{noun}s {first}-{}", first + run - 1)
    }
}

/// `a, b, c`, or `a, b and 5 more`.
pub fn listing(names: &[String], most: usize) -> String {
    let (shown, rest) = names.split_at(most.min(names.len()));
    shown.join(", ")
        + &if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) }
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// Breaks prose into lines that fit an 80-column terminal.
pub fn paragraph(text: &str) -> String {
    // A flag or a file's name must stay whole.
    let whole_words = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, whole_words.break_words(false))
}

pub fn bullet(text: &str) -> String {
    textwrap::fill(text, Options::new(WIDTH).initial_indent("* ").subsequent_indent("  "))
}

/// One entry of a list, indented, with its later lines further in.
pub fn item(text: &str) -> String {
    textwrap::fill(text, Options::new(WIDTH).initial_indent("  ").subsequent_indent("    "))
}

/// Prose that is gathered first, and shown later.
#[derive(Default)]
pub struct Paragraphs(pub Vec<String>);

impl Paragraphs {
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.0.push(paragraph(text.as_ref()));
    }

    /// Without any items, the heading is left out too.
    pub fn list(&mut self, heading: &str, items: impl IntoIterator<Item = String>) {
        let mut lines = vec![paragraph(heading)];
        lines.extend(items.into_iter().map(|text| item(&text)));
        if lines.len() > 1 {
            self.0.push(lines.join("\n"));
        }
    }
}

/// Indented rows, with each column as wide as its widest cell.
pub fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> String {
    let widths: [usize; COLUMNS] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(widths).filter(|&(_, width)| width > 0);
        let line: String = cells.map(|(cell, width)| format!("  {cell:width$}")).collect();
        line.trim_end().to_owned()
    });
    lines.collect::<Vec<String>>().join("\n")
}
