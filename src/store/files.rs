//! Reads files up to a size limit, and replaces files in one step.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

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
        source.take(limit + 1).read_to_end(&mut bytes)?;
        self.check(bytes.len() as u64).map(|()| bytes)
    }

    pub(super) fn check(self, length: u64) -> io::Result<()> {
        match length > self.mebibytes << 20 {
            true => {
                let cause = format!(
                    "it is larger than the limit of {} MiB; is it the right file?",
                    self.mebibytes
                );
                Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
            }
            false => Ok(()),
        }
    }
}

pub fn read_limited(path: &Path, limit: SizeLimit) -> io::Result<Vec<u8>> {
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            io::Error::new(error.kind(), "there is no such file; check the path")
        }
        _ => error,
    })?;
    let found = file.metadata()?;
    if found.is_dir() {
        return Err(io::Error::new(
            io::ErrorKind::IsADirectory,
            "it is a folder; name a file",
        ));
    }
    limit.check(found.len())?;
    limit.read(file)
}

/// Reads a file that we keep ourselves. Unlike one that the player names, it may not be a pipe.
pub fn read_stored(path: &Path, limit: SizeLimit) -> io::Result<Vec<u8>> {
    if let Ok(found) = fs::metadata(path) {
        require_regular(&found)?;
    }
    read_limited(path, limit)
}

/// Whether the file is not there, also where another file stands in the place of its folder.
pub fn is_missing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

/// Refuses a folder, a device or a pipe. Opening a pipe could block for ever.
pub fn require_regular(found: &Metadata) -> io::Result<()> {
    if found.is_file() {
        Ok(())
    } else {
        Err(io::Error::other("it is not a regular file"))
    }
}

/// Replaces a file all at once, or not at all. Its permissions stay, and so does a symlink to it.
pub fn replace_file(path: &Path, content: &[u8]) -> io::Result<()> {
    let target = link_target(path);
    match fs::metadata(&target) {
        // A rename would replace even a device or a read-only file, so refuse those first.
        Ok(found) => {
            require_regular(&found)?;
            if found.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
        }
        Err(_) => create_folder_of(&target)?,
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(content)?;
    file.commit()
}

/// Like `replace_file`, but fails if there is a file already.
pub fn create_file(path: &Path, content: &[u8]) -> io::Result<()> {
    create_folder_of(path)?;
    File::create_new(path)?;
    replace_file(path, content).inspect_err(|_| drop(fs::remove_file(path)))
}

fn create_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
fn link_target(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow)
        .take(MOST_LINKS)
        .last()
        .unwrap_or_default()
}

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    // An argument in a path's place may be a share code of 13,000 digits.
    const LONGEST: usize = 1000;
    let written = path.to_string_lossy();
    if written.len() > LONGEST {
        text::excerpt(&written)
    } else {
        text::printable(&written)
    }
}
