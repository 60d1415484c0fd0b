//! The platform's places for our files.

use std::path::PathBuf;

use etcetera::{BaseStrategy, choose_base_strategy};

const FOLDER: &str = env!("CARGO_PKG_NAME");

/// `None` if there is no home folder.
pub fn config_file() -> Option<PathBuf> {
    Some(
        choose_base_strategy()
            .ok()?
            .config_dir()
            .join(FOLDER)
            .join("config.toml"),
    )
}

pub fn data_folder() -> Option<PathBuf> {
    Some(choose_base_strategy().ok()?.data_dir().join(FOLDER))
}
