//! Files: where they live, and how they are read and written.

mod config_file;
mod copies;
mod dailies;
mod data_folder;
mod ending;
mod fault;
mod files;
mod game_store;
mod history;
mod index;
mod journal;
mod leftovers;
mod locked_file;
mod paths;
mod progress_file;
mod request;
#[cfg(test)]
mod tests;
mod unfinished;

pub use config_file::ConfigFile;
pub use data_folder::{DataFolder, GAME_LIMIT};
pub use fault::FileFault;
pub use files::{SizeLimit, create_file, read_limited, replace_file, shown};
pub use game_store::{GameStore, Stored};
pub use progress_file::{ProgressFault, ProgressFile};
pub use request::{Loaded, Query, Save, Unfinished};
