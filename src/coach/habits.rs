//! What a game shows without the solver: its wrong flags and its wasted clicks.

use std::collections::HashMap;

use super::moment::{Happening, Moment, WrongFlag};
use crate::engine::{Face, Minefield, Move, Pos};
use crate::record::{Act, Entry, Millis, Play, Record};

#[derive(Default)]
pub struct Habits {
    pub wrong_flags: Vec<Moment>,
    pub wasted_clicks: u64,
    /// The index in the record of the first reveal.
    pub first_reveal: usize,
    /// For each wrong flag that is on the board, its index in `wrong_flags`.
    standing: HashMap<Pos, usize>,
    /// The last entry that changed the board.
    last_change: Option<EntryTime>,
}

/// When an entry came, both in the record and on the clock.
#[derive(Clone, Copy)]
struct EntryTime {
    index: usize,
    at: Millis,
}

impl Habits {
    /// Also returns the game at its end.
    pub fn of(record: &Record) -> (Self, Play) {
        let mut habits = Self::default();
        let mut play = Play::start_of(record);
        for (index, entry) in record.entries.iter().enumerate() {
            habits.follow(index, entry, &mut play);
        }
        (habits, play)
    }

    /// Applies one entry to the game, and notes what it shows.
    fn follow(&mut self, index: usize, entry: &Entry, play: &mut Play) {
        let now = EntryTime {
            index,
            at: entry.at,
        };
        let was_begun = play.is_begun();
        if !was_begun {
            self.first_reveal = index;
        }
        // Once a move is undone, the game no longer knows which cells it changed.
        let undone: Vec<Pos> = if entry.act == Act::Undo {
            play.last_changed().collect()
        } else {
            Vec::new()
        };

        if let Some(mines) = entry.moved_mines() {
            self.note_moved_mines(now, &mines.unpack());
        }

        match (play.apply(entry), entry.act) {
            (Ok(()), Act::Move(played)) => {
                if was_begun {
                    self.note_move(now, played, play);
                }
                self.last_change = Some(now);
            }
            (Ok(()), Act::Undo) => {
                for cell in undone {
                    self.note_mark(now, cell, play);
                }
                self.last_change = Some(now);
            }
            (_, act) => {
                if act.click().is_some() {
                    self.wasted_clicks += 1;
                }
            }
        }

        // Clicks before the first reveal may stop counting, and then they are not wasted either.
        self.wasted_clicks = self.wasted_clicks.min(play.clicks().total());
    }

    fn note_move(&mut self, now: EntryTime, played: Move, play: &Play) {
        if !played.opens() {
            for cell in play.last_changed() {
                self.note_mark(now, cell, play);
            }
        }
    }

    /// A flag is no longer wrong once a mine has moved under it.
    fn note_moved_mines(&mut self, now: EntryTime, minefield: &Minefield) {
        let flags: Vec<Pos> = self.standing.keys().copied().collect();
        for cell in flags {
            if minefield.is_mine(cell) {
                self.end_wrong_flag(now, cell);
            }
        }
    }

    /// Looks at a cell whose mark may have changed.
    fn note_mark(&mut self, now: EntryTime, cell: Pos, play: &Play) {
        let board = play.record().board.as_ref();
        let is_mine = board.is_some_and(|board| board.minefield.is_mine(cell));
        if play.game().face(cell) == Face::Flag && !is_mine {
            self.start_wrong_flag(now, cell);
        } else {
            self.end_wrong_flag(now, cell);
        }
    }

    fn start_wrong_flag(&mut self, now: EntryTime, cell: Pos) {
        if self.standing.contains_key(&cell) {
            return;
        }
        self.standing.insert(cell, self.wrong_flags.len());
        let flag = WrongFlag {
            cell,
            stood_for: None,
        };
        self.wrong_flags.push(Moment {
            entry: now.index,
            at: now.at,
            what: Happening::WrongFlag(flag),
        });
    }

    fn end_wrong_flag(&mut self, now: EntryTime, cell: Pos) {
        let Some(place) = self.standing.remove(&cell) else {
            return;
        };
        let is_newest = place + 1 == self.wrong_flags.len();
        let flag = &mut self.wrong_flags[place];
        flag.what = Happening::WrongFlag(WrongFlag {
            cell,
            stood_for: Some(now.at - flag.at),
        });

        // A flag that comes off with the very next move does not count. It was a slip, or the
        // player was clicking through to a question mark.
        let was_just_placed = self
            .last_change
            .is_some_and(|last| last.index == flag.entry);
        if was_just_placed && is_newest {
            self.wrong_flags.pop();
        }
    }
}
