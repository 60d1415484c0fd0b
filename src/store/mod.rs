//! Files: where they live, and how they are read and written.
//!
//! `GameStore` is the way in to the stored games, which live in the `DataFolder`. Several running
//! programs, called instances, may share that folder. Two kinds of lock keep them apart:
//!
//! - A `LockedFile` is one game's file. An instance holds it for as long as it plays that game.
//!   To claim a game is to lock its file and read it.
//! - A `LockedFolder` is the whole folder. An instance holds it briefly, to claim a game or to
//!   create, move or delete a game's file. Appending a move does not need it.

mod claimed_game;
mod config_file;
mod copies;
mod dailies;
mod damage;
mod data_folder;
mod draft;
mod ending;
mod exclusive;
mod fault;
mod files;
mod game_store;
mod history;
mod index;
mod journal;
mod leftovers;
mod locked_file;
mod locked_folder;
mod paths;
mod progress_file;
mod reported;
mod request;
mod survey;
#[cfg(test)]
mod tests;
mod unfinished;

pub use config_file::ConfigFile;
pub use data_folder::{DataFolder, GAME_LIMIT};
pub use fault::FileFault;
pub use files::{create_file, read_limited, replace_file, shown};
pub use game_store::GameStore;
pub use progress_file::{ProgressFault, ProgressFile};
pub use request::{Loaded, Query, Save, Unfinished};
pub use survey::Stored;
