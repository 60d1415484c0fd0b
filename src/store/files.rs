//! The one way to read a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::formats::text;

#[derive(Clone, Copy, Debug)]
pub struct SizeLimit {
    pub mebibytes: u64,
}

impl SizeLimit {
    /// Reads to the end, but stops just past the limit, so that an endless source is refused too.
    pub fn read(self, source: impl Read) -> io::Result<Vec<u8>> {
        let limit = self.mebibytes << 20;
        let mut bytes = Vec::with_capacity(1 << 13);
        match source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            true => {
                let cause = format!(
                    "it is larger than the limit of {} MiB; is it the right file?",
                    self.mebibytes
                );
                Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
            }
            false => Ok(bytes),
        }
    }
}

pub fn read_limited(path: &Path, limit: SizeLimit) -> io::Result<Vec<u8>> {
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            io::Error::new(error.kind(), "there is no such file; check the path")
        }
        _ => error,
    });
    limit.read(file?)
}

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    text::printable(&path.to_string_lossy())
}
