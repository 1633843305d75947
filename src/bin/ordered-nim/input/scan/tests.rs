//! The scanner against the general reader: the same answers, errors and line numbers.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::masks::BLOCK;
use super::spelling::LONGEST_ENDING;
use super::*;
use crate::input::in_memory::{options, solve, source};
use crate::input::line_reader::READ_BYTES;
use crate::input::tests::{Outcome, joined, seeded};
use crate::input::{Format, ReadOptions, read};

fn assert_same(text: &[u8], format: Format, read_size: usize, rule: Rule) {
    let solved = |level| solve(text, Some(format), read_size, rule, level);
    let general = solved(None);
    for level in [Level::new(), Level::baseline()] {
        assert!(solved(Some(level)) == general, "{}", text.escape_ascii());
    }
}

/// How many cases the scanner takes, with the same results as the general reader's.
fn scanned(text: &[u8], format: Format, rule: Rule) -> usize {
    assert_same(text, format, READ_BYTES, rule);
    let scan = Some(ScanOptions { rule, level: Level::new() });
    let mut outcome = Outcome::default();
    let _ = read(
        source(text, &[READ_BYTES]),
        ReadOptions { scan, ..options(Some(format)) },
        &mut outcome,
    );
    outcome.scanned
}

fn assert_same_lines(text: &str) -> usize {
    scanned(text.as_bytes(), Format::Lines, Rule::Misere)
}

/// The top of the file, then what stands before, between and after the heaps. `N` is their count.
const SPELLINGS: [[&str; 4]; 13] = [
    ["", "", " ", "\n"],
    ["", "", "\t", " \r\n"],
    ["", "", ";", ";;\n"],
    ["", "{", ",", "}\n"],
    ["", "{", ",", "}\r\n"],
    ["", " [", ", ", "] Bob # 12 and 3\n"],
    ["", "\"", "\",\"", "\"\n"],
    ["", "\"", "\", \"", "\"\n"],
    ["", "", ".0 ", ".0\n"],
    ["", "", " ", " # a comment that is longer than a vector\n"],
    [
        "h1,h2,h3,h4,h5,h6,h7,h8,h9,h10,h11,h12,h13,h14,h15,h16,h17,h18,h19,h20,h21,h22\n",
        "",
        ",",
        "\n",
    ],
    ["T\n", "N\n", " ", "\n"],
    ["T\r\n", "N\r\n", " ", " \r\n"],
];

fn spelled(layouts: &[Vec<u64>], [top, before, between, after]: [&str; 4]) -> (Vec<u8>, Format) {
    let mut text = top.replace('T', &layouts.len().to_string());
    for heaps in layouts {
        text += &(before.replace('N', &heaps.len().to_string()) + &joined(heaps, between) + after);
    }
    (text.into_bytes(), if top.starts_with('T') { Format::Codeforces } else { Format::Lines })
}

fn layouts(count: usize) -> impl Strategy<Value = Vec<Vec<u64>>> {
    let heap = prop_oneof![1..=3_u64, 10..=12_u64, 1..=10_000_000_000_u64];
    let layout = (prop_oneof![3 => 0..3_usize, 1 => 0..20_usize], vec(heap, 0..4))
        .prop_map(|(ones, tail)| [vec![1; ones.max(usize::from(tail.is_empty()))], tail].concat());
    vec(layout, count)
}

const DAMAGE: &str = "|0|1| |,|{|}|\"|.|\r|\n|/|:|#|e1|\u{a0}|99999999999999999999";

/// Inserts, and overwrites with, each piece at each offset. A last bad line checks the line count.
fn assert_same_after_damage(
    (text, format): &(Vec<u8>, Format),
    offsets: std::ops::Range<usize>,
    damage: &str,
    read_size: usize,
    rule: Rule,
) {
    for offset in offsets {
        for (piece, removed) in damage.split('|').flat_map(|piece| [(piece, 0), (piece, 1)]) {
            let damaged = [&text[..offset], piece.as_bytes(), &text[offset + removed..], b"0"];
            assert_same(&damaged.concat(), *format, read_size, rule);
        }
    }
}

fn rules() -> impl Strategy<Value = Rule> {
    select(&[Rule::Normal, Rule::Misere][..])
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(1) })]

    #[test]
#[ignore = "slow"]
    fn damage_at_every_offset_of_the_blocks_and_the_reads(
        layouts in layouts(24), read_size in 250..500_usize, rule in rules(),
    ) {
        for spelling in SPELLINGS {
            let input = spelled(&layouts, spelling);
            assert_same_after_damage(&input, 0..input.0.len().min(300), DAMAGE, read_size, rule);
        }
    }

    #[test]
    fn nearly_every_line_of_each_spelling_is_taken(layouts in layouts(20_000), rule in rules()) {
        for spelling in SPELLINGS {
            let (text, format) = spelled(&layouts, spelling);
            let taken = scanned(&[&text[..], b"0"].concat(), format, rule);
            prop_assert!(taken > 19_800, "{taken} in {spelling:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn damage_at_every_offset_around_the_end_of_a_stretch_and_of_a_full_buffer() {
    for boundary in [STRETCH, READ_BYTES] {
        let layouts = vec![[vec![1], vec![123_456_789_012_345; 5]].concat(); boundary / 85 + 8];
        let input = spelled(&layouts, ["", "{", ",", "}\r\n"]);
        let offsets = boundary - 2 * BLOCK..boundary + 2 * BLOCK;
        assert_same_after_damage(&input, offsets, "0|\n", READ_BYTES, Rule::Normal);
    }
}

#[test]
fn a_heap_of_any_length_at_any_offset() {
    for (digits, offset) in (1..=22).flat_map(|digits| (0..BLOCK).map(move |at| (digits, at))) {
        let lead = format!("{}{}", ["", "22\n"][offset % 2], "2\n".repeat(offset / 2));
        let text = format!("1\n{lead}{}\n{}", "9".repeat(digits), "3\n".repeat(2 * BLOCK));
        assert!(assert_same_lines(&text) > offset / 2 || digits >= 16);
    }
}

#[test]
fn spellings_that_suit_only_some_heaps_are_not_learnt() {
    for lines in [
        "1\u{a0}2\n1\u{a0}500\n",
        "2 \" 3 \" 4\n2 \" 3\n",
        "1e0 2\n1e1\n",
        "1.00 2.00\n1.00 1.00 3.00\n",
        "1000.000\n1.000\n",
        "1e+00 1e+01\n",
        "1}+{2\n",
        "{1}+{1}\n",
        "1\r1 2\n",
        "1 #\r1 2\n",
        "1,2\n1,2 3\n",
    ] {
        assert_same_lines(&format!("5\n{}0", lines.repeat(100)));
    }
    let beyond_ascii = [&b"1\n1\n1\n1\xf6\xd0\n"[..], &b"1\n".repeat(100)].concat();
    assert_same(&beyond_ascii, Format::Lines, READ_BYTES, Rule::Normal);
}

#[test]
fn counts_are_checked() {
    for (rest, wider) in [("1,2\n", "1,2,3\n"), ("\"1\",\"2\"\n", "\"1\",\"2\",\"3\"\n")] {
        let rows = rest.repeat(100);
        assert!(assert_same_lines(&format!("h1,h2\n{rows}{wider}{rows}")) >= 99);
    }
    for claimed in [1, 2, 5000, 9999, 10_001] {
        let contest = format!("{claimed}\n{}", "2\n1 2\n".repeat(10_000));
        for read_size in [1100, READ_BYTES] {
            assert_same(contest.as_bytes(), Format::Codeforces, read_size, Rule::Normal);
        }
    }
}

#[test]
fn only_a_comma_between_digits_splits_a_cell() {
    for row in ["1;2,\n", "1 // a;b,c\n", "1;2 # 3,4\n", "1;2;Bob,Passed\n"] {
        assert!(assert_same_lines(&format!("h1;h2;answer\n{}", row.repeat(200))) > 100, "{row}");
    }
}

#[test]
fn it_resumes_after_lines_that_it_cannot_take() {
    let text = format!("{}{}", "1 + 1\n\n".repeat(50), "1\n".repeat(100_000));
    assert!(assert_same_lines(&text) > 99_000);
}

#[test]
fn long_lines_are_taken() {
    assert!(assert_same_lines(&format!("{}\n", "12 ".repeat(2000)).repeat(20)) >= 18);
}

#[test]
fn line_gaps_of_every_length() {
    for length in 0..2 * LONGEST_ENDING {
        let lines = format!("1 2 #{}\n", "x".repeat(length)).repeat(20);
        assert_eq!(assert_same_lines(&lines) > 0, length + 2 < LONGEST_ENDING);
    }
}

#[test]
fn codeforces_lines_take_no_answers_or_comments() {
    let contest = format!("200\n{}", "1\n5\n1\n5;\n".repeat(100));
    assert_eq!(scanned(contest.as_bytes(), Format::Codeforces, Rule::Normal), 1);
}
