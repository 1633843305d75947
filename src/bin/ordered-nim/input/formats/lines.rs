//! The `lines` format: perhaps some titles, then one position per line.

use anyhow::{Result, bail};

use super::detect::Opening;
use super::table;
use crate::input::grammar::line;
use crate::input::scan::{Count, Scanner};
use crate::input::{Cause, Limits, Refusal, Sink, Text};
use crate::phrase::count;

/// Returns whether there was any position. `guessed` asks for a note on Codeforces-like input,
/// which detection misses on a terminal or below a title.
pub fn read(
    text: &mut Text,
    limits: &'static Limits,
    guessed: bool,
    mut scanner: Option<Scanner>,
    sink: &mut impl Sink,
) -> Result<bool> {
    let name = text.source.name.clone();
    let mut titles = Titles { lines: 0, first_line: 0, heap_columns: Ok(None) };
    let mut opening = if guessed { Opening::Start } else { Opening::Decided };
    let mut heap_columns: Option<usize> = None;
    let mut found_any = false;

    while let Some(line) = text.line(|| sink.flush())? {
        if !found_any && table::is_title(line.text) {
            titles.first_line = if titles.lines == 0 { line.number } else { titles.first_line };
            titles.lines += 1;
            titles.heap_columns =
                table::heap_columns(line.text).map_err(|fault| line.refuse(fault));
            continue;
        }
        let Some(case) = line::read(line, limits).transpose() else { continue };
        if !found_any {
            found_any = true;
            heap_columns = titles.heap_columns.clone()?;
            if titles.lines > 0 {
                let skipped = count(titles.lines, "title or header line");
                sink.note(format!("{name}:{}: skipped {skipped}", titles.first_line))?;
            }
        }
        let case = case.map_err(|fault| line.refuse(fault))?;
        if let Some(columns) = heap_columns
            && case.position.layouts()[0].heaps().len() > columns
        {
            bail!(line.refuse(Cause::WiderThanHeader(columns).at(0)));
        }
        if opening.completed_by(line.text, false) {
            sink.note(
                "this starts like Codeforces input; if it is, use --format codeforces".into(),
            )?;
        }
        sink.case(&case)?;
        // The scanner would hide lines from `opening`.
        if let (Some(scanner), Opening::Decided) = (&mut scanner, &opening) {
            sink.winners(scanner.take(text, heap_columns.map_or(Count::Any, Count::AtMost)))?;
        }
    }
    titles.heap_columns?;
    Ok(found_any)
}

struct Titles {
    lines: u64,
    first_line: u64,
    /// What the last title says. It counts only if no other title follows.
    heap_columns: Result<Option<usize>, Refusal>,
}
