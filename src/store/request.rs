//! What the app asks of the stored games, and the answers that it gets.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use crate::engine::Spec;
use crate::formats::game_file::{Bookmark, SavedGame};
use crate::record::{
    Bests, Entry, GameId, History, Millis, Origin, Play, Record, Summary, UnfinishedTry,
};

/// A change to the stored games.
#[derive(Clone, Debug, PartialEq)]
pub enum Save {
    Begin(GameId, Box<Record>),
    Append(GameId, Entry),
    Bookmark(GameId, Bookmark),
    /// Leaves the game unfinished, for any instance to go on with.
    Release(GameId),
    End {
        summary: Summary,
        entries: usize,
    },
    /// Ends a stored game that this instance is not playing.
    Abandon(Unfinished, Timestamp),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Unfinished,
    Resume,
    /// Resumes an unfinished try at the board of this date, if there is one.
    Daily(Date),
    /// Lists the unfinished tries. A try that was just begun is among them if it proved to be practice.
    Dailies,
    Game(GameId),
}

#[derive(Debug)]
pub enum Loaded {
    Unfinished(Option<Unfinished>),
    Resumed(Option<(GameId, Box<SavedGame>)>),
    /// All unfinished tries at daily boards, and the one that was asked for.
    Dailies {
        unfinished: Vec<UnfinishedTry>,
        resumed: Option<(GameId, Box<SavedGame>)>,
    },
    Game(Box<Play>),
    /// Those of the games asked for that could be read, in the same order.
    Games {
        asked: Vec<GameId>,
        records: Vec<Arc<Record>>,
    },
    Bests(Bests),
    History {
        history: History,
        skipped: usize,
    },
    /// The names of files that are damaged, misnamed or from a later version.
    Skipped(Vec<String>),
    /// The folder of unfinished games cannot be read, so there may be games that are not offered.
    Unreadable {
        folder: String,
        cause: String,
    },
}

impl Save {
    /// Whether this begins a game that claims to be the first try at a daily board. Only the store
    /// can be sure of that, so `Query::Dailies` must follow.
    pub fn begins_first_daily_try(&self) -> bool {
        matches!(self, Self::Begin(_, record) if record.origin == Origin::Daily)
    }
}

/// A stored game that Continue can offer.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub id: GameId,
    pub spec: Spec,
    pub clock: Millis,
    pub is_daily: bool,
}
