//! A student's report: the mark, the teacher's comment, and what to fix.

use crate::escape::escape_name;
use crate::mark::sheet::Row;
use crate::output::wording::paragraph;

pub fn for_the_student(row: &Row) -> String {
    let mut paragraphs = vec![opening(row)];
    if !row.typed.to_student.is_empty() {
        let comment = row.typed.to_student.replace('\t', " ");
        let lines: Vec<String> = comment.lines().map(escape_name).collect();
        paragraphs.push(paragraph(&format!("From your teacher: {}", lines.join("\n"))));
    }
    // What the judge found must not contradict the teacher.
    if !row.has_full_marks() {
        paragraphs.extend_from_slice(&row.findings.about_the_work);
    }
    for attempt in &row.findings.attempts {
        paragraphs.extend(attempt.slip.clone());
        let explains_the_mark = attempt.has_something_to_fix && !row.has_full_marks();
        if explains_the_mark || !row.is_the_teachers() {
            paragraphs.extend_from_slice(&attempt.paragraphs);
        }
    }
    paragraphs.push(format!("This report is for {}.\n", row.student.who()));
    paragraphs.join("\n\n")
}

fn opening(row: &Row) -> String {
    let mark = match (row.share(), &row.typed.mark) {
        (Some(1.0), _) => "Passed.".to_owned(),
        (Some(0.0), _) => "Not passed.".to_owned(),
        (Some(share), _) => return format!("Your mark: {}%", (share * 10_000.0).round() / 100.0),
        (None, Some(typed)) => return format!("Your mark: {}", escape_name(&typed.text)),
        (None, None) => "No mark yet. Your teacher will look at your work.".to_owned(),
    };
    if row.is_the_teachers() { mark + " Your teacher gave this mark." } else { mark }
}
