//! Stored games that cannot be used, and the list of those that the player was told of.

use std::path::{Path, PathBuf};

use super::data_folder::{DataFolder, GAME_EXTENSION, GAME_LIMIT};
use super::files::{read_stored, replace_file, shown};
use crate::formats::text;

/// The file that names the damaged files which were reported to the player.
pub const REPORTED: &str = "reported-1";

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

impl DataFolder {
    /// Keeps those of `damages` that were never reported to the player, and notes them as reported.
    pub fn unreported(&self, mut damages: Vec<Damage>) -> Vec<Damage> {
        if damages.is_empty() {
            return damages;
        }

        let path = self.file(REPORTED);
        let bytes = read_stored(&path, GAME_LIMIT).unwrap_or_default();
        let mut reported = text::decode(&bytes);
        damages.retain(|damage| !reported.lines().any(|line| line == damage.file_name()));
        if damages.is_empty() {
            return damages;
        }

        for damage in &damages {
            reported.push_str(&damage.file_name());
            reported.push('\n');
        }
        let _ = replace_file(&path, reported.as_bytes());
        damages
    }
}
