//! What the teacher is told about the sheet that was kept.

use std::collections::HashSet;

use anyhow::Result;

use super::keep_error::place;
use super::words::who;
use super::{list, row};
use crate::escape::escape_name;
use crate::gradebook::{KeptRow, KeptSheet, MarkedBy, StudentResult};
use crate::output::Console;
use crate::phrase::count;

/// Each list has a line for a student.
#[derive(Default)]
pub struct KeptSummary {
    /// The lines of the rows that matched a student's work.
    matched: HashSet<usize>,
    /// The lines of the rows whose own columns followed a student to their new work.
    followed: HashSet<usize>,
    marks: usize,
    settled: usize,
    overruled: Vec<String>,
    out_of_range: Vec<String>,
    not_numbers: Vec<String>,
    judged_otherwise: Vec<String>,
    new_work: Vec<String>,
}

impl KeptSummary {
    pub fn add(&mut self, result: &StudentResult) {
        let who = who(result.student);
        let Some(kept) = result.kept else {
            self.followed.extend(result.earlier.map(|row| row.line));
            return self.new_work.push(who);
        };
        self.matched.insert(kept.line);
        let judges = result.judge_passed.map_or("no mark", row::digit);
        let Some(typed) = &result.typed.mark else {
            let old = kept.judge_passed.filter(|&old| Some(old) != result.judge_passed);
            let change = |old| format!("{who}: {judges}, where it gave {}", row::digit(old));
            return self.judged_otherwise.extend(old.map(change));
        };
        self.marks += 1;
        let line = format!("{who}: {}", escape_name(&typed.text));
        match result.marked_by() {
            MarkedBy::Judge | MarkedBy::Both => {}
            MarkedBy::TeacherAlone => self.settled += 1,
            MarkedBy::TeacherOverJudge => {
                self.overruled.push(format!("{line}, where the judge gives {judges}"));
            }
        }
        if typed.is_out_of_range() {
            self.out_of_range.push(line);
        } else if typed.number().is_none() {
            self.not_numbers.push(line);
        }
    }

    pub fn print(&self, sheet: &KeptSheet, console: &mut Console) -> Result<()> {
        console.say(&format!(
            "\nKept {} from {}: {} where the judge gives none, and {} where it gives another.",
            count(self.marks, "mark"),
            escape_name(&sheet.path),
            self.settled,
            self.overruled.len()
        ))?;
        list("These kept marks stand against the judge's:", &self.overruled, console)?;
        let heading = "These marks are not from 0 to 1. For 7 points out of 10, type 0.7:";
        list(heading, &self.out_of_range, console)?;
        let heading = "These marks are not numbers. The reports show them as you typed them:";
        list(heading, &self.not_numbers, console)?;
        list("The judge now marks this work otherwise:", &self.judged_otherwise, console)?;
        list("This work is new or has changed, so it was marked afresh:", &self.new_work, console)?;
        let unmatched = sheet.rows.iter().filter(|row| !self.matched.contains(&row.line));
        let unmatched: Vec<String> = unmatched.map(|row| self.old_row(sheet, row)).collect();
        let heading = "These old rows match no work in the download, and were not kept:";
        list(heading, &unmatched, console)
    }

    fn old_row(&self, sheet: &KeptSheet, row: &KeptRow) -> String {
        let typed = &row.typed;
        let mark = typed.mark.as_ref().map(|mark| &*mark.text).or(row.judge_passed.map(row::digit));
        let mut parts = vec![place(&sheet.path, row.line), row.student.clone()];
        parts.push(mark.map_or("no mark".to_owned(), |mark| format!("mark {mark}")));
        if !typed.to_student.is_empty() {
            parts.push("with your comment".to_owned());
        }
        if typed.own_cells.iter().any(|cell| !cell.is_empty()) {
            let has_followed = self.followed.contains(&row.line);
            let fate =
                if has_followed { "but your own columns were kept" } else { "with your notes" };
            parts.push(fate.to_owned());
        }
        parts.retain(|part| !part.is_empty());
        escape_name(parts.join(", "))
    }
}
