//! A row for each solution, on a terminal or for a spreadsheet.

use anyhow::Result;

use super::facts;
use crate::escape::escape_name;
use crate::judge::{Judgement, RunStats, Solution};
use crate::output::Console;
use crate::output::spreadsheet::csv_record;
use crate::output::wording::megabytes;

const LAYOUT_WIDTH: usize = 26;
/// Well within what a spreadsheet's cell holds.
const CSV_LAYOUT_WIDTH: usize = 2000;

/// A judgement, or why there is none.
pub type Judged<'a> = Result<&'a Judgement, &'a str>;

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

    pub fn row(&self, solution: &Solution, judged: Judged, console: &mut Console) -> Result<()> {
        let [file, language, verdict, smallest] = cells(solution, judged, LAYOUT_WIDTH);
        let verdict =
            super::paint(&format!("{verdict:7}"), judged.ok().map(Judgement::verdict), console);
        let stats = stats(judged);
        let time = stats.map(|stats| format!("{} ms", stats.cpu.as_millis())).unwrap_or_default();
        let memory = stats.map(|stats| megabytes(stats.memory)).unwrap_or_default();
        self.line([&file, &language, &verdict, &smallest, &time, &memory, &fault(judged)], console)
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

pub fn csv_row(solution: &Solution, judged: Judged, console: &mut Console) -> Result<()> {
    let [file, language, verdict, smallest] = cells(solution, judged, CSV_LAYOUT_WIDTH);
    let stats = stats(judged);
    let time = stats.map(|stats| stats.cpu.as_millis().to_string()).unwrap_or_default();
    let memory = stats.map(|stats| (stats.memory >> 10).to_string()).unwrap_or_default();
    let error = judged.err().and_then(|error| error.lines().next()).unwrap_or_default().to_owned();
    let row = [file, language, verdict, smallest, time, memory, error, fault(judged)];
    console.pending.extend(csv_record(&row)?);
    Ok(())
}

/// The file, the language, the verdict and the smallest failing layout.
fn cells(solution: &Solution, judged: Judged, width: usize) -> [String; 4] {
    let language = judged.map_or(solution.language(), |judgement| judgement.language);
    let verdict = judged.map_or("error", |judgement| super::names(judgement.verdict()).0);
    let smallest = judged.map(|judgement| facts::smallest(judgement, width)).unwrap_or_default();
    [name(solution), language.to_owned(), verdict.to_owned(), smallest]
}

fn fault(judged: Judged) -> String {
    judged.ok().and_then(facts::fault).unwrap_or_default()
}

/// `None` if nothing was run.
fn stats(judged: Judged) -> Option<RunStats> {
    judged.ok().filter(|judgement| judgement.compile_error.is_none()).map(|judged| judged.stats)
}

fn name(solution: &Solution) -> String {
    match solution {
        Solution::File(path) => escape_name(path),
        Solution::Command(words) => escape_name(words.join(" ".as_ref())),
    }
}
