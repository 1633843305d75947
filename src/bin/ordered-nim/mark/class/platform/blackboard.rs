//! Blackboard's names: `Title_user_attempt_2026-03-02-10-15-00`, then `_nim.py`, or `.txt` for the
//! receipt.
//!
//! Both the title and the user may hold underscores. Where one ends is decided for each student
//! alone, so that a late classmate changes nobody's id.

use std::collections::HashMap;
use std::io;

use super::label::{Label, Origin, is_source_or_zip};
use crate::mark::download::{Entry, ReadError};

const MOST_RECEIPT_BYTES: u64 = 1 << 20;

struct Name<'a> {
    title_and_user: &'a str,
    /// `attempt`, in the teacher's language.
    word: &'a str,
    time: &'a str,
    rest: &'a str,
}

impl<'a> Name<'a> {
    fn of(name: &'a str) -> Option<Self> {
        const TIME: &str = "0000-00-00-00-00-00";
        name.match_indices('_').find_map(|(at, _)| {
            let (title_and_user, word) = name[..at].rsplit_once('_')?;
            let (time, rest) = name[at + 1..].split_at_checked(TIME.len())?;
            let is_a_time = time.replace(|digit: char| digit.is_ascii_digit(), "0") == TIME;
            is_a_time.then_some(Self { title_and_user, word, time, rest })
        })
    }
}

/// The title is taken to end at the first underscore, which never cuts a user's name short.
pub fn label(name: &str, word_for_attempt: &str) -> Option<Label> {
    let Name { title_and_user, time, rest, .. } =
        Name::of(name).filter(|parts| parts.word == word_for_attempt)?;
    let user = title_and_user.split_once('_').map_or(title_and_user, |(_, user)| user);
    let own_name = (rest != ".txt").then(|| rest.strip_prefix('_').unwrap_or(name).to_owned());
    let origin = Origin::Blackboard { title_and_user: title_and_user.to_owned() };
    Some(Label { own_name, time: time.to_owned(), ..Label::new(user, user, origin, "") })
}

/// Blackboard's word for `attempt` in these names, which lie side by side.
///
/// Logs and screenshots have times in their names too. So another word than the English one is
/// believed only if several names have it, none has another, and one of them is of code.
pub fn word_for_attempt<'a>(names: &[&'a str]) -> &'a str {
    let timed: Vec<Name> = names.iter().filter_map(|name| Name::of(name)).collect();
    let is_of_code = |name: &Name| {
        name.title_and_user.contains('_')
            && name.rest.strip_prefix('_').is_some_and(is_source_or_zip)
    };
    let agree = timed.windows(2).all(|pair| pair[0].word == pair[1].word);
    let convinces = timed.len() > 1 && agree && timed.iter().any(is_of_code);
    if convinces { timed[0].word } else { "attempt" }
}

/// Where a student's receipt names the user, the rest of a title with underscores can be cut off.
pub fn take_users_from_receipts(labelled: &mut [(Label, Entry)]) -> io::Result<()> {
    let mut users: HashMap<String, String> = HashMap::new();
    for (label, receipt) in labelled.iter().filter(|(label, _)| label.own_name.is_none()) {
        if let Some(whole) = label.title_and_user()
            && let Some(user) = user_in(receipt)?
            && possible_users(whole).any(|possible| possible == user)
        {
            users.insert(whole.to_owned(), user);
        }
    }
    for (label, _) in labelled {
        if let Some(user) = label.title_and_user().and_then(|whole| users.get(whole)) {
            label.student = user.clone();
            label.id = user.clone();
        }
    }
    Ok(())
}

/// A receipt opens with a line such as `Name: Ada Lovelace (ada7)`.
fn user_in(receipt: &Entry) -> io::Result<Option<String>> {
    let mut bytes: Vec<u8> = Vec::new();
    if !receipt.is_a_file()
        || receipt.bytes > MOST_RECEIPT_BYTES
        || ReadError::split(receipt.copy_to(&mut bytes))?.is_err()
    {
        return Ok(None);
    }
    let text = String::from_utf8_lossy(&bytes);
    let name = text.lines().next().and_then(|line| line.trim_end().strip_suffix(')'));
    Ok(name.and_then(|name| name.rsplit_once('(')).map(|(_, user)| user.to_owned()))
}

/// The whole, and all that follows each underscore.
pub fn possible_users(title_and_user: &str) -> impl Iterator<Item = &str> {
    let ends = title_and_user.match_indices('_').map(|(at, _)| &title_and_user[at + 1..]);
    [title_and_user].into_iter().chain(ends)
}
