//! Why a file could not be written, in terms that a player can act on.

use std::io;

use crate::formats::text;
use crate::i18n::Words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    NoHome,
    ReadOnly,
    DiskFull,
    FileInTheWay,
    /// Another instance keeps the lock. It may have been stopped.
    Locked,
    /// Only `history` cannot be written, for this reason. Every game is whole in `playing`.
    HistoryBlocked(Box<FileFault>),
    /// The config was edited since the start, and is now wrong at this line.
    Malformed {
        line: usize,
    },
    /// The config has bytes that did not decode, and rewriting it would destroy them.
    NotUtf8,
    /// Any other cause, in the system's own words.
    Other(String),
}

impl FileFault {
    /// The cause, to end a sentence with. For `HistoryBlocked` it is a message of its own.
    pub fn describe(&self, words: &Words) -> String {
        match self {
            Self::NoHome => words.fault_no_home().into(),
            Self::ReadOnly => words.fault_read_only().into(),
            Self::DiskFull => words.fault_disk_full().into(),
            Self::FileInTheWay => words.fault_file_in_the_way().into(),
            Self::Locked => words.fault_locked().into(),
            Self::HistoryBlocked(cause) => words.fault_history_blocked(cause.describe(words)),
            Self::Malformed { line } => words.fault_malformed(line),
            Self::NotUtf8 => words.fault_not_utf8().into(),
            Self::Other(cause) => cause.clone(),
        }
    }
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{
            FileTooLarge, NotADirectory, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem,
            StorageFull, WouldBlock,
        };
        match error.kind() {
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnly,
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull,
            NotADirectory => Self::FileInTheWay,
            WouldBlock => Self::Locked,
            _ => Self::Other(text::printable(&error.to_string())),
        }
    }
}
