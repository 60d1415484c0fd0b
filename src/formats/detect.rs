//! Finds the format of a file or an argument from its content, and reads it.
//!
//! A format accepts an input only if all of it fits. It is blamed for a fault only if the input is
//! clearly meant for it. Anything else is of an unknown format.

use std::fmt::Display;

use super::bytes::ReadError;
use super::grid::board::{self, ReadBoard};
use super::grid::header::{self, HeadedGrid};
use super::grid::{self, GridFault, GridWarning, mines};
use super::pasted::shared_board;
use super::refusal::FormatError;
use super::replay::{avf, evf, rawvf, rmv};
use super::unsupported::{self, Unsupported};
use super::{game_file, mbf, mbf_hex, metasweeper, picture, text};
use crate::engine::Board;
use crate::record::Play;

/// The size limit of a board as text. Only a game may be longer.
pub const LONGEST_BOARD: usize = 1024 * 1024;
/// A file of fewer bytes than this is taken to be cut within its header.
const SHORTEST_BINARY: usize = 8;

#[derive(Debug)]
pub enum Content {
    Board(Board),
    Game(Box<Play>),
}

/// What an input holds, and where it may have been misread.
#[derive(Debug)]
pub struct ReadContent {
    pub content: Content,
    pub warnings: Vec<GridWarning>,
}

impl ReadContent {
    fn without_doubt(content: impl Into<Content>) -> Self {
        Self {
            content: content.into(),
            warnings: Vec::new(),
        }
    }
}

impl From<ReadBoard> for ReadContent {
    fn from(read: ReadBoard) -> Self {
        Self {
            content: read.board.into(),
            warnings: read.warnings,
        }
    }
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
type FormatReading = Option<Result<ReadContent, FormatError>>;

/// Puts the name of the format before an error.
fn named(
    format: &'static str,
    read: Result<impl Into<Content>, impl Display>,
) -> Result<ReadContent, FormatError> {
    match read {
        Ok(content) => Ok(ReadContent::without_doubt(content)),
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
pub fn read(bytes: &[u8], extension: &str) -> Result<ReadContent, FormatError> {
    if let Some(content) = read_binary(bytes) {
        return Ok(ReadContent::without_doubt(content));
    }
    if picture::is_picture(bytes) {
        return Err(FormatError::Picture);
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

/// `None` unless a binary format can read all of it.
pub fn read_binary(bytes: &[u8]) -> Option<Content> {
    for binary in &BINARIES {
        if (binary.looks_like)(bytes)
            && let Ok(content) = (binary.read)(bytes)
        {
            return Some(content);
        }
    }
    None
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
pub fn is_text(source: &str) -> bool {
    let is_binary = |byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
    !source.bytes().any(is_binary) || is_game_text(source)
}

pub fn is_game_text(source: &str) -> bool {
    is_saved_game(source) || rawvf::is_rawvf(source)
}

fn is_saved_game(source: &str) -> bool {
    source.trim_start().starts_with(game_file::SIGNATURE)
}

/// A title can look like the start of another format, so each likely one is tried.
fn read_text(source: &str) -> Result<ReadContent, FormatError> {
    if is_saved_game(source) {
        let play = game_file::read(source).map(game_file::SavedGame::into_dated_play);
        return named("saved game", play);
    }

    let replay = read_rawvf(source);
    if source.len() > LONGEST_BOARD {
        return replay.unwrap_or(Err(FormatError::TooLarge));
    }
    if replay.is_none() && metasweeper::is_copy(source) {
        let board = metasweeper::board(source).map_err(FormatError::Metasweeper)?;
        return Ok(ReadContent::without_doubt(board));
    }
    if source.trim().is_empty() {
        return Err(FormatError::Empty);
    }

    first_success_or_first_error([replay, read_code(source), read_grid_or_hex(source)])
        .or_else(|| refuse_unsupported(source))
        .unwrap_or(Err(FormatError::Unknown))
}

/// Reads an argument that names no file. `None` if it is likely to be a mistyped file name.
pub fn read_argument(argument: &str) -> Option<Result<ReadContent, FormatError>> {
    read_code(argument)
        .or_else(|| read_hex(argument))
        .or_else(|| refuse_unsupported(argument))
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
    let lines = grid::rows_of(text::whole_lines(source));
    let headed = header::read(&lines);
    let layout_fault = match board::read(&lines) {
        Ok(layout) if !contradicts(&headed, &layout.board) => return Some(Ok(layout.into())),
        Ok(_) => GridFault::NoGrid,
        Err(fault) => fault,
    };

    let as_position = headed.map(|headed| headed.and_then(given_away).map_err(FormatError::Grid));
    if let Some(reading) = first_success_or_first_error([as_position, read_hex(source)]) {
        return Some(reading);
    }
    // A Tatham id is mostly digits, so it passes for a row.
    let is_tatham_id = unsupported::recognise(source) == Some(Unsupported::TathamId);
    if layout_fault == GridFault::NoGrid || is_tatham_id {
        return None;
    }
    Some(Err(FormatError::Grid(layout_fault)))
}

/// The header of a position is the title of a layout only if their mine counts agree.
fn contradicts(headed: &Option<Result<HeadedGrid, GridFault>>, board: &Board) -> bool {
    let mines = usize::from(board.minefield.spec().mines());
    matches!(headed, Some(Ok(headed)) if headed.mines != Some(mines))
}

fn given_away(headed: HeadedGrid) -> Result<ReadContent, GridFault> {
    let board = mines::given_away(&headed.grid, headed.mines)?;
    Ok(ReadContent {
        content: board.into(),
        warnings: headed.warnings,
    })
}

fn refuse_unsupported(source: &str) -> FormatReading {
    unsupported::recognise(source).map(|unsupported| Err(FormatError::Unsupported(unsupported)))
}
