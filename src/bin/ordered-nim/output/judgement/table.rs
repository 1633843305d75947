//! A row for each solution, on a terminal or for a spreadsheet.

use anyhow::Result;

use super::facts;
use crate::escape::escape_name;
use crate::judge::{Finding, Judgement, Solution, Tally};
use crate::output::Console;
use crate::output::spreadsheet::csv_record;
use crate::output::wording::{brief_layout, megabytes};

const LAYOUT_WIDTH: usize = 26;
/// Well within what a spreadsheet's cell holds.
pub const CSV_LAYOUT_WIDTH: usize = 2000;

/// A judgement, or why there is none.
pub type Entry<'a> = Result<&'a Judgement, &'a str>;

/// Rows are printed as they come, so the widths are fixed first.
pub struct Table {
    file_width: usize,
}

impl Table {
    pub fn start(solutions: &[Solution], console: &mut Console) -> Result<Self> {
        let widths = solutions.iter().map(|solution| name(solution).chars().count());
        let table = Self { file_width: widths.fold("file".len(), usize::max) };
        let header =
            ["file", "language", "verdict", "smallest failing layout", "time", "memory", "fault"];
        table.line(header, console)?;
        Ok(table)
    }

    pub fn row(&self, solution: &Solution, entry: Entry, console: &mut Console) -> Result<()> {
        let [file, language, verdict, smallest] = cells(solution, entry, LAYOUT_WIDTH);
        let verdict =
            super::paint(&format!("{verdict:7}"), entry.ok().map(Judgement::verdict), console);
        let tally = tally(entry);
        let time = tally.map(|tally| format!("{} ms", tally.cpu.as_millis())).unwrap_or_default();
        let memory = tally.map(|tally| megabytes(tally.memory)).unwrap_or_default();
        self.line([&file, &language, &verdict, &smallest, &time, &memory, &fault(entry)], console)
    }

    fn line(&self, cells: [&str; 7], console: &mut Console) -> Result<()> {
        let [file, language, verdict, smallest, time, memory, fault] = cells;
        let width = self.file_width;
        let line = format!(
            "{file:width$}  {language:8}  {verdict}  {smallest:LAYOUT_WIDTH$}  {time:>7}  {memory:>8}  {fault}"
        );
        console.line(line.trim_end())
    }
}

pub fn csv_header(console: &mut Console) -> Result<()> {
    let header =
        ["file", "language", "verdict", "smallest", "time_ms", "memory_kb", "error", "fault"];
    console.line(header.join(","))
}

pub fn csv_row(solution: &Solution, entry: Entry, console: &mut Console) -> Result<()> {
    let [file, language, verdict, smallest] = cells(solution, entry, CSV_LAYOUT_WIDTH);
    let tally = tally(entry);
    let time = tally.map(|tally| tally.cpu.as_millis().to_string()).unwrap_or_default();
    let memory = tally.map(|tally| (tally.memory >> 10).to_string()).unwrap_or_default();
    let error = entry.err().and_then(|error| error.lines().next()).unwrap_or_default().to_owned();
    let row = [file, language, verdict, smallest, time, memory, error, fault(entry)];
    console.pending.extend(csv_record(&row)?);
    Ok(())
}

/// The file, the language, the verdict and the smallest failing layout.
pub fn cells(solution: &Solution, entry: Entry, width: usize) -> [String; 4] {
    let language = entry.map_or(solution.language(), |judgement| judgement.language);
    let verdict = entry.map_or("error", |judgement| super::names(judgement.verdict()).0);
    let smallest = match entry.ok().map(|judgement| &judgement.finding) {
        Some(Finding::Alone(failure)) => brief_layout(failure.smallest.layout().heaps(), width),
        Some(Finding::Together(failure)) => {
            format!("{} cases together", failure.smallest.input.len())
        }
        Some(Finding::Unsteady(_)) => "does not repeat".to_owned(),
        Some(Finding::Passed) | None => String::new(),
    };
    [name(solution), language.to_owned(), verdict.to_owned(), smallest]
}

fn fault(entry: Entry) -> String {
    let diagnosis = entry.ok().and_then(|judgement| judgement.diagnosis.as_ref());
    diagnosis.map(facts::fault).unwrap_or_default()
}

/// `None` if nothing was run.
fn tally(entry: Entry) -> Option<Tally> {
    entry.ok().filter(|judgement| judgement.compile_error.is_none()).map(|judged| judged.tally)
}

fn name(solution: &Solution) -> String {
    match solution {
        Solution::File(path) => escape_name(path),
        Solution::Command(words) => escape_name(words.join(" ".as_ref())),
    }
}
