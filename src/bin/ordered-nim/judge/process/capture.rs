//! A process's output, kept in bounded memory.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::{MOST_OUTPUT_BYTES, ProcessResult};

/// Enough for a compiler's first errors, and for the answers to a thousand cases.
const KEPT_BYTES: usize = 32 << 10;

#[derive(Clone, Default)]
pub struct Capture {
    bytes_at_each_end: usize,
    ends: Vec<u8>,
    /// The first words, with one space for any white space.
    pub words: Vec<u8>,
    pub total_bytes: u64,
}

impl Capture {
    pub fn new(keeps_all: bool) -> Self {
        let bytes_at_each_end = if keeps_all { MOST_OUTPUT_BYTES as usize } else { KEPT_BYTES };
        Self { bytes_at_each_end, ..Self::default() }
    }

    /// The start and the end, with a line of dots for anything lost between them.
    pub fn kept(&self) -> Vec<u8> {
        let gap: &[u8] = if self.ends.len() as u64 == self.total_bytes { b"" } else { b"\n...\n" };
        let (head, tail) = self.ends.split_at(self.ends.len() / 2);
        [head, gap, tail].concat()
    }

    pub fn words(&self) -> impl Iterator<Item = &[u8]> {
        self.words.split(|&byte| byte == b' ').filter(|word| !word.is_empty())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.kept()).into_owned()
    }

    fn add(&mut self, bytes: &[u8]) {
        self.total_bytes += bytes.len() as u64;
        self.ends.extend(bytes);
        if self.ends.len() > 2 * self.bytes_at_each_end {
            self.ends.drain(self.bytes_at_each_end..self.ends.len() - self.bytes_at_each_end);
        }
        for &byte in bytes {
            match self.words.last() {
                _ if self.words.len() == KEPT_BYTES => break,
                _ if !byte.is_ascii_whitespace() => self.words.push(byte),
                None | Some(b' ') => {}
                Some(_) => self.words.push(b' '),
            }
        }
    }
}

/// Stdout and stderr, until each is closed.
pub struct Pipes([Option<File>; 2]);

impl Pipes {
    pub fn of(child: &mut Child) -> Self {
        let pipes =
            [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        Self(pipes.map(|pipe| pipe.map(File::from)))
    }

    pub fn are_closed(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Waits up to `patience` for news, and returns whether there was any.
    pub fn read(&mut self, run: &mut ProcessResult, patience: Duration) -> io::Result<bool> {
        let mut open: Vec<PollFd> =
            self.0.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        match poll(&mut open, Timespec::try_from(patience).ok().as_ref()) {
            Ok(0) | Err(Errno::INTR) => return Ok(false),
            polled => polled?,
        };
        let ready: Vec<bool> = open.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        let slots = self.0.iter_mut().zip([&mut run.stdout, &mut run.stderr]);
        // After each fork, every page that is written to costs a fault.
        let mut buffer = [0; 4 << 10];
        for ((slot, capture), ready) in slots.filter(|(slot, _)| slot.is_some()).zip(ready) {
            let Some(pipe) = slot.as_mut().filter(|_| ready) else { continue };
            match pipe.read(&mut buffer)? {
                0 => *slot = None,
                count => capture.add(&buffer[..count]),
            }
        }
        Ok(true)
    }
}
