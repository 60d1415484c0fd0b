//! The list of the damaged files that the player was told of.

use super::damage::Damage;
use super::data_folder::{DataFolder, GAME_LIMIT};
use super::files::{read_stored, replace_file};
use crate::formats::text;

/// The file that names the damaged files which were reported to the player.
pub const REPORTED: &str = "reported-1";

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
