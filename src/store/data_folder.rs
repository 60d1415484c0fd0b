//! The folder that holds the games. `docs/storage.md` describes it.

use std::fs::{self, DirEntry, File, Metadata, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{io, iter};

use jiff::Timestamp;

use super::files::{SizeLimit, read_stored, replace_file, shown};
use super::paths;
use crate::formats::game_file::{self, SavedGame};
use crate::formats::index_file::Stamp;
use crate::formats::text;
use crate::record::GameId;

/// About two million moves.
pub const GAME_LIMIT: SizeLimit = SizeLimit { mebibytes: 64 };
const LONGEST_WAIT: Duration = Duration::from_millis(200);
pub const REPORTED: &str = "reported-1";
const EXTENSION: &str = "game";
const MISNAMED: &str =
    "its name cannot be an id; rename it, with only A-Z, a-z, 0-9, - and _ before .game";

#[derive(Clone, Copy, Debug)]
pub enum Subfolder {
    Playing,
    History,
}

/// A stored game, or a folder of them, that cannot be used and is left as it is.
#[derive(Clone, Debug, thiserror::Error)]
#[error("skipped {}: {cause}", shown(.path))]
pub struct Damage {
    pub path: PathBuf,
    pub cause: String,
}

impl Damage {
    pub fn is_folder(&self) -> bool {
        self.path.extension() != Some(EXTENSION.as_ref())
    }

    pub(super) fn file_name(&self) -> String {
        shown(self.path.file_name().unwrap_or_default().as_ref())
    }

    pub(super) fn new(path: &Path, cause: impl ToString) -> Self {
        Self {
            path: path.into(),
            cause: cause.to_string(),
        }
    }
}

/// A file, or a link, that has the name of a game.
pub struct GameFile {
    pub id: GameId,
    entry: DirEntry,
}

impl GameFile {
    /// `None` for what is not meant as a game. That includes hidden files, such as the `._ID.game`
    /// that macOS leaves on other systems' disks.
    fn new(entry: DirEntry) -> Option<Result<Self, Damage>> {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let stem = name.strip_suffix(EXTENSION)?.strip_suffix('.')?;
        let kind = entry.file_type().ok()?;
        let is_meant = !name.starts_with('.') && (kind.is_file() || kind.is_symlink());
        is_meant.then(|| match GameId::of_file(stem) {
            Some(id) => Ok(Self { id, entry }),
            None => Err(Damage::new(&entry.path(), MISNAMED)),
        })
    }

    pub fn path(&self) -> PathBuf {
        self.entry.path()
    }

    /// For a link, this describes the file that it leads to.
    pub fn metadata(&self) -> io::Result<Metadata> {
        match self.entry.file_type()?.is_symlink() {
            true => fs::metadata(self.path()),
            false => self.entry.metadata(),
        }
    }

    /// Only a regular file may be opened, since opening a pipe could block for ever.
    pub fn is_regular(&self) -> bool {
        self.metadata().is_ok_and(|found| found.is_file())
    }

    pub fn modified(&self) -> Timestamp {
        let time = self.metadata().and_then(|found| found.modified()).ok();
        time.and_then(|time| time.try_into().ok())
            .unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub struct DataFolder(pub(super) PathBuf);

impl DataFolder {
    /// The player's folder, or `None` if there is no home folder. Nothing is created until a
    /// game is saved.
    pub fn locate() -> Option<Self> {
        paths::data_folder().map(Self)
    }

    #[cfg(test)]
    pub fn at(path: &Path) -> Self {
        Self(path.into())
    }

    pub(super) fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub(super) fn subfolder(&self, subfolder: Subfolder) -> PathBuf {
        self.file(match subfolder {
            Subfolder::Playing => "playing",
            Subfolder::History => "history",
        })
    }

    pub(super) fn game_path(&self, subfolder: Subfolder, id: &GameId) -> PathBuf {
        self.subfolder(subfolder).join(format!("{id}.{EXTENSION}"))
    }

    /// The names that we give to a game's files: `ID.game`, `ID-2.game` and so on.
    pub(super) fn paths_for(
        &self,
        subfolder: Subfolder,
        id: &GameId,
    ) -> impl Iterator<Item = PathBuf> {
        let further = (2_u64..).map(move |nth| {
            self.subfolder(subfolder)
                .join(format!("{id}-{nth}.{EXTENSION}"))
        });
        iter::once(self.game_path(subfolder, id)).chain(further)
    }

    /// A name for a new file of this game, which replaces nothing. The caller holds the lock.
    pub(super) fn free_path(&self, subfolder: Subfolder, id: &GameId) -> io::Result<PathBuf> {
        let try_path = |path: PathBuf| match path.symlink_metadata() {
            Ok(_) => None,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Some(Ok(path)),
            Err(error) => Some(Err(error)),
        };
        self.paths_for(subfolder, id)
            .find_map(try_path)
            .unwrap_or(Err(io::ErrorKind::AlreadyExists.into()))
    }

    /// A subfolder that does not exist yet has no games. One that cannot be read is an error.
    pub(super) fn games(
        &self,
        subfolder: Subfolder,
    ) -> Result<impl Iterator<Item = GameFile> + use<>, Damage> {
        self.listing(subfolder).map(Iterator::flatten)
    }

    /// Like `games`, with an error for each game file whose name cannot be used.
    pub(super) fn listing(
        &self,
        subfolder: Subfolder,
    ) -> Result<impl Iterator<Item = Result<GameFile, Damage>> + use<>, Damage> {
        let path = self.subfolder(subfolder);
        let entries = match fs::read_dir(&path) {
            Ok(entries) => Some(entries),
            Err(error) if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() => None,
            Err(error) => return Err(Damage::new(&path, error)),
        };
        Ok(entries
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(GameFile::new))
    }

    /// Locks the folder against other instances until the result is dropped. It gives up, with
    /// `None`, if there is no folder or after a short wait: the holder may be suspended.
    pub(super) fn lock(&self) -> Option<File> {
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(self.file("lock"))
            .ok()?;
        let deadline = Instant::now() + LONGEST_WAIT;
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if Instant::now() > deadline {
                return None;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Some(file)
    }

    /// Keeps those of `damages` that were never reported to the player, and notes them as reported.
    pub fn unreported(&self, mut damages: Vec<Damage>) -> Vec<Damage> {
        if damages.is_empty() {
            return damages;
        }
        let path = self.file(REPORTED);
        let mut reported = text::decode(&read_stored(&path, GAME_LIMIT).unwrap_or_default());
        damages.retain(|damage| !reported.lines().any(|line| line == damage.file_name()));
        if !damages.is_empty() {
            reported.extend(damages.iter().map(|damage| damage.file_name() + "\n"));
            let _ = replace_file(&path, reported.as_bytes());
        }
        damages
    }
}

pub(super) fn load(path: &Path) -> Result<SavedGame, Damage> {
    let bytes = read_stored(path, GAME_LIMIT).map_err(|error| Damage::new(path, error))?;
    game_file::read(&text::decode(&bytes)).map_err(|error| Damage::new(path, error))
}

pub(super) fn stamp(metadata: io::Result<Metadata>) -> Stamp {
    let stamp = |found: Metadata| {
        Some(
            found
                .modified()
                .ok()?
                .duration_since(UNIX_EPOCH)
                .ok()?
                .as_nanos()
                + u128::from(found.len()),
        )
    };
    metadata.ok().and_then(stamp).map_or(Stamp::MISSING, Stamp)
}
