//! Moodle's names, such as `Ada Lovelace_123_assignsubmission_file`, perhaps with `_nim.py`.

use super::label::{Label, Origin, is_number};

const MARK: &str = "_assignsubmission_";

pub fn label(name: &str, is_a_folder: bool) -> Option<Label> {
    let (who, rest) = name.split_once(MARK)?;
    // The default group has no number.
    let numbered = who.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (student, id) = numbered.unwrap_or((who, ""));
    let (plug_in, own_name) = rest.split_at(rest.find(['_', '.']).unwrap_or(rest.len()));
    let own_name = own_name.strip_prefix('_').unwrap_or(name);
    let start = if is_a_folder { name.to_owned() } else { format!("{who}{MARK}{plug_in}_") };
    Some(Label::new(student, id, Origin::Moodle { start, is_a_folder }, own_name))
}
