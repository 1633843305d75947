//! Heaps, drawn in a few rows however many there are.

use ordered_nim::teach::{Explanation, Session};
use ordered_nim::{Layout, Rule};

use super::wording::{WIDTH, brief_layout, numbered, table};

const MOST_ROWS: usize = 7;
const MOST_EXPLAINED_LAYOUTS: usize = 5;
/// Without notes there is room for more of a sum, any layout of which can be played.
const MOST_PLAYED_LAYOUTS: usize = 18;
const MOST_STONES_DRAWN: u64 = 12;
/// Shorter runs of equal heaps or layouts get a row each.
const SHORTEST_RUN: usize = 4;
/// Values below this are shown in binary too, where XOR can be done by eye.
const BINARY_BELOW: u64 = 256;
/// The spaces before five columns.
const GAPS: usize = 10;
const VALUES: &str = "values";

pub struct Picture {
    /// The heaps of the first layout that differ from the one before, and then its length. With
    /// these a long run need not be measured again at every move.
    changes: Vec<usize>,
}

impl Picture {
    pub fn new(session: &Session) -> Self {
        let heaps = session.start().layouts()[0].heaps();
        let changes = (1..=heaps.len()).filter(|&heap| heaps.get(heap) != heaps.get(heap - 1));
        Self { changes: changes.collect() }
    }

    /// `notes` adds what gives the game away: who wins from each heap, or each layout's value.
    pub fn draw(&self, session: &Session, notes: Option<Explanation>) -> String {
        let most_rows = if notes.is_some() { MOST_EXPLAINED_LAYOUTS } else { MOST_PLAYED_LAYOUTS };
        match session.start().layouts() {
            [_] => self.draw_layout(session, notes),
            _ => draw_sum(session, notes.filter(Explanation::uses_values), most_rows),
        }
    }

    fn draw_layout(&self, session: &Session, notes: Option<Explanation>) -> String {
        let heaps = session.game().heaps(0).unwrap_or_default();
        let (front, _) = session.front(0).unwrap_or_default();
        let end = front + heaps.len();
        let deciding = notes.and_then(|notes| notes.deciding_heap());
        let mut rows: Vec<[String; 4]> = Vec::new();
        let mut heap = front;
        while heap < end {
            let stones = heaps[heap - front];
            let mut run_end = heap + 1;
            if heaps.get(run_end - front) == Some(&stones) {
                run_end = self.changes[self.changes.partition_point(|&change| change <= heap + 1)];
            }
            if let Some(deciding) = deciding.filter(|&deciding| heap <= deciding) {
                run_end = run_end.min(deciding.max(heap + 1));
            }
            let mut run = if run_end - heap < SHORTEST_RUN { 1 } else { run_end - heap };
            // The argument starts from the last heap, so that one is always drawn.
            if rows.len() == MOST_ROWS - 2 && heap + run + 1 < end {
                run = end - 1 - heap;
                rows.push([
                    numbered("heap", heap, run),
                    "...".into(),
                    String::new(),
                    String::new(),
                ]);
            } else {
                let each = if run > 1 { " each" } else { "" };
                let heap_note = notes
                    .map(|notes| heap_note(notes, heap, run, stones, deciding))
                    .unwrap_or_default();
                rows.push([
                    numbered("heap", heap, run),
                    format!("{stones}{each}"),
                    pile(stones),
                    heap_note,
                ]);
            }
            heap += run;
        }
        if notes.is_some() {
            rows.insert(0, ["", "", "", "whoever faces it"].map(str::to_owned));
        }
        let with_piles = table(&rows);
        if with_piles.lines().all(|line| line.len() <= WIDTH) {
            return with_piles;
        }
        rows.iter_mut().for_each(|row| row[2].clear());
        table(&rows)
    }
}

fn heap_note(
    notes: Explanation,
    heap: usize,
    run: usize,
    stones: u64,
    deciding: Option<usize>,
) -> String {
    let outcome =
        |heap: usize| if notes.starter_wins(heap) == Some(true) { "wins" } else { "loses" };
    let role = match Some(heap) {
        heap if heap < deciding && run > 1 => " (forced)",
        heap if heap < deciding => " (forced move)",
        heap if heap == deciding => " (deciding heap)",
        _ => "",
    };
    if run > 1 && stones == 1 {
        format!("{}, {}, ...{role}", outcome(heap), outcome(heap + 1))
    } else {
        format!("{}{role}", outcome(heap))
    }
}

fn pile(stones: u64) -> String {
    if stones > MOST_STONES_DRAWN { "ooooooooo...".to_owned() } else { "o".repeat(stones as usize) }
}

/// As many piles as fit in `width` columns, and a line with the value under each.
fn piles(heaps: &[u64], width: usize, with_values: bool) -> [String; 2] {
    let mut piles = String::new();
    let mut values = String::new();
    for (heap, &stones) in heaps.iter().enumerate() {
        let from_here = with_values.then(|| Layout::new(&heaps[heap..]).ok()).flatten();
        let value = from_here.map(|rest| rest.grundy(Rule::Normal).to_string()).unwrap_or_default();
        let pile = pile(stones);
        let dots = if heap + 1 < heaps.len() { " ..." } else { "" };
        let column = pile.len().max(value.len());
        if piles.len() + column + dots.len() > width {
            piles += if heap > 0 { "..." } else { "" };
            break;
        }
        piles += &format!("{pile:column$} ");
        values += &format!("{value:column$} ");
    }
    [piles, values].map(|line| line.trim_end().to_owned())
}

fn draw_sum(session: &Session, notes: Option<Explanation>, most_rows: usize) -> String {
    let layouts: Vec<&[u64]> = (0..).map_while(|layout| session.game().heaps(layout)).collect();
    let value = |layout: usize| notes.map_or(0, |notes| notes.value(layout));
    let largest = (0..layouts.len()).map(value).max().unwrap_or(0);
    let bits = (u64::BITS - largest.leading_zeros()) as usize;
    let note = |value: u64| match largest {
        _ if notes.is_none() => [String::new(), String::new()],
        2..BINARY_BELOW => [format!("value {value}"), format!("binary {value:0bits$b}")],
        _ => [format!("value {value}"), String::new()],
    };
    let runs = layouts.chunk_by(PartialEq::eq);
    let runs =
        runs.flat_map(|run| run.chunks(if run.len() < SHORTEST_RUN { 1 } else { run.len() }));
    let longest_label_spans = if layouts.len() < SHORTEST_RUN { 1 } else { 2 };
    let label_width = numbered("layout", layouts.len(), longest_label_spans).len();
    let room = WIDTH.saturating_sub(label_width + note(largest).concat().len() + GAPS + 1);

    let mut rows: Vec<[String; 5]> = Vec::new();
    let mut next = 0;
    let mut drawn: Vec<&[u64]> = Vec::new();
    for run in runs {
        let first = next;
        next += run.len();
        if run[0].is_empty() && layouts.len() > most_rows {
            continue;
        }
        if rows.len() + 1 == most_rows && next < layouts.len() {
            let [value, binary] = note((first..layouts.len()).fold(0, |xor, at| xor ^ value(at)));
            let label = numbered("layout", first, layouts.len() - first);
            let together = if notes.is_some() { "XORed" } else { "..." };
            rows.push([label, together.to_owned(), String::new(), value, binary]);
            break;
        }
        let heaps =
            if run[0].is_empty() { "empty".to_owned() } else { brief_layout(run[0], room / 2) };
        let [value, binary] = note(value(first));
        rows.push([numbered("layout", first, run.len()), heaps, String::new(), value, binary]);
        drawn.push(run[0]);
    }
    let room =
        room.saturating_sub(rows.iter().map(|row| row[1].len()).fold(VALUES.len(), usize::max));
    for (row, heaps) in drawn.into_iter().enumerate().rev() {
        let [piles, values] = piles(heaps, room, notes.is_some() && heaps.len() > 1);
        rows[row][2] = piles;
        if !values.is_empty() {
            rows.insert(row + 1, ["", VALUES, &values, "", ""].map(str::to_owned));
        }
    }
    if let Some(notes) = notes {
        let [value, binary] = note(notes.xor());
        rows.push(["XOR".to_owned(), String::new(), String::new(), value, binary]);
    }
    table(&rows)
}
