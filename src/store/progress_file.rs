//! Reads and writes the progress in Learn. A file that cannot be understood is left alone.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use super::data_folder::DataFolder;
use super::fault::FileFault;
use super::files::{SizeLimit, is_missing, read_stored, replace_file, shown};
use super::locked_folder::{LONGEST_WAIT, wait_for_lock};
use crate::coach::{Learned, Progress};
use crate::formats::progress_file::{self, ProgressError};
use crate::formats::text;
use crate::i18n::Words;

pub const PROGRESS: &str = "progress.json";
/// The progress file is replaced at each change, so it cannot hold a lock itself.
const LOCK_FILE: &str = "progress.lock";
const LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };
/// The last try to save waits this long for the lock.
const WAIT_AT_EXIT: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressFault {
    /// The path is safe to print.
    Unreadable {
        path: String,
        error: ProgressError,
    },
    File(FileFault),
}

impl ProgressFault {
    pub fn describe(&self, words: Words) -> String {
        match self {
            Self::Unreadable { path, error } => match error {
                ProgressError::Damaged => words.progress_damaged(path),
                ProgressError::Newer => words.progress_newer(path),
            },
            Self::File(fault) => words.progress_not_saved(fault.describe(&words)),
        }
    }

    /// What to say when the program ends with progress unsaved.
    pub fn describe_at_exit(&self, words: Words) -> String {
        match self {
            Self::Unreadable { .. } => self.describe(words),
            Self::File(fault) => words.progress_not_saved_at_exit(fault.describe(&words)),
        }
    }
}

impl From<io::Error> for ProgressFault {
    fn from(error: io::Error) -> Self {
        Self::File(error.into())
    }
}

pub struct ProgressFile {
    folder: Option<DataFolder>,
    /// What could not be saved yet.
    unsaved: Vec<Learned>,
}

impl ProgressFile {
    pub fn new(folder: Option<&DataFolder>) -> Self {
        Self {
            folder: folder.cloned(),
            unsaved: Vec::new(),
        }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Returns the stored progress, after adding to it all that is unsaved.
    pub fn update(&mut self, learned: Option<Learned>) -> Result<Progress, ProgressFault> {
        self.unsaved.extend(learned);
        self.save(LONGEST_WAIT)
    }

    /// Like `update`, but waits for no other instance.
    pub fn retry(&mut self) -> Result<Progress, ProgressFault> {
        self.save(Duration::ZERO)
    }

    pub fn save_at_exit(&mut self) -> Result<(), ProgressFault> {
        if self.has_unsaved() {
            self.save(WAIT_AT_EXIT)?;
        }
        Ok(())
    }

    /// Adds to the file as it is under the lock, so that the drills of other instances count too.
    fn save(&mut self, patience: Duration) -> Result<Progress, ProgressFault> {
        let Some(folder) = &self.folder else {
            return Err(ProgressFault::File(FileFault::NoHome));
        };
        let path = folder.file(PROGRESS);
        if !self.has_unsaved() {
            return read_progress(&path);
        }

        fs::create_dir_all(&folder.path)?;
        let _lock = wait_for_lock(&folder.file(LOCK_FILE), patience)?;
        let mut progress = read_progress(&path)?;
        for &learned in &self.unsaved {
            progress.add(learned);
        }
        replace_file(&path, progress_file::write(&progress).as_bytes())?;
        self.unsaved.clear();
        Ok(progress)
    }
}

fn read_progress(path: &Path) -> Result<Progress, ProgressFault> {
    let parsed = match read_stored(path, LIMIT) {
        Ok(bytes) => progress_file::read(&text::decode(&bytes)),
        Err(error) if is_missing(&error) => Ok(Progress::default()),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(ProgressError::Damaged),
        Err(error) => return Err(error.into()),
    };
    parsed.map_err(|error| ProgressFault::Unreadable {
        path: shown(path),
        error,
    })
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;
    use crate::coach::{LessonName, Milestone, Skill};
    use crate::record::Millis;
    use crate::solver::Pattern;

    const LESSON: Milestone = Milestone::Lesson(LessonName::First);
    const FROZEN: &str = include_str!("../../tests/fixtures/progress-2/progress.json");

    fn with_file(content: &[u8]) -> (tempfile::TempDir, PathBuf, ProgressFile) {
        let home = tempfile::tempdir().unwrap();
        let file = ProgressFile::new(Some(&DataFolder::at(home.path())));
        let path = home.path().join("progress.json");
        fs::write(&path, content).unwrap();
        (home, path, file)
    }

    #[test]
    fn the_frozen_file_is_read_and_written_as_it_is_even_after_an_editor() {
        let edited = format!("\u{feff}\r\n{}", FROZEN.replace(',', ",\r\n"));
        for content in [FROZEN, &edited] {
            let (_home, path, mut file) = with_file(content.as_bytes());
            let progress = file.update(Some(Learned::Passed(LESSON))).unwrap();
            let practice = &progress.practice[&Skill::Pattern(Pattern::OneTwo)];
            assert_eq!(practice.right(), 2);
            assert_eq!(practice.usual_time(), Some(Millis(3350)));
            assert_eq!(fs::read_to_string(path).unwrap(), FROZEN);
        }
    }

    #[test]
    fn a_damaged_or_newer_file_is_left_alone_and_what_was_learned_waits() {
        let newer = r#"{"version":3,"anything":[]}"#;
        for (content, expected) in [
            (&FROZEN[..60], ProgressError::Damaged),
            (newer, ProgressError::Newer),
        ] {
            let (_home, path, mut file) = with_file(content.as_bytes());
            let fault = file.update(Some(Learned::Passed(LESSON))).unwrap_err();
            assert_eq!(
                fault,
                ProgressFault::Unreadable {
                    path: shown(&path),
                    error: expected
                }
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), content);

            fs::remove_file(&path).unwrap();
            assert!(file.update(None).unwrap().has_passed(LESSON));
            assert!(path.exists());
        }
    }
}
