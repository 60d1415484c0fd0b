//! Reads the position that a file or a paste holds.

#![allow(dead_code, reason = "the Study screen is being written")]

use super::detect::{FormatError, read_position};
use super::pasted::shared_board;
use super::position::PositionWarning;
use super::text;
use crate::engine::Board;
use crate::study::Diagram;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadDiagram {
    pub diagram: Diagram,
    pub warnings: Vec<PositionWarning>,
}

#[derive(Debug)]
pub enum Paste {
    /// The board of a share code or a link.
    Board(Board),
    Position(ReadDiagram),
}

pub fn read_diagram(bytes: &[u8]) -> Result<ReadDiagram, FormatError> {
    let position = read_position(&text::decode(bytes))?;
    Ok(ReadDiagram {
        diagram: Diagram::of_view(&position.view, &position.flags),
        warnings: position.warnings.unwrap_or_default().0,
    })
}

pub fn read_paste(pasted: &str) -> Result<Paste, FormatError> {
    match shared_board(pasted) {
        Some(Ok(board)) => Ok(Paste::Board(board)),
        Some(Err(error)) => Err(FormatError::Faulty {
            format: "share code or link",
            cause: error.to_string(),
        }),
        None => read_diagram(pasted.as_bytes()).map(Paste::Position),
    }
}
