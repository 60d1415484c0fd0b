//! A record, and the game that it leads to.

use std::borrow::Cow;

use super::{Act, Clicks, Entry, Millis, Origin, Record, Rules};
use crate::engine::{Board, Change, Game, IllegalMove, Move, Pos, Status, View};

/// Without this limit, a small file that repeats a large reveal and its undo could take hours to
/// read. It holds in play too, so that every game that was played can be read back.
const MOST_CELLS_UNDONE: usize = 100_000_000;

/// Why a record cannot be played. Entries count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("move {0} is impossible in this game")]
    Impossible(usize),
    #[error("move {0} is past the limit of 100 million cells undone in one game")]
    TooManyUndos(usize),
}

#[derive(Clone, Debug)]
pub struct Play {
    record: Record,
    game: Game,
    /// What each move changed, for undo. Moves that were undone are not here.
    changes: Vec<Change>,
    /// How many open cells all undos so far have covered again.
    cells_undone: usize,
    clicks: Clicks,
    is_begun: bool,
    is_assisted: bool,
}

impl Play {
    pub fn new(rules: Rules, origin: Origin) -> Self {
        let record = Record {
            rules,
            origin,
            board: None,
            entries: Vec::new(),
        };
        Self {
            record,
            game: Game::new(rules.spec),
            changes: Vec::new(),
            cells_undone: 0,
            clicks: Clicks::default(),
            is_begun: false,
            is_assisted: false,
        }
    }

    /// The record's board, before its first entry.
    pub fn start_of(record: &Record) -> Self {
        let mut play = Self::new(record.rules, record.origin);
        record
            .board
            .iter()
            .for_each(|board| play.deal(board.clone()));
        play
    }

    /// The game after this many of the record's entries.
    pub fn after(record: &Record, entries: usize) -> Self {
        let mut play = Self::start_of(record);
        // A click that did nothing is part of the record too.
        record.entries[..entries]
            .iter()
            .for_each(|&entry| _ = play.apply(entry));
        play
    }

    /// Plays all of a record, and checks that each entry is possible.
    pub fn replay(record: &Record) -> Result<Self, ReplayError> {
        let mut play = Self::start_of(record);
        for (number, &entry) in (1..).zip(&record.entries) {
            if entry.act == Act::Undo && play.is_out_of_undos() {
                return Err(ReplayError::TooManyUndos(number));
            }
            let is_in_order = entry.at >= play.time();
            let _ = play.apply(entry);
            if !is_in_order || play.record.entries.len() != number {
                return Err(ReplayError::Impossible(number));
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
        self.record
            .entries
            .last()
            .map_or(Millis::ZERO, |entry| entry.at)
    }

    /// Whether a cell was ever revealed, even if that was undone.
    pub fn is_begun(&self) -> bool {
        self.is_begun
    }

    /// Whether a hint, the odds or an undo was used.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    pub fn is_ranked(&self) -> bool {
        self.record.origin == Origin::Random && !self.is_assisted
    }

    pub fn can_undo(&self) -> bool {
        self.is_begun && !self.changes.is_empty() && !self.is_out_of_undos()
    }

    /// Whether the game has reached the limit on undos. It can still be played to its end.
    pub fn is_out_of_undos(&self) -> bool {
        self.cells_undone >= MOST_CELLS_UNDONE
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

    /// The cells that the latest move changed, unless it was undone.
    pub fn last_changed(&self) -> impl Iterator<Item = Pos> {
        self.changes.last().into_iter().flat_map(Change::cells)
    }

    pub fn view(&self) -> View {
        self.position().view()
    }

    /// Applies an entry and logs it, even if it changes nothing. It is not logged if it is off the
    /// board, before the deal or after the end.
    pub fn apply(&mut self, entry: Entry) -> Result<(), IllegalMove> {
        let result = match entry.act {
            Act::Move(played) => self
                .game
                .play(played)
                .map(|change| self.changes.push(change)),
            Act::Undo => self.undo(),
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

    /// Makes a move on a board that has no clock, such as a drill's.
    pub fn make(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.apply(Entry {
            at: self.time(),
            act: Act::Move(played),
        })
    }

    /// With nothing to undo it fails as `Undealt`, so that `apply` does not log it.
    fn undo(&mut self) -> Result<(), IllegalMove> {
        let is_allowed = !self.is_out_of_undos();
        let change = self
            .changes
            .pop_if(|_| is_allowed)
            .ok_or(IllegalMove::Undealt)?;
        let open_before = self.game.open_cells();
        self.game.revert(&change);
        self.cells_undone += open_before - self.game.open_cells();
        Ok(())
    }

    fn tally(&mut self, act: Act) {
        if let (Act::Move(Move::Reveal(pos)), Some(board)) = (act, &mut self.record.board)
            && !self.is_begun
            && self.game.is_open(pos)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Pos;
    use crate::tests::generators::played;

    const UNDO: Entry = Entry {
        at: Millis::ZERO,
        act: Act::Undo,
    };
    const REVEAL: Entry = Entry {
        at: Millis::ZERO,
        act: Act::Move(Move::Reveal(Pos::new(0, 0))),
    };

    #[test]
    fn undo_stops_at_the_limit_and_the_game_goes_on() {
        let mut play = played("...*.", &[(0, 0)]);
        play.cells_undone = MOST_CELLS_UNDONE - 3;
        play.apply(UNDO).unwrap();
        play.apply(REVEAL).unwrap();
        assert!(!play.can_undo() && play.apply(UNDO).is_err());
        assert_eq!(
            (play.record().entries.len(), play.game().open_cells()),
            (3, 3)
        );
    }

    #[test]
    #[ignore = "takes minutes unless it is optimised"]
    fn the_longest_run_of_undos_on_the_largest_board_reads_back() {
        let layout = format!("{}\n", ".".repeat(255)).repeat(253);
        let corner = |end| format!("{}{end}\n", ".".repeat(253));
        let mut play = played(&(layout + &corner("**") + &corner("*.")), &[(0, 0)]);
        while play.apply(UNDO).is_ok() {
            play.apply(REVEAL).unwrap();
        }
        assert!(play.record().entries.len() > 2 * 1500);
        let mut record = play.record().clone();
        assert_eq!(Play::replay(&record).unwrap().game(), play.game());
        record.entries.push(UNDO);
        let refusal = ReplayError::TooManyUndos(record.entries.len());
        assert_eq!(Play::replay(&record).err(), Some(refusal));
    }
}
