//! Files: where they live, and how they are read and written.

mod config_file;
mod files;
mod paths;

pub use config_file::ConfigFile;
pub use files::{SizeLimit, create_file, read_limited, replace_file, shown};
