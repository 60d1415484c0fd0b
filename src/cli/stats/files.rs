//! Lists the files that the paths on the command line name.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, ensure};
use walkdir::{DirEntry, WalkDir};

const MOST_FILES: usize = 1_000_000;

/// A file or a folder that cannot be used, and why.
pub struct UnusablePath {
    pub path: PathBuf,
    pub cause: Error,
}

#[derive(Default)]
pub struct Listing {
    /// These are sorted. A file that has several names is listed once.
    pub files: Vec<PathBuf>,
    pub faults: Vec<UnusablePath>,
}

/// The files and folders met so far. Since no folder is entered twice, a loop of links ends.
#[derive(Default)]
struct SeenPaths(HashSet<PathBuf>);

impl SeenPaths {
    /// Returns whether the path is new, under this name and any other.
    fn insert(&mut self, path: &Path) -> bool {
        let real_path = path.canonicalize().unwrap_or_else(|_| path.into());
        self.0.insert(real_path)
    }
}

impl Listing {
    pub fn of(paths: &[PathBuf]) -> Result<Self> {
        let mut listing = Self::default();
        let mut seen = SeenPaths::default();
        for path in paths {
            if path.is_dir() {
                listing.add_folder(path, &mut seen)?;
            } else if seen.insert(path) {
                listing.files.push(path.clone());
            }
        }
        listing.files.sort();
        Ok(listing)
    }

    fn add_folder(&mut self, folder: &Path, seen: &mut SeenPaths) -> Result<()> {
        let count_before = self.files.len() + self.faults.len();
        let mut has_repeats = false;

        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
        let entries = walk.into_iter().filter_entry(|entry| {
            if is_hidden(entry) {
                return false;
            }
            let is_new = seen.insert(entry.path());
            has_repeats |= !is_new;
            is_new
        });
        for entry in entries {
            match entry {
                Ok(entry) => self.add_entry(entry),
                Err(error) => self.add_walk_error(error, folder),
            }
            ensure!(
                self.files.len() <= MOST_FILES,
                "there are more than a million files; name a smaller folder"
            );
        }

        // A folder whose files were all listed under another path is not empty.
        let has_added = self.files.len() + self.faults.len() > count_before;
        if !has_added && !has_repeats {
            let cause = anyhow!("it holds no files; name a folder of replays");
            self.add_fault(folder.into(), cause);
        }
        Ok(())
    }

    fn add_entry(&mut self, entry: DirEntry) {
        let file_type = entry.file_type();
        if file_type.is_file() {
            self.files.push(entry.into_path());
        } else if !file_type.is_dir() {
            // Opening a pipe could block for ever.
            self.add_fault(entry.into_path(), anyhow!("it is not a regular file"));
        }
    }

    fn add_walk_error(&mut self, error: walkdir::Error, folder: &Path) {
        let path = error.path().unwrap_or(folder).to_path_buf();
        // The only error that is not one of I/O is a link back to a folder above. That is harmless.
        if let Some(cause) = error.into_io_error() {
            self.add_fault(path, cause.into());
        }
    }

    fn add_fault(&mut self, path: PathBuf, cause: Error) {
        self.faults.push(UnusablePath { path, cause });
    }
}

/// The folder that was named on the command line never counts as hidden.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}
