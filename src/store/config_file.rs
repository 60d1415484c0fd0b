//! The config file.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{SizeLimit, paths, read_limited, shown};
use crate::config::{self, Settings, Warning};
use crate::formats::text;

const LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

#[derive(Clone, Debug)]
pub enum ConfigFile {
    /// Named on the command line, so it must exist.
    Named(PathBuf),
    Usual(PathBuf),
    /// There is no home folder.
    Nowhere,
}

impl ConfigFile {
    pub fn locate(named: Option<PathBuf>) -> Self {
        named
            .map(Self::Named)
            .or_else(|| paths::config_file().map(Self::Usual))
            .unwrap_or(Self::Nowhere)
    }

    pub fn load(&self) -> Result<(Settings, Vec<Warning>)> {
        let (Self::Named(path) | Self::Usual(path)) = self else { return Ok(Default::default()) };
        let bytes = match (read_limited(path, LIMIT), self) {
            (Err(error), Self::Usual(_))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Default::default());
            }
            (read, _) => read.with_context(|| format!("cannot read the config {}", shown(path)))?,
        };
        config::parse(&text::decode(&bytes)).with_context(|| shown(path))
    }
}
