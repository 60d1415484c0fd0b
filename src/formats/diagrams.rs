//! Reads the position that a file or a paste holds.

use super::detect::{self, Content, LONGEST_BOARD};
use super::grid::position::{self, ReadDiagram};
use super::grid::{self, GridFault, TextRow, header};
use super::pasted::shared_board;
use super::refusal::FormatError;
use super::unsupported::{self, Unsupported};
use super::{mbf_hex, metasweeper, picture, text};
use crate::engine::Board;

#[derive(Debug)]
pub enum Paste {
    /// The board of a share code or a link.
    Board(Board),
    Position(ReadDiagram),
}

pub fn read_diagram(bytes: &[u8]) -> Result<ReadDiagram, FormatError> {
    if picture::is_picture(bytes) {
        return Err(FormatError::Picture);
    }
    match detect::read_binary(bytes) {
        Some(Content::Game(_)) => return Err(FormatError::WholeGame),
        Some(Content::Board(_)) => return Err(FormatError::WholeBoard),
        None if bytes.len() > LONGEST_BOARD => return Err(FormatError::TooLarge),
        None => {}
    }
    match read_paste(&text::decode(bytes))? {
        Paste::Position(position) => Ok(position),
        Paste::Board(_) => Err(FormatError::WholeBoard),
    }
}

/// Only a share code or a link gives a board, so that no pasted grid starts a game.
pub fn read_paste(source: &str) -> Result<Paste, FormatError> {
    if source.len() > LONGEST_BOARD {
        return Err(FormatError::TooLarge);
    }
    if metasweeper::is_copy(source) {
        let position = metasweeper::position(source);
        return position
            .map(Paste::Position)
            .map_err(FormatError::Metasweeper);
    }

    let lines = grid::rows_of(text::whole_lines(source));
    let headed = header::read(&lines).map(|headed| headed.and_then(position::with_header));
    match (headed, shared_board(source)) {
        (Some(Ok(position)), _) => Ok(Paste::Position(position)),
        (_, Some(Ok(board))) => Ok(Paste::Board(board)),
        (Some(Err(fault)), _) => Err(FormatError::Grid(fault)),
        (None, Some(Err(error))) => Err(FormatError::Code(error)),
        (None, None) => read_bare_grid(source, &lines).map(Paste::Position),
    }
}

/// Much that is no position could pass for a grid with no header, so that is ruled out first.
fn read_bare_grid(source: &str, lines: &[TextRow]) -> Result<ReadDiagram, FormatError> {
    if source.trim().is_empty() {
        return Err(FormatError::Empty);
    }
    if detect::is_game_text(source) {
        return Err(FormatError::WholeGame);
    }
    if !detect::is_text(source) {
        return Err(FormatError::NoPosition);
    }
    if picture::is_named_by(source) {
        return Err(FormatError::Picture);
    }
    if let Some(Ok(_)) = mbf_hex::read(source) {
        return Err(FormatError::WholeBoard);
    }

    match (
        position::without_header(lines),
        unsupported::recognise(source),
    ) {
        (Ok(position), _) => Ok(position),
        (Err(GridFault::NoGrid), Some(other)) | (Err(_), Some(other @ Unsupported::TathamId)) => {
            Err(FormatError::Unsupported(other))
        }
        (Err(GridFault::NoGrid), None) => Err(FormatError::NoPosition),
        (Err(fault), _) => Err(FormatError::Grid(fault)),
    }
}
