//! One try at one board, with what is needed to go on with it later.

use jiff::civil::Date;

use super::clock::{Clock, Now};
use super::tool::Tool;
use crate::engine::{Board, Pos};
use crate::formats::game_file::Bookmark;
use crate::generate::{HardestStep, Seed};
use crate::no_luck::Referee;
use crate::record::{DailyGame, Figures, GameId, Millis, Origin, Play, Rules};

#[derive(Debug)]
pub struct Attempt {
    pub play: Play,
    pub referee: Referee,
    pub clock: Clock,
    pub cursor: Pos,
    pub tool: Tool,
    /// The mines are dealt from this seed at the first reveal, unless the board was given.
    pub seed: Seed,
    /// The game has a file, and so an id, from its first reveal until it ends.
    pub id: Option<GameId>,
    /// The id that it had, once it has ended.
    pub ended_id: Option<GameId>,
    pub ending: Option<Ending>,
    /// The date of its board, if that is a daily one. A branch has it too.
    pub daily_date: Option<Date>,
}

/// How the live game was won or lost.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub figures: Figures,
    /// The uptime of the last move.
    pub at: Millis,
    /// The best time on this kind of board before this game.
    pub earlier_best: Option<Millis>,
    /// Only a win on a graded board has this.
    pub hardest_step: Option<HardestStep>,
}

impl Attempt {
    fn new(play: Play) -> Self {
        Self {
            cursor: play.first_cell(),
            play,
            referee: Referee::default(),
            clock: Clock::default(),
            tool: Tool::Reveal,
            seed: Seed(0),
            id: None,
            ended_id: None,
            ending: None,
            daily_date: None,
        }
    }

    pub fn undealt(rules: Rules, origin: Origin, seed: Seed) -> Self {
        Self {
            seed,
            ..Self::new(Play::new(rules, origin))
        }
    }

    pub fn dealt(rules: Rules, origin: Origin, board: Board) -> Self {
        let mut play = Play::new(rules, origin);
        play.deal(board);
        Self::new(play)
    }

    pub fn resumed(id: Option<GameId>, play: Play, bookmark: Bookmark, now: Now) -> Self {
        let begun = id.as_ref().and_then(GameId::begun);
        let daily = DailyGame::of(&play, begun, now.wall);
        Self {
            id,
            cursor: bookmark.cursor,
            clock: Clock::stopped_at(bookmark.clock),
            daily_date: daily.map(|daily| daily.date),
            ..Self::new(play)
        }
    }

    /// Whether this is a try at a daily board, be it the first or a later one.
    pub fn is_daily_try(&self) -> bool {
        match self.play.record().origin {
            Origin::Daily => true,
            Origin::Retry => self.daily_date.is_some(),
            _ => false,
        }
    }

    /// Whether this game's first reveal gives up the game that it replaced. A branch does not, because
    /// it begins at a single key, with no chance to turn back. Nor does the daily board.
    pub fn abandons_others(&self) -> bool {
        self.play.record().origin != Origin::Branch && !self.is_daily_try()
    }

    /// Only a retry of its own board gives up a daily try. Otherwise the player could practise, and
    /// then finish the try that counts.
    pub fn abandons(&self, replaced: &Self) -> bool {
        if replaced.is_daily_try() {
            self.is_daily_try() && self.daily_date == replaced.daily_date
        } else {
            self.abandons_others()
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.play.is_begun() && !self.play.game().status().is_over()
    }
}
