//! The config file, and the themes beside it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail};

use super::fault::FileFault;
use super::files::{SizeLimit, create_file, is_missing, read_limited, replace_file, shown};
use super::paths;
use crate::config::{self, Edit, Fault, OwnTheme, Settings, Theme, Themes, Warning};
use crate::formats::text;

const LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };
const MOST_THEMES: usize = 200;

#[derive(Clone, Debug)]
pub enum ConfigFile {
    /// Named on the command line, so it must exist.
    Named(PathBuf),
    /// In the platform's config folder, where it may be missing.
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

    pub fn path(&self) -> Result<&Path> {
        match self {
            Self::Named(path) | Self::Usual(path) => Ok(path),
            Self::Nowhere => {
                bail!("there is no home folder; set HOME, or pass --config")
            }
        }
    }

    pub fn load(&self) -> Result<(Settings, Vec<Warning>)> {
        let Ok(path) = self.path() else {
            return Ok((Settings::default(), Vec::new()));
        };
        let bytes = match self {
            Self::Named(_) => read_limited(path, LIMIT),
            _ => read_if_there(path),
        };
        parse(
            &bytes.with_context(|| format!("cannot read the config {}", shown(path)))?,
            path,
        )
        .with_context(|| shown(path))
    }

    /// Changes the file as it is now, so that edits made by hand since the start survive.
    pub fn save(&self, changes: &[Edit]) -> Result<(), FileFault> {
        let path = self.path().map_err(|_| FileFault::NoHome)?;
        if path.exists() && !path.is_file() {
            return Err(FileFault::ReadOnly);
        }
        let malformed = |fault: Fault| FileFault::Malformed { line: fault.line };
        let old = read_if_there(path)?;
        parse(&old, path).map_err(malformed)?;
        if !text::Decoded::new(&old).is_lossless {
            return Err(FileFault::NotUtf8);
        }
        let new = config::edit(&old, changes).map_err(malformed)?;
        parse(&new, path).map_err(malformed)?;
        Ok(replace_file(path, &new)?)
    }

    pub fn init(&self) -> Result<&Path> {
        let path = self.path()?;
        match create_file(path, config::starter_file().as_bytes()) {
            Err(_) if path.exists() => {
                bail!(
                    "{} already exists; edit it, or move it away first",
                    shown(path)
                )
            }
            written => written
                .map(|()| path)
                .with_context(|| format!("cannot write {}", shown(path))),
        }
    }
}

fn read_if_there(path: &Path) -> io::Result<Vec<u8>> {
    match read_limited(path, LIMIT) {
        Err(error) if is_missing(&error) => Ok(Vec::new()),
        read => read,
    }
}

fn parse(bytes: &[u8], path: &Path) -> Result<(Settings, Vec<Warning>), Fault> {
    config::parse(bytes, themes_in(&path.with_file_name("themes")))
}

fn themes_in(folder: &Path) -> Themes {
    let is_theme = |path: &PathBuf| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("toml"))
            && path.is_file()
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_theme).collect();
    paths.sort();
    let load = |path: &PathBuf| -> Result<Theme> { Ok(Theme::parse(read_limited(path, LIMIT)?)?) };
    let own = paths.iter().take(MOST_THEMES).map(|path| OwnTheme {
        name: shown(Path::new(path.file_stem().unwrap_or_default())),
        loaded: load(path).map_err(|error| format!("{}: {error}", shown(path))),
    });
    Themes { own: own.collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The XDG variables are no help here: they are read only once a home folder is found.
    #[test]
    fn without_a_home_folder_the_advice_is_to_set_home() {
        let advice = ConfigFile::Nowhere.path().unwrap_err().to_string();
        assert!(advice.contains("set HOME") && !advice.contains("XDG"));
    }
}
