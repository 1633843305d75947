//! Brightspace's names, such as `4711-77 - Ada Lovelace - Mar 2, 2026 1015 AM`. Each attempt has a
//! folder of that name, or files that go on with ` - nim.py`.

use super::label::{Label, Origin, is_number};
use crate::mark::download::without_zip;

const GAP: &str = " - ";

pub fn label(name: &str) -> Option<Label> {
    let parts: Vec<&str> = name.split(GAP).collect();
    let (user, task) = parts[0].split_once('-')?;
    if !is_number(user) || !is_number(task) {
        return None;
    }
    // The student's name may have a gap in it, and so may the file's.
    let time_at = (2..parts.len()).find(|&at| is_a_time(parts[at]))?;
    let student = parts[1..time_at].join(GAP);
    let own_name = match &parts[time_at + 1..] {
        [] => name.to_owned(),
        own => own.join(GAP),
    };
    let time = without_zip(parts[time_at]).to_owned();
    Some(Label { time, ..Label::new(&student, user, Origin::Brightspace, &own_name) })
}

/// In any language, a time has a year, and at least a day and an hour beside it.
fn is_a_time(text: &str) -> bool {
    let numbers = text.split(|next: char| !next.is_ascii_digit());
    let numbers: Vec<&str> = numbers.filter(|number| !number.is_empty()).collect();
    numbers.len() >= 3 && numbers.iter().any(|year| year.len() == 4 && year.starts_with("20"))
}

#[cfg(test)]
#[test]
fn a_name_needs_two_numbers_a_student_and_a_time() {
    let read = |name: &str| {
        let label = label(name)?;
        Some([label.id, label.student, label.time, label.own_name?].join("|"))
    };
    assert_eq!(
        read("12-9 - Team 2 - Jo Li-Wu - 3 mars 2026 21h05 - my - nim.py").unwrap(),
        "12|Team 2 - Jo Li-Wu|3 mars 2026 21h05|my - nim.py"
    );
    for other in ["12-9 - Jo - nim.py", "2026-03 - Jo - 3 Mar 2026 905", "12-9 - 3 Mar 2026 905"] {
        assert_eq!(read(other), None, "{other}");
    }
}
