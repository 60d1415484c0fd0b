//! Finds the format of a file or an argument from its content, and reads it.
//!
//! A format accepts an input only if all of it fits. It is blamed for a fault only if the input is
//! clearly meant for it. Anything else is of an unknown format.

use std::fmt::Display;

use thiserror::Error;

use super::bytes::ReadError;
use super::pasted::shared_board;
use super::position::{Position, PositionError, PositionWarning};
use super::replay::{avf, evf, rawvf, rmv};
use super::unsupported::{self, Unsupported};
use super::{game_file, mbf, mbf_hex, metasweeper, position, text, text_layout};
use crate::engine::Board;
use crate::record::Play;

/// The size limit of a board as text. Only a game may be longer.
const LONGEST_BOARD: usize = 1024 * 1024;
/// A file of fewer bytes than this is taken to be cut within its header.
const SHORTEST_BINARY: usize = 8;
const METASWEEPER: &str = "Metasweeper board";
const TEXT_LAYOUT: &str = "text layout";

#[derive(Debug)]
pub enum Content {
    Board(Board),
    Game(Box<Play>),
}

#[derive(Debug, Error)]
pub enum FormatError {
    #[error("{format}: {cause}")]
    Faulty { format: &'static str, cause: String },
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    #[error("board: it is larger than the limit of 1 MiB; the largest board is 255x255")]
    TooLarge,
    #[error("unknown format: it is not a game, a board, or an AVF, RMV, EVF or RAWVF replay")]
    Unknown,
}

impl From<Board> for Content {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

impl From<Play> for Content {
    fn from(play: Play) -> Self {
        Self::Game(Box::new(play))
    }
}

/// What one format makes of a text. It is `None` if the text is not meant for that format.
type FormatReading = Option<Result<Content, FormatError>>;

/// Puts the name of the format before an error.
fn named<T>(
    format: &'static str,
    read: Result<impl Into<T>, impl Display>,
) -> Result<T, FormatError> {
    match read {
        Ok(content) => Ok(content.into()),
        Err(cause) => Err(FormatError::Faulty {
            format,
            cause: cause.to_string(),
        }),
    }
}

struct BinaryFormat {
    name: &'static str,
    extensions: &'static [&'static str],
    /// Whether `looks_like` tests a magic number, which is surer than any extension.
    has_magic: bool,
    looks_like: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Content, ReadError>,
}

/// The formats that are surest to be recognised come first.
const BINARIES: [BinaryFormat; 5] = [
    BinaryFormat {
        name: "RMV replay",
        extensions: &["rmv"],
        has_magic: true,
        looks_like: |bytes| bytes.starts_with(rmv::MAGIC),
        read: |bytes| rmv::read(bytes).map(Into::into),
    },
    BinaryFormat {
        name: "MVF replay",
        extensions: &["mvf"],
        has_magic: true,
        looks_like: |bytes| bytes.starts_with(b"\x11Minesweeper Clone"),
        read: |_| Err(ReadError::Scrambled),
    },
    BinaryFormat {
        name: "MBF board",
        extensions: &["mbf", "abf"],
        has_magic: false,
        looks_like: mbf::has_its_length,
        read: |bytes| mbf::read(bytes).map(Into::into),
    },
    BinaryFormat {
        name: "EVF replay",
        extensions: &["evf"],
        has_magic: false,
        looks_like: evf::has_header,
        read: |bytes| evf::read(bytes).map(Into::into),
    },
    BinaryFormat {
        name: "AVF replay",
        extensions: &["avf"],
        has_magic: false,
        looks_like: avf::has_header,
        read: |bytes| avf::read(bytes).map(Into::into),
    },
];

/// The extension matters only for a file that no format can read: it chooses the error to report.
pub fn read(bytes: &[u8], extension: &str) -> Result<Content, FormatError> {
    for binary in &BINARIES {
        if (binary.looks_like)(bytes)
            && let Ok(content) = (binary.read)(bytes)
        {
            return Ok(content);
        }
    }

    let suspect = binary_to_blame(bytes, extension);
    let source = text::decode(bytes);
    if is_text(&source) {
        let reading = read_text(&source);
        // A binary file that was cut this short may well look like text.
        let is_cut_binary = suspect.is_some() && bytes.len() < SHORTEST_BINARY;
        if reading.is_ok() || !is_cut_binary {
            return reading;
        }
    }

    match suspect {
        Some(binary) => named(binary.name, (binary.read)(bytes)),
        None => Err(FormatError::Unknown),
    }
}

/// The binary format that an unreadable file was probably meant to have. A magic number is the best
/// evidence, then the extension, and then the look of the header.
fn binary_to_blame(bytes: &[u8], extension: &str) -> Option<&'static BinaryFormat> {
    let extension = extension.to_ascii_lowercase();
    let has_its_look = |binary: &&BinaryFormat| (binary.looks_like)(bytes);

    let by_magic = BINARIES
        .iter()
        .filter(|binary| binary.has_magic)
        .find(has_its_look);
    let by_extension = BINARIES
        .iter()
        .find(|binary| binary.extensions.contains(&extension.as_str()));
    let by_header = BINARIES.iter().find(has_its_look);
    by_magic.or(by_extension).or(by_header)
}

/// Text has no control characters but white space, Ctrl-Z and escapes. A game is still text with
/// others in it, since it may be damaged or hold a player's name.
fn is_text(source: &str) -> bool {
    let is_binary = |byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
    !source.bytes().any(is_binary) || is_saved_game(source) || rawvf::is_rawvf(source)
}

fn is_saved_game(source: &str) -> bool {
    source.trim_start().starts_with(game_file::SIGNATURE)
}

/// A title can look like the start of another format, so each likely one is tried.
pub fn read_text(source: &str) -> Result<Content, FormatError> {
    if is_saved_game(source) {
        let play = game_file::read(source).map(game_file::SavedGame::into_dated_play);
        return named("saved game", play);
    }

    let replay = read_rawvf(source);
    if source.len() > LONGEST_BOARD {
        return replay.unwrap_or(Err(FormatError::TooLarge));
    }
    if replay.is_none() && metasweeper::is_copy(source) {
        return named(METASWEEPER, metasweeper::board(source));
    }

    first_success_or_first_error([replay, read_code(source), read_grid_or_hex(source)])
        .or_else(|| refuse_unsupported(source))
        .unwrap_or(Err(FormatError::Unknown))
}

/// Reads an argument that names no file. `None` if it is likely to be a mistyped file name.
pub fn read_argument(argument: &str) -> Option<Result<Content, FormatError>> {
    read_code(argument)
        .or_else(|| read_hex(argument))
        .or_else(|| refuse_unsupported(argument))
}

/// Reads a `.mine` file, or the position in Metasweeper's text.
pub fn read_position(source: &str) -> Result<Position, FormatError> {
    if metasweeper::is_copy(source) {
        return named(METASWEEPER, metasweeper::position(source));
    }

    let position = position::read(source);
    if matches!(position, Err(PositionError::NoHeader))
        && let Some(unsupported) = unsupported::recognise(source)
    {
        return Err(unsupported.into());
    }
    Ok(position?)
}

/// The warning to give about `board`, which [`read`] found in these bytes.
pub fn board_warning(bytes: &[u8], board: &Board) -> Option<PositionWarning> {
    let position = position::read_for_board(&text::decode(bytes)).ok()?;
    if position.view.size() != board.minefield.size() {
        return None;
    }
    position.extra_row()
}

fn first_success_or_first_error(
    readings: impl IntoIterator<Item = FormatReading>,
) -> FormatReading {
    let mut first_error = None;
    for reading in readings.into_iter().flatten() {
        if reading.is_ok() {
            return Some(reading);
        }
        first_error.get_or_insert(reading);
    }
    first_error
}

fn read_rawvf(source: &str) -> FormatReading {
    rawvf::is_rawvf(source).then(|| named("RAWVF replay", rawvf::read(source)))
}

fn read_code(source: &str) -> FormatReading {
    shared_board(source).map(|board| named("share code or link", board))
}

fn read_hex(source: &str) -> FormatReading {
    mbf_hex::read(source).map(|board| named("MBF board in hex", board))
}

/// A layout, a position and hex can look alike. A layout's fault is the last one to be reported.
fn read_grid_or_hex(source: &str) -> FormatReading {
    let layout = text_layout::read(source);
    let position = position::read_for_board(source);

    // The header of a position is the title of a layout only if their mine counts agree.
    let is_layout = match (&layout, &position) {
        (Ok(board), Ok(position)) => {
            position.view.mines == usize::from(board.minefield.spec().mines())
        }
        (Ok(_), Err(_)) => true,
        (Err(_), _) => false,
    };
    if is_layout {
        return Some(named(TEXT_LAYOUT, layout));
    }

    let as_position = match position {
        Err(PositionError::NoHeader) => None,
        position => Some(named(".mine position", position.and_then(Position::board))),
    };
    if let Some(reading) = first_success_or_first_error([as_position, read_hex(source)]) {
        return Some(reading);
    }
    is_meant_as_layout(source).then(|| named(TEXT_LAYOUT, layout))
}

fn is_meant_as_layout(source: &str) -> bool {
    if source.trim().is_empty() {
        return true;
    }
    // A Tatham id is mostly digits, so it passes for a row.
    text_layout::is_grid(source) && unsupported::recognise(source) != Some(Unsupported::TathamId)
}

fn refuse_unsupported(source: &str) -> FormatReading {
    unsupported::recognise(source).map(|unsupported| Err(unsupported.into()))
}
