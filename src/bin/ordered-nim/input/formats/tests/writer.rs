//! How programs and people write a generated table down.

use super::sheet::{Role, Sheet};
use super::{one_in, pick};
use crate::random::Random;

const TITLES: [&str; 9] = [
    "Cases",
    "My cases",
    "Week 3",
    "Sample input",
    "Ordered Nim homework",
    "Layouts for the second round",
    "Round 1, easy",
    "# exported by hand",
    "// Game layout",
];

pub struct Writer {
    style: Style,
    quotes: Quotes,
    header: Header,
    title: Option<&'static str>,
    /// Whether the header has no cell for the row names, as from R's `write.table`.
    leaves_out_a_name: bool,
    /// Empty cells that a spreadsheet adds to each line.
    padding: usize,
    line_end: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Separated(&'static str),
    FlushLeft,
    FlushRight,
    Markdown { has_border: bool },
}

#[derive(Clone, Copy, PartialEq)]
enum Quotes {
    Never,
    WhereNeeded,
    /// As R does.
    AroundText,
    Always,
}

#[derive(Clone, Copy, PartialEq)]
enum Header {
    Plain,
    /// As numpy writes it.
    Comment,
    Absent,
}

impl Writer {
    pub fn new(random: &mut Random, sheet: &Sheet) -> Self {
        let style = match random.between(0, 9) {
            0 => Style::FlushLeft,
            1 => Style::FlushRight,
            2 if one_in(random, 2) => Style::Markdown { has_border: one_in(random, 2) },
            _ => Style::Separated(pick(random, &[",", ",", ", ", ";", "\t", " ", " "])),
        };
        let quotes = [
            Quotes::Never,
            Quotes::WhereNeeded,
            Quotes::WhereNeeded,
            Quotes::AroundText,
            Quotes::Always,
        ];
        let header = match random.between(0, 9) {
            0 => Header::Comment,
            1 => Header::Absent,
            _ => Header::Plain,
        };
        let is_from_r = sheet.has(Role::RowNames) && header == Header::Plain;
        let leaves_out_a_name =
            is_from_r && matches!(style, Style::Separated(_)) && one_in(random, 2);
        Self {
            style,
            quotes: if matches!(style, Style::Separated(_)) {
                pick(random, &quotes)
            } else {
                Quotes::Never
            },
            header,
            title: one_in(random, 3).then(|| pick(random, &TITLES)),
            leaves_out_a_name,
            padding: if style.is_delimited() && !leaves_out_a_name {
                pick(random, &[0, 0, 0, 1, 2])
            } else {
                0
            },
            line_end: pick(random, &["\n", "\r\n"]),
        }
    }

    /// Whether the text is also just what a plain list looks like, so that no reader could tell.
    /// `docs/input.md` warns of these.
    pub fn hides_a_column(&self, sheet: &Sheet) -> bool {
        let has_other_numbers = [Role::RowNames, Role::HeapsPerLine, Role::Number]
            .into_iter()
            .any(|role| sheet.has(role));
        let is_bare_layout = sheet.has(Role::Layout) && self.quotes == Quotes::Never;
        let starts_with_hash = self.header == Header::Comment || sheet.columns[0].name == "#";
        let is_like_a_remark =
            starts_with_hash && self.style == Style::Separated(" ") && !sheet.has_series;
        (self.header == Header::Absent && has_other_numbers)
            || (self.leaves_out_a_name && is_bare_layout)
            || (is_like_a_remark && has_other_numbers)
    }

    /// Whether this is ordinary CSV with a full header.
    pub fn is_plain(&self, sheet: &Sheet) -> bool {
        let is_named = self.header == Header::Plain && !self.leaves_out_a_name;
        self.style.is_delimited()
            && self.quotes != Quotes::Never
            && is_named
            && sheet.columns.len() > 1
    }

    pub fn write(&self, sheet: &Sheet) -> String {
        let mut lines: Vec<String> = self.cells(sheet).iter().map(|row| self.line(row)).collect();
        if let Style::Markdown { .. } = self.style {
            lines.insert(1, self.line(&vec!["---".to_owned(); sheet.columns.len()]));
        }
        match self.header {
            Header::Plain => {}
            Header::Comment => lines[0].insert_str(0, "# "),
            Header::Absent => drop(lines.remove(0)),
        }
        lines.splice(..0, self.title.map(str::to_owned));
        lines.join(self.line_end) + self.line_end
    }

    /// The header and the rows.
    fn cells(&self, sheet: &Sheet) -> Vec<Vec<String>> {
        let mut rows = vec![Vec::new(); 1 + sheet.layouts.len()];
        for column in &sheet.columns {
            let is_text = matches!(column.role, Role::Layout | Role::RowNames | Role::LineReader);
            let mut cells = vec![self.quote(&column.name, true)];
            cells.extend(column.cells.iter().map(|cell| self.quote(cell, is_text)));
            let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap();
            for (row, cell) in rows.iter_mut().zip(cells) {
                row.push(match self.style {
                    Style::FlushLeft => format!("{cell:<width$}"),
                    Style::FlushRight => format!("{cell:>width$}"),
                    _ => cell,
                });
            }
        }
        if self.leaves_out_a_name {
            rows[0].remove(0);
        }
        rows
    }

    fn quote(&self, cell: &str, is_text: bool) -> String {
        // A single space cannot mark an empty cell.
        let is_lost = cell.is_empty() && !is_text && self.style == Style::Separated(" ");
        let cell = if is_lost { "NA" } else { cell };
        let is_needed =
            matches!(self.style, Style::Separated(between) if cell.contains(&between[..1]));
        let is_quoted = match self.quotes {
            Quotes::Never => false,
            Quotes::WhereNeeded => is_needed,
            Quotes::AroundText => is_text,
            Quotes::Always => true,
        };
        if is_quoted { format!("\"{cell}\"") } else { cell.to_owned() }
    }

    fn line(&self, cells: &[String]) -> String {
        match self.style {
            Style::Separated(between) => cells.join(between) + &between.repeat(self.padding),
            Style::FlushLeft | Style::FlushRight => cells.join("  "),
            Style::Markdown { has_border: true } => format!("| {} |", cells.join(" | ")),
            Style::Markdown { has_border: false } => cells.join(" | "),
        }
    }
}

impl Style {
    fn is_delimited(self) -> bool {
        matches!(self, Self::Separated(between) if between != " ")
    }
}
