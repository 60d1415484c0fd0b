//! Puts the kinds of board, and what they promise, into words.

use super::words::Words;
use crate::generate::{BoardKind, HardestStep, NoBoard};

impl Words {
    pub fn kind(&self, kind: BoardKind) -> &'static str {
        match kind {
            BoardKind::Classic => self.kind_classic(),
            BoardKind::NoGuess => self.kind_no_guess(),
            BoardKind::Gentle => self.kind_gentle(),
            BoardKind::Tricky => self.kind_tricky(),
            BoardKind::Evil => self.kind_evil(),
            BoardKind::NoLuck => self.kind_no_luck(),
        }
    }

    pub fn promise(&self, kind: BoardKind) -> &'static str {
        match kind {
            BoardKind::Classic => self.promise_classic(),
            BoardKind::NoGuess => self.promise_no_guess(),
            BoardKind::Gentle => self.promise_gentle(),
            BoardKind::Tricky => self.promise_tricky(),
            BoardKind::Evil => self.promise_evil(),
            BoardKind::NoLuck => self.promise_no_luck(),
        }
    }

    pub fn named_promise(&self, kind: BoardKind) -> String {
        self.kind_and_promise(self.kind(kind), self.promise(kind))
    }

    /// A kind's name inside a sentence.
    fn small_kind(&self, kind: BoardKind) -> String {
        self.kind(kind).to_lowercase()
    }

    pub fn no_board_title(&self, wanted: BoardKind) -> String {
        self.no_board_of_kind(self.small_kind(wanted))
    }

    pub fn play_kind(&self, kind: BoardKind) -> String {
        self.play_as_kind(self.small_kind(kind))
    }

    pub fn why_no_board(&self, wanted: BoardKind, cause: NoBoard) -> String {
        match cause {
            NoBoard::TooDense { most_mines: 0 } => self.too_small_for_opening(self.kind(wanted)),
            NoBoard::TooDense { most_mines } => {
                self.no_room_for_opening(self.kind(wanted), most_mines)
            }
            NoBoard::NoneFound { nearest } => {
                self.join([self.none_found().into(), self.named_promise(nearest)])
            }
        }
    }

    pub fn hardest_step(&self, step: HardestStep) -> String {
        match step {
            HardestStep::Named(pattern) => self.hardest_step_was(self.a_pattern(pattern)),
            HardestStep::TwoClues => self.hardest_step_was(self.two_clues_at_once()),
            HardestStep::MoreClues => self.hardest_step_was(self.more_clues_at_once()),
        }
    }
}
