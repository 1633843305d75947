//! What a generated table holds: its layouts, and the columns around them.

use super::{one_in, pick};
use crate::input::tests::joined;
use crate::random::Random;

pub struct Sheet {
    pub layouts: Vec<Vec<u64>>,
    pub columns: Vec<Column>,
    /// Whether the manual says that these names are read.
    pub has_documented_names: bool,
    /// Whether the heaps have names such as `h1 h2` or `a b`.
    pub has_series: bool,
}

pub struct Column {
    pub role: Role,
    pub name: String,
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Heap,
    Layout,
    /// From 0, as pandas writes it.
    Index,
    /// From 1, as R writes them.
    RowNames,
    /// A row's number, or how many heaps it has.
    HeapsPerLine,
    /// A student's number or a score, which follows no pattern.
    Number,
    LineReader,
}

impl Sheet {
    pub fn new(random: &mut Random) -> Self {
        let layouts = layouts(random);
        let mut sheet =
            Self { layouts, columns: Vec::new(), has_documented_names: true, has_series: false };
        sheet.add_first_column(random);
        if one_in(random, 2) {
            sheet.add_heap_columns(random);
        } else {
            sheet.add_layout_column(random);
        }
        sheet.add_last_column(random);
        sheet
    }

    pub fn has(&self, role: Role) -> bool {
        self.columns.iter().any(|column| column.role == role)
    }

    fn add(&mut self, role: Role, name: &str, mut cell: impl FnMut(usize, &[u64]) -> String) {
        let cells = self.layouts.iter().enumerate().map(|(row, heaps)| cell(row, heaps)).collect();
        self.columns.push(Column { role, name: name.to_owned(), cells });
    }

    fn add_first_column(&mut self, random: &mut Random) {
        match random.between(0, 8) {
            0 => self.add(Role::Index, "", |row, _| row.to_string()),
            1 => self.add(Role::RowNames, "", |row, _| (row + 1).to_string()),
            2 => {
                let name = pick(random, &["id", "case", "No.", "#", "Game", "rank", "position"]);
                self.has_documented_names &= name != "position";
                self.add(Role::HeapsPerLine, name, |row, _| (row + 1).to_string());
            }
            3 => {
                let name = pick(random, &["n", "count", "size", "heaps"]);
                self.has_documented_names &= name != "heaps";
                self.add(Role::HeapsPerLine, name, |_, heaps| heaps.len().to_string());
            }
            4 => {
                let name = pick(random, &["id", "student"]);
                self.add(Role::Number, name, |_, _| random.between(1, 999).to_string());
            }
            5 => {
                let names = ["Ann", "Bo Li", "É", "s17"];
                self.add(Role::LineReader, "name", |_, _| pick(random, &names).to_owned());
            }
            _ => {}
        }
    }

    fn add_heap_columns(&mut self, random: &mut Random) {
        let stem = pick(random, &["h", "h", "Heap ", "pile_", "V", "", "letters", "words"]);
        self.has_documented_names &= !matches!(stem, "" | "letters" | "words");
        self.has_series = stem != "words";
        let missing = pick(random, &["", "NA", "NaN"]);
        let decimals = pick(random, &["", "", "", ".0"]);
        for heap in 0..self.layouts.iter().map(Vec::len).max().unwrap() {
            let name = match stem {
                "" => heap.to_string(),
                "letters" => ["a", "b", "c", "d", "e"][heap].to_owned(),
                "words" => ["red", "green", "blue", "black", "white"][heap].to_owned(),
                _ => format!("{stem}{}", heap + 1),
            };
            self.add(Role::Heap, &name, |_, heaps| {
                heaps.get(heap).map_or(missing.to_owned(), |stones| format!("{stones}{decimals}"))
            });
        }
    }

    fn add_layout_column(&mut self, random: &mut Random) {
        let name =
            pick(random, &["layout", "Layout", "heaps", "input", "position", "piles", "stones"]);
        self.has_documented_names &= !matches!(name, "piles" | "stones");
        let spellings =
            [["", " ", ""], ["", " ", ""], ["", ",", ""], ["[", ", ", "]"], ["{", ",", "}"]];
        let [open, between, close] = pick(random, &spellings);
        self.add(Role::Layout, name, |_, heaps| format!("{open}{}{close}", joined(heaps, between)));
    }

    fn add_last_column(&mut self, random: &mut Random) {
        match random.between(0, 5) {
            0 => self
                .add(Role::LineReader, "winner", |_, _| pick(random, &["Alice", "Bob"]).to_owned()),
            1 => self.add(Role::Number, "score", |_, _| random.between(1, 100).to_string()),
            2 => {
                self.add(Role::LineReader, "note", |row, _| ["ok", "", "hard"][row % 3].to_owned())
            }
            _ => {}
        }
    }
}

/// Small heaps often look like row numbers or counts by chance. One layout has several heaps.
fn layouts(random: &mut Random) -> Vec<Vec<u64>> {
    let most_stones = pick(random, &[2, 9, 1000]);
    let width = random.between(2, 5);
    let least_heaps = pick(random, &[1, width]);
    let rows = random.between(2, 6);
    let widest = random.between(1, rows);
    let layout = |row| {
        let heaps = if row == widest { width } else { random.between(least_heaps, width) };
        (0..heaps).map(|_| random.between(1, most_stones)).collect()
    };
    (1..=rows).map(layout).collect()
}
