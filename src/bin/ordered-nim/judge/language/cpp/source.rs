//! C++ text: editor test blocks, and whether it defines the class.

use std::io::{self, BufRead};

const EDITOR_BLOCKS: [(&[u8], &[u8]); 3] = [
    (b"BEGIN CUT HERE", b"END CUT HERE"),
    (b"CUT begin", b"CUT end"),
    (b"BEGIN KAWIGIEDIT TESTING", b"END KAWIGIEDIT TESTING"),
];

/// Empties the lines of each test block, so that all others keep their numbers.
///
/// A block that never ends is left for the compiler to see.
pub fn strip_editor_blocks(source: &[u8]) -> Vec<u8> {
    let mut lines: Vec<&[u8]> = source.split_inclusive(is_line_break).collect();
    let mut open: Option<(usize, &[u8])> = None;
    for number in 0..lines.len() {
        let Some(comment) = lines[number].trim_ascii().strip_prefix(b"//") else { continue };
        let marks = |marker: &[u8]| comment.trim_ascii().starts_with(marker);
        match open {
            None => {
                let block = EDITOR_BLOCKS.iter().find(|(begin, _)| marks(begin));
                open = block.map(|&(_, end)| (number, end));
            }
            Some((first, end)) if marks(end) => {
                lines[first..=number].iter_mut().for_each(|line| *line = emptied(line));
                open = None;
            }
            Some(_) => {}
        }
    }
    lines.concat()
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// A space stands for the text, or a CR before it and the LF after it would become one break.
fn emptied(line: &[u8]) -> &[u8] {
    match line {
        [_, .., b'\n'] => b" \n",
        [_, .., b'\r'] => b" \r",
        [only] if is_line_break(only) => line,
        _ => b"",
    }
}

/// A `#line` directive that makes the compiler blame `file`, whatever bytes its name holds.
pub fn line_directive(file: &[u8]) -> String {
    let name: String = file.iter().map(|byte| format!("\\{byte:03o}")).collect();
    format!("#line 1 \"{name}\"\n")
}

/// Whether preprocessed C++, which has no comments or macros left, defines `OrderedNim`.
pub fn defines_class(preprocessed: impl BufRead) -> io::Result<bool> {
    let (mut after_keyword, mut after_name) = (false, false);
    for line in preprocessed.split(b'\n') {
        let line = line?;
        let mut rest = line.trim_ascii_start();
        while !rest.is_empty() {
            let (token, later) = rest.split_at(token_length(rest));
            match token {
                b"{" | b":" | b"final" if after_name => return Ok(true),
                b"class" | b"struct" => after_keyword = true,
                b";" | b"{" => after_keyword = false,
                _ => {}
            }
            after_name = after_keyword && token == b"OrderedNim";
            rest = later.trim_ascii_start();
        }
    }
    Ok(false)
}

/// The length of the word, literal or punctuation mark that `text` starts with.
fn token_length(text: &[u8]) -> usize {
    let in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    match text {
        [b'\'', b'"', ..] | [b'\\', _, ..] => 2,
        [b'"', inside @ ..] => {
            let mut escaped = false;
            let closing = inside.iter().position(|&byte| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            });
            closing.map_or(text.len(), |closing| closing + 2)
        }
        _ => text.iter().take_while(in_word).count().max(1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_emptied_and_lines_keep_their_numbers() {
        for (source, stripped) in [
            ("a\n  //BEGIN CUT HERE\nb\n\n// END CUT HERE\nc", "a\n \n \n\n \nc"),
            ("// CUT begin\r\nb\r\n// CUT end\r\nc\r\n", " \r\n \r\n \r\nc\r\n"),
            ("a\r// CUT begin\n// CUT end", "a\r \n"),
            ("// CUT begin\n// END CUT HERE\n// CUT begin\n// CUT end\nb", " \n \n \n \nb"),
        ] {
            assert_eq!(strip_editor_blocks(source.as_bytes()), stripped.as_bytes(), "{source:?}");
        }
        for untouched in
            ["// CUT begin\nb\n", "// CUT end\n", "puts(\"// CUT begin\");\n// CUT end"]
        {
            assert_eq!(strip_editor_blocks(untouched.as_bytes()), untouched.as_bytes());
        }
    }

    #[test]
    fn only_a_definition_counts() {
        for source in [
            "class OrderedNim{};",
            "struct\n  OrderedNim\n{",
            "class alignas(8) OrderedNim final {",
            "class OrderedNim : Base {",
            r#"char q = '"'; class OrderedNim {"#,
            r#"char q = '\"'; class OrderedNim {"#,
            r#"f("\\", ""); class OrderedNim {"#,
            r#"f(""class OrderedNim {"#,
        ] {
            assert!(defines_class(source.as_bytes()).unwrap(), "{source}");
        }
        for source in [
            "class OrderedNim; int main() {}",
            "class OrderedNim_2 {};",
            "class A; namespace OrderedNim {}",
            "struct A { enum OrderedNim {}; };",
            r#"puts("\" class OrderedNim {");"#,
            r#"R"( class OrderedNim {"#,
        ] {
            assert!(!defines_class(source.as_bytes()).unwrap(), "{source}");
        }
    }
}
