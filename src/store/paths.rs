//! The platform's places for our files.

use std::path::PathBuf;

use etcetera::{BaseStrategy, choose_base_strategy};

pub const GAME_EXTENSION: &str = "game";
const FOLDER: &str = env!("CARGO_PKG_NAME");

/// Returns `None` if there is no home folder.
pub fn config_file() -> Option<PathBuf> {
    let platform = choose_base_strategy().ok()?;
    Some(platform.config_dir().join(FOLDER).join("config.toml"))
}

/// Returns `None` if there is no home folder.
pub fn data_folder() -> Option<PathBuf> {
    let platform = choose_base_strategy().ok()?;
    Some(platform.data_dir().join(FOLDER))
}
