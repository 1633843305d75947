//! What a Java file declares.

use std::path::PathBuf;

use crate::judge::language::source::tokens::tokens;

#[derive(Default)]
pub struct Declarations<'a> {
    /// As a path, such as `a/b` for `a.b`.
    pub package: PathBuf,
    pub public: Option<&'a str>,
    /// The outermost types.
    pub types: Vec<&'a str>,
}

impl<'a> Declarations<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut found = Self::default();
        let mut depth: isize = 0;
        let mut previous = "";
        let mut is_public = false;
        let mut in_package = false;
        for token in tokens(text) {
            depth += isize::from(token == "{") - isize::from(token == "}");
            match token {
                _ if depth != 0 => continue,
                ";" | "}" => {
                    is_public = false;
                    in_package = false;
                }
                "public" => is_public = true,
                "package" => in_package = true,
                _ if !is_name(token) => {}
                _ if in_package => found.package.push(token),
                _ if ["class", "interface", "enum", "record"].contains(&previous) => {
                    found.types.push(token);
                    found.public = found.public.or(is_public.then_some(token));
                }
                _ => {}
            }
            previous = token;
        }
        found
    }
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| !first.is_numeric())
        && word.chars().all(|character| character.is_alphanumeric() || "_$".contains(character))
        && word.len() < 200
}
