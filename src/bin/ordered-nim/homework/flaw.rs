//! Why a part of a download cannot be read.

use std::io;
use std::path::PathBuf;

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
pub enum Flaw {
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Within the student's work. It is empty for the whole.
    pub path: PathBuf,
    pub flaw: Flaw,
}

#[derive(Debug)]
pub enum Trouble {
    Work(Flaw),
    Machine(io::Error),
}

impl Trouble {
    /// Sets apart a fault of the machine, which must end all marking.
    pub fn sift<T>(outcome: Result<T, Self>) -> io::Result<Result<T, Flaw>> {
        match outcome {
            Ok(value) => Ok(Ok(value)),
            Err(Self::Work(flaw)) => Ok(Err(flaw)),
            Err(Self::Machine(error)) => Err(error),
        }
    }
}

impl From<Flaw> for Trouble {
    fn from(flaw: Flaw) -> Self {
        Self::Work(flaw)
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        match error.raw_os_error() {
            Some(code) if OF_THE_MACHINE.contains(&code) => Self::Machine(error),
            _ => Flaw::Unreadable(error.to_string()).into(),
        }
    }
}

impl From<ZipError> for Trouble {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            error => Flaw::Unreadable(error.to_string()).into(),
        }
    }
}
