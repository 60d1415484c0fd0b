//! Why an input was refused. `i18n` has the words.

use super::grid::GridFault;
use super::metasweeper::CopyError;
use super::share_code::CodeError;
use super::unsupported::Unsupported;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    /// A file that only the command line reads is damaged. The cause is in English.
    Faulty {
        format: &'static str,
        cause: String,
    },
    Grid(GridFault),
    Metasweeper(CopyError),
    /// A pasted share code or link is damaged.
    Code(CodeError),
    Unsupported(Unsupported),
    Picture,
    TooLarge,
    Empty,
    /// A game or a board was wanted.
    Unknown,
    /// A position was wanted, and nothing in the input looks like one.
    NoPosition,
    /// A position was wanted.
    WholeBoard,
    /// A position was wanted.
    WholeGame,
}
