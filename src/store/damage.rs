//! A stored game that cannot be used.

use std::path::{Path, PathBuf};

use super::files::shown;
use super::paths::GAME_EXTENSION;

/// A stored game, or a folder of them, that cannot be used and is left as it is.
#[derive(Clone, Debug, thiserror::Error)]
#[error("skipped {}: {cause}", shown(.path))]
pub struct Damage {
    pub path: PathBuf,
    pub cause: String,
}

impl Damage {
    pub(super) fn new(path: &Path, cause: impl ToString) -> Self {
        Self {
            path: path.into(),
            cause: cause.to_string(),
        }
    }

    pub fn is_folder(&self) -> bool {
        self.path.extension() != Some(GAME_EXTENSION.as_ref())
    }

    pub(super) fn file_name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        shown(Path::new(name))
    }
}
