//! The folder that holds the games: the names of its files, and how they are listed.

use std::fs::{self, DirEntry, Metadata};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{io, iter};

use jiff::Timestamp;

use super::damage::Damage;
use super::files::{SizeLimit, is_absent, read_stored};
use super::paths::{self, GAME_EXTENSION};
use crate::formats::game_file::{self, SavedGame};
use crate::formats::index_file::Stamp;
use crate::formats::text;
use crate::record::GameId;

/// This allows about two million moves.
pub const GAME_LIMIT: SizeLimit = SizeLimit { mebibytes: 64 };
const MISNAMED: &str =
    "its name cannot be an id; rename it, with only A-Z, a-z, 0-9, - and _ before .game";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subfolder {
    Playing,
    History,
}

#[derive(Clone, Debug)]
pub struct DataFolder {
    pub(super) path: PathBuf,
}

impl DataFolder {
    /// The player's folder, or `None` if there is no home folder. Nothing is created until a
    /// game is saved.
    pub fn locate() -> Option<Self> {
        let path = paths::data_folder()?;
        Some(Self { path })
    }

    #[cfg(test)]
    pub fn at(path: &Path) -> Self {
        Self { path: path.into() }
    }

    pub(super) fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    pub(super) fn subfolder(&self, subfolder: Subfolder) -> PathBuf {
        match subfolder {
            Subfolder::Playing => self.file("playing"),
            Subfolder::History => self.file("history"),
        }
    }

    /// The usual path of a game's file, which is named `ID.game`.
    pub(super) fn game_path(&self, subfolder: Subfolder, id: &GameId) -> PathBuf {
        let name = format!("{id}.{GAME_EXTENSION}");
        self.subfolder(subfolder).join(name)
    }

    /// The endless list of paths that we give to a game's files: `ID.game`, `ID-2.game` and so on.
    pub(super) fn paths_for(
        &self,
        subfolder: Subfolder,
        id: &GameId,
    ) -> impl Iterator<Item = PathBuf> {
        let numbered = (2_u64..).map(move |number| {
            let name = format!("{id}-{number}.{GAME_EXTENSION}");
            self.subfolder(subfolder).join(name)
        });
        iter::once(self.game_path(subfolder, id)).chain(numbered)
    }

    /// A subfolder that does not exist yet has no games. One that cannot be read is an error.
    pub(super) fn games(
        &self,
        subfolder: Subfolder,
    ) -> Result<impl Iterator<Item = GameFile> + use<>, Damage> {
        Ok(self.listing(subfolder)?.filter_map(Result::ok))
    }

    /// Like `games`, but a subfolder that cannot be read has no games.
    pub(super) fn games_or_none(
        &self,
        subfolder: Subfolder,
    ) -> impl Iterator<Item = GameFile> + use<> {
        self.games(subfolder).into_iter().flatten()
    }

    /// Like `games`, with an error for each game file whose name cannot be used.
    pub(super) fn listing(
        &self,
        subfolder: Subfolder,
    ) -> Result<impl Iterator<Item = Result<GameFile, Damage>> + use<>, Damage> {
        let path = self.subfolder(subfolder);
        let entries = match fs::read_dir(&path) {
            Ok(entries) => Some(entries),
            Err(error) if is_absent(&path, &error) => None,
            Err(error) => return Err(Damage::new(&path, error)),
        };
        let readable = entries.into_iter().flatten().filter_map(Result::ok);
        Ok(readable.filter_map(GameFile::from_entry))
    }
}

/// A file, or a link, that has the name of a game.
pub struct GameFile {
    pub id: GameId,
    entry: DirEntry,
}

impl GameFile {
    /// Returns `None` for what is not meant as a game. That includes hidden files, such as the
    /// `._ID.game` that macOS leaves on other systems' disks.
    fn from_entry(entry: DirEntry) -> Option<Result<Self, Damage>> {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let stem = name.strip_suffix(GAME_EXTENSION)?.strip_suffix('.')?;

        let kind = entry.file_type().ok()?;
        let is_hidden = name.starts_with('.');
        let is_file_or_link = kind.is_file() || kind.is_symlink();
        if is_hidden || !is_file_or_link {
            return None;
        }

        match GameId::of_file(stem) {
            Some(id) => Some(Ok(Self { id, entry })),
            None => Some(Err(Damage::new(&entry.path(), MISNAMED))),
        }
    }

    pub fn path(&self) -> PathBuf {
        self.entry.path()
    }

    /// For a link, this describes the file that it leads to.
    pub fn metadata(&self) -> io::Result<Metadata> {
        if self.entry.file_type()?.is_symlink() {
            fs::metadata(self.path())
        } else {
            self.entry.metadata()
        }
    }

    /// Only a regular file may be opened, since opening a pipe could block for ever.
    pub fn is_regular(&self) -> bool {
        self.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    /// A time that cannot be read counts as the Unix epoch.
    pub fn modified(&self) -> Timestamp {
        match self.metadata().and_then(|metadata| metadata.modified()) {
            Ok(time) => Timestamp::try_from(time).unwrap_or_default(),
            Err(_) => Timestamp::UNIX_EPOCH,
        }
    }
}

/// Reads a stored game without locking it.
pub(super) fn load(path: &Path) -> Result<SavedGame, Damage> {
    let bytes = read_stored(path, GAME_LIMIT).map_err(|error| Damage::new(path, error))?;
    game_file::read(&text::decode(&bytes)).map_err(|error| Damage::new(path, error))
}

/// A file's stamp is its modification time in nanoseconds plus its length.
pub(super) fn stamp_of(metadata: io::Result<Metadata>) -> Stamp {
    if let Ok(metadata) = metadata
        && let Ok(modified) = metadata.modified()
        && let Ok(since_epoch) = modified.duration_since(UNIX_EPOCH)
    {
        Stamp(since_epoch.as_nanos() + u128::from(metadata.len()))
    } else {
        Stamp::MISSING
    }
}
