//! Finds the games in `playing/` that can be resumed.
//!
//! A crash can leave an ended game there. A backup or a sync tool can add copies, which are further
//! files of one game, and aliases, which are further names of one file. All of these are cleared
//! up on the way.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use same_file::Handle;

use super::claimed_game::ClaimedGame;
use super::damage::Damage;
use super::data_folder::{GameFile, Subfolder};
use super::journal::Journal;
use super::locked_folder::LockedFolder;
use crate::formats::game_file::SavedGame;
use crate::record::{GameId, Recency};

/// What a look at `playing/` could not use.
#[derive(Default)]
pub struct Problems {
    pub damages: Vec<Damage>,
    /// Ended games that could not be moved to the history.
    pub stuck: Vec<Damage>,
}

/// A game in `playing/`, with all the names that it has there.
struct ListedGame {
    id: GameId,
    files: Vec<GameFile>,
}

impl ListedGame {
    fn recency(&self, now: Timestamp) -> Option<Recency> {
        let times = self.files.iter().map(GameFile::modified);
        times.map(|time| Recency::of(time, now)).max()
    }
}

/// The copies of one game that this instance has locked.
struct ClaimedCopies {
    copies: Vec<ClaimedGame>,
    /// This is false if a copy is in use elsewhere, or has ended but is stuck in `playing/`.
    may_offer: bool,
}

impl LockedFolder {
    /// Claims the newest unfinished game that no other instance is playing.
    pub(super) fn claim_newest(&self, problems: &mut Problems) -> Option<ClaimedGame> {
        let games = self.list_newest_first(problems);
        games
            .into_iter()
            .find_map(|game| self.claim(game, problems))
    }

    /// Like `claim_newest`, but passes over the games on daily boards.
    pub(super) fn claim_newest_non_daily(&self) -> Option<ClaimedGame> {
        let mut ignored = Problems::default();
        self.list_newest_first(&mut ignored)
            .into_iter()
            .filter_map(|game| self.claim(game, &mut ignored))
            .find(|game| !game.is_on_daily_board())
    }

    pub(super) fn claim_by_id(&self, id: &GameId) -> Option<ClaimedGame> {
        let mut ignored = Problems::default();
        let games = self.list_newest_first(&mut ignored);
        let game = games.into_iter().find(|game| game.id == *id)?;
        self.claim(game, &mut ignored)
    }

    /// Moves into the history every game that had ended, but was left behind.
    pub(super) fn recover(&self) -> Problems {
        let mut problems = Problems::default();
        for game in self.list_newest_first(&mut problems) {
            // Claiming a game clears up its files. The claim itself is not needed.
            self.claim(game, &mut problems);
        }
        problems
    }

    fn list_newest_first(&self, problems: &mut Problems) -> Vec<ListedGame> {
        let listing = match self.listing(Subfolder::Playing) {
            Ok(listing) => listing,
            Err(damage) => {
                problems.damages.push(damage);
                return Vec::new();
            }
        };

        let mut by_id: BTreeMap<GameId, Vec<GameFile>> = BTreeMap::new();
        for file in listing {
            match file {
                Ok(file) => by_id.entry(file.id.original()).or_default().push(file),
                Err(misnamed) => problems.damages.push(misnamed),
            }
        }

        // The sort is stable, so of two games with the same time, the later id comes first.
        let mut games: Vec<_> = by_id
            .into_iter()
            .rev()
            .map(|(id, files)| ListedGame { id, files })
            .collect();
        let now = Timestamp::now();
        games.sort_by_cached_key(|game| Reverse(game.recency(now)));
        games
    }

    /// Claims the copy with the most moves. Returns `None` if the game is over or in use.
    fn claim(&self, game: ListedGame, problems: &mut Problems) -> Option<ClaimedGame> {
        let ListedGame { id, files } = game;
        let mut claimed = self.claim_copies(&id, files, problems);
        self.move_ended_copies(&mut claimed, problems);
        self.drop_copies_settled_by_history(&id, &mut claimed.copies);
        if !claimed.may_offer {
            return None;
        }

        let mut copies = claimed.copies;
        copies.sort_by_key(|copy| {
            let clock = copy.saved.bookmark.clock;
            (copy.entry_count(), clock, copy.last_played)
        });
        let furthest = copies.pop()?;
        self.delete_included(&mut copies, &furthest.saved, furthest.journal.path()?);
        Some(furthest)
    }

    fn claim_copies(
        &self,
        id: &GameId,
        files: Vec<GameFile>,
        problems: &mut Problems,
    ) -> ClaimedCopies {
        let mut claimed = ClaimedCopies {
            copies: Vec::new(),
            may_offer: true,
        };
        for distinct in distinct_files(files) {
            match Journal::claim(self, id, &distinct.file.path()) {
                Ok(Some((journal, saved))) => {
                    distinct.remove_aliases();
                    claimed.copies.push(ClaimedGame {
                        journal,
                        saved,
                        last_played: distinct.file.modified(),
                    });
                }
                Ok(None) => claimed.may_offer = false,
                Err(damage) => problems.damages.push(damage),
            }
        }
        claimed
    }

    fn move_ended_copies(&self, claimed: &mut ClaimedCopies, problems: &mut Problems) {
        for copy in claimed.copies.extract_if(.., |copy| copy.is_over()) {
            let path = copy.journal.path().map(Path::to_owned).unwrap_or_default();
            let end_time = copy.last_played.min(Timestamp::now());
            if let Err(error) = copy.end(end_time).move_to_history(self) {
                let cause =
                    format!("it has ended, but the history folder cannot be written: {error}");
                problems.stuck.push(Damage::new(&path, cause));
                claimed.may_offer = false;
            }
        }
    }

    fn drop_copies_settled_by_history(&self, id: &GameId, copies: &mut Vec<ClaimedGame>) {
        for ended in self.in_history(id) {
            self.delete_included(copies, &ended.saved, &ended.path);
            // A copy with other moves stays on disk. It is not offered, since a game that was won
            // or lost must not get a second result.
            if ended.saved.has_result() {
                copies.retain(|copy| !ended.saved.has_board_of(&copy.saved));
            }
        }
    }

    /// Deletes each copy whose moves are all in `keeper`.
    fn delete_included(
        &self,
        copies: &mut Vec<ClaimedGame>,
        keeper: &SavedGame,
        keeper_path: &Path,
    ) {
        for copy in copies.extract_if(.., |copy| keeper.includes(&copy.saved)) {
            copy.journal.delete_in_favour_of(self, keeper_path);
        }
    }
}

/// One file on disk, with its other names.
struct DistinctFile {
    file: GameFile,
    aliases: Vec<PathBuf>,
}

impl DistinctFile {
    /// An alias would outlive the game, as a dead link.
    fn remove_aliases(&self) {
        // If the name that we keep is a link too, it may lead through one of the aliases.
        if self.file.path().is_symlink() {
            return;
        }
        for alias in &self.aliases {
            let _ = fs::remove_file(alias);
        }
    }
}

/// Groups the names that lead to the same file. Locking a file under a second name would fail,
/// and would look as if another instance were playing it.
fn distinct_files(mut files: Vec<GameFile>) -> Vec<DistinctFile> {
    // The first name of each file is kept, so symbolic links go last.
    files.sort_by_cached_key(|file| (file.path().is_symlink(), file.id.clone()));

    let mut distinct: Vec<DistinctFile> = Vec::new();
    // These are in the same order as `distinct`.
    let mut identities = Vec::new();
    for file in files {
        let identity = identity_of(&file);
        if identity.is_some()
            && let Some(place) = identities.iter().position(|known| *known == identity)
        {
            distinct[place].aliases.push(file.path());
        } else {
            identities.push(identity);
            distinct.push(DistinctFile {
                file,
                aliases: Vec::new(),
            });
        }
    }
    distinct
}

fn identity_of(file: &GameFile) -> Option<Handle> {
    if !file.is_regular() {
        return None;
    }
    Handle::from_path(file.path()).ok()
}
