//! Puts into words why an input was refused, and where it may have been misread.

use super::words::Words;
use crate::formats::share_code::CodeError;
use crate::formats::{
    CopyError, FormatError, GridFault, GridWarning, Unsupported, WrittenCell, text,
};

impl Words {
    /// A sentence, for a screen.
    pub fn paste_refusal(&self, error: &FormatError) -> String {
        match error {
            FormatError::NoPosition => self.clause_as_sentence(self.read_no_paste()),
            _ => self.clause_as_sentence(&self.refusal(error)),
        }
    }

    /// A sentence, for a screen.
    pub fn paste_warning(&self, warning: GridWarning) -> String {
        self.clause_as_sentence(&self.grid_warning(warning))
    }

    /// A clause, to follow the name of a file.
    pub fn refusal(&self, error: &FormatError) -> String {
        match *error {
            FormatError::Faulty { format, ref cause } => self.read_in_format(format, cause),
            FormatError::Grid(fault) => self.grid_fault(fault),
            FormatError::Metasweeper(error) => {
                self.read_in_format(self.read_metasweeper(), self.copy_error(error))
            }
            FormatError::Code(CodeError::Length { found, expected }) => {
                self.read_code_length(found, expected)
            }
            FormatError::Code(_) => self.read_code_damaged().into(),
            FormatError::Unsupported(Unsupported::TathamId) => self.read_tatham().into(),
            FormatError::Unsupported(Unsupported::Link) => self.read_link().into(),
            FormatError::Picture => self.read_picture().into(),
            FormatError::TooLarge => self.read_too_large().into(),
            FormatError::Empty => self.read_empty().into(),
            FormatError::Unknown => self.read_unknown().into(),
            FormatError::NoPosition => self.read_no_position().into(),
            FormatError::WholeBoard => self.read_whole_board().into(),
            FormatError::WholeGame => self.read_whole_game().into(),
        }
    }

    /// A clause, to follow the name of a file.
    pub fn grid_warning(&self, warning: GridWarning) -> String {
        match warning {
            GridWarning::ReadAsZero(sign) => self.grid_as_zero(self.quoted_sign(sign)),
            GridWarning::ReadAsCovered(sign) => self.grid_as_covered(self.quoted_sign(sign)),
            GridWarning::StraySign(sign) => self.grid_stray_sign(self.quoted_sign(sign)),
            GridWarning::LabelsAsNumbers => self.grid_labels_as_numbers().into(),
            GridWarning::RuleAsRow { line } => self.grid_rule_as_row(line),
            GridWarning::Parted { line } => self.grid_parted(line),
            GridWarning::LeftOut { line } => self.grid_left_out(line),
            GridWarning::ExtraRow { line } => self.grid_extra_row(line),
            GridWarning::AnotherPosition { line } => self.grid_another_position(line),
        }
    }

    fn grid_fault(&self, fault: GridFault) -> String {
        match fault {
            GridFault::NoGrid => self.read_no_position().into(),
            GridFault::TooLarge { line } => self.grid_too_large(line),
            GridFault::Ragged(row) => self.grid_ragged(row.line, row.found, row.expected),
            GridFault::UnclearSpaces { line } => self.grid_unclear_spaces(line),
            GridFault::RowOrTitle { line } => self.grid_row_or_title(line),
            GridFault::HeaderOutOfRange { line } => self.grid_header_range(line),
            GridFault::UnknownSide { line } => self.grid_unknown_side(line),
            GridFault::SwappedHeader { line } => self.grid_swapped_header(line),
            GridFault::WrongWidth(row) => self.grid_wrong_width(row.line, row.found, row.expected),
            GridFault::UnclearRow { line } => self.grid_unclear_row(line),
            GridFault::TooFewRows { found, expected } => self.grid_too_few_rows(found, expected),
            GridFault::TwoBlanks(one, other) => {
                self.grid_two_blanks(self.quoted_sign(one), self.quoted_sign(other))
            }
            GridFault::StraySpace { line } => self.grid_stray_space(line),
            GridFault::NoNumber => self.grid_no_number().into(),
            GridFault::NothingCovered => self.grid_nothing_covered().into(),
            GridFault::BadCell(cell) => self.grid_bad_cell(self.written_cell(cell)),
            GridFault::SecondStart(cell) => self.grid_second_start(self.written_cell(cell)),
            GridFault::NoSafeCell => self.grid_no_safe_cell().into(),
            GridFault::NoMineSign => self.grid_no_mine_sign().into(),
            GridFault::SecondMineSign(cell) => self.grid_second_mine_sign(self.written_cell(cell)),
            GridFault::WrongNumber { cell, mines_around } => {
                self.grid_wrong_number(self.written_cell(cell), mines_around)
            }
            GridFault::Covered(cell) => self.grid_covered(self.written_cell(cell)),
            GridFault::NotABoard => self.grid_not_a_board().into(),
        }
    }

    fn copy_error(&self, error: CopyError) -> String {
        match error {
            CopyError::Header => self.copy_header().into(),
            CopyError::NoBoard => self.copy_no_board().into(),
            CopyError::NoPosition => self.copy_no_position().into(),
            CopyError::MineCount { found, expected } => self.copy_mine_count(expected, found),
            CopyError::Grid(fault) => self.grid_fault(fault),
        }
    }

    fn written_cell(&self, cell: WrittenCell) -> String {
        self.grid_cell(cell.line, self.quoted_sign(cell.sign), cell.column)
    }

    fn quoted_sign(&self, sign: char) -> String {
        if sign == ' ' {
            return self.grid_space().into();
        }
        self.grid_sign(text::printable(&sign.to_string()))
    }

    fn clause_as_sentence(&self, clause: &str) -> String {
        let mut sentence = self.read_sentence(clause);
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        sentence
    }
}
