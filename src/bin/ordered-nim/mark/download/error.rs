//! Why a part of a download cannot be read.

use std::io;

use zip::result::ZipError;

use crate::escape::escape_name;

/// The errors that no download is to blame for.
const OF_THE_MACHINE: [i32; 8] = [
    libc::ENOSPC,
    libc::EDQUOT,
    libc::EFBIG,
    libc::EROFS,
    libc::EIO,
    libc::EMFILE,
    libc::ENFILE,
    libc::ENOMEM,
];

#[derive(Debug)]
pub enum ReadError {
    /// The cause, escaped. It concerns only this part, so the marking goes on.
    Download(String),
    Machine(io::Error),
}

impl ReadError {
    pub fn because(cause: impl ToString) -> Self {
        Self::Download(escape_name(cause.to_string()))
    }

    /// Sets apart a fault of the machine, which must end all marking.
    pub fn split<T>(outcome: Result<T, Self>) -> io::Result<Result<T, String>> {
        match outcome {
            Ok(value) => Ok(Ok(value)),
            Err(Self::Download(error)) => Ok(Err(error)),
            Err(Self::Machine(error)) => Err(error),
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.raw_os_error() {
            Some(code) if OF_THE_MACHINE.contains(&code) => Self::Machine(error),
            _ => Self::because(error),
        }
    }
}

impl From<ZipError> for ReadError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            error => Self::because(error),
        }
    }
}
