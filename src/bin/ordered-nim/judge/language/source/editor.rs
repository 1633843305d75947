//! The test blocks that TopCoder's editors leave out of a submission.

const EDITOR_BLOCKS: [(&str, &str); 3] = [
    ("BEGIN CUT HERE", "END CUT HERE"),
    ("CUT begin", "CUT end"),
    ("BEGIN KAWIGIEDIT TESTING", "END KAWIGIEDIT TESTING"),
];

/// Empties the lines of each test block, so that all others keep their numbers.
///
/// A block that never ends is left for the compiler to see.
pub fn strip_blocks(source: &str, comment_start: &str) -> String {
    let mut lines: Vec<&str> = source.split_inclusive(['\n', '\r']).collect();
    let mut open: Option<(usize, &str)> = None;
    for number in 0..lines.len() {
        let Some(comment) = lines[number].trim().strip_prefix(comment_start) else { continue };
        let marks = |marker: &str| comment.trim().starts_with(marker);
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

/// A space stands for the text, or a CR before it and the LF after it would become one break.
fn emptied(line: &str) -> &str {
    match line.as_bytes() {
        [_, .., b'\n'] => " \n",
        [_, .., b'\r'] => " \r",
        [b'\n' | b'\r'] => line,
        _ => "",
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
            assert_eq!(strip_blocks(source, "//"), stripped, "{source:?}");
        }
        for untouched in
            ["// CUT begin\nb\n", "// CUT end\n", "puts(\"// CUT begin\");\n// CUT end"]
        {
            assert_eq!(strip_blocks(untouched, "//"), untouched);
        }
    }
}
