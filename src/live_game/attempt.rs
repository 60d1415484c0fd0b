//! One try at one board, with what is needed to go on with it later.

use super::clock::Clock;
use super::tool::Tool;
use crate::engine::{Board, Pos};
use crate::formats::game_file::Bookmark;
use crate::generate::Seed;
use crate::record::{Figures, GameId, Millis, Origin, Play, Rules};

#[derive(Debug)]
pub struct Attempt {
    pub play: Play,
    pub clock: Clock,
    pub cursor: Pos,
    pub tool: Tool,
    /// The mines are dealt from this seed at the first reveal, unless the board was given.
    pub seed: Seed,
    /// The game has a file, and so an id, from its first reveal until it ends.
    pub id: Option<GameId>,
    pub ending: Option<Ending>,
}

/// How the live game was won or lost.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub figures: Figures,
    /// The uptime of the last move.
    pub at: Millis,
    /// The best time on this kind of board before this game.
    pub earlier_best: Option<Millis>,
}

impl Attempt {
    fn new(play: Play) -> Self {
        let (cursor, clock) = (play.first_cell(), Clock::default());
        Self { play, clock, cursor, tool: Tool::Reveal, seed: Seed(0), id: None, ending: None }
    }

    pub fn undealt(rules: Rules, origin: Origin, seed: Seed) -> Self {
        Self { seed, ..Self::new(Play::new(rules, origin)) }
    }

    pub fn dealt(rules: Rules, origin: Origin, board: Board) -> Self {
        let mut play = Play::new(rules, origin);
        play.deal(board);
        Self::new(play)
    }

    pub fn resumed(id: Option<GameId>, play: Play, bookmark: Bookmark) -> Self {
        let clock = Clock::stopped_at(bookmark.clock);
        Self { id, cursor: bookmark.cursor, clock, ..Self::new(play) }
    }

    pub fn is_under_way(&self) -> bool {
        self.play.is_begun() && !self.play.game().status().is_over()
    }
}
