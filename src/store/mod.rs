//! Files: where they live, and how they are read.

mod config_file;
mod files;
mod paths;

pub use config_file::ConfigFile;
pub use files::{SizeLimit, read_limited, shown};
