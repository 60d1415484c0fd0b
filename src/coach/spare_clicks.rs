//! Counts the clicks that changed the board but did not help.

use std::collections::{HashMap, HashSet};

use crate::engine::{Face, Move, Pos};
use crate::record::{Act, Entry, Play, Record, Units};

/// A spare click solved no 3BV, and set no flag that a later chord used.
pub fn spare_clicks(record: &Record) -> u64 {
    let Some(board) = &record.board else {
        return 0;
    };
    let mut counter = SpareCounter {
        play: Play::start_of(record),
        units: Units::of(&board.minefield),
        spare: HashSet::new(),
        flagged_by: HashMap::new(),
    };
    for (index, entry) in record.entries.iter().enumerate() {
        counter.follow(index, entry);
    }
    counter.spare.len() as u64
}

struct SpareCounter {
    play: Play,
    units: Units,
    /// The indexes in the record of the moves that have not helped so far.
    spare: HashSet<usize>,
    /// For each cell, the index of the latest move that flagged it.
    flagged_by: HashMap<Pos, usize>,
}

impl SpareCounter {
    fn follow(&mut self, index: usize, entry: &Entry) {
        match entry.act {
            Act::Move(played) => self.follow_move(index, entry, played),
            Act::Undo => self.follow_undo(entry),
            _ => {
                // It changes no cell, whatever its result.
                let _ = self.play.apply(entry);
            }
        }
        // Clicks before the first reveal may stop counting, and then they are not spare either.
        if self.play.clicks().total() == 0 {
            self.spare.clear();
        }
    }

    fn follow_move(&mut self, index: usize, entry: &Entry, played: Move) {
        // The end of a game changes the faces, so the flags are read first.
        let flags = self.flags_of_chord(played);
        if self.play.apply(entry).is_err() {
            return;
        }
        for flag in flags {
            if let Some(flagging) = self.flagged_by.get(&flag) {
                self.spare.remove(flagging);
            }
        }

        let mut has_solved = false;
        for cell in self.play.last_changed() {
            // A mine that is hit opens nothing, though a no-luck game may later move it away.
            if self.play.game().is_open(cell) {
                has_solved |= self.units.open(cell);
            } else if self.play.game().face(cell) == Face::Flag {
                self.flagged_by.insert(cell, index);
            }
        }
        if !has_solved {
            self.spare.insert(index);
        }
    }

    fn follow_undo(&mut self, entry: &Entry) {
        let game = self.play.game();
        let opened: Vec<Pos> = self
            .play
            .last_changed()
            .filter(|&cell| game.is_open(cell))
            .collect();
        if self.play.apply(entry).is_ok() {
            for cell in opened {
                self.units.cover(cell);
            }
        }
    }

    fn flags_of_chord(&self, played: Move) -> Vec<Pos> {
        let Move::Chord(number) = played else {
            return Vec::new();
        };
        let game = self.play.game();
        let around = game.size().neighbours(number);
        around.filter(|&pos| game.face(pos) == Face::Flag).collect()
    }
}
