//! A player's own mistake, set again as a drill.

use std::sync::Arc;

use super::review::Review;
use super::verdict::{Alternative, Finding, Verdict};
use crate::engine::Pos;
use crate::record::{Act, Play, Record};

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// A hash of the board and the moves up to a mistake, so it is the same in a game and its branches.
/// The progress file holds these, so the way that they are made must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MistakeId(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub id: MistakeId,
    pub verdict: Verdict,
    pub(super) record: Arc<Record>,
    /// The index in the record of the mistaken move.
    entry: usize,
}

impl MistakeId {
    /// The id that a mistake would have at each entry of the record.
    fn at_each_entry(record: &Record) -> Vec<Self> {
        let mut id = Self(FNV_OFFSET_BASIS);
        if let Some(board) = record.first_board() {
            for pos in record.rules.spec.size().positions() {
                if board.minefield.is_mine(pos) {
                    id.hash_cell(pos);
                }
            }
        }

        let mut ids = Vec::with_capacity(record.entries.len());
        for entry in &record.entries {
            if let Act::Move(played) = entry.act {
                id.hash_cell(played.pos());
            }
            ids.push(id);
        }
        ids
    }

    /// Mixes in the row and then the column, by FNV-1a.
    fn hash_cell(&mut self, pos: Pos) {
        for byte in [pos.row, pos.col] {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }
}

impl Mistake {
    /// The mistakes of a game that make a drill, in order. None in the game's start does.
    pub fn all(record: &Arc<Record>, review: &Review) -> Vec<Self> {
        let ids = MistakeId::at_each_entry(record);
        let marked_start = record.board.as_ref().and_then(|board| board.start);
        review
            .guesses()
            .filter(|(moment, verdict)| {
                !moment.is_opening_gamble() && makes_a_drill(verdict, marked_start)
            })
            .map(|(moment, verdict)| Self {
                id: ids[moment.entry],
                verdict: verdict.clone(),
                record: Arc::clone(record),
                entry: moment.entry,
            })
            .collect()
    }

    /// The game just before the mistake.
    pub fn position(&self) -> Play {
        Play::after(&self.record, self.entry)
    }
}

/// A guess that only passed over the marked start, or that was one too many in a chord, has no
/// logic to teach.
fn makes_a_drill(verdict: &Verdict, marked_start: Option<Pos>) -> bool {
    let passed_over_start = marked_start.is_some_and(|start| {
        verdict.finding == Finding::NeedlessGuess(Alternative::SafeCell(start))
    });
    let is_rash_chord = verdict.finding == Finding::NeedlessGuess(Alternative::SingleReveal);
    verdict.is_mistake() && verdict.is_sure() && !passed_over_start && !is_rash_chord
}
