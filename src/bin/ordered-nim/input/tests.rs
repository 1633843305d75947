//! Seeded properties of the readers. `tests/cli` pins each spelling and each message.

use std::io::{self, Read};

use ordered_nim::Layout;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::in_memory::{assert_located, options, source};
use super::*;

pub(super) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(450);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Outcome {
    pub(super) scanned: usize,
    pub(super) cases: Vec<Case>,
    notes: Vec<String>,
    pub(super) error: Option<String>,
}

impl CaseSink for Outcome {
    fn case(&mut self, case: &Case) -> Result<()> {
        self.cases.push(case.clone());
        Ok(())
    }

    fn winners(&mut self, winners: &[Player]) -> Result<()> {
        self.scanned += winners.len();
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }

    fn note(&mut self, text: String) -> Result<()> {
        self.notes.push(text);
        Ok(())
    }
}

pub(super) fn outcome(source: InputSource, format: Option<Format>) -> Outcome {
    let mut outcome = Outcome::default();
    outcome.error = read(source, options(format), &mut outcome).err().map(|e| format!("{e:#}"));
    outcome
}

/// Before the heaps, between them, after them, and the answer that this records.
const SPELLINGS: [(&str, &str, &str, Option<Player>); 21] = [
    ("", " ", "", None),
    ("", ",", "", None),
    ("", ";", "", None),
    ("", "\t", "", None),
    (" \t", ", ", "", None),
    ("", " \u{a0}", "\u{a0}", None),
    ("", ",", ",,,", None),
    ("\"", "\",\"", "\"", None),
    ("{", ",", "}", None),
    ("{", ", ", "};", None),
    ("[", ", ", "]", None),
    ("( ", " , ", " )", None),
    ("\"{", ",", "}\"", None),
    ("", ".0 ", ".0", None),
    ("", "e0 ", "E0", None),
    ("", ".0000,", "0e-1", None),
    ("", " ", "  # 5 Bob", None),
    ("{", ",", "} Bob", Some(Player::Bob)),
    ("", ",", ",aLICE // 5", Some(Player::Alice)),
    ("\"{", ",", "}\",Second", Some(Player::Bob)),
    ("{", ", ", "}\t\"First\"\tPassed", Some(Player::Alice)),
];

pub(super) fn joined(heaps: &[u64], between: &str) -> String {
    heaps.iter().map(u64::to_string).collect::<Vec<_>>().join(between)
}

fn layouts() -> impl Strategy<Value = Vec<Vec<u64>>> {
    vec(vec(prop_oneof![1..=2_u64, 1..=2000_u64, 1..=u64::MAX], 1..12), 1..5)
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let encode = |text: String| {
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [text.into_bytes(), marked.into_bytes(), little, big]
    };
    ["\n", "\r\n", "\r"].iter().flat_map(|end| encode(text.replace('\n', end))).collect()
}

fn assert_reads(text: &str, format: Format, positions: &[Position], answer: Option<Player>) {
    for bytes in encodings(text) {
        let read = outcome(source(&bytes, &[usize::MAX]), Some(format));
        assert_eq!(read.error, None, "{text:?}");
        assert!(read.cases.iter().map(|case| &case.position).eq(positions), "{text:?}");
        assert!(read.cases.iter().all(|case| case.answer == answer), "{text:?}");
    }
}

fn layout(heaps: &[u64]) -> Layout {
    Layout::new(heaps).unwrap()
}

/// Mostly the pieces that the formats are made of, so that reading gets past the first byte.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "1|2|1 |2 1\n|1\n|2\n|{1,2}|0|500|e9|.0| |\t|,|;|{|}|[|)|\"|+| + |#|//|-|\n|\r|\r\n|\
                  Bob|Passed|Returns: \"Alice\"\n|h1,h2|id|layout,|NA|Input\n|Output|<b>|e+1|\u{a0}|\u{feff}|é|\x1b";
    let pieces: Vec<Vec<u8>> = pieces.split('|').map(Vec::from).collect();
    let piece = prop_oneof![20 => select(pieces), 1 => vec(any::<u8>(), 1..3)];
    let start = select(vec![&b""[..], b"", b"", b"\xFF\xFE", b"\xEF\xBB"]);
    (start, vec(piece, 0..14)).prop_map(|(start, pieces)| [start, &pieces.concat()].concat())
}

fn formats() -> impl Strategy<Value = Option<Format>> {
    proptest::option::of(select(&[Format::Lines, Format::Statement, Format::Codeforces][..]))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_spelling_reads_back(layouts in layouts()) {
        let positions: Vec<Position> = layouts.iter().map(|heaps| layout(heaps).into()).collect();
        for (before, between, after, answer) in SPELLINGS {
            let lines: Vec<_> =
                layouts.iter().map(|heaps| format!("{before}{}{after}", joined(heaps, between))).collect();
            assert_reads(&lines.join("\n"), Format::Lines, &positions, answer);
        }
    }

    #[test]
    fn every_format_reads_back(layouts in layouts()) {
        let positions: Vec<Position> = layouts.iter().map(|heaps| layout(heaps).into()).collect();
        let mut page = "Examples {1,2}\n{\nreturn 5;\n}\n".to_owned();
        let mut contest = format!("{}\n", layouts.len());
        for heaps in &layouts {
            page += &format!("0)\n  {{\n{}}};\n\nReturns: \"Bob\"\n{{x, y}} is prose\n", joined(heaps, ",\n "));
            contest += &format!("{}\n{} \n", heaps.len(), joined(heaps, " "));
        }
        assert_reads(&page, Format::Statement, &positions, Some(Player::Bob));
        assert_reads(&contest, Format::Codeforces, &positions, None);
        assert_reads(&contest.replace('\n', " "), Format::Codeforces, &positions, None);
    }

    #[test]
    fn every_spelling_of_a_sum_reads_back(layouts in layouts()) {
        let sum = [Position::new(layouts.iter().map(|heaps| layout(heaps)).collect::<Vec<_>>()).unwrap()];
        for (before, between, plus, after) in [
            ("{", ",", "}+{", "}"),
            ("", " ", " + ", ""),
            ("", ",", "\u{a0}+\t", ","),
            ("\"[", ";", "] + [", "]\""),
            ("\"{", ",", "}\" + \"{", "}\""),
        ] {
            let terms: Vec<_> = layouts.iter().map(|heaps| joined(heaps, between)).collect();
            assert_reads(&format!("{before}{}{after}\n", terms.join(plus)), Format::Lines, &sum, None);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_table_with_extra_and_shuffled_columns_reads_back(
        layouts in layouts(),
        order in Just((0..16_usize).collect::<Vec<_>>()).prop_shuffle(),
        separator in select(&[",", ";", "\t"][..]),
        missing in select(&["", "NA", "NaN"][..]),
        as_one_column in any::<bool>(),
    ) {
        let width = if as_one_column { 1 } else { 11 };
        let mut names = ["", "ID", "note", "Expected winner", "score"].map(String::from).to_vec();
        names.extend((1..=width).map(|heap| if as_one_column { "Layout".into() } else { format!("h{heap}") }));
        let mut rows = vec![names];
        for (number, heaps) in layouts.iter().enumerate() {
            let mut row = vec![number.to_string(), "#7".into(), "\"1,2;\t\"\"3\"".into(), "Bob".into(), "99".into()];
            let heap = |heap: usize| heaps.get(heap).map_or(missing.into(), u64::to_string);
            row.extend((0..width).map(|at| if as_one_column { format!("\"{heaps:?}\"") } else { heap(at) }));
            rows.push(row);
        }
        // The unnamed column stays first: after a layout it could be part of a merged cell.
        let others = order.into_iter().filter(|column| (1..5 + width).contains(column));
        let order: Vec<usize> = [0].into_iter().chain(others).collect();
        let line = |row: &Vec<String>| order.iter().map(|&at| &*row[at]).collect::<Vec<_>>().join(separator);
        let table = rows.iter().map(line).collect::<Vec<_>>().join("\n");
        let positions: Vec<Position> = layouts.iter().map(|heaps| layout(heaps).into()).collect();
        assert_reads(&table, Format::Lines, &positions, Some(Player::Bob));
    }
}

/// The pieces of a page, in any order.
fn page() -> impl Strategy<Value = String> {
    let pieces = "{1,2}|{1,2}Returns:\"Bob\"|{3} Returns: “Bob”|Returns: \"Bob\"|{|}|1|0)| |\n|\n|<p>|<a |>|&|;|**|```|# |so|+";
    vec(select(pieces.split('|').collect::<Vec<_>>()), 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn a_page_never_loses_an_answer(page in page()) {
        let read = outcome(source(page.as_bytes(), &[usize::MAX]), Some(Format::Statement));
        let answers = read.cases.iter().filter(|case| case.answer.is_some()).count();
        prop_assert!(read.error.is_some() || answers == page.matches("Returns").count());
    }

    #[test]
    fn the_size_of_reads_makes_no_difference(
        bytes in noise(), format in formats(), sizes in vec(1..6_usize, 1..4),
    ) {
        prop_assert_eq!(outcome(source(&bytes, &sizes), format), outcome(source(&bytes, &[usize::MAX]), format));
    }

    #[test]
    fn any_bytes_give_cases_or_a_located_error(bytes in noise(), format in formats()) {
        let read = outcome(source(&bytes, &[usize::MAX]), format);
        match read.error {
            Some(error) => assert_located(&error, &bytes),
            None => prop_assert!(!read.cases.is_empty()),
        }
    }
}

#[test]
fn a_terminal_is_read_as_lines_with_a_note_on_codeforces_input() {
    let typed = |text: &[u8], format| {
        outcome(InputSource { is_terminal: true, ..source(text, &[1]) }, format)
    };
    let contest = typed(b"1\n2\n1 2\n1\n", None);
    assert_eq!((contest.cases.len(), contest.error), (4, None));
    assert_eq!(
        contest.notes,
        ["this starts like Codeforces input; if it is, use --format codeforces"]
    );
    assert!(typed(b"{1}\nReturns: \"Bob\"", None).error.is_some());
    assert_eq!(typed(b"1\n2\n1 2 3\n", None).notes, [""; 0]);
    assert_eq!(typed(b"1\n2\n1 2\n", Some(Format::Lines)).notes, [""; 0]);
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let text = b"1 2\r\n3";
    assert_eq!(outcome(source(text, &[0, 1]), None), outcome(source(text, &[9]), None));
}

fn error_of(bytes: impl Read + 'static) -> String {
    let source = InputSource { bytes: Box::new(bytes), ..source(b"", &[1]) };
    outcome(source, Some(Format::Lines)).error.unwrap()
}

#[test]
fn a_line_may_reach_the_limit_and_an_endless_one_is_refused() {
    let longest = io::repeat(b' ').take(limits::MAX_LINE_BYTES as u64);
    assert!(error_of(b"\n".chain(longest).chain(&b"\n0"[..])).starts_with("in:3:1: a heap of 0"));
    assert!(error_of(io::repeat(b'1')).starts_with("in:1:1: a line longer than 32 MiB"));
}

#[test]
fn a_failed_read_is_an_error_and_nothing_is_read_after_the_end() {
    /// Ends once, as a terminal does at Ctrl-D, if told to. Then it fails.
    struct Failing(bool);
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            let ends = std::mem::take(&mut self.0);
            if ends { Ok(0) } else { Err(io::Error::other("unplugged")) }
        }
    }
    assert_eq!(error_of(b"1 2".chain(Failing(false))), "cannot read in: unplugged");
    assert!(error_of(Failing(true)).starts_with("in:1:1: no position found"));
}
