//! Why a part of a download cannot be read.

use std::io;

use zip::result::ZipError;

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

/// Each number is the limit that was passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DownloadError {
    /// In the words of the system, or of the zip reader.
    Unreadable(String),
    Encrypted,
    /// The name of a method of compression that is not read.
    Method(String),
    WrongSize,
    DuplicateNames,
    TooManyEntries(usize),
    TooManyBytes(u64),
    TooManyFiles(usize),
    TooManySources(usize),
    TooManyZips(usize),
    FoldersTooDeep(usize),
    ZipsTooDeep(usize),
}

#[derive(Debug)]
pub enum ReadError {
    Download(DownloadError),
    Machine(io::Error),
}

impl ReadError {
    /// Sets apart a fault of the machine, which must end all marking.
    pub fn split<T>(outcome: Result<T, Self>) -> io::Result<Result<T, DownloadError>> {
        match outcome {
            Ok(value) => Ok(Ok(value)),
            Err(Self::Download(error)) => Ok(Err(error)),
            Err(Self::Machine(error)) => Err(error),
        }
    }
}

impl From<DownloadError> for ReadError {
    fn from(error: DownloadError) -> Self {
        Self::Download(error)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.raw_os_error() {
            Some(code) if OF_THE_MACHINE.contains(&code) => Self::Machine(error),
            _ => DownloadError::Unreadable(error.to_string()).into(),
        }
    }
}

impl From<ZipError> for ReadError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            error => DownloadError::Unreadable(error.to_string()).into(),
        }
    }
}
