//! The config file, and the themes beside it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail};

use super::fault::FileFault;
use super::files::{
    SizeLimit, create_file, is_missing, read_limited, remove_drafts_of, replace_file, shown,
};
use super::paths;
use crate::config::{self, Edit, Fault, OwnTheme, Settings, Theme, Themes, Warning};
use crate::formats::text;

const LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };
const MOST_THEMES: usize = 200;

#[derive(Clone, Debug)]
pub enum ConfigFile {
    /// The file was named on the command line, so it must exist.
    Named(PathBuf),
    /// The file belongs in the platform's config folder, and may be missing.
    Usual(PathBuf),
    /// There is no home folder.
    Nowhere,
}

impl ConfigFile {
    pub fn locate(named: Option<PathBuf>) -> Self {
        if let Some(path) = named {
            return Self::Named(path);
        }
        match paths::config_file() {
            Some(path) => Self::Usual(path),
            None => Self::Nowhere,
        }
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
        let read = match self {
            Self::Named(_) => read_limited(path, LIMIT),
            Self::Usual(_) | Self::Nowhere => read_if_there(path),
        };
        let bytes = read.with_context(|| format!("cannot read the config {}", shown(path)))?;
        parse(&bytes, path).with_context(|| shown(path))
    }

    /// Changes the file as it is now, so that edits made by hand since the start survive.
    pub fn save(&self, changes: &[Edit]) -> Result<(), FileFault> {
        let path = self.path().map_err(|_| FileFault::NoHome)?;
        if path.exists() && !path.is_file() {
            return Err(FileFault::ReadOnly);
        }

        let old = read_if_there(path)?;
        parse(&old, path).map_err(malformed)?;
        if !text::Decoded::new(&old).is_lossless {
            return Err(FileFault::NotUtf8);
        }

        let new = config::edit(&old, changes).map_err(malformed)?;
        // A file that the next start would refuse is never written.
        parse(&new, path).map_err(malformed)?;
        replace_file(path, &new)?;
        Ok(())
    }

    pub fn remove_leftovers(&self) {
        if let Ok(path) = self.path() {
            remove_drafts_of(path);
        }
    }

    pub fn init(&self) -> Result<&Path> {
        let path = self.path()?;
        let created = create_file(path, config::starter_file().as_bytes());
        if created.is_err() && path.exists() {
            bail!(
                "{} already exists; edit it, or move it away first",
                shown(path)
            );
        }
        created.with_context(|| format!("cannot write {}", shown(path)))?;
        Ok(path)
    }
}

fn malformed(fault: Fault) -> FileFault {
    FileFault::Malformed { line: fault.line }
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
    let mut paths = theme_files(folder);
    paths.sort();
    paths.truncate(MOST_THEMES);
    let own = paths.iter().map(|path| own_theme(path)).collect();
    Themes { own }
}

fn theme_files(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    entries
        .filter_map(Result::ok)
        .map(|entry| entry.path())
        .filter(|path| is_toml_file(path))
        .collect()
}

fn is_toml_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("toml") && path.is_file()
}

fn own_theme(path: &Path) -> OwnTheme {
    let stem = path.file_stem().unwrap_or_default();
    OwnTheme {
        name: shown(Path::new(stem)),
        loaded: read_theme(path).map_err(|error| format!("{}: {error}", shown(path))),
    }
}

fn read_theme(path: &Path) -> Result<Theme> {
    let bytes = read_limited(path, LIMIT)?;
    Ok(Theme::parse(bytes)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The XDG variables are no help here: they are read only once a home folder is found.
    #[test]
    fn without_a_home_folder_the_advice_is_to_set_home() {
        let advice = ConfigFile::Nowhere.path().unwrap_err().to_string();
        assert!(advice.contains("set HOME"));
        assert!(!advice.contains("XDG"));
    }
}
