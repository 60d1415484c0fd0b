//! What start-up learns about the stored games.

use jiff::Timestamp;

use super::claimed_game::ClaimedGame;
use super::damage::Damage;
use super::data_folder::DataFolder;
use super::locked_folder::LockedFolder;
use super::request::Unfinished;
use super::unfinished::Problems;
use crate::engine::Spec;
use crate::record::{Bests, Recency, UnfinishedTry};

/// What start-up needs to know about the stored games.
#[derive(Default)]
pub struct Stored {
    pub bests: Bests,
    pub unfinished: Option<Unfinished>,
    pub unfinished_dailies: Vec<UnfinishedTry>,
    pub last_played: Option<Spec>,
    pub damages: Vec<Damage>,
}

/// What a look at `playing/` found. It keeps no game locked.
pub struct PlayingSurvey {
    /// The game that Continue offers.
    offer: Option<Unfinished>,
    /// The board of the newest game that is not a daily one.
    newest_board: Option<PlayedBoard>,
    damages: Vec<Damage>,
}

struct PlayedBoard {
    spec: Spec,
    time: Timestamp,
}

impl PlayedBoard {
    fn of(game: &ClaimedGame) -> Self {
        Self {
            spec: game.saved.play.game().spec(),
            time: game.last_played,
        }
    }
}

impl LockedFolder {
    /// The offered game is let go while the folder is still locked. So another instance never
    /// finds a game locked that was only looked at.
    pub(super) fn survey_playing(&self) -> PlayingSurvey {
        let (survey, _offered) = self.survey_and_claim();
        survey
    }

    /// Like `survey_playing`, but also returns the offered game, which stays locked.
    pub(super) fn survey_and_claim(&self) -> (PlayingSurvey, Option<ClaimedGame>) {
        let mut problems = Problems::default();
        let newest = self.claim_newest(&mut problems);

        // The daily board never becomes the default level.
        let newest_board = match &newest {
            Some(game) if game.is_on_daily_board() => {
                self.claim_newest_non_daily().as_ref().map(PlayedBoard::of)
            }
            Some(game) => Some(PlayedBoard::of(game)),
            None => None,
        };

        let survey = PlayingSurvey {
            offer: newest.as_ref().map(ClaimedGame::offer),
            newest_board,
            damages: problems.damages,
        };
        (survey, newest)
    }
}

impl Stored {
    pub(super) fn bests_only(folder: &DataFolder) -> Self {
        Self {
            bests: folder.bests(),
            unfinished_dailies: folder.unfinished_dailies(),
            ..Self::default()
        }
    }

    /// Reading the bests may take the folder's lock, so the survey's lock is dropped before this.
    pub(super) fn new(folder: &DataFolder, playing: PlayingSurvey) -> Self {
        let stored = Self::bests_only(folder);
        Self {
            unfinished: playing.offer,
            last_played: last_played(&stored.bests, playing.newest_board),
            damages: playing.damages,
            ..stored
        }
    }
}

/// The board of the latest ended game or of the newest unfinished one, whichever is more recent.
fn last_played(bests: &Bests, unfinished: Option<PlayedBoard>) -> Option<Spec> {
    let ended = bests.latest.as_ref().map(|game| PlayedBoard {
        spec: game.rules.spec,
        time: game.ended,
    });
    let now = Timestamp::now();
    let boards = ended.into_iter().chain(unfinished);
    let latest = boards.max_by_key(|board| Recency::of(board.time, now))?;
    Some(latest.spec)
}
