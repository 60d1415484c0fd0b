//! Files: where they live, and how they are read and written.

mod config_file;
mod data_folder;
mod files;
mod history;
mod journal;
mod keeper;
mod paths;
mod unfinished;

pub use config_file::ConfigFile;
pub use data_folder::{DataFolder, GAME_LIMIT, Shelf};
pub use files::{SizeLimit, create_file, read_limited, replace_file, shown};
pub use keeper::{Keeper, Stored};
