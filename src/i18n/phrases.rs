//! Puts the lower layers' typed facts into words.

use super::words::Words;
use crate::engine::{Dimension, IllegalMove, Pos, Size, Spec, SpecError};

impl Words {
    pub fn dimension(&self, dimension: Dimension) -> &str {
        match dimension {
            Dimension::Rows => self.rows(),
            Dimension::Cols => self.columns(),
            Dimension::Mines => self.mines(),
        }
    }

    pub fn switch(&self, is_on: bool) -> &'static str {
        if is_on {
            self.value_on()
        } else {
            self.value_off()
        }
    }

    pub fn spec(&self, spec: Spec) -> String {
        self.size_and_mines(spec.size().rows(), spec.size().cols(), spec.mines())
    }

    pub fn spec_error(&self, error: SpecError) -> String {
        match error {
            SpecError::OutOfRange { dimension, max } => {
                self.out_of_range(self.dimension(dimension), max)
            }
            SpecError::SingleCell => self.single_cell().into(),
        }
    }

    pub fn cursor(&self, pos: Pos) -> String {
        let [row, col] = pos.numbered();
        self.row_and_column(row, col)
    }

    /// A cell, inside a sentence.
    pub fn place(&self, pos: Pos) -> String {
        let [row, col] = pos.numbered();
        self.at_row_and_column(row, col)
    }

    pub fn illegal_move(&self, illegal: IllegalMove, size: Size) -> String {
        match illegal {
            IllegalMove::OffBoard => self.off_board(size.rows(), size.cols()),
            IllegalMove::GameOver => self.game_is_over().into(),
            IllegalMove::Undealt | IllegalMove::NotOpen => self.chord_needs_number().into(),
            IllegalMove::AlreadyOpen => self.already_open().into(),
            IllegalMove::Flagged => self.cell_is_flagged().into(),
            IllegalMove::WrongFlagCount { number, flags } if flags < number => {
                self.too_few_flags(number, number - flags)
            }
            IllegalMove::WrongFlagCount { number, flags } => self.too_many_flags(number, flags),
            IllegalMove::NotAllMines { number, covered } => self.not_all_mines(number, covered),
            IllegalMove::NothingAround => self.nothing_around().into(),
            IllegalMove::NothingToUndo => self.nothing_to_undo().into(),
        }
    }
}
