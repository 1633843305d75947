//! Whether a line above the first position is a title or a header, and which columns it names.

use super::cells::cells;
use super::names::{
    ID, LAYOUT, answer_rank, is_count, is_heap, is_known, may_hold_heaps, numbered, stem,
    suggests_layouts,
};
use super::{CandidateColumn, TableReader};
use crate::escape::escape_start;
use crate::input::grammar::{Cursor, is_among, line};
use crate::input::limits::MOST_CELLS;
use crate::input::{InputErrorKind, Limits, Line};
use crate::phrase::count;

const MOST_SHOWN_COLUMNS: usize = 12;
const MOST_LABEL_WORDS: usize = 8;

/// A line of words above the first position.
pub enum PreambleLine {
    Title,
    Header(TableReader),
    /// An error, unless a later title or header takes its place.
    Unusable(InputErrorKind),
}

/// `None` is a position, a comment or a blank line; or a bad row of the table that stands `above`.
pub fn read(text: &[u8], above: Option<&TableReader>) -> Option<PreambleLine> {
    let first = Cursor::new(text).first_cell();
    let has_words = opens_with_word(first.inside_quote().rest());
    let may_hide_names =
        above.is_none() && matches!(first.inside_quote().peek(), Some(b'#' | b'0'));
    let holds_layout = || (0..text.len()).any(|at| Cursor { text, at }.at_bracketed_number());
    if !(has_words || may_hide_names) || holds_layout() || text.contains(&0) {
        return None;
    }
    let comment = in_comment(first.rest()).filter(|_| !has_words);
    let line = ColumnNames::of(comment.unwrap_or(text));
    if line.names.len() > MOST_CELLS {
        let is_remark = comment.is_some() && line.separator == b' ' && !line.are_known();
        return (!is_remark).then_some(PreambleLine::Unusable(InputErrorKind::TooManyCells));
    }
    // Under a header, only one of words can replace it; or a title, if rows start with heaps.
    match line.is_header().then(|| line.table()) {
        Some(Some(table)) if has_words && !line.names.contains(&"0") => {
            Some(PreambleLine::Header(table))
        }
        None if has_words && above.is_none_or(|table| table.is_plain) => Some(title(text, above)),
        _ if above.is_some() => None,
        Some(Some(table)) if has_words => Some(PreambleLine::Header(table)),
        Some(None) if has_words => Some(PreambleLine::Unusable(InputErrorKind::HeaderWithoutHeaps)),
        Some(Some(table)) if line.is_clear(&table, comment.is_some()) => {
            Some(PreambleLine::Header(table))
        }
        _ => None,
    }
}

/// What follows the `#` that starts `text`. Tabs are kept, since they may end empty cells.
pub fn in_comment(text: &[u8]) -> Option<&[u8]> {
    let text = text.strip_prefix(b"#")?;
    Some(&text[text.iter().take_while(|&&byte| byte == b' ').count()..])
}

/// A title, unless it could be a row with a label or a mistyped first heap.
fn title(text: &[u8], above: Option<&TableReader>) -> PreambleLine {
    // `Week 3` is a title, except under a header, where rows are due.
    let least = if above.is_some() { 1 } else { 2 };
    let ends_in_heaps = |space: usize| {
        let case = line::read(Line { number: 1, text: &text[space..] }, &Limits::TOOL);
        case.ok().flatten().is_some_and(|case| case.position.layouts()[0].heaps().len() >= least)
    };
    let is_gap = |&at: &usize| text[at - 1] != b' ' && text[at] == b' ';
    let could_be_row = (1..text.len()).filter(is_gap).take(MOST_LABEL_WORDS).any(ends_in_heaps);
    if could_be_row {
        PreambleLine::Unusable(InputErrorKind::TitleOrRow)
    } else {
        PreambleLine::Title
    }
}

/// Whether no digit or ASCII punctuation stands before the first letter. A cell `#` is a word.
fn opens_with_word(text: &[u8]) -> bool {
    let is_number_sign = matches!(text, [b'#', b',' | b';' | b'\t' | b'"', ..]);
    let text = String::from_utf8_lossy(text);
    let first = text
        .chars()
        .find(|character| character.is_alphanumeric() || character.is_ascii_punctuation());
    is_number_sign || (!text.trim().is_empty() && first.is_none_or(char::is_alphabetic))
}

pub struct ColumnNames<'a> {
    text: &'a [u8],
    pub separator: u8,
    /// Without the empty ones at the end, which are the `padding`.
    names: Vec<&'a str>,
    padding: usize,
}

impl<'a> ColumnNames<'a> {
    /// Splits at the first separator that makes several cells.
    pub fn of(text: &'a [u8]) -> Self {
        let split = |separator| Self::split(text, separator);
        let are_several = |Self { names, separator, .. }: &Self| match names[..] {
            // An unnamed index and one column, unless a tab only indents a title.
            ["", only] if *separator == b',' || may_hold_heaps(only) || suggests_layouts(only) => {
                true
            }
            _ => names.iter().filter(|name| !name.is_empty()).count() > 1 || names.contains(&"#"),
        };
        [b';', b',', b'\t'].into_iter().map(split).find(are_several).unwrap_or_else(|| split(b' '))
    }

    pub fn split(text: &'a [u8], separator: u8) -> Self {
        let cells = cells(text, separator).unwrap_or_default();
        let name = |cell: &Cursor<'a>| str::from_utf8(cell.rest()).unwrap_or_default().trim();
        let padding = cells.iter().rev().take_while(|cell| name(cell).is_empty()).count();
        let names = cells[..cells.len() - padding].iter().map(name).collect();
        Self { text, separator, names, padding }
    }

    /// The names, less a number that only a space parts from its word, as in `Heap 1 Heap 2`.
    pub fn columns(&self) -> Vec<&'a str> {
        let is_number = |name: &str| self.separator == b' ' && name.parse::<u32>().is_ok();
        let groups = self.names.chunk_by(|one, next| is_number(one) && is_number(next));
        let is_lone_number = |group: &[&str]| matches!(group, [only] if is_number(only));
        groups.filter(|group| !is_lone_number(group)).flatten().copied().collect()
    }

    /// How many cells a full row would have.
    pub fn width(&self) -> usize {
        self.columns().len() + self.padding
    }

    pub fn are_spaced_out(&self) -> bool {
        memchr::memmem::find(self.text.trim_ascii(), b"  ").is_some()
    }

    pub fn has_id(&self) -> bool {
        self.names.first().is_some_and(|&name| name == "#" || is_among(name, &ID))
    }

    fn are_known(&self) -> bool {
        self.names.iter().all(|name| is_known(name))
    }

    /// Words apart are a sentence, unless like `id a b`, `"a" "b"`, `a1 a2` or `case heaps`.
    pub fn is_header(&self) -> bool {
        let Self { names, text, separator, .. } = self;
        let are_quoted = memchr::memchr_iter(b'"', text).count() == 2 * names.len();
        let has_run = || numbered(names).values().any(|run| run.len() > 1);
        let has_layout = names.iter().any(|name| is_among(name, &LAYOUT));
        let has_number = names.iter().any(|name| name.ends_with(char::is_numeric));
        let is_all_known = || has_layout && !has_number && self.are_known();
        *separator != b' '
            || (names.len() > 1 && (self.has_id() || are_quoted || has_run() || is_all_known()))
    }

    /// Whether a comment or a row of numbers can hardly be anything but a header: `#name,layout`,
    /// `# n h1 h2`, `# id h1 h2 score`, or pandas' `0,1` and `,0`.
    fn is_clear(&self, table: &TableReader, is_comment: bool) -> bool {
        let has_run = table.heaps.len() > 1;
        let is_terse = !self.text.trim_ascii().contains(&b' ') || self.are_known();
        match is_comment {
            true => !table.is_plain && (is_terse || (has_run && is_among(self.names[0], &ID))),
            false => self.separator != b' ' && (has_run || self.names[0].is_empty()),
        }
    }

    /// One run of numbered names, or else one layout, or else a single numbered name.
    fn heap_columns(&self) -> Option<Vec<usize>> {
        let names = &self.names;
        let layouts: Vec<_> = (0..names.len()).filter(|&at| is_among(names[at], &LAYOUT)).collect();
        let stems = numbered(names);
        let (mut runs, lone): (Vec<_>, Vec<_>) = stems.iter().partition(|(_, run)| run.len() > 1);
        // Beside a layout, `try1,try2` are no heaps.
        runs.retain(|(stem, _)| layouts.is_empty() || is_heap(stem));
        // `Round 1, easy` is a title, but `a1,winner` is not.
        let has_answer = names.len() == 2 && names.iter().any(|name| answer_rank(name).is_some());
        match (&runs[..], &layouts[..], &lone[..]) {
            ([(stem, run)], ..) => {
                let has_no_gap = run.windows(2).all(|pair| pair[1].0 - pair[0].0 == 1);
                let is_usual = stem.len() == 1 || (stem.len() > 1 && is_heap(stem));
                let is_sentence = self.separator == b' ' && !is_usual && !self.are_known();
                (has_no_gap && !is_sentence).then(|| run.iter().map(|pair| pair.1).collect())
            }
            ([], [_], _) => Some(layouts),
            ([], [], [(stem, only)]) if is_heap(stem) || has_answer => Some(vec![only[0].1]),
            _ => None,
        }
    }

    pub fn table(&self) -> Option<TableReader> {
        let &Self { ref names, separator, padding, .. } = self;
        let heaps = self.heap_columns()?;
        // pandas calls its only column `0`, whether that holds a heap or a list of them.
        let first = names[heaps[0]];
        let whole_layout = is_among(first, &LAYOUT) || (heaps.len() == 1 && first == "0");
        let is_merged_cell = whole_layout && names.get(heaps[0] + 1) == Some(&"");
        let is_no_name = |name: &&str| is_among(name, &["alice", "bob", "...", "…"]);
        if is_merged_cell || names.iter().any(is_no_name) {
            return None;
        }
        let mut is_other_column = vec![true; names.len()];
        heaps.iter().for_each(|&column| is_other_column[column] = false);
        let mut others: Vec<usize> =
            (0..names.len()).filter(|&column| is_other_column[column]).collect();
        let ranked = others.iter().filter_map(|&at| Some((answer_rank(names[at])?, at)));
        let answer = ranked.min().map(|(_, column)| column);
        others.retain(|&column| Some(column) != answer);
        let is_plain = others.is_empty() && heaps.iter().copied().eq(0..heaps.len());
        let note = if others.is_empty() { String::new() } else { self.left_out(&others) };
        let candidates = self.candidates(&others, !whole_layout && is_heap(&stem(first)));
        Some(TableReader {
            separator,
            heaps,
            is_other_column,
            whole_layout,
            is_plain,
            answer,
            candidates,
            padding,
            note,
        })
    }

    /// Heaps named `h1` or `Heap 1` are so sure that only a name like `layout` competes with them.
    fn candidates(&self, columns: &[usize], has_sure_heaps: bool) -> Vec<CandidateColumn> {
        let candidate = |&column: &usize| {
            let name = self.names[column];
            let has_layout_name = suggests_layouts(name);
            let is_ruled_out = has_sure_heaps || name.is_empty() || is_count(name);
            (has_layout_name || !is_ruled_out)
                .then_some(CandidateColumn { column, has_layout_name })
        };
        columns.iter().filter_map(candidate).collect()
    }

    fn left_out(&self, columns: &[usize]) -> String {
        let show = |&column: &usize| match self.names[column] {
            "" => format!("{} (unnamed)", column + 1),
            name => format!("\"{}\"", escape_start(name.to_lowercase().as_bytes(), 30)),
        };
        let shown: Vec<String> = columns.iter().take(MOST_SHOWN_COLUMNS).map(show).collect();
        let more = if columns.len() > shown.len() { ", ..." } else { "" };
        format!(", and left out {}: {}{more}", count(columns.len(), "column"), shown.join(", "))
    }
}
