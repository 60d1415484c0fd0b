//! A record, and the game that it leads to.

use std::borrow::Cow;

use jiff::civil::DateTime;

use super::{Act, Clicks, Entry, Fate, Millis, Origin, Record, Rules};
use crate::engine::{Board, Change, Game, IllegalMove, Move, PackedMines, Pos, Status, View};
use crate::generate::Seed;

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
    forced_guesses: usize,
    is_begun: bool,
    is_assisted: bool,
}

impl Play {
    pub fn new(rules: Rules, origin: Origin) -> Self {
        Self {
            record: Record::new(rules, origin),
            game: Game::new(rules.spec),
            changes: Vec::new(),
            cells_undone: 0,
            clicks: Clicks::default(),
            forced_guesses: 0,
            is_begun: false,
            is_assisted: false,
        }
    }

    /// The record's board, before its first entry.
    pub fn start_of(record: &Record) -> Self {
        let mut play = Self::new(record.rules, record.origin);
        play.record.begun = record.begun;
        play.record.seed = record.seed;
        if let Some(board) = record.first_board() {
            play.deal(board);
        }
        play
    }

    /// The game after this many of the record's entries.
    pub fn after(record: &Record, entries: usize) -> Self {
        let mut play = Self::start_of(record);
        for entry in &record.entries[..entries] {
            // A click that did nothing is part of the record too, so an error is no fault.
            let _ = play.apply(entry);
        }
        play
    }

    /// Plays all of a record, and checks that each entry is possible.
    pub fn replay(record: &Record) -> Result<Self, ReplayError> {
        let mut play = Self::start_of(record);
        for entry in &record.entries {
            play.replay_entry(entry)?;
        }
        Ok(play)
    }

    /// An entry is possible if it does not go back in time, and if playing it logs it.
    fn replay_entry(&mut self, entry: &Entry) -> Result<(), ReplayError> {
        let number = self.record.entries.len() + 1;
        if entry.act == Act::Undo && self.is_out_of_undos() {
            return Err(ReplayError::TooManyUndos(number));
        }
        if entry.at < self.time() || !self.allows_ruling(entry) {
            return Err(ReplayError::Impossible(number));
        }

        if is_logged(self.apply(entry)) {
            Ok(())
        } else {
            Err(ReplayError::Impossible(number))
        }
    }

    /// Only a no-luck game rules on a move, and its mines never move against what the player saw.
    fn allows_ruling(&self, entry: &Entry) -> bool {
        if entry.ruling.is_none() {
            return true;
        }
        let Act::Move(played) = entry.act else {
            return false;
        };
        let Some(board) = &self.record.board else {
            return false;
        };
        let is_no_luck = self.record.rules.kind.is_no_luck();
        if !is_no_luck || self.game.targets(played).is_empty() {
            return false;
        }
        let Some(minefield) = entry.moved_mines().map(PackedMines::unpack) else {
            return true;
        };
        self.game.fits(&minefield) && !board.start.is_some_and(|start| minefield.is_mine(start))
    }

    /// An unranked game that goes on from this position.
    pub fn branch(&self) -> Self {
        let mut branch = self.clone();
        branch.record.origin = Origin::Branch;
        branch.record.begun = None;
        branch
    }

    /// Notes that this board was played before, so that the game never counts as a first try.
    pub fn mark_as_retry(&mut self) {
        self.record.origin = Origin::Retry;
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

    /// Only a no-luck game keeps the seed.
    pub fn set_seed(&mut self, seed: Seed) {
        if self.record.rules.kind.is_no_luck() {
            self.record.seed = seed;
        }
    }

    pub fn set_begun(&mut self, begun: Option<DateTime>) {
        self.record.begun = begun;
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

    /// The guesses that a no-luck game made safe, with any that were undone.
    pub fn forced_guesses(&self) -> usize {
        self.forced_guesses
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
        if self.game.status() == Status::Lost
            && let Some(fatal) = self.changes.last()
        {
            let mut before = self.game.clone();
            before.revert(fatal);
            return Cow::Owned(before);
        }
        Cow::Borrowed(&self.game)
    }

    /// The cells that the latest move changed, unless it was undone.
    pub fn last_changed(&self) -> impl Iterator<Item = Pos> {
        self.changes.last().into_iter().flat_map(Change::cells)
    }

    pub fn view(&self) -> View {
        self.position().view()
    }

    /// Applies an entry and logs it, even if it changes nothing. It is not logged if it is off the
    /// board, before the deal or after the end, or if it is an undo with nothing to undo.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), IllegalMove> {
        if let Some(mines) = entry.moved_mines() {
            self.move_mines(mines);
        }
        let result = self.perform(entry.act);
        if is_logged(result) {
            self.record.entries.push(entry.clone());
            self.forced_guesses += usize::from(entry.fate() == Some(Fate::Forced));
            self.note_beginning(entry.act);
            self.tally(entry.act);
        }
        result
    }

    /// Makes a move on a board that has no clock, such as a drill's.
    pub fn make(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.apply(&Entry::new(self.time(), Act::Move(played)))
    }

    /// An undo does not move them back.
    fn move_mines(&mut self, mines: &PackedMines) {
        let Some(board) = &mut self.record.board else {
            return;
        };
        if self.record.dealt_mines.is_none() {
            self.record.dealt_mines = Some(PackedMines::of(&board.minefield));
        }
        board.minefield = mines.unpack();
        self.game.move_mines(board.minefield.clone());
    }

    fn perform(&mut self, act: Act) -> Result<(), IllegalMove> {
        match act {
            Act::Move(played) => {
                let change = self.game.play(played)?;
                self.changes.push(change);
            }
            Act::Undo => self.undo()?,
            Act::Stray(_) | Act::Wait | Act::Hint | Act::Odds => {
                if self.game.status().is_over() {
                    return Err(IllegalMove::GameOver);
                }
            }
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), IllegalMove> {
        if self.is_out_of_undos() {
            return Err(IllegalMove::NothingToUndo);
        }
        let change = self.changes.pop().ok_or(IllegalMove::NothingToUndo)?;

        let open_before = self.game.open_cells();
        self.game.revert(&change);
        self.cells_undone += open_before - self.game.open_cells();
        Ok(())
    }

    /// The first reveal begins the game. It becomes the board's start cell, which a retry or a
    /// share code uses.
    fn note_beginning(&mut self, act: Act) {
        if self.is_begun {
            return;
        }
        if let Act::Move(Move::Reveal(pos)) = act
            && self.game.is_open(pos)
            && let Some(board) = &mut self.record.board
        {
            board.start.get_or_insert(pos);
        }
        self.is_begun = self.game.status() != Status::Fresh;
    }

    /// Counts the act as a click or as help.
    fn tally(&mut self, act: Act) {
        if let Some(click) = act.click() {
            self.clicks.add(click);
        }
        if matches!(act, Act::Undo | Act::Hint | Act::Odds) {
            self.is_assisted = true;
        }

        // As in other programs, clicks before the first reveal count only while a flag is set.
        let has_flags = self.game.counter() != i32::from(self.game.spec().mines());
        if !self.is_begun && !has_flags {
            self.clicks = Clicks::default();
        }
    }
}

/// Whether an entry with this result goes into the record.
fn is_logged(result: Result<(), IllegalMove>) -> bool {
    !matches!(
        result,
        Err(IllegalMove::GameOver
            | IllegalMove::OffBoard
            | IllegalMove::Undealt
            | IllegalMove::NothingToUndo)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::generators::played;

    const UNDO: Entry = Entry::new(Millis::ZERO, Act::Undo);
    const REVEAL: Entry = Entry::new(Millis::ZERO, Act::Move(Move::Reveal(Pos::new(0, 0))));

    #[test]
    fn undo_stops_at_the_limit_and_the_game_goes_on() {
        let mut play = played("...*.", &[(0, 0)]);
        play.cells_undone = MOST_CELLS_UNDONE - 3;
        play.apply(&UNDO).unwrap();
        play.apply(&REVEAL).unwrap();

        assert!(!play.can_undo());
        assert!(play.apply(&UNDO).is_err());
        assert_eq!(play.record().entries.len(), 3);
        assert_eq!(play.game().open_cells(), 3);
    }

    /// The largest board, after a reveal that opens all but a walled-in corner.
    fn largest_opening() -> Play {
        let empty_rows = format!("{}\n", ".".repeat(255)).repeat(253);
        let margin = ".".repeat(253);
        played(&format!("{empty_rows}{margin}**\n{margin}*.\n"), &[(0, 0)])
    }

    #[test]
    fn the_largest_opening_can_be_undone_1500_times() {
        let mut play = largest_opening();
        play.apply(&UNDO).unwrap();
        assert!(1500 * play.cells_undone < MOST_CELLS_UNDONE);
    }

    #[test]
    fn the_longest_run_of_undos_reads_back_and_a_longer_one_does_not() {
        // The whole run takes minutes, so the player and the reader both start three undos from
        // its end.
        let mut play = largest_opening();
        let head_start = MOST_CELLS_UNDONE - 3 * play.game().open_cells();
        play.cells_undone = head_start;
        while play.apply(&UNDO).is_ok() {
            play.apply(&REVEAL).unwrap();
        }
        let entries = &play.record().entries;
        assert_eq!(entries.len(), 1 + 2 * 3);

        let mut reader = Play::start_of(play.record());
        reader.cells_undone = head_start;
        for entry in entries {
            reader.replay_entry(entry).unwrap();
        }
        assert_eq!(reader.game(), play.game());

        let refusal = ReplayError::TooManyUndos(entries.len() + 1);
        assert_eq!(reader.replay_entry(&UNDO), Err(refusal));
    }
}
