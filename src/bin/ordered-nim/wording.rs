//! Plurals, and positions of any size in a few words.

use ordered_nim::Position;

const BRIEF_WIDTH: usize = 48;

/// `1 stone`, `2 stones`.
pub fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `{1,2}`, or as much of its start as fits in `width` columns: `{1,2,...} (50 heaps)`.
pub fn brief_layout(heaps: &[u64], width: usize) -> String {
    let mut shown: Vec<String> = heaps.iter().take(width).map(u64::to_string).collect();
    let mut text = format!("{{{}}}", shown.join(","));
    while text.len() > width && shown.len() > 1 {
        shown.pop();
        text = format!("{{{},...}} ({} heaps)", shown.join(","), heaps.len());
    }
    text
}

pub fn brief_position(position: &Position) -> String {
    let layouts = position.layouts();
    let shown = layouts.iter().take(BRIEF_WIDTH).map(|row| brief_layout(row.heaps(), BRIEF_WIDTH));
    let text = shown.collect::<Vec<String>>().join(" + ");
    if text.len() > BRIEF_WIDTH { format!("a sum of {} layouts", layouts.len()) } else { text }
}
