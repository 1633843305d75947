//! Tables of many shapes are read rightly or refused, and never misread.

mod sheet;
mod writer;

use ordered_nim::{Layout, Position};

use crate::input::in_memory::{assert_located, source};
use crate::input::tests::outcome;
use crate::random::Random;
use sheet::Sheet;
use writer::Writer;

const TABLES: u64 = 10_000;

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.between(0, choices.len() as u64 - 1) as usize]
}

fn one_in(random: &mut Random, times: u64) -> bool {
    random.between(1, times) == 1
}

#[test]
fn no_generated_table_is_misread() {
    let mut plain_tables = 0;
    for seed in 0..TABLES {
        let random = &mut Random::new(seed);
        let sheet = Sheet::new(random);
        let writer = Writer::new(random, &sheet);
        if writer.hides_a_column(&sheet) {
            continue;
        }
        let text = writer.write(&sheet);
        let is_plain = sheet.has_documented_names && writer.is_plain(&sheet);
        plain_tables += u64::from(is_plain);
        let read = outcome(source(text.as_bytes(), &[usize::MAX]), None);

        // Even the answers that come before a refusal must be right.
        let layouts = sheet.layouts.iter().map(|heaps| Layout::new(&heaps[..]).unwrap());
        let expected: Vec<Position> = layouts.map(Position::from).collect();
        let found: Vec<Position> = read.cases.into_iter().map(|case| case.position).collect();
        match read.error {
            None => assert_eq!(found, expected, "seed {seed}:\n{text}"),
            Some(error) => {
                assert!(!is_plain, "seed {seed}:\n{text}\n{error}");
                assert!(expected.starts_with(&found), "seed {seed}:\n{text}\n{found:?}");
                assert_located(&error, text.as_bytes());
            }
        }
    }
    // Refusing everything must not pass.
    assert!(plain_tables > TABLES / 20, "{plain_tables}");
}
