//! A question and its answer: with line editing on a terminal, and echoed from a pipe.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::Console;
use crate::escape::escape_start;
use crate::input::{InputSource, LineReader};

pub enum Prompt {
    Terminal(Box<DefaultEditor>),
    Piped(Box<LineReader>),
}

impl Prompt {
    pub fn new() -> Result<Self> {
        Ok(if io::stdin().is_terminal() && io::stdout().is_terminal() {
            let config = Config::builder().auto_add_history(true).build();
            Self::Terminal(Box::new(DefaultEditor::with_config(config)?))
        } else {
            Self::Piped(Box::new(LineReader::new(InputSource::open(Path::new("-"))?)))
        })
    }

    /// `None` is the end of input, or Ctrl-C.
    pub fn ask(&mut self, question: &str, console: &mut Console) -> Result<Option<Vec<u8>>> {
        let input = match self {
            Self::Piped(input) => input,
            Self::Terminal(editor) => {
                console.flush()?;
                return match editor.readline(question) {
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                    line => Ok(Some(line?.into_bytes())),
                };
            }
        };
        console.pending.extend(question.bytes());
        let echoed = input.source.is_terminal;
        let answer = input.line(|| console.flush())?.map(|line| line.text.to_vec());
        if !echoed || answer.is_none() {
            console.line(escape_start(answer.as_deref().unwrap_or_default(), 20))?;
        }
        Ok(answer)
    }
}
