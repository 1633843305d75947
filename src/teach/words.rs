//! Phrases that the sentences share.

/// `1 stone`, `2 stones`.
pub(super) fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `heap 3`, or `heaps 3-7` for a run of five.
pub(super) fn numbered(noun: &str, first: usize, run: usize) -> String {
    match run {
        1 => format!("{noun} {first}"),
        _ => format!("{noun}s {first}-{}", first + run - 1),
    }
}

/// What a move takes from a heap of `stones`: `2 stones from heap 3, leaving 1`.
pub(super) fn taking(take: u64, stones: u64, source: &str) -> String {
    match (take, stones - take) {
        (1, 0) => format!("1 stone from {source}"),
        (2, 0) => format!("both stones from {source}"),
        (_, 0) => format!("all {take} stones from {source}"),
        (_, leave) => format!("{} from {source}, leaving {leave}", count(take, "stone")),
    }
}
