//! Reads files up to a size limit, and replaces files in one step.

use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::draft::{DraftFile, remove_drafts_beside};
use crate::formats::text;

/// Most files fit in a buffer of this many bytes, and so are read in one call.
const FIRST_BUFFER_BYTES: usize = 8 * 1024;
/// A longer chain of symbolic links is probably a loop.
const MOST_LINKS: usize = 40;
/// An argument in a path's place may be a share code of 13,000 digits, which is not shown whole.
const LONGEST_SHOWN_PATH: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub struct SizeLimit {
    pub mebibytes: u64,
}

impl SizeLimit {
    /// Reads to the end, but stops just past the limit, so that an endless source is refused too.
    pub fn read(self, source: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(FIRST_BUFFER_BYTES);
        source.take(self.bytes() + 1).read_to_end(&mut bytes)?;
        self.check(bytes.len() as u64)?;
        Ok(bytes)
    }

    pub(super) fn check(self, length: u64) -> io::Result<()> {
        if length <= self.bytes() {
            return Ok(());
        }
        let limit = self.mebibytes;
        let cause = format!("it is larger than the limit of {limit} MiB; is it the right file?");
        Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
    }

    fn bytes(self) -> u64 {
        self.mebibytes * 1024 * 1024
    }
}

pub fn read_limited(path: &Path, limit: SizeLimit) -> io::Result<Vec<u8>> {
    let file = match File::open(path) {
        Ok(file) => file,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let cause = "there is no such file; check the path";
            return Err(io::Error::new(io::ErrorKind::NotFound, cause));
        }
        Err(error) => return Err(error),
    };

    let metadata = file.metadata()?;
    if metadata.is_dir() {
        let cause = "it is a folder; name a file";
        return Err(io::Error::new(io::ErrorKind::IsADirectory, cause));
    }
    limit.check(metadata.len())?;
    limit.read(file)
}

/// Reads a file that we keep ourselves. Unlike one that the player names, it may not be a pipe.
pub fn read_stored(path: &Path, limit: SizeLimit) -> io::Result<Vec<u8>> {
    if let Ok(metadata) = fs::metadata(path) {
        require_regular(&metadata)?;
    }
    read_limited(path, limit)
}

/// Whether the file is not there. That includes a path on which a file stands in place of a folder.
pub fn is_missing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

/// Whether opening `path` failed because nothing has that name, not even a dead link.
pub fn is_absent(path: &Path, error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::NotFound && !path.is_symlink()
}

/// Refuses a folder, a device or a pipe. Opening a pipe could block for ever.
pub fn require_regular(metadata: &Metadata) -> io::Result<()> {
    if metadata.is_file() {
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
        Ok(metadata) => {
            require_regular(&metadata)?;
            if metadata.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
        }
        Err(_) => create_folder_of(&target)?,
    }
    write_draft(&target, content)?.commit()
}

fn write_draft(target: &Path, content: &[u8]) -> io::Result<DraftFile> {
    remove_drafts_beside(target);
    let mut draft = DraftFile::beside(target)?;
    draft.write(content)?;
    Ok(draft)
}

/// Removes the drafts that a killed `replace_file` left for this path.
pub fn remove_drafts_of(path: &Path) {
    remove_drafts_beside(&link_target(path));
}

/// Like `replace_file`, but fails if there is a file already.
pub fn create_file(path: &Path, content: &[u8]) -> io::Result<()> {
    create_folder_of(path)?;
    // The name is taken last, so that a kill during the write leaves no empty file under it.
    let draft = write_draft(path, content)?;
    File::create_new(path)?;
    let written = draft.commit();
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

fn create_folder_of(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) => fs::create_dir_all(folder),
        None => Ok(()),
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
fn link_target(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    for _ in 1..MOST_LINKS {
        match follow_link(&target) {
            Some(next) => target = next,
            None => break,
        }
    }
    target
}

fn follow_link(link: &Path) -> Option<PathBuf> {
    let folder = link.parent()?;
    let destination = fs::read_link(link).ok()?;
    Some(folder.join(destination))
}

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    let written = path.to_string_lossy();
    if written.len() > LONGEST_SHOWN_PATH {
        text::excerpt(&written)
    } else {
        text::printable(&written)
    }
}
