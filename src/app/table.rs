//! A game as it lies before the player: its record, cursor, clock and tool.

use super::Order;
use super::assist::Assist;
use super::clock::Clock;
use crate::config::{Direction, Reach};
use crate::engine::{Board, Face, Game, Pos, Size};
use crate::formats::game_file::Bookmark;
use crate::generate::Seed;
use crate::record::{Figures, GameId, Millis, Origin, Play, Rules};

/// What the left button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Reveal,
    Flag,
    Doubt,
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::Reveal, Self::Flag, Self::Doubt];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub play: Play,
    pub cursor: Pos,
    /// The top left cell in view, on a board that scrolls.
    pub scroll: Pos,
    pub clock: Clock,
    pub tool: Tool,
    pub assist: Assist,
    /// Deals the mines at the first reveal, unless the board was given.
    pub(super) seed: Seed,
    /// Of its file, from the first reveal to the end.
    pub(super) id: Option<GameId>,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub figures: Figures,
    /// The uptime of the win or loss, unless it is only being replayed.
    pub(super) at: Option<Millis>,
    pub(super) is_best: bool,
}

impl Table {
    pub(super) fn new(play: Play) -> Self {
        let start = play.record().board.as_ref().and_then(|board| board.start);
        Self {
            cursor: start.unwrap_or(play.game().size().centre()),
            play,
            scroll: Pos::default(),
            clock: Clock::default(),
            tool: Tool::Reveal,
            assist: Assist::default(),
            seed: Seed(0),
            id: None,
            result: None,
        }
    }

    pub(super) fn undealt(rules: Rules, origin: Origin, seed: Seed) -> Self {
        Self { seed, ..Self::new(Play::new(rules, origin)) }
    }

    pub(super) fn dealt(rules: Rules, origin: Origin, board: Board) -> Self {
        let mut play = Play::new(rules, origin);
        play.deal(board);
        Self::new(play)
    }

    pub(super) fn resumed(id: Option<GameId>, play: Play, bookmark: Bookmark) -> Self {
        Self { id, cursor: bookmark.cursor, clock: Clock::at(bookmark.clock), ..Self::new(play) }
    }

    /// Works out the result, or drops it if the game is not over.
    pub(super) fn conclude(&mut self, at: Option<Millis>, is_best: bool) {
        self.result = self.game().status().is_over().then(|| GameResult {
            figures: Figures::of(&self.play),
            at,
            is_best,
        });
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn size(&self) -> Size {
        self.game().size()
    }

    pub fn is_under_way(&self) -> bool {
        self.play.is_begun() && !self.game().status().is_over()
    }

    pub(super) fn move_cursor(&mut self, direction: Direction, reach: Reach, wrap: bool) {
        let size = self.size();
        let (place, length) = match direction {
            Direction::Up | Direction::Down => (&mut self.cursor.row, size.rows()),
            Direction::Left | Direction::Right => (&mut self.cursor.col, size.cols()),
        };
        let last = length - 1;
        let steps = match reach {
            Reach::One => 1,
            Reach::Five => 5,
            Reach::Edge => last,
        };
        let wraps = wrap && reach != Reach::Edge;
        *place = match direction {
            Direction::Up | Direction::Left if wraps && *place == 0 => last,
            Direction::Down | Direction::Right if wraps && *place == last => 0,
            Direction::Up | Direction::Left => place.saturating_sub(steps),
            Direction::Down | Direction::Right => place.saturating_add(steps).min(last),
        };
    }

    /// The next covered, unflagged cell beside a number in reading order, or the one before. From
    /// any other cell, the nearest such.
    pub(super) fn frontier_cell(&self, order: Order) -> Option<Pos> {
        let (game, size, cursor) = (self.game(), self.size(), self.cursor);
        let is_frontier = |&pos: &Pos| {
            matches!(game.face(pos), Face::Covered | Face::Doubt)
                && size.neighbours(pos).any(|near| matches!(game.face(near), Face::Open(_)))
        };
        if !is_frontier(&cursor) {
            let squared = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
            let distance = |pos: &Pos| squared(pos.row, cursor.row) + squared(pos.col, cursor.col);
            return size.positions().filter(is_frontier).min_by_key(distance);
        }
        let cells = size.cells();
        let ahead = (1..=cells).map(|steps| match order {
            Order::Forward => steps,
            Order::Backward => cells - steps,
        });
        ahead.map(|steps| size.pos((size.index(cursor) + steps) % cells)).find(is_frontier)
    }
}
