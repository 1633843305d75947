//! Names that may be one person's, such as `ada`, `Ada (1)` and `ada_v2`.

use std::collections::{BTreeMap, HashSet};

/// Each group has a name, and those that only add words to it.
pub fn groups<'a>(names: &[&'a str]) -> Vec<Vec<&'a str>> {
    let plain: Vec<String> =
        names.iter().map(|name| without_version(&name.to_lowercase()).to_owned()).collect();
    let known: HashSet<&str> = plain.iter().map(String::as_str).collect();
    let mut groups: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (name, plain) in names.iter().zip(&plain) {
        let shortest = first_words(plain).find(|start| known.contains(start));
        groups.entry(shortest.unwrap_or(plain)).or_default().push(name);
    }
    groups.into_values().filter(|group| group.len() > 1).collect()
}

/// `ada` for `ada_v2`. A bare number stays, since it may be all that tells students apart.
fn without_version(name: &str) -> &str {
    let without_number = name.trim_end_matches(|last: char| last.is_ascii_digit());
    let before =
        without_number.strip_suffix('v').and_then(|rest| rest.strip_suffix(['_', '-', ' ']));
    before.filter(|_| without_number != name).unwrap_or(name)
}

/// Each start of the name that ends with a whole word or a whole number.
fn first_words(name: &str) -> impl Iterator<Item = &str> {
    let pairs = name.chars().zip(name.char_indices().skip(1));
    let ends = pairs.filter(|&(last, (_, next))| {
        (last.is_alphabetic() && !next.is_alphabetic()) || (last.is_numeric() && !next.is_numeric())
    });
    ends.map(|(_, (at, _))| &name[..at])
}

#[cfg(test)]
#[test]
fn a_name_with_more_words_may_be_the_same_person() {
    let names = ["a", "a_v2", "A (1)", "a2", "al", "bo-v1", "bo-v2", "s_1", "s_10", "s_2", "liv"];
    assert_eq!(groups(&names), [&["a", "a_v2", "A (1)", "a2"][..], &["bo-v1", "bo-v2"]]);
}
