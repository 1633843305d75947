//! Codeforces 1382B: `t`, then `n` and `n` heaps for each case.
//!
//! A case's heaps must share a line. If they could wrap, a missing heap would be filled by the
//! next case's `n`, and both answers would be wrong.

use anyhow::{Result, bail};
use ordered_nim::Layout;

use crate::input::grammar::{Cursor, heap};
use crate::input::scan::{HeapsPerLine, Scanner};
use crate::input::{
    Case, CaseSink, InputError, InputErrorKind, Limits, Line, LineColumn, LineError, LineReader,
    ReadOptions,
};

/// Returns whether there was any case.
pub fn read(
    input: &mut LineReader,
    options: ReadOptions,
    sink: &mut impl CaseSink,
) -> Result<bool> {
    let limits = options.limits;
    let mut scanner = options.scan.map(Scanner::new);
    let mut reader = CodeforcesReader::new(limits);
    let mut in_output = false;
    while let Some(line) = input.line(|| sink.flush())? {
        let mut cursor = Cursor::new(line.text);
        if in_output || !cursor.at_number() {
            match (label(line.text).as_str(), reader.declared) {
                // Another sample.
                ("input", _) if in_output => {
                    reader.finish()?;
                    reader = CodeforcesReader::new(limits);
                    in_output = false;
                    continue;
                }
                ("output", Some(_)) => in_output = true,
                ("", _) | ("input" | "example", None) => continue,
                _ => {}
            }
        }
        if in_output {
            continue;
        }
        while cursor.peek().is_some() {
            let case = reader.step(line, &mut cursor).map_err(|error| line.locate(error))?;
            case.map_or(Ok(()), |case| sink.case(&case))?;
        }
        if let Some(scanner) = &mut scanner
            && let Some((declared, _)) = reader.declared
            && reader.length.is_none()
        {
            let winners = scanner.scan(input, HeapsPerLine::Declared(declared - reader.found));
            reader.found += winners.len() as u64;
            sink.winners(winners)?;
        }
    }
    reader.finish()
}

/// A heading in lower case, without Markdown or the word of the Copy button that gets copied with it.
fn label(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line).to_lowercase();
    let bare = line.trim().trim_start_matches("```text").trim_end_matches("copy");
    bare.trim_matches([' ', ':', '*', '#', '`']).to_owned()
}

/// The index of the line `Input` above a sample: `t` alone, more numbers, then `Output`.
pub fn find_sample(lines: &[&str]) -> Option<usize> {
    let labels = lines.iter().map(|line| label(line.as_bytes())).enumerate();
    let labels: Vec<(usize, String)> = labels.filter(|(_, label)| !label.is_empty()).collect();
    let is_sample = |&input: &usize| {
        let mut below = labels[input + 1..].iter().map(|(_, label)| label);
        labels[input].1 == "input"
            && below.next().is_some_and(|cases| cases.parse::<u64>().is_ok())
            && below
                .find(|line| !line.starts_with(char::is_numeric))
                .is_some_and(|end| end == "output")
    };
    (0..labels.len()).find(is_sample).map(|input| labels[input].0)
}

/// Reads along with another format for as long as the lines would also parse as Codeforces input.
pub struct CodeforcesDetector {
    reader: Option<CodeforcesReader>,
    /// How many lines were not blank.
    lines: u64,
}

impl CodeforcesDetector {
    pub fn new(wanted: bool) -> Self {
        Self { reader: wanted.then(|| CodeforcesReader::new(&Limits::TOOL)), lines: 0 }
    }

    pub fn is_active(&self) -> bool {
        self.reader.is_some()
    }

    /// Whether `t` and `n` have come, each on a line of its own.
    pub fn awaits_first_heaps(&self) -> bool {
        self.lines == 2 && self.reader.as_ref().is_some_and(|reader| reader.found == 0)
    }

    /// Returns whether the line completes the usual start of such input. The detector then stops.
    #[inline]
    pub fn add_line(&mut self, line: Line) -> bool {
        let opens = self.awaits_first_heaps();
        let Some(reader) = &mut self.reader else { return false };
        let mut cursor = Cursor::new(line.text);
        self.lines += u64::from(cursor.peek().is_some());
        while cursor.peek().is_some() {
            let step = reader.step(line, &mut cursor);
            // Real input has `t` alone on its line. Without that rule `1 2` and `2 1` would fit.
            let fits = step.is_ok() && (self.lines > 1 || reader.length.is_none());
            if opens || !fits {
                self.reader = None;
                return fits;
            }
        }
        false
    }

    pub fn saw_whole_input(&self) -> bool {
        self.reader.as_ref().is_some_and(|read| read.declared.is_some_and(|(t, _)| t == read.found))
    }
}

struct CodeforcesReader {
    limits: &'static Limits,
    /// `t`, and where it stands.
    declared: Option<(u64, LineColumn)>,
    /// The `n` whose heaps come next, and its line.
    length: Option<(u64, u64)>,
    found: u64,
}

impl CodeforcesReader {
    fn new(limits: &'static Limits) -> Self {
        Self { limits, declared: None, length: None, found: 0 }
    }

    /// Returns whether there was any case.
    fn finish(&self) -> Result<bool> {
        match self.declared {
            Some((declared, place)) if self.found < declared => {
                bail!(InputError::at(place, InputErrorKind::MissingCases(declared, self.found)))
            }
            declared => Ok(declared.is_some()),
        }
    }

    /// Reads `t`, an `n`, or a case's heaps.
    #[inline]
    fn step(&mut self, line: Line, cursor: &mut Cursor) -> Result<Option<Case>, LineError> {
        let start = cursor.at;
        let length = self.length.take();
        match (self.declared, length) {
            (None, _) => self.declared = Some((read_count(cursor)?, line.place(start))),
            (Some((declared, _)), None) if self.found == declared => {
                return Err(cursor.unexpected(InputErrorKind::ExtraCases(declared)));
            }
            (Some(_), None) => self.length = Some((read_count(cursor)?, line.number)),
            (Some((cases, _)), Some((length, length_line))) => {
                self.found += 1;
                let ends_line = length_line < line.number || self.found == cases;
                let position = self.read_heaps(cursor, length, ends_line)?.into();
                return Ok(Some(Case { position, answer: None, place: line.place(0) }));
            }
        }
        Ok(None)
    }

    #[inline]
    fn read_heaps(
        &self,
        cursor: &mut Cursor,
        n: u64,
        ends_line: bool,
    ) -> Result<Layout, LineError> {
        let start = cursor.at;
        let mut heaps = Vec::with_capacity(Limits::STATEMENT.heaps);
        while cursor.peek().is_some() && (ends_line || (heaps.len() as u64) < n) {
            if heaps.len() == self.limits.heaps {
                return Err(InputErrorKind::TooManyHeaps(self.limits).at(cursor.at));
            }
            heaps.push(read_number(cursor, self.limits)?);
        }
        if heaps.len() as u64 != n {
            return Err(InputErrorKind::WrongHeapCount(n, heaps.len()).at(start));
        }
        Layout::new(heaps).map_err(|_| InputErrorKind::NoHeaps.at(start))
    }
}

#[inline]
fn read_number(cursor: &mut Cursor, limits: &'static Limits) -> Result<u64, LineError> {
    let number = heap::read(cursor, limits)?;
    let end = cursor.at;
    cursor.skip_spaces();
    if cursor.at == end && cursor.peek().is_some() {
        return Err(cursor.unexpected(InputErrorKind::NotCodeforces("expected a space")));
    }
    Ok(number)
}

fn read_count(cursor: &mut Cursor) -> Result<u64, LineError> {
    let start = *cursor;
    read_number(cursor, &Limits::TOOL).map_err(|_| {
        start.unexpected(InputErrorKind::NotCodeforces("expected a count of 1 or more"))
    })
}
