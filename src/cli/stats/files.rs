//! Lists the files that the paths on the command line name.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, ensure};
use walkdir::{DirEntry, WalkDir};

const MOST_FILES: usize = 1_000_000;

#[derive(Default)]
pub struct Listing {
    /// In the order of their paths. A file that has several names is listed once.
    pub files: Vec<PathBuf>,
    pub faults: Vec<(PathBuf, Error)>,
}

impl Listing {
    pub fn of(paths: &[PathBuf]) -> Result<Self> {
        let (mut listing, mut seen) = (Self::default(), HashSet::new());
        // To enter each folder once also ends every loop of links.
        let mut is_new = |path: &Path| seen.insert(path.canonicalize().unwrap_or(path.into()));
        for path in paths {
            if path.is_dir() {
                listing.add_folder(path, &mut is_new)?;
            } else if is_new(path) {
                listing.files.push(path.clone());
            }
        }
        listing.files.sort();
        Ok(listing)
    }

    fn add_folder(&mut self, folder: &Path, mut is_new: impl FnMut(&Path) -> bool) -> Result<()> {
        let mut is_empty = true;
        let is_hidden =
            |it: &DirEntry| it.depth() > 0 && it.file_name().as_encoded_bytes().starts_with(b".");
        let is_wanted = |entry: &DirEntry| {
            let is_wanted = !is_hidden(entry) && is_new(entry.path());
            // A folder whose files were all listed under another path is not empty.
            is_empty &= is_hidden(entry) || is_wanted && entry.file_type().is_dir();
            is_wanted
        };
        let faults_before = self.faults.len();
        for entry in WalkDir::new(folder)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_wanted)
        {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.file_type().is_file() => self.files.push(entry.into_path()),
                // Opening a pipe could block for ever.
                Ok(entry) => self
                    .faults
                    .push((entry.into_path(), anyhow!("it is not a regular file"))),
                // An error with no cause of its own is a link back to a folder above.
                Err(error) => {
                    let path = error.path().unwrap_or(folder).into();
                    self.faults
                        .extend(error.into_io_error().map(|cause| (path, cause.into())));
                }
            }
            ensure!(
                self.files.len() <= MOST_FILES,
                "there are more than a million files; name a smaller folder"
            );
        }
        if is_empty && self.faults.len() == faults_before {
            self.faults.push((
                folder.into(),
                anyhow!("it holds no files; name a folder of replays"),
            ));
        }
        Ok(())
    }
}
