//! Names the logic of moves, inside the report's sentences.

use crate::coach::{MoveLogic, Pause, Reader};
use crate::i18n::words::Words;
use crate::solver::{Pattern, Tier};

impl Words {
    /// The logic of the move that ended a pause, inside a sentence.
    pub(super) fn move_after(&self, pause: &Pause, reader: Reader) -> String {
        let pattern = match pause.logic {
            MoveLogic::Pattern(pattern) => pattern,
            MoveLogic::Guess if pause.played.opens() => return self.logic_guess().into(),
            MoveLogic::Guess => return self.logic_guessed_flag().into(),
        };
        if reader == Reader::Practised {
            return self.a_pattern(pattern);
        }
        let plain = match pattern.tier() {
            Tier::OneClue => self.logic_one_number(),
            Tier::TwoClues => self.logic_two_numbers(),
            Tier::MoreClues => self.logic_more_numbers(),
            Tier::MineCount => self.logic_counting(),
        };
        plain.into()
    }

    /// Several moves of a pattern, inside a sentence.
    pub(super) fn patterns(&self, pattern: Pattern) -> String {
        match pattern {
            Pattern::Reduction => self.many_reductions().into(),
            Pattern::Hole => self.many_holes().into(),
            Pattern::Overlap => self.many_overlaps().into(),
            Pattern::ThreeClues => self.many_three_clues().into(),
            Pattern::Chain => self.many_chains().into(),
            // "The 1-2" and "the mine count" stand for many as well as for one.
            _ => self.a_pattern(pattern),
        }
    }
}
