//! A record, and the game that it leads to.

use std::borrow::Cow;

use super::{Act, Clicks, Entry, Millis, Origin, Record, Rules};
use crate::engine::{Board, Change, Face, Game, IllegalMove, Move, Pos, Status, View};

/// Without this limit, a small file that repeats a large reveal and its undo could take hours.
const MOST_CELLS_CHANGED: usize = 100_000_000;

/// The entry, counted from 1, that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplayError(pub usize);

#[derive(Clone, Debug)]
pub struct Play {
    record: Record,
    game: Game,
    /// What each move changed, for undo. Moves that were undone are not here.
    changes: Vec<Change>,
    clicks: Clicks,
    is_begun: bool,
    is_assisted: bool,
}

impl Play {
    pub fn new(rules: Rules, origin: Origin) -> Self {
        let record = Record { rules, origin, board: None, entries: Vec::new() };
        Self {
            record,
            game: Game::new(rules.spec),
            changes: Vec::new(),
            clicks: Clicks::default(),
            is_begun: false,
            is_assisted: false,
        }
    }

    /// The record's board, before its first entry.
    pub fn start_of(record: &Record) -> Self {
        let mut play = Self::new(record.rules, record.origin);
        record.board.iter().for_each(|board| play.deal(board.clone()));
        play
    }

    /// Plays all of a record, and checks that each entry is possible.
    pub fn replay(record: &Record) -> Result<Self, ReplayError> {
        let mut play = Self::start_of(record);
        let mut cells_changed = 0;
        for (number, &entry) in (1..).zip(&record.entries) {
            let (is_in_order, open_before) = (entry.at >= play.time(), play.game.open_cells());
            let _ = play.apply(entry);
            cells_changed += play.game.open_cells().abs_diff(open_before);
            if !is_in_order
                || play.record.entries.len() != number
                || cells_changed > MOST_CELLS_CHANGED
            {
                return Err(ReplayError(number));
            }
        }
        Ok(play)
    }

    /// An unranked game that goes on from this position.
    pub fn branch(&self) -> Self {
        let mut branch = self.clone();
        branch.record.origin = Origin::Branch;
        branch
    }

    pub fn deal(&mut self, board: Board) {
        self.game.deal(board.minefield.clone());
        self.record.board.get_or_insert(board);
    }

    /// Changes the rules, unless the mines are dealt already or the size differs.
    pub fn amend_rules(&mut self, rules: Rules) {
        if self.record.board.is_none() && rules.spec == self.record.rules.spec {
            self.record.rules = rules;
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The cell to start at: the board's safe start if it has one, or else its centre.
    pub fn first_cell(&self) -> Pos {
        let start = self.record.board.as_ref().and_then(|board| board.start);
        start.unwrap_or(self.game.size().centre())
    }

    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// The time of the last entry.
    pub fn time(&self) -> Millis {
        self.record.entries.last().map_or(Millis::ZERO, |entry| entry.at)
    }

    /// Whether a cell was ever revealed, even if that was undone.
    pub fn is_begun(&self) -> bool {
        self.is_begun
    }

    pub fn is_ranked(&self) -> bool {
        self.record.origin == Origin::Random && !self.is_assisted
    }

    pub fn can_undo(&self) -> bool {
        self.is_begun && !self.changes.is_empty()
    }

    /// The position to reason about: after a loss, the one before the fatal move.
    pub fn position(&self) -> Cow<'_, Game> {
        match (self.game.status(), self.changes.last()) {
            (Status::Lost, Some(fatal)) => {
                let mut before = self.game.clone();
                before.revert(fatal);
                Cow::Owned(before)
            }
            _ => Cow::Borrowed(&self.game),
        }
    }

    pub fn view(&self) -> View {
        self.position().view()
    }

    /// Applies an entry and logs it, even if it changes nothing. It is not logged if it is off the
    /// board, before the deal or after the end.
    pub fn apply(&mut self, entry: Entry) -> Result<(), IllegalMove> {
        let result = match entry.act {
            Act::Move(played) => self.game.play(played).map(|change| self.changes.push(change)),
            Act::Undo => self
                .changes
                .pop()
                .map(|change| self.game.revert(&change))
                .ok_or(IllegalMove::Undealt),
            _ if self.game.status().is_over() => Err(IllegalMove::GameOver),
            _ => Ok(()),
        };
        if !matches!(
            result,
            Err(IllegalMove::GameOver | IllegalMove::OffBoard | IllegalMove::Undealt)
        ) {
            self.record.entries.push(entry);
            self.tally(entry.act);
        }
        result
    }

    fn tally(&mut self, act: Act) {
        if let (Act::Move(Move::Reveal(pos)), Some(board)) = (act, &mut self.record.board)
            && !self.is_begun
            && matches!(self.game.face(pos), Face::Open(_))
        {
            // The first reveal becomes the board's start cell, which a retry or a share code uses.
            board.start.get_or_insert(pos);
        }
        self.is_begun |= self.game.status() != Status::Fresh;
        match act.click() {
            Some(click) => self.clicks.add(click),
            None => self.is_assisted |= act != Act::Wait,
        }
        // As in other programs, clicks before the first reveal count only while a flag is set.
        if !self.is_begun && self.game.counter() == i32::from(self.game.spec().mines()) {
            self.clicks = Clicks::default();
        }
    }
}
