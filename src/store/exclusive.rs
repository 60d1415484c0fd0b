//! Opens a file so that no other instance can claim it, while anyone can still read it.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;

/// Returns `None` if another instance has the file. A file system without locks never says so.
#[cfg(not(windows))]
pub fn open(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    let file = options.open(path)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Ok(None),
        _ => Ok(Some(file)),
    }
}

/// Returns `None` if another instance has the file. A lock on Windows would keep out readers too,
/// even in this process, so the file is opened in a mode that keeps out only other writers.
#[cfg(windows)]
pub fn open(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    options.share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE);
    match options.open(path) {
        Ok(file) => Ok(Some(file)),
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::Write;

    use super::*;

    fn claim(path: &Path) -> Option<File> {
        open(File::options().write(true).create(true), path).unwrap()
    }

    #[test]
    fn a_claimed_file_can_be_read_renamed_and_deleted_but_not_claimed() {
        let folder = tempfile::tempdir().unwrap();
        let draft = folder.path().join("draft");
        let game = folder.path().join("game");

        let mut file = claim(&draft).unwrap();
        file.write_all(b"moves").unwrap();
        fs::rename(&draft, &game).unwrap();

        assert!(claim(&game).is_none());
        assert_eq!(fs::read(&game).unwrap(), b"moves");
        fs::remove_file(&game).unwrap();
    }
}
