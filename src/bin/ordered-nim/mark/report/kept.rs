//! What the teacher is told about the sheet that was kept.

use std::collections::HashSet;

use crate::escape::escape_name;
use crate::mark::sheet::{KeptRow, KeptSheet, Row, TypedMark, digit};
use crate::output::wording::Paragraphs;
use crate::phrase::count;

pub fn tell(rows: &[Row], sheet: &KeptSheet, text: &mut Paragraphs) {
    tell_of_the_marks(rows, sheet, text);
    let judged_otherwise = rows.iter().filter(|row| row.typed.mark.is_none()).filter_map(|row| {
        let old = row.kept?.judge_passed.filter(|&old| Some(old) != row.findings.passed)?;
        let new = row.findings.passed.map_or("no mark", digit);
        Some(format!("{}: {new}, where it gave {}", row.student.who(), digit(old)))
    });
    text.list("The judge now marks this work otherwise:", judged_otherwise);
    let new = rows.iter().filter(|row| row.kept.is_none()).map(|row| row.student.who());
    text.list("This work is new or has changed, so it was marked afresh:", new);

    let matched: HashSet<&str> = rows.iter().filter_map(|row| Some(&*row.kept?.place)).collect();
    let followed: HashSet<&str> =
        rows.iter().filter_map(|row| Some(&*row.earlier?.place)).collect();
    let unmatched = sheet.rows.iter().filter(|row| !matched.contains(&*row.place));
    let unmatched = unmatched.map(|row| old_row(row, followed.contains(&*row.place)));
    text.list("These old rows match no work in the download, and were not kept:", unmatched);
}

fn tell_of_the_marks(rows: &[Row], sheet: &KeptSheet, text: &mut Paragraphs) {
    let marks: Vec<(&Row, &TypedMark)> =
        rows.iter().filter_map(|row| Some((row, row.typed.mark.as_ref()?))).collect();
    let line = |(row, mark): &(&Row, &TypedMark)| {
        format!("{}: {}", row.student.who(), escape_name(&mark.text))
    };
    let settled = marks.iter().filter(|(row, _)| row.findings.passed.is_none()).count();
    let own = marks.iter().filter(|(row, _)| row.is_the_teachers());
    let overruled: Vec<String> = own
        .filter_map(|own| {
            Some(format!("{}, where the judge gives {}", line(own), digit(own.0.findings.passed?)))
        })
        .collect();
    text.say(format!(
        "Kept {} from {}: {settled} where the judge gives none, and {} where it gives another.",
        count(marks.len(), "mark"),
        escape_name(&sheet.path),
        overruled.len()
    ));
    text.list("These kept marks stand against the judge's:", overruled);
    let out_of_range = marks.iter().filter(|(_, mark)| mark.is_out_of_range()).map(line);
    text.list("These marks are not from 0 to 1. For 7 points out of 10, type 0.7:", out_of_range);
    let words = marks.iter().filter(|(_, mark)| mark.number().is_none()).map(line);
    text.list("These marks are not numbers. The reports show them as you typed them:", words);
}

/// The teacher's own cells may have `followed` the student to their new work.
fn old_row(row: &KeptRow, followed: bool) -> String {
    let typed = &row.typed;
    let mark = typed.mark.as_ref().map(|mark| &*mark.text).or(row.judge_passed.map(digit));
    let mut parts = vec![row.place.clone(), row.student.clone()];
    parts.push(mark.map_or("no mark".to_owned(), |mark| format!("mark {mark}")));
    if !typed.to_student.is_empty() {
        parts.push("with your comment".to_owned());
    }
    if typed.own_cells.iter().any(|cell| !cell.is_empty()) {
        let fate = if followed { "but your own columns were kept" } else { "with your notes" };
        parts.push(fate.to_owned());
    }
    parts.retain(|part| !part.is_empty());
    escape_name(parts.join(", "))
}
