//! The folder that holds the games. `docs/storage.md` describes it.

use std::fs::{self, DirEntry, File, Metadata, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::files::{SizeLimit, read_limited, replace_file, shown};
use super::paths;
use crate::formats::game_file::{self, SavedGame};
use crate::formats::index_file::Stamp;
use crate::formats::text;
use crate::record::GameId;

/// About two million moves.
pub const GAME_LIMIT: SizeLimit = SizeLimit { mebibytes: 64 };
const LONGEST_WAIT: Duration = Duration::from_millis(200);
const EXTENSION: &str = "game";

#[derive(Clone, Copy, Debug)]
pub enum Subfolder {
    Playing,
    History,
}

/// A stored game that cannot be used, and is left as it is.
#[derive(Clone, Debug, thiserror::Error)]
#[error("skipped {}: {cause}", shown(.path))]
pub struct Damage {
    pub path: PathBuf,
    pub cause: String,
}

impl Damage {
    pub(super) fn file_name(&self) -> String {
        shown(self.path.file_name().unwrap_or_default().as_ref())
    }

    pub(super) fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.into(), cause: cause.to_string() }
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

    pub(super) fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub(super) fn subfolder(&self, subfolder: Subfolder) -> PathBuf {
        self.file(match subfolder {
            Subfolder::Playing => "playing",
            Subfolder::History => "history",
        })
    }

    pub fn game_path(&self, subfolder: Subfolder, id: &GameId) -> PathBuf {
        self.subfolder(subfolder).join(format!("{id}.{EXTENSION}"))
    }

    pub(super) fn games(&self, subfolder: Subfolder) -> impl Iterator<Item = (GameId, DirEntry)> {
        let id = |entry: &DirEntry| {
            GameId::parse(entry.file_name().to_str()?.strip_suffix(EXTENSION)?.strip_suffix('.')?)
        };
        let entries = fs::read_dir(self.subfolder(subfolder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        files.filter_map(move |entry| Some((id(&entry)?, entry)))
    }

    pub fn load(&self, id: &GameId) -> Result<SavedGame, Damage> {
        let path = self.game_path(Subfolder::History, id);
        let bytes = read_limited(&path, GAME_LIMIT).map_err(|error| Damage::new(&path, error))?;
        game_file::read(&text::decode(&bytes)).map_err(|error| Damage::new(&path, error))
    }

    /// Locks the folder against other instances until the result is dropped. It gives up, with
    /// `None`, if there is no folder or after a short wait: the holder may be suspended.
    pub(super) fn lock(&self) -> Option<File> {
        let file =
            File::options().read(true).append(true).create(true).open(self.file("lock")).ok()?;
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
        let path = self.file("reported-1");
        let mut reported = text::decode(&read_limited(&path, GAME_LIMIT).unwrap_or_default());
        damages.retain(|damage| !reported.lines().any(|line| line == damage.file_name()));
        if !damages.is_empty() {
            reported.extend(damages.iter().map(|damage| damage.file_name() + "\n"));
            let _ = replace_file(&path, reported.as_bytes());
        }
        damages
    }
}

pub(super) fn stamp(metadata: io::Result<Metadata>) -> Stamp {
    let stamp = |found: Metadata| {
        Some(
            found.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos()
                + u128::from(found.len()),
        )
    };
    Stamp(metadata.ok().and_then(stamp).unwrap_or_default())
}
