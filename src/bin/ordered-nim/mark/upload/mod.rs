//! What goes back to Moodle or Canvas. Nothing here may reach the wrong student.

mod feedback;
mod grades;

use anyhow::Result;

use super::class::Origin;
use super::out::OutFolder;
use super::sheet::{Row, TypedMark};
use crate::output::wording::Paragraphs;
pub use grades::Export;

/// Adds to `text` what was written, and who was left out.
pub fn write(
    rows: &[Row],
    export: Option<&Export>,
    out: &OutFolder,
    text: &mut Paragraphs,
) -> Result<()> {
    let mut origins = rows.iter().flat_map(|row| row.student.origins());
    if !origins.any(|origin| matches!(origin, Origin::Moodle { .. } | Origin::Canvas { .. })) {
        return Ok(());
    }
    if rows.iter().flat_map(|row| &row.typed.mark).any(TypedMark::is_out_of_range) {
        let grades = export.map_or(String::new(), |_| format!(" and no {}", grades::FILE));
        text.say(format!(
            "There is no {}{grades}, since some marks are not from 0 to 1. Beside them, the judge's \
             1 would tell students with right work that they got less.",
            feedback::ZIP
        ));
        return Ok(());
    }
    feedback::write(rows, out, text)?;
    export.map_or(Ok(()), |export| export.write(rows, out, text))
}
