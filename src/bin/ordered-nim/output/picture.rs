//! Heaps, drawn in a few rows however many there are.

use ordered_nim::teach::{Explanation, Session};

use super::wording::{WIDTH, brief_layout, numbered, table};

const MOST_ROWS: usize = 8;
const MOST_STONES_DRAWN: u64 = 12;
/// Shorter runs of equal heaps get a row each.
const SHORTEST_RUN: usize = 4;
/// Values below this are shown in binary too, where XOR can be done by eye.
const BINARY_BELOW: u64 = 256;
/// The spaces before four columns.
const GAPS: usize = 8;

/// `notes` adds what gives the game away: the deciding heap, or each layout's value.
pub fn draw(session: &Session, notes: Option<Explanation>) -> String {
    match session.start().layouts() {
        [_] => draw_layout(session, notes),
        _ => draw_sum(session, notes),
    }
}

fn draw_layout(session: &Session, notes: Option<Explanation>) -> String {
    let heaps = session.game().heaps(0).unwrap_or_default();
    let (mut number, _) = session.front(0).unwrap_or_default();
    let deciding = notes.and_then(|notes| Some(notes.deciding_heap()? - number));
    let parts: Vec<(&[u64], &str)> = match deciding {
        Some(heap) => vec![
            (&heaps[..heap], "forced"),
            (&heaps[heap..=heap], "deciding heap"),
            (&heaps[heap + 1..], ""),
        ],
        None => vec![(heaps, "")],
    };
    let end = number + heaps.len();
    let mut rows: Vec<[String; 4]> = Vec::new();
    for (run, note) in
        parts.iter().flat_map(|&(part, note)| runs(part, u64::eq).map(move |run| (run, note)))
    {
        if rows.len() == MOST_ROWS - 1 && number + run.len() < end {
            return format!("{}\n  and {} more heaps", table(&rows), end - number);
        }
        let each = if run.len() > 1 { " each" } else { "" };
        let label = numbered("heap", number, run.len());
        rows.push([label, format!("{}{each}", run[0]), stones(run[0]), note.to_owned()]);
        number += run.len();
    }
    table(&rows)
}

fn stones(heap: u64) -> String {
    if heap > MOST_STONES_DRAWN { "ooooooooo...".to_owned() } else { "o".repeat(heap as usize) }
}

fn draw_sum(session: &Session, notes: Option<Explanation>) -> String {
    let layouts: Vec<&[u64]> = (0..).map_while(|layout| session.game().heaps(layout)).collect();
    let value = |layout: usize| notes.map_or(0, |notes| notes.value(layout));
    let values: Vec<u64> = (0..layouts.len()).map(value).collect();
    let largest = values.iter().copied().max().unwrap_or(0);
    let bits = (u64::BITS - largest.leading_zeros()) as usize;
    let note = |value: u64| match largest {
        _ if notes.is_none() => [String::new(), String::new()],
        2..BINARY_BELOW => [format!("value {value}"), format!("binary {value:0bits$b}")],
        _ => [format!("value {value}"), String::new()],
    };
    let widest_label = numbered("layout", layouts.len(), 2).len();
    let room = WIDTH.saturating_sub(widest_label + note(largest).concat().len() + GAPS);
    let mut number = 0;
    let mut rows: Vec<[String; 4]> = Vec::new();
    for run in runs(&layouts, PartialEq::eq) {
        let heaps = if run[0].is_empty() { "empty".to_owned() } else { brief_layout(run[0], room) };
        let [value_cell, binary_cell] = note(values[number]);
        rows.push([numbered("layout", number, run.len()), heaps, value_cell, binary_cell]);
        number += run.len();
    }
    if let Some(notes) = notes {
        let [value_cell, binary_cell] = note(notes.xor());
        rows.push(["XOR".to_owned(), String::new(), value_cell, binary_cell]);
    }
    table(&rows)
}

/// Long runs of alike items whole, and all other items one by one.
fn runs<T>(items: &[T], alike: impl FnMut(&T, &T) -> bool) -> impl Iterator<Item = &[T]> {
    let runs = items.chunk_by(alike);
    runs.flat_map(|run| run.chunks(if run.len() < SHORTEST_RUN { 1 } else { run.len() }))
}
